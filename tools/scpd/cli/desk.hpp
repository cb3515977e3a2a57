// What the commands on an access point's ledger start with. They work whether or not the daemon runs.
#pragma once

#include "tools/common/text/printable.hpp"
#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/ledger/census.hpp"
#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/status_socket.hpp"

namespace meshcrypt::scpd {

inline Membership access_point_of(const Config& config) {
  Membership membership{config};
  if (membership.identity.access_point) return membership;
  throw tools::Error("only an access point keeps the books, and " + tools::in_quotes(config.certificate) +
                     " is not an access point's certificate");
}

struct Desk {
  explicit Desk(const Config& given) : config(given) {}

  // Asked for its status, the daemon reads the ledger at once, and not up to a second's traffic later.
  void prompt_daemon() const try { ask_daemon(config.state_dir, status_request); } catch (const tools::Error&) {
    return;  // it need not be running
  }

  const Config& config;
  Membership membership = access_point_of(config);
  Letterhead letterhead = policy_of(config, membership).letterhead;
  Ledger ledger{config.ledger, Opening::existing};
  Census census{ledger};
};

}  // namespace meshcrypt::scpd
