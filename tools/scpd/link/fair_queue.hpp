// A backlog that is shared out fairly and kept short, after FQ-CoDel (RFC 8290).
#pragma once

#include <cmath>
#include <list>
#include <map>

#include "tools/scpd/link/estimates.hpp"
#include "tools/scpd/link/link.hpp"

namespace meshcrypt::scpd {

// The memory of several queues.
struct QueueBudget {
  const std::size_t most;
  std::uint64_t& dropped;  // items
  std::size_t used = 0;
};

// Each key has a lane. Owners take turns by bytes, an owner's lanes share its turn, and a lane that has been empty goes
// first.
template <class Key>
class FairQueue {
 public:
  static constexpr std::size_t capacity = 768 << 10;

  // A lane whose items have all waited longer than its `target` for 100 ms starts to lose some, as in RFC 8289.
  struct Terms {
    std::string_view owner;  // or empty, for a turn of its own
    Duration target;
  };

  explicit FairQueue(QueueBudget& budget) : budget_(budget) {}
  FairQueue(const FairQueue&) = delete;
  FairQueue& operator=(const FairQueue&) = delete;
  ~FairQueue() { budget_.used -= bytes_; }

  [[nodiscard]] bool empty() const { return bytes_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t bytes(const Key& key) const {
    const auto found = index_.find(key);
    return found == index_.end() ? 0 : found->second->bytes;
  }

  // When there is no room, the longest lane loses its oldest item. One that `leads` is needed by those that follow it
  // in its lane, and so is lost only after them.
  void push(Instant now, const Key& key, Terms terms, Buffer content, bool leads = false) {
    const auto [entry, is_new] = index_.try_emplace(key);
    if (is_new) {
      const auto owner = owners_.try_emplace(std::string{terms.owner}).first;
      ++owner->second;
      entry->second = fresh_.insert(fresh_.end(), Lane{key, owner, terms.target, quantum(owner)});
    }
    Lane& lane = *entry->second;
    const Item& item = lane.items.emplace_back(Item{std::move(content), now, leads});
    lane.bytes += item.weight();
    bytes_ += item.weight();
    budget_.used += item.weight();
    while (is_overfull()) {
      const auto longest = std::ranges::max_element(index_, {}, [](const auto& each) { return each.second->bytes; });
      drop(*longest->second);
    }
    // Lanes that have lost all their items would otherwise stay until the next pop().
    if (index_.size() > 2 * capacity / Item::overhead) expire(Instant::min());
  }

  // Only if it is not empty.
  Buffer pop(Instant now) {
    for (;;) {
      Lanes& turn = fresh_.empty() ? old_ : fresh_;
      Lane& lane = turn.front();
      if (lane.deficit > 0 && !lane.items.empty()) return serve(now, lane);
      if (lane.deficit > 0 && &turn == &old_) {
        forget(lane);
        old_.pop_front();
      } else {
        if (lane.deficit <= 0) lane.deficit += quantum(lane.owner);
        old_.splice(old_.end(), turn, turn.begin());
      }
    }
  }

  // Takes out the items that came before then, and returns their number.
  std::size_t expire(Instant before) {
    std::size_t count = 0;
    for (Lanes* lanes : {&fresh_, &old_}) {
      lanes->remove_if([&](Lane& lane) {
        for (; !lane.items.empty() && lane.items.front().since < before; ++count) take(lane);
        if (lane.items.empty()) forget(lane);
        return lane.items.empty();
      });
    }
    return count;
  }

  // Only if the lane has a standing backlog.
  [[nodiscard]] std::optional<RouteError::Congested> congestion(const Key& key) const {
    const auto found = index_.find(key);
    if (found == index_.end() || !found->second->served_rate) return std::nullopt;
    const Lane& lane = *found->second;
    const std::size_t backlog = lane.bytes - lane.items.size() * Item::overhead;
    return {{static_cast<std::uint32_t>(std::min(*lane.served_rate, 4e9)), static_cast<std::uint32_t>(backlog)}};
  }

 private:
  static constexpr Duration interval = 100ms;
  static constexpr Duration standing_wait = 10ms;

  template <class Name, class Value>
  using Map = std::map<Name, Value, std::less<>, Recycler<std::pair<const Name, Value>>>;
  template <class Value>
  using List = std::list<Value, Recycler<Value>>;
  using Owners = Map<std::string, std::ptrdiff_t>;  // to the number of their lanes

  struct Item {
    static constexpr std::size_t overhead = 128;
    Buffer content;
    Instant since;
    bool leads;
    [[nodiscard]] std::size_t weight() const { return content.size() + overhead; }
  };

  struct Lane {
    Key key;
    Owners::iterator owner;
    Duration target;
    std::ptrdiff_t deficit;
    List<Item> items{};
    std::size_t bytes = 0;

    std::optional<Instant> next_drop{};  // while it is above the target
    unsigned drops = 0;
    Instant last_drop{};

    std::optional<Instant> counted_since{};  // while it is above standing_wait
    std::size_t counted = 0;
    std::optional<double> served_rate{};
  };
  using Lanes = List<Lane>;

  static std::ptrdiff_t quantum(Owners::iterator owner) {
    return std::max<std::ptrdiff_t>(std::ptrdiff_t{full_datagram} / (owner->first.empty() ? 1 : owner->second), 1);
  }

  // A short queue may go a little past the budget, so that long ones elsewhere do not shut it out.
  [[nodiscard]] bool is_overfull() const {
    const std::size_t allowed = bytes_ > 8 * full_datagram ? budget_.most : budget_.most + budget_.most / 4;
    return bytes_ > capacity || (bytes_ > 0 && budget_.used > allowed);
  }

  static bool has_waited(Instant now, const Lane& lane, Duration wait) {
    return lane.items.size() > 2 && now - lane.items.front().since > wait;
  }

  Buffer serve(Instant now, Lane& lane) {
    while (must_drop(now, lane)) drop(lane);
    measure(now, lane);
    lane.deficit -= static_cast<std::ptrdiff_t>(lane.items.front().weight());
    return take(lane);
  }

  // The drops come closer together, by the root of their number. Soon after an earlier spell they go on where it ended.
  static bool must_drop(Instant now, Lane& lane) {
    if (!has_waited(now, lane, lane.target)) {
      lane.next_drop.reset();
      return false;
    }
    if (!lane.next_drop) {
      lane.next_drop = now + interval;
      lane.drops = now - lane.last_drop < 16 * interval ? lane.drops / 2 : 0;
    }
    if (now < *lane.next_drop) return false;
    *lane.next_drop += std::chrono::duration_cast<Duration>(interval / std::sqrt(++lane.drops));
    lane.last_drop = now;
    return true;
  }

  static void measure(Instant now, Lane& lane) {
    if (!has_waited(now, lane, standing_wait)) {
      lane.counted_since = std::nullopt;
      lane.served_rate = std::nullopt;
      return;
    }
    if (!lane.counted_since || now - *lane.counted_since >= interval) {
      if (lane.counted_since)
        lane.served_rate = static_cast<double>(lane.counted) / in_seconds(now - *lane.counted_since);
      lane.counted_since = now;
      lane.counted = 0;
    }
    lane.counted += lane.items.front().content.size();
  }

  Buffer take(Lane& lane) {
    Item item = std::move(lane.items.front());
    lane.items.pop_front();
    lane.bytes -= item.weight();
    bytes_ -= item.weight();
    budget_.used -= item.weight();
    return std::move(item.content);
  }

  void drop(Lane& lane) {
    List<Item>& items = lane.items;
    const auto second = std::next(items.begin());
    if (items.front().leads && second != items.end() && !second->leads) items.splice(items.begin(), items, second);
    take(lane);
    ++budget_.dropped;
  }

  void forget(const Lane& lane) {
    if (--lane.owner->second == 0) owners_.erase(lane.owner);
    index_.erase(lane.key);
  }

  QueueBudget& budget_;
  Lanes fresh_;
  Lanes old_;
  Map<Key, typename Lanes::iterator> index_;
  Owners owners_;
  std::size_t bytes_ = 0;
};

}  // namespace meshcrypt::scpd
