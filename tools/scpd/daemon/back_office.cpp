#include "tools/scpd/daemon/back_office.hpp"

#include "tools/scpd/daemon/clock.hpp"

namespace meshcrypt::scpd {

BackOffice::BackOffice(const Config& config, const Membership& membership, EVP_PKEY& key)
    : revocations_(config),
      ledger_(config.ledger, Opening::or_create),
      office_(ledger_, config.policy, membership.certificate, membership.identity, key) {}

std::vector<Downlink> BackOffice::answer(std::span<const Consult> group) {
  try {
    revocations_.refresh();
  } catch (const tools::Error& error) {
    log_line(std::string{"keeping the earlier CRL: "} + error.what());
  }
  try {
    const std::uint64_t commits = ledger_.commits();
    auto answers = office_.answer(group, revocations_.trust(), wall_clock());
    // Even a full disk can answer a claim that was booked before.
    if (ledger_.commits() != commits) failures_.succeeded();
    return answers;
  } catch (const BadRecord& error) {
    if (group.size() == 1) failures_.failed(error.what());
  } catch (const tools::Error& error) {
    failures_.failed(error.what());
    return {};
  }
  // One petition must not hold up the others.
  std::vector<Downlink> answers;
  for (std::size_t i = 0; group.size() > 1 && i < group.size(); ++i) {
    std::ranges::move(answer(group.subspan(i, 1)), std::back_inserter(answers));
  }
  return answers;
}

}  // namespace meshcrypt::scpd
