#include "tools/scpd/ledger/ledger.hpp"

#include <algorithm>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr const char* select_accounts = "SELECT name, balance, sent, received, relayed FROM accounts ";

Cell integer(std::uint64_t value) { return static_cast<std::int64_t>(value); }

[[noreturn]] void throw_malformed() { throw BadRow("the ledger is damaged: a stored value is malformed"); }

template <class T>
const T& as(const Cell& cell) {
  if (!std::holds_alternative<T>(cell)) throw_malformed();
  return std::get<T>(cell);
}

template <class T>
T decoded(const Cell& cell) {
  auto value = decode<T>(as<Bytes>(cell));
  if (!value) throw_malformed();
  return std::move(*value);
}

std::uint64_t as_count(const Cell& cell) { return static_cast<std::uint64_t>(as<std::int64_t>(cell)); }

EntryKind as_kind(const Cell& cell) {
  const auto& name = as<std::string>(cell);
  const auto* found = std::ranges::find(entry_kind_names, name);
  if (found == entry_kind_names.end()) throw BadRow("the ledger has an entry of kind " + tools::in_quotes(name));
  return static_cast<EntryKind>(found - entry_kind_names.begin());
}

Account as_account(const Row& row) {
  return {as<std::string>(row[0]), as<std::int64_t>(row[1]), as_count(row[2]), as_count(row[3]), as_count(row[4])};
}

Row row_of(const Account& account) {
  return {account.name, account.balance, integer(account.sent), integer(account.received), integer(account.relayed)};
}

// For a statement that ends in "IN ".
std::vector<Row> query_in(Engine& engine, const std::string& sql, const Row& values, const char* rest = "") {
  return values.empty() ? std::vector<Row>{} : engine.query(sql + placeholders(1, values.size()) + rest, values);
}

void fill_new_ledger(Engine& engine) {
  insert(engine, "secret", std::array{Row{to_bytes(SecretKey::random().bytes)}});
  insert(engine, "accounts", std::array{row_of({operator_account})});
}

}  // namespace

void Account::add(const Entry& entry) {
  if (__builtin_add_overflow(balance, entry.amount, &balance)) {
    throw BadRow("the balance of " + tools::in_quotes(name) + " would not fit in 64 bits");
  }
  if (entry.kind == EntryKind::sent) sent += entry.bytes;
  if (entry.kind == EntryKind::received) received += entry.bytes;
  if (entry.kind == EntryKind::relayed) relayed += entry.bytes;
}

void Progress::add(const Entry& entry) {
  if (entry.kind == EntryKind::sent) charged += entry.bytes;
  if (entry.kind == EntryKind::relayed) rewarded[entry.account] += entry.bytes;
}

Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note) {
  return {0, time, std::nullopt, std::move(note), false, {{account, kind, amount}, {operator_account, kind, -amount}}};
}

Ledger::Ledger(const std::string& location, Opening how) : engine_(open_engine(location, how, fill_new_ledger)) {}

void Ledger::write(const std::function<void()>& work) {
  try {
    engine_->transaction(Access::write, [&] {
      const Row state =
          engine_->query("SELECT coalesce(max(number), 0), (SELECT count(*) FROM moved) FROM bookings", {})[0];
      if (as_count(state[1]) != 0) throw tools::Error("the ledger has been moved: set `ledger` to its new place");
      draft_.last_number = as<std::int64_t>(state[0]);
      work();
      store_draft();
    });
  } catch (...) {
    draft_ = {};
    secret_.reset();  // a server may come back with another ledger
    throw;
  }
  commits_ += draft_.has_ticket || !draft_.bookings.empty();
  draft_ = {};
}

const SecretKey& Ledger::secret() {
  if (secret_) return *secret_;
  std::vector<Row> rows = engine_->query("SELECT value FROM secret", {});
  Bytes* stored = rows.empty() ? nullptr : std::get_if<Bytes>(rows[0].data());
  if (!stored || stored->size() != sizeof(SecretKey::bytes)) {
    throw tools::Error("the ledger is damaged: its secret is missing");
  }
  std::ranges::copy(*stored, secret_.emplace(SecretKey{}).bytes.begin());
  OPENSSL_cleanse(stored->data(), stored->size());
  return *secret_;
}

