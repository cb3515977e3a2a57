// What the EC algorithms of one provider instance share. Each part is made on first use, by whichever thread is first.
#pragma once

#include <openssl/err.h>

#include <array>
#include <atomic>

#include "provider/ecdsa/curve.hpp"
#include "provider/ecdsa/evp/next_provider.hpp"

namespace meshcrypt::ecdsa {

// Returns what `slot` holds, filling it from make() if it is empty. If threads race, all but one result are dropped.
template <class T, class Make>
T* once(std::atomic<T*>& slot, Make make) {
  T* present = slot.load(std::memory_order_acquire);
  if (present != nullptr) return present;
  auto made = make();
  if (!made) return nullptr;
  return slot.compare_exchange_strong(present, made.get(), std::memory_order_acq_rel) ? made.release() : present;
}

class State {
 public:
  static constexpr std::size_t common_curve_count = 3;

  explicit State(const Provider& provider) : provider_(provider) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    for (auto& curve : curves_) delete curve.load();
    for (auto& twin : blank_twins_) {
      if (twin.load() != nullptr) next_.load()->key.free(twin.load());
    }
    destroy<NextProvider>(next_.load());
  }

  // These two return null with an error raised.
  const NextProvider* next() {
    return once(next_, [&] { return NextProvider::find(provider_); });
  }

  const Curve* curve(const CurveParameters& parameters) {
    const Curve* curve = once(curves_[static_cast<std::size_t>(&parameters - all_curves.data())],
                              [&] { return Curve::make(provider_.backend(), parameters); });
    if (curve == nullptr) provider_.fail(Reason::out_of_memory, "setting up %s", parameters.name);
    return curve;
  }

  // Null, with no error, if there is none.
  const NextProvider* next_if_any() {
    if (const NextProvider* found = next_.load(std::memory_order_acquire)) return found;
    ERR_set_mark();
    const NextProvider* found = next();
    ERR_pop_to_mark();
    return found;
  }

  // The place for a twin that has one of the common curves and no key.
  std::atomic<void*>& blank_twin(std::size_t index) { return blank_twins_[index]; }

  TableBudget& key_tables() { return key_tables_; }

 private:
  const Provider& provider_;
  std::atomic<NextProvider*> next_{};
  std::array<std::atomic<Curve*>, curve_count> curves_{};
  std::array<std::atomic<void*>, common_curve_count> blank_twins_{};
  TableBudget key_tables_{key_table_limit};
};

}  // namespace meshcrypt::ecdsa
