// A libpq connection on which no call waits for ever, and no message holds a password. Failures throw tools::Error.
#pragma once

#include <map>

#include "tools/scpd/ledger/sql/engine.hpp"

struct pg_conn;
struct pg_result;

namespace meshcrypt::scpd {

// Throws unless it is a URL that libpq reads as its writer meant it.
void check_postgres_url(const std::string& url);

// Once a call has thrown, the connection is of no further use.
class PostgresConnection {
 public:
  explicit PostgresConnection(const std::string& url);

  // Several statements, without values.
  void script(const std::string& sql);
  // As Engine::query().
  std::vector<Row> query(const std::string& sql, const Row& values);

 private:
  using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  // The last result of what a PQsend function has just sent, or has failed to.
  Result finish(int sent);
  void await_result();
  [[noreturn]] void fail() const;

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  std::map<std::string, std::string> statement_names_;
};

}  // namespace meshcrypt::scpd
