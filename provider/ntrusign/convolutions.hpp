// What NTRUSign asks of a back end.
#pragma once

#include <utility>

#include "asm/base/convolution.hpp"

namespace meshcrypt::ntrusign {

using cyclic::Coefficient, cyclic::Convolution, cyclic::Polynomial;

struct Convolutions {
  Convolution<127>* of_127;
  Convolution<439>* of_439;

  template <std::size_t N>
  [[nodiscard]] auto& of_length() const {
    return *std::get<Convolution<N>*>(std::pair{of_127, of_439});
  }
};

template <class Method>
inline constexpr Convolutions convolutions_by{Method::template convolve<127>, Method::template convolve<439>};

}  // namespace meshcrypt::ntrusign
