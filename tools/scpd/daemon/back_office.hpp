// An access point's Office with the ledger, the CRLs and the wall clock that a config gives it.
#pragma once

#include "tools/scpd/daemon/credentials.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/office.hpp"

namespace meshcrypt::scpd {

// The one place that knows which engine holds the books. Only the daemon makes a ledger.
enum class IfNoLedger { refuse, create };
std::unique_ptr<Ledger> open_ledger(const Config& config, IfNoLedger if_none);

class BackOffice {
 public:
  BackOffice(const Config& config, const Membership& membership, EVP_PKEY& key);

  // Nothing if the ledger fails, which is logged.
  std::optional<Downlink> answer(const Consult& consult);

 private:
  Revocations revocations_;
  std::unique_ptr<Ledger> ledger_;
  Office office_;
  FailureLog failures_{"booking"};
};

}  // namespace meshcrypt::scpd
