#include "tools/scpd/ledger/sql/postgres_connection.hpp"

#include <libpq-fe.h>
#include <poll.h>
#include <unistd.h>

#include "tools/common/error.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

// The fixed numbers of PostgreSQL's types, and the SQLSTATE of a full disk.
constexpr Oid bytea_type = 17;
constexpr Oid bigint_type = 20;
constexpr Oid text_type = 25;
constexpr std::string_view disk_full = "53100";

// libpq writes a line for each address that it has tried, and any of them may hold the cause. Indented lines are
// advice.
[[noreturn]] void throw_postgres_error(std::string_view message) {
  std::vector<std::string> causes;
  while (!message.empty()) {
    const std::string_view line = tools::take_line(message);
    if (line != "\n" && !line.starts_with('\t')) causes.emplace_back(tools::trim(line));
  }
  throw tools::Error("PostgreSQL: " + tools::join(causes, "; "));
}

void check_result(const PGresult* result) {
  if (const auto status = PQresultStatus(result); status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return;
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  // The server's own words name a different file each time.
  if (state && state == disk_full) throw_postgres_error("the server's disk is full");
  const char* message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  throw_postgres_error(message ? message : PQresultErrorMessage(result));
}

// Values travel in binary, where a bigint is big-endian as on our own wire.
std::pair<Oid, std::string> parameter_of(const Cell& cell) {
  if (const auto* number = std::get_if<std::int64_t>(&cell)) {
    return {bigint_type, std::string{as_text(encode(static_cast<std::uint64_t>(*number)))}};
  }
  if (const auto* text = std::get_if<std::string>(&cell)) return {text_type, *text};
  return {bytea_type, std::string{as_text(std::get<Bytes>(cell))}};
}

Cell cell_of(const PGresult* result, int row, int column) {
  if (PQgetisnull(result, row, column)) return {};
  const std::string_view bytes{PQgetvalue(result, row, column),
                               static_cast<std::size_t>(PQgetlength(result, row, column))};
  const Oid type = PQftype(result, column);
  if (type == bigint_type) return static_cast<std::int64_t>(decode<std::uint64_t>(as_bytes(bytes)).value());
  if (type == text_type) return std::string{bytes};
  return to_bytes(bytes);
}

}  // namespace

void check_postgres_url(const std::string& url) {
  const std::size_t scheme_end = url.find("://");
  const std::string scheme = url.substr(0, scheme_end);
  bool sound = scheme_end != std::string::npos && (scheme == "postgresql" || scheme == "postgres");
  // With a bare @, / or ? in a password, libpq would take a part of it for a name, and quote that in its messages.
  if (const std::size_t at = url.rfind('@'); sound && at != std::string::npos) {
    sound = url.find_first_of("@/?", scheme_end + 3) == at;
  }
  PQconninfoOption* options = sound ? PQconninfoParse(url.c_str(), nullptr) : nullptr;
  if (!options) {
    throw tools::Error(
        "the ledger's URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE; "
        "within a part, write @ / ? & % as %40 %2F %3F %26 %25");
  }
  PQconninfoFree(options);
}

PostgresConnection::PostgresConnection(const std::string& url) : connection_(nullptr, PQfinish) {
  // The URL overrides what comes before it. A host that has gone is given up after 30 s, not the kernel's two hours:
  // by keepalives, or by the user timeout while sent data is unacknowledged, when there are none.
  const auto keys =
      std::to_array<const char*>({"connect_timeout", "keepalives_idle", "keepalives_interval", "tcp_user_timeout",
                                  "application_name", "dbname", "client_encoding", nullptr});
  const auto values = std::to_array<const char*>({"5", "15", "5", "30000", "scpd", url.c_str(), "UTF8", nullptr});
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
  if (PQstatus(connection_.get()) != CONNECTION_OK || PQsetnonblocking(connection_.get(), 1) != 0) fail();
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  // A pooler has no one server process to name in its greeting, so it makes a number up.
  const Row greeted{std::int64_t{PQbackendPID(connection_.get())}};
  owns_session_ = query("SELECT pg_backend_pid()::bigint", {}) == std::vector<Row>{greeted};
}

void PostgresConnection::script(const std::string& sql) { finish(PQsendQuery(connection_.get(), sql.c_str())); }

void PostgresConnection::long_script(const std::string& sql) {
  finish(PQsendQuery(connection_.get(), sql.c_str()), any_silence);
}

std::vector<Row> PostgresConnection::query(const std::string& sql, const Row& values) {
  std::vector<std::string> encoded(values.size());
  std::vector<Oid> types(values.size());
  std::vector<const char*> pointers(values.size());
  std::vector<int> lengths(values.size());
  const std::vector<int> binary(values.size(), 1);
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::tie(types[i], encoded[i]) = parameter_of(values[i]);
    pointers[i] = encoded[i].data();
    lengths[i] = static_cast<int>(encoded[i].size());
  }
  const int count = static_cast<int>(values.size());

  int sent = 0;
  if (owns_session_) {
    auto statement = statement_names_.find(sql);
    if (statement == statement_names_.end()) {
      const std::string name = std::to_string(statement_names_.size());
      finish(PQsendPrepare(connection_.get(), name.c_str(), sql.c_str(), count, types.data()));
      statement = statement_names_.emplace(sql, name).first;
    }
    sent = PQsendQueryPrepared(connection_.get(), statement->second.c_str(), count, pointers.data(), lengths.data(),
                               binary.data(), /*resultFormat=*/1);
  } else {
    sent = PQsendQueryParams(connection_.get(), sql.c_str(), count, types.data(), pointers.data(), lengths.data(),
                             binary.data(), /*resultFormat=*/1);
  }
  const Result result = finish(sent);
  std::vector<Row> rows;
  for (int row = 0; row < PQntuples(result.get()); ++row) {
    Row& cells = rows.emplace_back();
    for (int column = 0; column < PQnfields(result.get()); ++column)
      cells.push_back(cell_of(result.get(), row, column));
  }
  return rows;
}

PostgresConnection::Result PostgresConnection::finish(int sent, std::chrono::milliseconds longest_silence) {
  if (!sent) fail();
  Result last{nullptr, PQclear};
  for (;;) {
    await_result(longest_silence);
    PGresult* next = PQgetResult(connection_.get());
    if (!next) return last;
    last.reset(next);
    check_result(next);
  }
}

void PostgresConnection::await_result(std::chrono::milliseconds longest_silence) {
  PGconn* connection = connection_.get();
  while (PQisBusy(connection)) {
    const int unsent = PQflush(connection);
    if (unsent < 0) fail();
    pollfd socket{PQsocket(connection), static_cast<short>(unsent ? POLLIN | POLLOUT : POLLIN), 0};
    if (TEMP_FAILURE_RETRY(poll(&socket, 1, static_cast<int>(longest_silence.count()))) <= 0) {
      throw_postgres_error("the server does not answer");
    }
    if (!PQconsumeInput(connection)) fail();
  }
}

void PostgresConnection::fail() const { throw_postgres_error(PQerrorMessage(connection_.get())); }

}  // namespace meshcrypt::scpd
