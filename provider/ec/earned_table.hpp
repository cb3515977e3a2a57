// Precomputed multiples that a point earns by being used, so that a point used once or twice pays nothing.
#pragma once

#include <atomic>

#include "provider/math/heap.hpp"

namespace meshcrypt::ec {

// A limit on the memory of many tables together.
class TableBudget {
 public:
  explicit constexpr TableBudget(std::size_t bytes) : left_(bytes) {}

  [[nodiscard]] bool take(std::size_t bytes) {
    std::size_t left = left_.load(std::memory_order_relaxed);
    while (left >= bytes && !left_.compare_exchange_weak(left, left - bytes, std::memory_order_relaxed)) {
    }
    return left >= bytes;
  }
  void give_back(std::size_t bytes) { left_.fetch_add(bytes, std::memory_order_relaxed); }
  [[nodiscard]] std::size_t left() const { return left_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::size_t> left_;
};

// The one thread that makes the last use builds the table, and the others carry on without it. Nothing ever waits, so
// a fork at any moment leaves the child correct.
class EarnedTable {
 public:
  EarnedTable() = default;  // it is never earned
  EarnedTable(unsigned price, TableBudget& budget) : price_(price), budget_(&budget) {}
  EarnedTable(const EarnedTable&) = delete;
  EarnedTable& operator=(const EarnedTable&) = delete;
  ~EarnedTable() {
    std::free(table_.load(std::memory_order_relaxed));
    if (bytes_ != 0) budget_->give_back(bytes_);
  }

  // Counts a use, and returns the table if there is one. fill(entries) returns false if it runs out of memory; then, or
  // if the budget is spent, the table must be earned again.
  template <class Entry, class Fill>
  const Entry* use(std::size_t count, Fill fill) const {
    if (const void* table = table_.load(std::memory_order_acquire)) return static_cast<const Entry*>(table);
    if (budget_ == nullptr || uses_.fetch_add(1, std::memory_order_relaxed) + 1 != price_) return nullptr;
    const std::size_t bytes = count * sizeof(Entry);
    if (budget_->take(bytes)) {
      if (auto entries = allocate_array<Entry>(count); entries && fill(std::span{entries.get(), count})) {
        bytes_ = bytes;
        table_.store(entries.get(), std::memory_order_release);
        return entries.release();
      }
      budget_->give_back(bytes);
    }
    uses_.store(0, std::memory_order_relaxed);
    return nullptr;
  }

 private:
  unsigned price_ = 0;
  TableBudget* budget_ = nullptr;
  mutable std::atomic<unsigned> uses_{0};
  mutable std::atomic<void*> table_{nullptr};
  mutable std::size_t bytes_ = 0;
};

}  // namespace meshcrypt::ec
