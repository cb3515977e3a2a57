#include "tools/scpd/ledger/sqlite_ledger.hpp"

#include "tools/common/text.hpp"
#include "tools/scpd/ledger/schema.hpp"
#include "tools/scpd/wire/codec.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::Database;
using tools::Rows;

constexpr Schema schema{"an scpd ledger", /*"scpL"*/ 0x7363704c, 1, R"(
  CREATE TABLE secret (value BLOB NOT NULL) STRICT;
  CREATE TABLE issuers (id BLOB PRIMARY KEY, certificate BLOB NOT NULL) STRICT;
  CREATE TABLE tickets (id BLOB PRIMARY KEY, issuer BLOB NOT NULL REFERENCES issuers, ticket BLOB NOT NULL) STRICT;
  CREATE TABLE accounts (
    name TEXT PRIMARY KEY, balance INTEGER NOT NULL,
    sent INTEGER NOT NULL, received INTEGER NOT NULL, relayed INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE bookings (
    number INTEGER PRIMARY KEY, time INTEGER NOT NULL, note TEXT NOT NULL, overdraft INTEGER NOT NULL) STRICT;
  CREATE TABLE evidence (
    booking INTEGER PRIMARY KEY REFERENCES bookings,
    flow BLOB NOT NULL, source TEXT NOT NULL, destination TEXT NOT NULL, claim BLOB NOT NULL) STRICT;
  CREATE TABLE entries (
    booking INTEGER NOT NULL REFERENCES bookings, line INTEGER NOT NULL, account TEXT NOT NULL REFERENCES accounts,
    kind TEXT NOT NULL, amount INTEGER NOT NULL, bytes INTEGER NOT NULL,
    PRIMARY KEY (booking, line)) STRICT, WITHOUT ROWID;
  CREATE INDEX entries_by_account ON entries (account, booking);
  -- The sums of a flow's entries.
  CREATE TABLE progress (
    flow BLOB NOT NULL, kind TEXT NOT NULL, account TEXT NOT NULL, bytes INTEGER NOT NULL,
    PRIMARY KEY (flow, kind, account)) STRICT, WITHOUT ROWID;
)"};

tools::Blob blob(ByteView bytes) { return {as_text(bytes)}; }
std::int64_t integer(std::uint64_t value) { return static_cast<std::int64_t>(value); }
std::uint64_t count_at(const Rows& row, int column) { return static_cast<std::uint64_t>(row.integer(column)); }

template <class T>
T decoded_at(const Rows& row, int column) {
  auto value = decode<T>(as_bytes(row.bytes(column)));
  if (!value) throw tools::Error("the ledger is damaged: a stored value is malformed");
  return std::move(*value);
}

EntryKind kind_at(const Rows& row, int column) {
  const std::string name = row.bytes(column);
  const auto* found = std::ranges::find(entry_kind_names, name);
  if (found == entry_kind_names.end()) throw tools::Error("the ledger has an entry of kind " + tools::in_quotes(name));
  return static_cast<EntryKind>(found - entry_kind_names.begin());
}

Account account_at(const Rows& row) {
  return {row.bytes(0), row.integer(1), count_at(row, 2), count_at(row, 3), count_at(row, 4)};
}

void store(Database& database, const Account& account) {
  database.run(
      "INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5) "
      "ON CONFLICT DO UPDATE SET balance = ?2, sent = ?3, received = ?4, relayed = ?5",
      account.name, account.balance, integer(account.sent), integer(account.received), integer(account.relayed));
}

void fill(Database& database) {
  database.run("INSERT INTO secret VALUES (?)", blob(SecretKey::random().bytes));
  store(database, {operator_account});
}

class SqliteLedger : public Ledger {
 public:
  SqliteLedger(const std::string& path, Database::Open how) : database_(open_database(path, how, schema, fill)) {}

  void write(const std::function<void()>& work) override { database_.transaction(work); }

  void read(const std::function<void()>& work) override {
    // The connection keeps its snapshot for as long as one statement is unfinished.
    Rows pin = database_.query("SELECT 1 FROM secret");
    if (pin.next()) work();
  }

  SecretKey secret() override {
    Rows row = database_.query("SELECT value FROM secret");
    const tools::Secret stored{row.next() ? row.bytes(0) : ""};
    SecretKey key;
    if (stored.view().size() != key.bytes.size()) throw tools::Error("the ledger is damaged: its secret is missing");
    std::ranges::copy(stored.view(), key.bytes.begin());
    return key;
  }

  void add_ticket(const TicketId& id, const IssuedTicket& issued) override {
    const Digest issuer = hash(issued.issuer_certificate);
    database_.run("INSERT OR IGNORE INTO issuers VALUES (?, ?)", blob(issuer), blob(issued.issuer_certificate));
    database_.run("INSERT OR IGNORE INTO tickets VALUES (?, ?, ?)", blob(id), blob(issuer),
                  blob(encode(issued.ticket)));
  }

  std::optional<IssuedTicket> ticket(const TicketId& id) override {
    Rows row = database_.query(
        "SELECT ticket, certificate FROM tickets JOIN issuers ON issuers.id = issuer WHERE tickets.id = ?", blob(id));
    if (!row.next()) return std::nullopt;
    return IssuedTicket{decoded_at<Signed<Ticket>>(row, 0), to_bytes(row.bytes(1))};
  }

  void post(const Booking& booking) override {
    const std::int64_t number = add_booking(booking);
    if (const auto& evidence = booking.evidence) {
      database_.run("INSERT INTO evidence VALUES (?, ?, ?, ?, ?)", number, blob(evidence->flow), evidence->source,
                    evidence->destination, blob(evidence->claim));
    }
    std::int64_t line = 0;
    for (const Entry& entry : booking.entries) {
      Account updated = account(entry.account).value_or(Account{entry.account});
      updated.add(entry);
      store(database_, updated);
      database_.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", number, ++line, entry.account, name_of(entry.kind),
                    entry.amount, integer(entry.bytes));
      if (entry.kind == EntryKind::sent || entry.kind == EntryKind::relayed) {
        database_.run("INSERT INTO progress VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET bytes = bytes + ?4",
                      blob(booking.evidence->flow), name_of(entry.kind), entry.account, integer(entry.bytes));
      }
    }
  }

  Progress progress(const FlowId& flow) override {
    Progress progress;
    for (Rows row = database_.query("SELECT account, kind, bytes FROM progress WHERE flow = ?", blob(flow));
         row.next();) {
      progress.add({row.bytes(0), kind_at(row, 1), 0, count_at(row, 2)});
    }
    return progress;
  }

  std::optional<Account> account(const std::string& name) override {
    Rows row = database_.query("SELECT name, balance, sent, received, relayed FROM accounts WHERE name = ?", name);
    return row.next() ? std::optional{account_at(row)} : std::nullopt;
  }

  std::vector<Account> accounts() override {
    std::vector<Account> all;
    for (Rows row = database_.query("SELECT name, balance, sent, received, relayed FROM accounts ORDER BY name");
         row.next();) {
      all.push_back(account_at(row));
    }
    return all;
  }

  void each_booking(const std::optional<std::string>& account,
                    const std::function<void(const Booking&)>& visit) override {
    Rows row = account ? database_.query("SELECT DISTINCT booking FROM entries WHERE account = ? ORDER BY 1", *account)
                       : database_.query("SELECT number FROM bookings ORDER BY 1");
    while (row.next()) visit(booking(row.integer(0)));
  }

 private:
  std::int64_t add_booking(const Booking& booking) {
    Rows row = database_.query("INSERT INTO bookings (time, note, overdraft) VALUES (?, ?, ?) RETURNING number",
                               booking.time.time_since_epoch().count(), booking.note, std::int64_t{booking.overdraft});
    if (!row.next()) throw tools::Error("the ledger gave a booking no number");
    return row.integer(0);
  }

  Booking booking(std::int64_t number) {
    Rows head = database_.query(
        "SELECT time, note, overdraft, flow, source, destination, claim "
        "FROM bookings LEFT JOIN evidence ON booking = number WHERE number = ?",
        number);
    if (!head.next()) throw tools::Error("the ledger is damaged: booking " + std::to_string(number) + " is missing");
    Booking booking{number, Time{Duration{head.integer(0)}}, std::nullopt, head.bytes(1), head.integer(2) != 0, {}};
    if (!head.is_null(3)) {
      booking.evidence = {decoded_at<FlowId>(head, 3), head.bytes(4), head.bytes(5), to_bytes(head.bytes(6))};
    }
    for (Rows row = database_.query("SELECT account, kind, amount, bytes FROM entries WHERE booking = ? ORDER BY line",
                                    number);
         row.next();) {
      booking.entries.push_back({row.bytes(0), kind_at(row, 1), row.integer(2), count_at(row, 3)});
    }
    return booking;
  }

  Database database_;
};

}  // namespace

std::unique_ptr<Ledger> open_sqlite_ledger(const std::string& path, Database::Open how) {
  return std::make_unique<SqliteLedger>(path, how);
}

}  // namespace meshcrypt::scpd
