// An access point's Office with the ledger, the CRLs and the wall clock that a config gives it.
#pragma once

#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/ledger/office.hpp"

namespace meshcrypt::scpd {

class BackOffice {
 public:
  // Makes the ledger if there is none. A server is not contacted until the first petition.
  explicit BackOffice(const LoadedConfig& loaded);
  // For a reload. It goes on with the earlier one's ledger: opened anew, one that has vanished would be replaced by an
  // empty one, which rejects every claim. The two may not answer at the same time.
  BackOffice(const LoadedConfig& loaded, const BackOffice& earlier) : BackOffice(loaded, earlier.books_) {}

  // Leaves out the answers for which the ledger fails, which is logged.
  std::vector<Downlink> answer(std::span<const Consult> group);

 private:
  struct Books {
    explicit Books(const std::string& location) : ledger(location, Opening::or_create) {}

    Ledger ledger;
    FailureLog failures{"booking"};
  };

  BackOffice(const LoadedConfig& loaded, std::shared_ptr<Books> books);

  std::shared_ptr<Books> books_;
  Revocations revocations_;
  Office office_;
};

}  // namespace meshcrypt::scpd