void Ledger::add_ticket(const TicketId& id, const IssuedTicket& issued) {
  const Cell issuer = to_bytes(hash(issued.issuer_certificate));
  const char* unless_known = " ON CONFLICT DO NOTHING";
  insert(*engine_, "issuers", std::array{Row{issuer, issued.issuer_certificate}}, unless_known);
  insert(*engine_, "tickets", std::array{Row{to_bytes(id), issuer, encode(issued.ticket)}}, unless_known);
  draft_.has_ticket = true;
}

std::optional<IssuedTicket> Ledger::ticket(const TicketId& id) {
  const auto rows = engine_->query(
      "SELECT ticket, certificate FROM tickets JOIN issuers ON issuers.id = issuer WHERE tickets.id = $1",
      {to_bytes(id)});
  if (rows.empty()) return std::nullopt;
  return IssuedTicket{decoded<Signed<Ticket>>(rows[0][0]), as<Bytes>(rows[0][1])};
}

std::optional<std::vector<Ticket>> Ledger::tickets(const Route& route) {
  Row ids;
  for (const TicketId& id : route) ids.push_back(to_bytes(id));
  const auto rows = query_in(*engine_, "SELECT id, ticket FROM tickets WHERE id IN ", ids);
  std::vector<Ticket> found;
  for (const Cell& id : ids) {
    const auto row = std::ranges::find_if(rows, [&](const Row& each) { return each[0] == id; });
    if (row == rows.end()) return std::nullopt;
    found.push_back(decoded<Signed<Ticket>>((*row)[1]).body);
  }
  return found;
}

void Ledger::post(Booking booking, const std::vector<std::string>& payers) {
  Row unread;
  const auto need = [&](const std::string& name) {
    if (draft_.accounts.try_emplace(name, Account{name}).second) unread.emplace_back(name);
  };
  for (const Entry& entry : booking.entries) need(entry.account);
  std::ranges::for_each(payers, need);
  for (const Row& row : query_in(*engine_, select_accounts + std::string{"WHERE name IN "}, unread)) {
    draft_.accounts[as<std::string>(row[0])] = as_account(row);
  }

  for (const Entry& entry : booking.entries) draft_.accounts[entry.account].add(entry);
  booking.overdraft = std::ranges::any_of(payers, [&](const auto& name) { return draft_.accounts[name].balance < 0; });
  booking.number = ++draft_.last_number;
  draft_.bookings.push_back(std::move(booking));
}

void Ledger::store_draft() {
  std::vector<Row> accounts, bookings, evidence, entries;
  for (const auto& [name, account] : draft_.accounts) accounts.push_back(row_of(account));
  for (const Booking& booking : draft_.bookings) {
    bookings.push_back(
        {booking.number, booking.time.time_since_epoch().count(), booking.note, integer(booking.overdraft)});
    if (const auto& basis = booking.evidence) {
      evidence.push_back({booking.number, to_bytes(basis->flow), basis->source, basis->destination, basis->claim});
    }
    std::int64_t line = 0;
    for (const auto& [account, kind, amount, bytes] : booking.entries) {
      entries.push_back({booking.number, ++line, account, std::string{name_of(kind)}, amount, integer(bytes)});
    }
  }
  insert(*engine_, "accounts", accounts,
         " ON CONFLICT (name) DO UPDATE SET balance = excluded.balance, sent = excluded.sent,"
         " received = excluded.received, relayed = excluded.relayed");
  insert(*engine_, "bookings", bookings);
  insert(*engine_, "evidence", evidence);
  insert(*engine_, "entries", entries);
  store_progress();
}

std::map<FlowId, std::int64_t> Ledger::first_bookings() {
  std::map<FlowId, std::int64_t> first;
  Row ids;
  for (const Booking& booking : draft_.bookings) {
    if (booking.evidence && first.try_emplace(booking.evidence->flow, booking.number).second) {
      ids.push_back(to_bytes(booking.evidence->flow));
    }
  }
  std::map<FlowId, std::int64_t> known;
  for (const Row& row : query_in(*engine_, "SELECT id, first_booking FROM flows WHERE id IN ", ids)) {
    known[decoded<FlowId>(row[0])] = as<std::int64_t>(row[1]);
  }
  std::vector<Row> added;
  for (const auto& [flow, number] : first) {
    if (known.try_emplace(flow, number).second) added.push_back({to_bytes(flow), number});
  }
  insert(*engine_, "flows", added);
  return known;
}

