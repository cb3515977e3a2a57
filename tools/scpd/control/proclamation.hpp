// A list that any of the ledger's access points may sign, and of which the highest number counts. With none in reach
// the last one stays in force.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

inline bool is_sound(const std::vector<AccountId>& accounts) { return std::ranges::is_sorted(accounts); }

// They go into a hosts file and the routing table.
inline bool is_sound(const std::vector<Listing>& listings) {
  return std::ranges::all_of(listings, [](const Listing& each) {
    return !each.host.empty() && each.host.size() <= max_host_name &&
           each.host.find_first_not_of(host_name_characters) == std::string::npos &&
           std::ranges::all_of(blocks_of(each), &Block::is_sound);
  });
}

template <class Head, std::uint8_t record_kind>
class Proclamation {
 public:
  using Items = std::vector<typename Head::Item>;
  struct List : Bulletin {
    Items items;
    CertificateId author;
    Time expires;  // with the author's certificate, after which no node would take it
  };

  Proclamation(const NodeClock& clock, const Self& self, const Revocations& revocations, const Home& home,
               Directory& directory, Actions& actions)
      : clock_(clock), self_(self), actions_(actions), revocations_(revocations), home_(home), directory_(directory) {}
  virtual ~Proclamation() = default;

  [[nodiscard]] const std::optional<List>& list() const { return list_; }

  [[nodiscard]] bool wants(const Edition& edition) const {
    return is_at_home(edition) && (!list_ || edition.is_later_than(list_->edition));
  }

  // False if it is not an access point's list.
  bool take(Bytes bytes) {
    auto list = read(std::move(bytes));
    if (!list || !wants(list->edition)) return list.has_value();
    actions_.emplace_back(Save{{{{record_kind}, list->bytes}}});
    adopt(std::move(list));
    return true;
  }

  // At a registered access point. The time makes a good number even if the mesh's latest is not known here yet.
  void publish(const Items& items) {
    Writer encoded;
    for (const auto& item : items) encoded.put(item);
    const Bytes tail = encoded.take();
    const auto time = static_cast<std::uint64_t>(clock_.time().time_since_epoch().count());
    const std::uint64_t number = std::max(time, list_ ? list_->edition.number + 1 : 0);
    Writer out;
    out.put(self_.sign_as_certified(Head{{self_.certificate, self_.ticket()->terms.ledger, number, hash(tail)}}));
    out.append(tail);
    take(out.take());
  }

  // Whether this access point should sign it anew, so that it outlasts its author's certificate.
  [[nodiscard]] bool ends_soon() const {
    return list_ && list_->expires < std::min(clock_.time() + 24h, self_.identity.not_after);
  }

  void restore(ByteView saved) { adopt(read(to_bytes(saved))); }

  // Forgets a list whose author is revoked, however high its number, and that of a ledger that this node has left.
  void check_again() {
    if (list_ && (revocations_.find(list_->author) || !is_at_home(list_->edition))) adopt(std::nullopt);
  }

  void tick() {
    if (list_ && self_.registered() && list_->expires <= clock_.time()) adopt(std::nullopt);
  }

  [[nodiscard]] bool has_changed() const { return changed_; }
  bool take_change() { return std::exchange(changed_, false); }

  // Works out what follows from the list and from this node's certificate, after either has changed.
  virtual void digest() = 0;

 protected:
  const NodeClock& clock_;
  const Self& self_;
  Actions& actions_;

 private:
  [[nodiscard]] bool is_at_home(const Edition& edition) const {
    return home_.ledger() && edition.subject == Head::subject(*home_.ledger());
  }

  std::optional<List> read(Bytes bytes) {
    Reader in{bytes};
    Signed<Head> list;
    if (!in.get(list) || hash(in.rest()) != list.body.items) return std::nullopt;
    const Directory::HolderRef author = directory_.author(list);
    if (!author || (self_.registered() && author->identity.not_after <= clock_.time())) return std::nullopt;
    Items items;
    while (!in.rest().empty()) {
      if (!in.get(items.emplace_back())) return std::nullopt;
    }
    if (!is_sound(items)) return std::nullopt;
    const Edition edition{
        Head::subject(list.body.ledger), list.body.number, {}, static_cast<std::uint32_t>(bytes.size())};
    return List{
        {edition, std::move(bytes)}, std::move(items), author->identity.certificate, author->identity.not_after};
  }

  void adopt(std::optional<List> list) {
    list_ = std::move(list);
    changed_ = true;
    digest();
  }

  const Revocations& revocations_;
  const Home& home_;
  Directory& directory_;
  std::optional<List> list_;
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
