// What a household sees of its own node and account.
#pragma once

#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/html.hpp"

namespace meshcrypt::scpd {

Html member_page(const DaemonStatus& status);

}  // namespace meshcrypt::scpd