void Ledger::store_progress() {
  const auto first = first_bookings();
  std::map<std::tuple<std::int64_t, EntryKind, std::string>, std::uint64_t> advances;
  for (const Booking& booking : draft_.bookings) {
    for (const auto& [account, kind, amount, bytes] : booking.entries) {
      if (kind != EntryKind::sent && kind != EntryKind::relayed) continue;
      advances[{first.at(booking.evidence->flow), kind, account}] += bytes;
    }
  }
  std::vector<Row> progress;
  for (const auto& [key, bytes] : advances) {
    const auto& [flow, kind, account] = key;
    progress.push_back({flow, std::string{name_of(kind)}, account, integer(bytes)});
  }
  insert(*engine_, "progress", progress,
         " ON CONFLICT (first_booking, kind, account) DO UPDATE SET bytes = progress.bytes + excluded.bytes");
}

Progress Ledger::progress(const FlowId& flow) {
  Progress progress;
  for (const Row& row : engine_->query("SELECT account, kind, bytes FROM progress WHERE first_booking = "
                                       "(SELECT first_booking FROM flows WHERE id = $1)",
                                       {to_bytes(flow)})) {
    progress.add({as<std::string>(row[0]), as_kind(row[1]), 0, as_count(row[2])});
  }
  for (const Booking& booking : draft_.bookings) {
    if (!booking.evidence || booking.evidence->flow != flow) continue;
    for (const Entry& entry : booking.entries) progress.add(entry);
  }
  return progress;
}

std::optional<Account> Ledger::account(const std::string& name) {
  if (const auto changed = draft_.accounts.find(name); changed != draft_.accounts.end()) return changed->second;
  const auto rows = engine_->query(select_accounts + std::string{"WHERE name = $1"}, {name});
  return rows.empty() ? std::nullopt : std::optional{as_account(rows[0])};
}

std::vector<Account> Ledger::accounts() {
  std::vector<Account> all;
  for (const Row& row : engine_->query(select_accounts + std::string{"ORDER BY name"}, {}))
    all.push_back(as_account(row));
  return all;
}

void Ledger::each_booking(const std::optional<std::string>& account, const std::function<void(const Booking&)>& visit) {
  for (Cell after = std::numeric_limits<std::int64_t>::min();;) {
    const auto page =
        account ? engine_->query(
                      "SELECT DISTINCT booking FROM entries WHERE account = $1 AND booking > $2 ORDER BY 1 LIMIT 100",
                      {*account, after})
                : engine_->query("SELECT number FROM bookings WHERE number > $1 ORDER BY 1 LIMIT 100", {after});
    if (page.empty()) return;
    Row numbers;
    for (const Row& row : page) numbers.push_back(row[0]);
    for (const auto& [number, booking] : bookings(numbers)) visit(booking);
    after = numbers.back();
  }
}

std::map<std::int64_t, Booking> Ledger::bookings(const Row& numbers) {
  std::map<std::int64_t, Booking> found;
  for (const Row& row :
       query_in(*engine_, "SELECT number, time, note, overdraft FROM bookings WHERE number IN ", numbers)) {
    const auto number = as<std::int64_t>(row[0]);
    const Time time{Duration{as<std::int64_t>(row[1])}};
    found[number] = {number, time, std::nullopt, as<std::string>(row[2]), as_count(row[3]) != 0, {}};
  }
  if (found.size() != numbers.size()) throw BadRow("the ledger is damaged: an entry's booking is missing");
  for (const Row& row : query_in(
           *engine_, "SELECT booking, flow, source, destination, claim FROM evidence WHERE booking IN ", numbers)) {
    found[as<std::int64_t>(row[0])].evidence = {decoded<FlowId>(row[1]), as<std::string>(row[2]),
                                                as<std::string>(row[3]), as<Bytes>(row[4])};
  }
  for (const Row& row :
       query_in(*engine_, "SELECT booking, account, kind, amount, bytes FROM entries WHERE booking IN ", numbers,
                " ORDER BY booking, line")) {
    found[as<std::int64_t>(row[0])].entries.push_back(
        {as<std::string>(row[1]), as_kind(row[2]), as<std::int64_t>(row[3]), as_count(row[4])});
  }
  return found;
}

}  // namespace meshcrypt::scpd
