// A libpq connection on which no call waits for ever, and no message holds a password. Failures throw tools::Error.
#pragma once

#include <map>

#include "tools/scpd/ledger/sql/engine.hpp"

struct pg_conn;
struct pg_result;

namespace meshcrypt::scpd {

// Throws unless it is a URL that libpq reads as its writer meant it.
void check_postgres_url(const std::string& url);

// Once a call has thrown, the connection is of no further use. It may lead to a pooler such as PgBouncer, which gives
// each transaction to any of its sessions, so callers must leave nothing in the session.
class PostgresConnection {
 public:
  explicit PostgresConnection(const std::string& url);

  // Several statements, without values.
  void script(const std::string& sql);
  // The same, but the server may work in silence for as long as TCP's keepalives find its host alive.
  void long_script(const std::string& sql);
  // As Engine::query().
  std::vector<Row> query(const std::string& sql, const Row& values);

 private:
  using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  // Longer than the server waits for a lock.
  static constexpr std::chrono::milliseconds usual_silence = 15s;
  static constexpr std::chrono::milliseconds any_silence = -1ms;  // as poll() has it

  // The last result of what a PQsend function has just sent, or has failed to.
  Result finish(int sent, std::chrono::milliseconds longest_silence = usual_silence);
  void await_result(std::chrono::milliseconds longest_silence);
  [[noreturn]] void fail() const;

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  bool owns_session_ = false;
  std::map<std::string, std::string> statement_names_;
};

}  // namespace meshcrypt::scpd
