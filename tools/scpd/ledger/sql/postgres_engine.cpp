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

// Each transaction makes its own settings, since behind a pooler the session is shared with strangers. Plans are made
// once, perhaps while the tables are empty, so they must use the indexes whatever the statistics say.
constexpr const char* local_settings = R"(
  SET LOCAL search_path = scpd; SET LOCAL lock_timeout = '10s'; SET LOCAL idle_in_transaction_session_timeout = 0;
  SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL enable_seqscan = off; SET LOCAL jit = off;
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
)";

std::string begin_unlocked() { return std::string{"BEGIN ISOLATION LEVEL READ COMMITTED;"} + local_settings; }

// Writers take turns, which costs little: every booking changes the operator's account anyway. The server ends the
// turn of an access point that has fallen silent.
std::string begin_statement(Access access) {
  if (access == Access::read) return std::string{"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;"} + local_settings;
  if (access == Access::long_write) return begin_unlocked() + "LOCK secret IN EXCLUSIVE MODE";
  return begin_unlocked() + "SET LOCAL idle_in_transaction_session_timeout = '5s'; LOCK secret IN EXCLUSIVE MODE";
}

// After any failure the connection is closed, which rolls back, and the next use makes a new one.
class PostgresEngine : public Engine {
 public:
  PostgresEngine(std::string url, Opening how, Fill fill) : url_(std::move(url)), how_(how), fill_(std::move(fill)) {
    check_postgres_url(url_);
    if (how == Opening::create) connect();
  }

  void transaction(Access access, const std::function<void()>& work) final {
    if (!connection_) connect();
    transact(begin_statement(access), work);
  }

  std::vector<Row> query(const std::string& sql, const Row& values) final {
    std::vector<Row> rows;
    const auto ask = [&] { rows = connection().query(sql, values); };
    if (!in_transaction_) {
      if (!connection_) connect();
      transact(begin_unlocked(), ask);
      return rows;
    }
    try {
      ask();
    } catch (...) {
      connection_.reset();
      throw;
    }
    return rows;
  }

 private:
  // Work that catches a statement's failure must not go on, and be committed, without what came before.
  PostgresConnection& connection() {
    if (!connection_) throw tools::Error("PostgreSQL: the transaction has been rolled back");
    return *connection_;
  }

  void transact(const std::string& begin, const std::function<void()>& work) {
    in_transaction_ = true;
    try {
      connection().script(begin);
      work();
      connection().script("COMMIT");
    } catch (...) {
      in_transaction_ = false;
      connection_.reset();
      throw;
    }
    in_transaction_ = false;
  }

  void connect() {
    connection_.emplace(url_);
    if (how_ != Opening::existing) transact(begin_unlocked(), [&] { create_unless_present(); });
    // A ledger that vanishes is not replaced by an empty one, which would reject every claim.
    how_ = Opening::existing;
    transact(begin_unlocked(), [&] {
      if (!is_present()) throw tools::Error("there is no ledger in the PostgreSQL database: `scpd run` makes it");
      if (connection().query("SELECT version FROM scpd.format", {}) != std::vector<Row>{{postgres_format}}) {
        throw tools::Error("the ledger in PostgreSQL is not of format version " + std::to_string(postgres_format) +
                           ", which is all that this scpd knows");
      }
    });
  }

  bool is_present() { return !connection().query("SELECT 1 FROM pg_namespace WHERE nspname = 'scpd'", {}).empty(); }

  void create_unless_present() {
    // Access points may start together. The lock's number spells "scpL".
    connection().script("SELECT pg_advisory_xact_lock(1935896652)");
    if (!is_present()) {
      check_encoding();
      connection().script(postgres_tables);
      connection().query("INSERT INTO format VALUES ($1)", {postgres_format});
      fill_(*this);
    } else if (how_ == Opening::create) {
      throw tools::Error("the PostgreSQL database already holds a ledger, in the schema 'scpd'");
    }
  }

  // One name that the encoding lacks would fail every petition in its group. SQL_ASCII stores any bytes.
  void check_encoding() {
    const auto encoding =
        std::get<std::string>(connection().query("SELECT current_setting('server_encoding')", {})[0][0]);
    if (encoding != "UTF8" && encoding != "SQL_ASCII") {
      throw tools::Error(
          "the PostgreSQL database's encoding is " + encoding +
          ", which cannot hold every name: make one with `createdb --encoding UTF8 --template template0`");
    }
  }

  std::string url_;
  Opening how_;
  Fill fill_;
  std::optional<PostgresConnection> connection_;
  bool in_transaction_ = false;
};

}  // namespace

std::unique_ptr<Engine> open_postgres(const std::string& url, Opening how, const Fill& fill) {
  return std::make_unique<PostgresEngine>(url, how, fill);
}

}  // namespace meshcrypt::scpd
