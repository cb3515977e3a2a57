// The ledger's tables and transactions in PostgreSQL.
#include <optional>

#include "tools/common/error.hpp"
#include "tools/scpd/ledger/sql/postgres_connection.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr std::int64_t postgres_format = 1;

// As in sqlite_engine.cpp, column for column. Text sorts by its bytes, as it does there. There are no foreign keys,
// because checking one locks a row, which is one more write.
constexpr const char* postgres_tables = R"(
  CREATE SCHEMA scpd;
  CREATE TABLE format (version bigint NOT NULL);
  CREATE TABLE secret (value bytea NOT NULL);
  CREATE TABLE moved (last_booking bigint NOT NULL);
  CREATE TABLE issuers (id bytea PRIMARY KEY, certificate bytea NOT NULL);
  CREATE TABLE tickets (id bytea PRIMARY KEY, issuer bytea NOT NULL, ticket bytea NOT NULL);
  CREATE TABLE accounts (
    name text COLLATE "C" PRIMARY KEY, balance bigint NOT NULL,
    sent bigint NOT NULL, received bigint NOT NULL, relayed bigint NOT NULL) WITH (fillfactor = 50);
  CREATE TABLE bookings (
    number bigint PRIMARY KEY, time bigint NOT NULL, note text NOT NULL, overdraft bigint NOT NULL);
  CREATE TABLE evidence (
    booking bigint PRIMARY KEY,
    flow bytea NOT NULL, source text NOT NULL, destination text NOT NULL, claim bytea NOT NULL);
  CREATE TABLE entries (
    booking bigint, line bigint, account text COLLATE "C" NOT NULL,
    kind text NOT NULL, amount bigint NOT NULL, bytes bigint NOT NULL, PRIMARY KEY (booking, line));
  CREATE INDEX entries_by_account ON entries (account, booking);
  CREATE TABLE flows (id bytea PRIMARY KEY, first_booking bigint NOT NULL);
  CREATE TABLE progress (
    first_booking bigint, kind text COLLATE "C", account text COLLATE "C", bytes bigint NOT NULL,
    PRIMARY KEY (first_booking, kind, account));
)";

// Plans are made once, perhaps while the tables are empty, so they must use the indexes whatever the statistics say.
constexpr const char* session_settings = R"(
  SET search_path = scpd; SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = 0;
  SET default_transaction_isolation = 'read committed';
  SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
)";

// Writers take turns, which costs little: every booking changes the operator's account anyway. The server ends the
// turn of an access point that has fallen silent.
const char* begin_statement(Access access) {
  if (access == Access::read) return "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
  if (access == Access::long_write) return "BEGIN; LOCK secret IN EXCLUSIVE MODE";
  return "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'; LOCK secret IN EXCLUSIVE MODE";
}

// After any failure the connection is closed, which rolls back, and the next use makes a new one.
class PostgresEngine : public Engine {
 public:
  PostgresEngine(std::string url, Opening how, Fill fill) : url_(std::move(url)), how_(how), fill_(std::move(fill)) {
    check_postgres_url(url_);
    if (how == Opening::create) connected([] {});
  }

  void transaction(Access access, const std::function<void()>& work) final {
    connected([&] {
      connection_->script(begin_statement(access));
      work();
      connection_.value().script("COMMIT");
    });
  }

  std::vector<Row> query(const std::string& sql, const Row& values) final {
    std::vector<Row> rows;
    connected([&] { rows = connection_->query(sql, values); });
    return rows;
  }

 private:
  void connected(const std::function<void()>& work) {
    try {
      if (!connection_) connect();
      work();
    } catch (...) {
      connection_.reset();
      throw;
    }
  }

  void connect() {
    connection_.emplace(url_);
    connection_->script(session_settings);
    if (how_ != Opening::existing) create_unless_present();
    // A ledger that vanishes is not replaced by an empty one, which would reject every claim.
    how_ = Opening::existing;
    if (!is_present()) throw tools::Error("there is no ledger in the PostgreSQL database: `scpd run` makes it");
    if (connection_->query("SELECT version FROM scpd.format", {}) != std::vector<Row>{{postgres_format}}) {
      throw tools::Error("the ledger in PostgreSQL is not of format version " + std::to_string(postgres_format) +
                         ", which is all that this scpd knows");
    }
  }

  bool is_present() { return !connection_->query("SELECT 1 FROM pg_namespace WHERE nspname = 'scpd'", {}).empty(); }

  void create_unless_present() {
    // Access points may start together. The lock's number spells "scpL".
    connection_->script("BEGIN; SELECT pg_advisory_xact_lock(1935896652)");
    if (!is_present()) {
      connection_->script(postgres_tables);
      connection_->query("INSERT INTO format VALUES ($1)", {postgres_format});
      fill_(*this);
    } else if (how_ == Opening::create) {
      throw tools::Error("the PostgreSQL database already holds a ledger, in the schema 'scpd'");
    }
    connection_->script("COMMIT");
  }

  std::string url_;
  Opening how_;
  Fill fill_;
  std::optional<PostgresConnection> connection_;
};

}  // namespace

std::unique_ptr<Engine> open_postgres(const std::string& url, Opening how, const Fill& fill) {
  return std::make_unique<PostgresEngine>(url, how, fill);
}

}  // namespace meshcrypt::scpd
