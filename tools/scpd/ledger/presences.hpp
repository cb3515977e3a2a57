// When each member was last heard, by which route, and what it said of its links. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/consultation.hpp"

namespace meshcrypt::scpd {

struct Presence {
  Time time;
  std::vector<Ip> route;  // from the member's first hop to the access point; empty for an access point
  std::optional<std::vector<LinkReport>> links;
};

// By address.
std::map<Ip, Presence> read_presences(Ledger& ledger);

// An inquiry changes nothing else, and is not worth a commit of its own. So they are gathered.
class PresenceLog {
 public:
  void note(const Consult& consult, Time now);
  // Within Ledger::write(). What a failed commit loses, the next petitions bring again.
  void store_if_due(Ledger& ledger, Time now);

 private:
  std::map<Ip, Presence> unstored_;
  Time stored_;
};

}  // namespace meshcrypt::scpd
