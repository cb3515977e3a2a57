// The one container for all protocol state.
#pragma once

#include <list>
#include <map>
#include <utility>

namespace meshcrypt::scpd {

// A map with a cap. Entries are listed least recently used first, an order that does not depend on the keys: those
// are often hashes of fresh randomness, and a simulation must repeat from its seed. Lookup is by a tree, which chosen
// keys cannot slow down. Pointers to values last until the entry is erased.
template <class Key, class Value>
class Table {
 public:
  explicit Table(std::size_t capacity) : capacity_(capacity) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  [[nodiscard]] Value* find(const Key& key) const {
    const auto found = index_.find(key);
    return found == index_.end() ? nullptr : &found->second->second;
  }

  // The entry with the least key that is not below this one, or null.
  [[nodiscard]] std::pair<const Key, Value>* first_from(const Key& key) const {
    const auto found = index_.lower_bound(key);
    return found == index_.end() ? nullptr : &*found->second;
  }

  // find(), and makes the entry the last to be evicted.
  Value* use(const Key& key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.end(), entries_, found->second);
    return &found->second->second;
  }

  // Evicts the least recently used entry if the table is full. Owners that must not forget check full() first.
  Value& put(const Key& key, Value value) {
    erase(key);
    if (full()) erase(Key{entries_.front().first});
    entries_.emplace_back(key, std::move(value));
    index_.emplace(key, std::prev(entries_.end()));
    return entries_.back().second;
  }

  Value& use_or_add(const Key& key) {
    Value* value = use(key);
    return value ? *value : put(key, Value{});
  }

  void erase(const Key& key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return;
    const auto entry = found->second;
    index_.erase(found);
    entries_.erase(entry);
  }

  // Calls done(key, value) for every entry, and erases those for which it is true. It may change only the value.
  template <class Predicate>
  void erase_if(Predicate done) {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      if (done(entry->first, entry->second)) {
        index_.erase(entry->first);
        entry = entries_.erase(entry);
      } else {
        ++entry;
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return index_.size(); }
  [[nodiscard]] bool empty() const { return index_.empty(); }
  [[nodiscard]] bool full() const { return size() >= capacity_; }
  auto begin() { return entries_.begin(); }
  auto end() { return entries_.end(); }
  [[nodiscard]] auto begin() const { return entries_.begin(); }
  [[nodiscard]] auto end() const { return entries_.end(); }

 private:
  using Entries = std::list<std::pair<const Key, Value>>;

  std::size_t capacity_;
  Entries entries_;
  std::map<Key, typename Entries::iterator> index_;
};

}  // namespace meshcrypt::scpd
