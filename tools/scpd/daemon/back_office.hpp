// An access point's Office with the ledger and the wall clock that a config gives it.
#pragma once

#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/office.hpp"

namespace meshcrypt::scpd {

// What the ledger fails for is left out of the reports, and logged.
class BackOffice {
 public:
  // Makes the ledger if there is none. A server is not contacted until the first petition.
  // After a reload it goes on with the earlier one's ledger: opened anew, one that has vanished would be replaced by an
  // empty one, which rejects every claim. The two may not work at the same time.
  explicit BackOffice(const LoadedConfig& loaded, const BackOffice* earlier = nullptr)
      : books_(earlier ? earlier->books_ : std::make_shared<Books>(loaded.config.ledger)),
        admission_(read_admission(loaded.config)),
        office_(books_->ledger, policy_of(loaded.config, loaded.membership), loaded.membership.certificate,
                loaded.membership.identity, *loaded.key) {}

  void answer(std::span<const Consult> group, std::vector<Report>& reports) {
    try {
      const std::uint64_t commits = books_->ledger.commits();
      reports.push_back(office_.answer(group, admission_, wall_clock()));
      // Even a full disk can answer a claim that was booked before.
      if (books_->ledger.commits() != commits) books_->failures.succeeded();
      return;
    } catch (const BadRow& error) {
      if (group.size() == 1) return fail(error, /*in_review=*/false);
    } catch (const tools::Error& error) {
      return fail(error, /*in_review=*/false);
    }
    // One petition must not hold up the others.
    for (std::size_t i = 0; i < group.size(); ++i) answer(group.subspan(i, 1), reports);
  }

  void review(const Review& review, std::vector<Report>& reports) try {
    reports.push_back(office_.review(review, admission_, wall_clock()));
    if (books_->failed_in_review) books_->failures.succeeded();
  } catch (const tools::Error& error) {
    fail(error, /*in_review=*/true);
  }

 private:
  struct Books {
    explicit Books(const std::string& location) : ledger(location, Opening::or_create) {}

    Ledger ledger;
    FailureLog failures{"booking"};
    bool failed_in_review = false;  // so a review can show that it is over
  };

  void fail(const tools::Error& error, bool in_review) {
    books_->failures.failed(error.what());
    books_->failed_in_review = in_review;
  }

  std::shared_ptr<Books> books_;
  Admission admission_;
  Office office_;
};

}  // namespace meshcrypt::scpd
