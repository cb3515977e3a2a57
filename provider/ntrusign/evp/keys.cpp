// Generating and checking NTRUSign keys.
#include <algorithm>

#include "provider/glue/nonce.hpp"
#include "provider/ntrusign/completion.hpp"
#include "provider/ntrusign/encoding.hpp"
#include "provider/ntrusign/evp/key_types.hpp"
#include "provider/ntrusign/scheme.hpp"

namespace meshcrypt::ntrusign {
namespace {

// About one draw in eight fails, so only a generator that is stuck gets through so many.
constexpr int max_draws = 64;

template <class Set>
bool generate_basis(const Provider& provider, MutableBytes basis) {
  for (int draw = 0; draw < max_draws; ++draw) {
    ct::Secret<std::array<std::uint8_t, ternary_seed_size<Set>>> seed;
    for (const std::size_t offset : {std::size_t{0}, Set::n}) {
      if (!random_secret(provider, seed)) return false;
      draw_ternary_vartime<Set>(seed, basis.subspan(offset, Set::n));
    }
    const Completion outcome = complete_basis_vartime<Set>(basis);
    if (outcome == Completion::out_of_memory) return provider.fail(Reason::out_of_memory, "completing a basis");
    // A basis that is refused is thrown away.
    if (outcome == Completion::done && Scheme<Set>{provider.backend()}.is_valid_basis(basis).declassify()) return true;
  }
  return provider.fail(Reason::random_failure, "%d draws gave no valid basis", max_draws);
}

template <class Set>
bool generate(const Provider& provider, MutableBytes private_key) {
  return generate_basis<Set>(provider, private_key.first(Set::basis_size)) &&
         generate_basis<Set>(provider, private_key.last(Set::basis_size));
}

template <class Set>
bool derive_public_key(const Provider& provider, Bytes private_key, MutableBytes public_key) {
  // The caller learns whether its key is valid.
  if (!Scheme<Set>{provider.backend()}.is_valid_private_key(private_key).declassify()) {
    return provider.fail(Reason::bad_key, "this %s key does not hold two distinct, valid bases", Set::name);
  }
  std::ranges::copy(Scheme<Set>::public_key_of(private_key), public_key.begin());
  return true;
}

template <class Set>
bool validate_public_key(const Provider& provider, Bytes public_key) {
  return padding_is_zero<Set>(public_key).declassify() ||  // the key is public
         provider.fail(Reason::bad_key, "the padding bits of this %s key are not zero", Set::name);
}

template <class Set>
constexpr rawkey::KeyFunctions key_functions{generate<Set>, derive_public_key<Set>, validate_public_key<Set>};

}  // namespace

const rawkey::KeyFunctions key_functions_127 = key_functions<Ntrusign127>;
const rawkey::KeyFunctions key_functions_439 = key_functions<Ntrusign439>;

}  // namespace meshcrypt::ntrusign
