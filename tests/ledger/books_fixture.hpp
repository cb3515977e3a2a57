// A ledger in either engine, with four customers.
#pragma once

#include <gtest/gtest.h>

#include "tests/ledger/workload.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/ledger/audit.hpp"

namespace meshcrypt::scpd {

// The message of the failure, which must come.
inline std::string failure_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const tools::Error& error) {
    return error.what();
  }
  ADD_FAILURE() << "it succeeded";
  return "";
}

#define EXPECT_FAILURE(text, ...) EXPECT_PRED_FORMAT2(testing::IsSubstring, text, failure_of([&] { __VA_ARGS__; }))

class Books : public testing::TestWithParam<const char*> {
 protected:
  static void SetUpTestSuite() { static const tools::Providers providers; }

  // So many steps of one flow, from customer 0 to customer 3.
  std::vector<Claim> rising_claims(std::uint32_t count) {
    std::vector<Claim> claims;
    for (std::uint32_t steps = 1; steps <= count; ++steps) claims.push_back(workload.claim(0, steps));
    return claims;
  }

  // Returns the bytes that are booked.
  std::uint64_t audited(const std::string& place) {
    Ledger books{place, Opening::existing};
    const Audit result = audit(books, workload.admission());
    EXPECT_EQ(result.faults, std::vector<std::string>{});
    return result.bytes;
  }

  void sql(const std::string& statement) { open_engine(location, Opening::existing, {})->query(statement, {}); }
  static const char* other_engine() { return GetParam() == std::string_view{"sqlite"} ? "postgres" : "sqlite"; }

  const std::string location = new_location(GetParam());
  Ledger ledger{location, Opening::or_create};
  Workload workload{ledger, 4};
  Office office = workload.office(ledger);
};

}  // namespace meshcrypt::scpd
