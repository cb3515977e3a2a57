// An access point's Office with the ledger, the CRLs and the wall clock that a config gives it.
#pragma once

#include "tools/scpd/daemon/credentials.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/office.hpp"

namespace meshcrypt::scpd {

class BackOffice {
 public:
  // Makes the ledger if there is none. A server is not contacted until the first petition.
  BackOffice(const Config& config, const Membership& membership, EVP_PKEY& key);

  // Leaves out the answers for which the ledger fails, which is logged.
  std::vector<Downlink> answer(std::span<const Consult> group);

 private:
  Revocations revocations_;
  Ledger ledger_;
  Office office_;
  FailureLog failures_{"booking"};
};

}  // namespace meshcrypt::scpd
