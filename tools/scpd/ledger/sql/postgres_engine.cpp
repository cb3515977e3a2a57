// The ledger's tables and transactions in PostgreSQL.
#include <optional>

#include "tools/common/error.hpp"
#include "tools/scpd/ledger/sql/postgres_connection.hpp"

namespace meshcrypt::scpd {
namespace {

// As in sqlite_engine.cpp, column for column. Text sorts by its bytes, as it does there. There are no foreign keys,
// because checking one locks a row, which is one more write.
constexpr const char* postgres_tables = R"(
  CREATE SCHEMA scpd;
  CREATE TABLE format (version bigint NOT NULL);
  CREATE TABLE moved (last_booking bigint NOT NULL);
  CREATE TABLE issuers (id bytea PRIMARY KEY, certificate bytea NOT NULL);
  CREATE TABLE tickets (id bytea PRIMARY KEY, issuer bytea NOT NULL, ticket bytea NOT NULL, format bigint NOT NULL);
  CREATE TABLE accounts (
    name text COLLATE "C" PRIMARY KEY, balance bigint NOT NULL, sent bigint NOT NULL, received bigint NOT NULL,
    relayed bigint NOT NULL, earned bigint NOT NULL) WITH (fillfactor = 50);
  CREATE TABLE bookings (
    number bigint PRIMARY KEY, time bigint NOT NULL, note text NOT NULL, overdraft bigint NOT NULL);
  CREATE TABLE evidence (
    booking bigint PRIMARY KEY, flow bytea NOT NULL,
    source text NOT NULL, destination text NOT NULL, claim bytea NOT NULL, format bigint NOT NULL);
  CREATE INDEX evidence_by_flow ON evidence (flow);
  CREATE TABLE entries (
    booking bigint, line bigint, account text COLLATE "C" NOT NULL,
    kind text NOT NULL, amount bigint NOT NULL, bytes bigint NOT NULL, PRIMARY KEY (booking, line));
  CREATE INDEX entries_by_account ON entries (account, booking);
)";

constexpr const char* postgres_tables_since_format_2 = R"(
  CREATE TABLE secrets (number bigint PRIMARY KEY, time bigint NOT NULL, value bytea NOT NULL);
  CREATE TABLE crls (ca bytea PRIMARY KEY, number bigint NOT NULL, time bigint NOT NULL, crl bytea NOT NULL);
  CREATE TABLE sightings (
    address bytea PRIMARY KEY, run bigint NOT NULL, sent bigint NOT NULL, received bigint NOT NULL, clash bigint NOT NULL);
  CREATE TABLE members (address bytea PRIMARY KEY, certificate bytea NOT NULL, exposures bytea NOT NULL);
  CREATE TABLE renewals (address bytea PRIMARY KEY, certificate bytea NOT NULL);
  CREATE TABLE revision (value bytea PRIMARY KEY);
  CREATE TABLE presences (
    address bytea PRIMARY KEY, time bigint NOT NULL, route bytea NOT NULL, links bytea NOT NULL) WITH (fillfactor = 50);
  CREATE TABLE unopened (account text COLLATE "C" PRIMARY KEY);
  CREATE TABLE payments (booking bigint PRIMARY KEY, reference text NOT NULL, reverses bigint NOT NULL);
  CREATE TABLE closings (ending bigint PRIMARY KEY, letterhead bytea NOT NULL, seal bytea NOT NULL, archive text NOT NULL);
  CREATE INDEX payments_by_reference ON payments (reference);
  CREATE INDEX bookings_by_time ON bookings (time, number);
)";

// It first waits for the turn of any access point that still writes format 1.
constexpr const char* postgres_upgrade = R"(
  LOCK secret IN EXCLUSIVE MODE;
  ALTER TABLE tickets ADD COLUMN format bigint NOT NULL DEFAULT 1;
  ALTER TABLE evidence ADD COLUMN format bigint NOT NULL DEFAULT 1;
  ALTER TABLE accounts ADD COLUMN earned bigint NOT NULL DEFAULT 0;
)";

// Access points may start together. The lock's number spells "scpL".
constexpr const char* take_creation_lock = "SELECT pg_advisory_xact_lock(1935896652)";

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
  if (access == Access::long_write) return begin_unlocked() + "LOCK secrets IN EXCLUSIVE MODE";
  return begin_unlocked() + "SET LOCAL idle_in_transaction_session_timeout = '5s'; LOCK secrets IN EXCLUSIVE MODE";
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
      if (is_of_format(1)) upgrade();
      if (!is_of_format(ledger_format)) {
        throw tools::Error("the ledger in PostgreSQL has a format version later than " + std::to_string(ledger_format) +
                           ", which needs a newer scpd");
      }
    });
  }

  bool is_of_format(std::int64_t version) {
    return connection().query("SELECT version FROM scpd.format", {}) == std::vector<Row>{{version}};
  }

  void upgrade() {
    connection().script("SET LOCAL statement_timeout = 0; SET LOCAL enable_seqscan = on");
    connection().script(take_creation_lock);
    if (!is_of_format(1)) return;  // another was first
    connection().long_script(std::string{postgres_upgrade} + postgres_tables_since_format_2 + upgrade_from_format_1);
    connection().query("UPDATE format SET version = $1", {ledger_format});
  }

  bool is_present() { return !connection().query("SELECT 1 FROM pg_namespace WHERE nspname = 'scpd'", {}).empty(); }

  void create_unless_present() {
    connection().script(take_creation_lock);
    if (!is_present()) {
      check_encoding();
      connection().script(std::string{postgres_tables} + postgres_tables_since_format_2);
      connection().query("INSERT INTO format VALUES ($1)", {ledger_format});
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
