// EC keys, ECDSA and ECDH, and what they share in one provider instance. Each part is made on first use, by whichever
// thread is first.
#pragma once

#include <array>
#include <atomic>

#include "provider/ecdsa/curve.hpp"
#include "provider/ecdsa/evp/next_provider.hpp"
#include "provider/glue/family.hpp"
#include "provider/glue/memory.hpp"

namespace meshcrypt::ecdsa {

class EcFamily final : public Family {
 public:
  static constexpr std::size_t max_curves = 64;
  static constexpr std::size_t common_curve_count = 3;

  // Serves the curves of these sets, which outlive it, where that is worth while. It hands every other curve on.
  EcFamily(Provider& provider, std::initializer_list<const CurveSet*> sets);
  ~EcFamily();

  bool offer(AlgorithmLists& lists) override;
  bool describe_tls_groups(OSSL_CALLBACK* callback, void* argument) override;

  [[nodiscard]] std::span<const CurveParameters* const> curves() const { return {parameters_.data(), count_}; }
  [[nodiscard]] std::size_t index_of(const CurveParameters& parameters) const;

  // These two return null, with no error, if there is none.
  [[nodiscard]] const CurveParameters* find_curve(const char* name) const;
  const NextProvider* next_if_any();

  // These two return null with an error raised.
  const Curve* curve(const CurveParameters& parameters);
  const NextProvider* next();

  // The place for a twin that has one of the common curves and no key.
  std::atomic<void*>& blank_twin(std::size_t index) { return blank_twins_[index]; }

  TableBudget& key_tables() { return key_tables_; }

 private:
  std::size_t count_ = 0;
  std::array<const CurveParameters*, max_curves> parameters_{};
  std::array<const CurveSet*, max_curves> sets_{};
  std::array<std::atomic<Curve*>, max_curves> curves_{};
  std::atomic<NextProvider*> next_{};
  std::array<std::atomic<void*>, common_curve_count> blank_twins_{};
  TableBudget key_tables_{key_table_limit};
};

// What the family offers.
extern const DispatchTable<KeyFunctions> key_table;
extern const DispatchTable<SignatureFunctions> signature_table;
extern const DispatchTable<ExchangeFunctions> exchange_table;

void offer_encoders(AlgorithmLists& lists);
void offer_decoders(AlgorithmLists& lists);

// The parts of key management that its files and the decoders share.
OSSL_FUNC_keymgmt_free_fn free_key;
OSSL_FUNC_keymgmt_export_fn export_key;
OSSL_FUNC_keymgmt_get_params_fn get_key_params;

}  // namespace meshcrypt::ecdsa
