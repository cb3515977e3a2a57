// The two factors of a curve operation's lower limit on one back end: how many field products it makes, and what one
// costs when nothing else is waited for.
//
//   field_probe count CURVE    the products in each of evp_probe's operations, averaged over several scalars
//   field_probe time CURVE     microseconds for one product
//   field_probe trace CURVE    products between the markers of the ARM model
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <random>

#include MESHCRYPT_KERNEL_HEADER
#include "bench/trace/marker.h"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::ecdsa {
namespace {

using namespace binary;
using Kernel = MESHCRYPT_BACKEND::Gf2m;

std::size_t products_made = 0;

struct CountingKernel : Kernel {
  static auto multiply(const auto& a, const auto& b) {
    products_made += sizeof a.unit[0] * 8 / Unit::bits;  // two, if they are a pair
    return Kernel::multiply(a, b);
  }

  static auto sum_of_products(const auto& a, const auto& b, const auto& c, const auto& d) {
    return multiply(a, b) ^ multiply(c, d);
  }
};

template <FieldPlan Plan>
void count(const CurveParameters& parameters) {
  auto scalars = make_scalars(Scalar::from_hex(parameters.order), parameters.field.degree);
  auto group = std::make_unique<FieldGroup<CountingKernel, Plan>>(parameters, *scalars);
  const Curve curve{parameters, std::move(scalars), std::move(group)};
  std::mt19937 generator;
  std::array<std::uint8_t, 2 * max_bytes> bytes{};
  const auto random_scalar = [&] {
    std::ranges::generate(bytes, std::ref(generator));
    return curve.scalars().reduce(bytes);
  };
  const Scalar key = random_scalar();
  TableBudget budget{key_table_limit};
  const BasePoint kept{curve.public_point(key), {1, budget}, {1, budget}};
  const BasePoint fresh{kept.point, {~0U, budget}, {~0U, budget}};

  const auto report = [&](const char* name, auto operation) {
    constexpr std::size_t runs = 16;
    for (unsigned i = 0; i < generator_table_price; ++i) operation();
    products_made = 0;
    for (std::size_t i = 0; i < runs; ++i) operation();
    std::printf("%s %zu\n", name, products_made / runs);
  };
  const auto verify = [&](const BasePoint& by) {
    return curve.verify_vartime(by, random_scalar(), {key, random_scalar()});
  };
  const auto agree = [&](const BasePoint& with) { curve.agree(key, with, false, std::span{bytes}.first(1)); };
  report("sign", [&] { return curve.sign(key, key, random_scalar()); });
  report("verify", [&] { verify(kept); });
  report("verify-new", [&] { verify(fresh); });
  report("derive", [&] { agree(kept); });
  report("ecdh", [&] { agree(fresh); });
}

// The products do not depend on each other. Being constant-time, they take as long on zeros as on anything.
template <FieldPlan Plan>
[[gnu::noinline]] void multiply(int products) {
  using F = BinaryField<Kernel, Plan.modulus>;
  std::array<F, 4> factors{};
  for (int i = 0; i < products; i += 2) {
    asm volatile("" : "+m"(factors));
    const auto pair = F::products(factors[0], factors[1], factors[2], factors[3]);
    asm volatile("" : : "m"(pair));
  }
}

double cpu_microseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

template <int Degree, FieldPlan Plan = all_fields[index_of_field(Degree)]>
bool run(std::string_view mode, const CurveParameters& curve) {
  if (curve.field.degree != Degree) return false;
  if (mode == "count") {
    count<Plan>(curve);
  } else if (mode == "time") {
    constexpr int products = 100'000;
    double best = 1e9;
    for (int round = 0; round < 15; ++round) {
      const double start = cpu_microseconds();
      multiply<Plan>(products);
      best = std::min(best, cpu_microseconds() - start);
    }
    std::printf("%f\n", best / products);
  } else if (mode == "trace") {
    constexpr int products = 64;
    syscall(SYS_getppid, TRACE_MARKER, 0);
    multiply<Plan>(products);
    syscall(SYS_getppid, TRACE_MARKER, products);
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace meshcrypt::ecdsa

int main(int argc, char** argv) {
  using namespace meshcrypt::ecdsa;
  const auto* curve = std::ranges::find_if(all_curves, [&](auto& each) { return argc == 3 && each.is_named(argv[2]); });
  if (curve != all_curves.end() && (run<163>(argv[1], *curve) || run<233>(argv[1], *curve) ||
                                    run<283>(argv[1], *curve) || run<571>(argv[1], *curve))) {
    return 0;
  }
  std::fputs("usage: field_probe count|time|trace CURVE, for a curve of 163, 233, 283 or 571 bits\n", stderr);
  return 2;
}
