// The parameter sets of NTRUSign. docs/ntrusign.md specifies the scheme, and explains why it must protect nothing.
#pragma once

#include <cstddef>
#include <cstdint>

namespace meshcrypt::ntrusign {

template <std::size_t N, unsigned LogQ>
struct Sizes {
  static constexpr std::size_t n = N;
  static constexpr unsigned log_q = LogQ;
  static constexpr unsigned q = 1U << LogQ;

  // In bytes.
  static constexpr std::size_t public_key_size = (N * LogQ + 7) / 8;
  static constexpr std::size_t basis_size = 2 * N + public_key_size;
  static constexpr std::size_t private_key_size = 2 * basis_size;
  static constexpr std::size_t signature_size = 1 + N;
  static constexpr std::size_t point_size = N * ((LogQ + 7) / 8);  // the hash output that makes a message point
};

// f and g have d + 1 ones and d minus ones. The bounds are on N times a squared norm, so that all is in integers.
struct Ntrusign127 : Sizes<127, 8> {
  static constexpr const char* name = "ntrusign127";
  static constexpr std::size_t d = 31;
  static constexpr std::uint64_t signature_weight = 36;
  static constexpr std::uint64_t error_weight = 5;
  static constexpr std::uint64_t bound = signature_weight * n * 122 * 122;
  static constexpr std::uint64_t key_bound = n * 55 * 55;
};

struct Ntrusign439 : Sizes<439, 11> {
  static constexpr const char* name = "ntrusign439";
  static constexpr std::size_t d = 146;
  static constexpr std::uint64_t signature_weight = 40000;
  static constexpr std::uint64_t error_weight = 1089;
  static constexpr std::uint64_t bound = signature_weight * n * 400 * 400;
  static constexpr std::uint64_t key_bound = n * 200 * 200;
};

}  // namespace meshcrypt::ntrusign
