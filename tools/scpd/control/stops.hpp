// The stop list: the accounts that have no credit left.
#pragma once

#include "tools/scpd/control/proclamation.hpp"

namespace meshcrypt::scpd {

class Stops final : public Proclamation<StopList, record::stop_list> {
 public:
  using Proclamation::Proclamation;

  [[nodiscard]] bool has(const std::string& account) const {
    return list() && std::ranges::binary_search(list()->items, account_id(account));
  }
  [[nodiscard]] bool has_own() const { return has_own_; }

  void digest() override { has_own_ = has(self_.identity.paying_account()); }

 private:
  bool has_own_ = false;
};

}  // namespace meshcrypt::scpd
