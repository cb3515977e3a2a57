#include "tools/scpd/daemon/back_office.hpp"

#include "tools/common/files.hpp"
#include "tools/common/text.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/ledger/sqlite_ledger.hpp"

namespace meshcrypt::scpd {

std::unique_ptr<Ledger> open_ledger(const Config& config, IfNoLedger if_none) {
  using Open = tools::Database::Open;
  if (if_none == IfNoLedger::refuse && !tools::file_exists(config.ledger)) {
    throw tools::Error("there is no ledger at " + tools::in_quotes(config.ledger) + ": `scpd run` makes it");
  }
  return open_sqlite_ledger(config.ledger, if_none == IfNoLedger::create ? Open::or_create : Open::existing);
}

BackOffice::BackOffice(const Config& config, const Membership& membership, EVP_PKEY& key)
    : revocations_(config),
      ledger_(open_ledger(config, IfNoLedger::create)),
      office_(*ledger_, config.policy, membership.certificate, membership.identity, key) {}

std::optional<Downlink> BackOffice::answer(const Consult& consult) {
  try {
    revocations_.refresh();
  } catch (const tools::Error& error) {
    log_line(std::string{"keeping the earlier CRL: "} + error.what());
  }
  try {
    Downlink answer = office_.answer(consult, revocations_.trust(), wall_clock());
    failures_.succeeded();
    return answer;
  } catch (const tools::Error& error) {
    failures_.failed(error.what());
    return std::nullopt;
  }
}

}  // namespace meshcrypt::scpd
