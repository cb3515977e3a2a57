// An access point's Office with the ledger, the CRLs and the wall clock that a config gives it.
#pragma once

#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/office.hpp"

namespace meshcrypt::scpd {

class BackOffice {
 public:
  // Makes the ledger if there is none. A server is not contacted until the first petition.
  // After a reload it goes on with the earlier one's ledger: opened anew, one that has vanished would be replaced by an
  // empty one, which rejects every claim. The two may not answer at the same time.
  explicit BackOffice(const LoadedConfig& loaded, const BackOffice* earlier = nullptr)
      : books_(earlier ? earlier->books_ : std::make_shared<Books>(loaded.config.ledger)),
        revocations_(loaded.config),
        office_(books_->ledger, loaded.config.policy, loaded.membership.certificate, loaded.membership.identity,
                *loaded.key) {}

  // Leaves out the answers for which the ledger fails, which is logged.
  std::vector<Downlink> answer(std::span<const Consult> group) {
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
    } catch (const BadRow& error) {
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

 private:
  struct Books {
    explicit Books(const std::string& location) : ledger(location, Opening::or_create) {}

    Ledger ledger;
    FailureLog failures{"booking"};
  };

  std::shared_ptr<Books> books_;
  Revocations revocations_;
  Office office_;
};

}  // namespace meshcrypt::scpd
