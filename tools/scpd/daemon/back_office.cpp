#include "tools/scpd/daemon/back_office.hpp"

#include "tools/scpd/daemon/clock.hpp"

namespace meshcrypt::scpd {

BackOffice::BackOffice(const LoadedConfig& loaded)
    : BackOffice(loaded, std::make_shared<Books>(loaded.config.ledger)) {}

BackOffice::BackOffice(const LoadedConfig& loaded, std::shared_ptr<Books> books)
    : books_(std::move(books)),
      revocations_(loaded.config),
      office_(books_->ledger, loaded.config.policy, loaded.membership.certificate, loaded.membership.identity,
              *loaded.key) {}

std::vector<Downlink> BackOffice::answer(std::span<const Consult> group) {
  try {
    revocations_.refresh();
  } catch (const tools::Error& error) {
    log_line(std::string{"keeping the earlier CRL: "} + error.what());
  }
  try {
    const std::uint64_t commits = books_->ledger.commits();
    auto answers = office_.answer(group, revocations_.admission(), wall_clock());
    // Even a full disk can answer a claim that was booked before.
    if (books_->ledger.commits() != commits) books_->failures.succeeded();
    return answers;
  } catch (const BadRecord& error) {
    if (group.size() == 1) books_->failures.failed(error.what());
  } catch (const tools::Error& error) {
    books_->failures.failed(error.what());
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
