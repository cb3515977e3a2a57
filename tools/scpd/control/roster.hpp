// The roster: the members' names, and which of them an address belongs to. It only tells a source where to send. What a
// node may send from is in its ticket.
#pragma once

#include "tools/scpd/control/proclamation.hpp"

namespace meshcrypt::scpd {

class Roster final : public Proclamation<RosterHead, record::roster> {
 public:
  using Proclamation::Proclamation;

  // Null for the first addresses in this node's own networks, which need no looking up.
  [[nodiscard]] const Listing* holder_of(const Ip& address) const {
    const auto after =
        std::ranges::upper_bound(holdings_, address, {}, [](const Holding& each) { return each.first.first; });
    return after != holdings_.begin() && after[-1].first.contains(address) ? after[-1].second : nullptr;
  }

  // At an access point: the ports of this host that are open to the outside.
  [[nodiscard]] std::span<const Exposure> exposures_of(const Ip& host) const {
    if (!roll_) return {};
    return std::ranges::equal_range(roll_->exposures, host, {}, &Exposure::host);
  }

  // At an access point, after each review. Every node fetches each edition whole, so one waits for members that come
  // together, and a long one for longer.
  void follow(std::shared_ptr<const Roll> roll) {
    const bool is_new = !roll_ || roll->listings != roll_->listings;
    roll_ = std::move(roll);
    if (is_new) corrections_ = 0;
    const bool is_right = list() && list()->items == roll_->listings && !ends_soon();
    if (is_right || !self_.registered()) return void(last_right_ = clock_.now);
    if (is_new && clock_.now - last_right_ < limits::roster_patience) return;
    // Another access point that trusts other CAs would be contradicted for ever.
    const Duration pause = list() ? limits::roster_pause + limits::roster_pause_per_byte * list()->edition.size : 0s;
    if (clock_.now - published_ < pause * (1 << corrections_)) return;
    corrections_ = std::min(corrections_ + 1, 10);
    last_right_ = published_ = clock_.now;
    publish(roll_->listings);
  }

  void digest() override {
    holdings_.clear();
    for (const Listing& member : listings()) {
      const auto has_it = [&](const Block& network) { return network.contains(member.address); };
      const bool is_near = std::ranges::any_of(self_.identity.networks, has_it);
      for (const Block& block : blocks_of(member)) {
        if (!is_near || block != Block{member.address}) holdings_.emplace_back(block, &member);
      }
    }
    std::ranges::sort(holdings_, {}, &Holding::first);
    actions_.emplace_back(Relist{{listings().begin(), listings().end()}});
  }

  void describe(NodeStatus& status) const {
    const auto own = std::ranges::find(listings(), self_.identity.address, &Listing::address);
    if (own != listings().end()) status.host = own->host;
  }

 private:
  using Holding = std::pair<Block, const Listing*>;

  [[nodiscard]] std::span<const Listing> listings() const {
    return list() ? list()->items : std::span<const Listing>{};
  }

  std::vector<Holding> holdings_;  // in rising order
  std::shared_ptr<const Roll> roll_;
  Instant last_right_ = clock_.now;
  Instant published_;
  int corrections_ = 0;
};

}  // namespace meshcrypt::scpd
