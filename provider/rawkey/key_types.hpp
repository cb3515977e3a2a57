// All the raw key types, and their algorithms for each operation.
#pragma once

#include <utility>

#include "provider/algorithms.hpp"
#include "provider/ntrusign/evp/key_types.hpp"
#include "provider/xtr/evp/key_types.hpp"

namespace meshcrypt::rawkey {

inline constexpr std::array key_types{&xtr::xtr170, &xtr::xtr512, &ntrusign::ntrusign127, &ntrusign::ntrusign439};

// Joins the arrays that describe.operator()<Type>() gives for each key type.
template <class Describe>
constexpr auto for_every_key_type(Describe describe) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    const std::array lists { describe.template operator()<*key_types[I]>()... };
    std::array<OSSL_ALGORITHM, sizeof lists / sizeof(OSSL_ALGORITHM)> all{};
    std::size_t used = 0;
    for (const auto& list : lists) {
      for (const OSSL_ALGORITHM& algorithm : list) all[used++] = algorithm;
    }
    return all;
  }(std::make_index_sequence<key_types.size()>{});
}

Algorithms key_managers();
Algorithms encoders();
Algorithms decoders();

}  // namespace meshcrypt::rawkey
