// What the ledger needs from a SQL database. Failures throw tools::Error.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// NULL, an integer, text or a blob. NULL is only ever read.
using Cell = std::variant<std::monostate, std::int64_t, std::string, Bytes>;
using Row = std::vector<Cell>;

enum class Access {
  read,        // of one moment, keeping no writer waiting
  write,       // with no other writer, and on disk at the end
  long_write,  // the same, for work that may pause for any time
};

class Engine {
 public:
  virtual ~Engine() = default;

  // Commits what `work` does, or nothing if it throws.
  virtual void transaction(Access access, const std::function<void()>& work) = 0;
  // One statement that both engines understand, in which $1, $2... first appear in order. It is prepared once.
  virtual std::vector<Row> query(const std::string& sql, const Row& values) = 0;
};

inline constexpr int ledger_format = 2;

// What both engines do to a ledger of format 1, once they have added the tables and columns that it lacks. An scpd that
// still has it open then fails in every statement that matters, and so acknowledges nothing.
inline constexpr const char* upgrade_from_format_1 = R"(
  INSERT INTO secrets SELECT 0, coalesce((SELECT time FROM bookings ORDER BY number LIMIT 1), 0), value FROM secret;
  UPDATE accounts SET earned = sums.earned
    FROM (SELECT account, sum(amount) AS earned FROM entries WHERE kind = 'relayed' GROUP BY account) AS sums
    WHERE account = name;
  DROP TABLE secret;
  DROP TABLE progress;
  DROP TABLE flows;
  CREATE INDEX evidence_by_flow ON evidence (flow);
)";

enum class Opening { existing, or_create, create };

// Writes a new ledger's rows, in the transaction that makes its tables.
using Fill = std::function<void(Engine&)>;

// A ledger's location is the path of a SQLite file or a PostgreSQL URL.
// Also true of a mistyped URL and of libpq's keyword form. These may hold a password, so no message may quote them.
inline bool names_server(std::string_view location) {
  return location.starts_with("postgresql:") || location.starts_with("postgres:") ||
         location.find("://") != std::string_view::npos || location.find("password=") != std::string_view::npos;
}

// Unless the ledger must be new, a server is first contacted by the first statement. An earlier format is upgraded.
std::unique_ptr<Engine> open_engine(const std::string& location, Opening how, const Fill& fill);
std::unique_ptr<Engine> open_sqlite(const std::string& path, Opening how, const Fill& fill);
std::unique_ptr<Engine> open_postgres(const std::string& url, Opening how, const Fill& fill);

// Throws if the location is a URL that this program cannot use. Contacts nothing.
void check_location(const std::string& location);

// "($1, $2), ($3, $4)" for two rows of two.
std::string placeholders(std::size_t rows, std::size_t columns);

// Many rows to a statement, since for a server each statement is a round trip.
void insert(Engine& engine, std::string_view table, std::span<const Row> rows, std::string_view on_conflict = {});

}  // namespace meshcrypt::scpd
