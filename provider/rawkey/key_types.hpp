// All the raw key types, and their algorithms for each operation.
#pragma once

#include <algorithm>

#include "provider/algorithms.hpp"
#include "provider/ntrusign/evp/key_types.hpp"
#include "provider/xtr/evp/key_types.hpp"

namespace meshcrypt::rawkey {

inline constexpr std::array key_types{&xtr::xtr170, &xtr::xtr512, &ntrusign::ntrusign127, &ntrusign::ntrusign439};

// Joins the arrays that describe.operator()<Type>() makes for each key type.
template <std::size_t I = 0, class Describe, class... Lists>
constexpr auto for_every_key_type(Describe describe, Lists... lists) {
  if constexpr (I < key_types.size()) {
    return for_every_key_type<I + 1>(describe, lists..., describe.template operator()<*key_types[I]>());
  } else {
    std::array<OSSL_ALGORITHM, (std::tuple_size_v<Lists> + ...)> all{};
    auto next = all.begin();
    ((next = std::ranges::copy(lists, next).out), ...);
    return all;
  }
}

Algorithms key_managers();
Algorithms encoders();

// See catalogue.hpp for the names.
std::array<OSSL_ALGORITHM, 2> decoders(const char* names);
OSSL_ALGORITHM carrier(const char* names);

}  // namespace meshcrypt::rawkey
