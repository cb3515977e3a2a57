// A ledger's location is the path of a SQLite file or a PostgreSQL URL.
#pragma once

#include <string_view>

namespace meshcrypt::scpd {

// Also true of a mistyped URL and of libpq's keyword form. These may hold a password, so no message may quote them.
inline bool names_server(std::string_view location) {
  return location.starts_with("postgresql:") || location.starts_with("postgres:") ||
         location.find("://") != std::string_view::npos || location.find("password=") != std::string_view::npos;
}

}  // namespace meshcrypt::scpd
