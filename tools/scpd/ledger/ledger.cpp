#include "tools/scpd/ledger/ledger.hpp"

#include <algorithm>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/format1.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr const char* select_accounts = "SELECT name, balance, sent, received, relayed, earned FROM accounts ";

Cell integer(std::uint64_t value) { return static_cast<std::int64_t>(value); }
Cell integer(Time time) { return time.time_since_epoch().count(); }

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
Time as_time(const Cell& cell) { return Time{Duration{as<std::int64_t>(cell)}}; }

std::uint8_t as_format(const Cell& cell) {
  if (as_count(cell) != version_of<format1::Claim> && as_count(cell) != protocol_version) throw_malformed();
  return static_cast<std::uint8_t>(as_count(cell));
}

EntryKind as_kind(const Cell& cell) {
  const auto& name = as<std::string>(cell);
  const auto* found = std::ranges::find(entry_kind_names, name);
  if (found == entry_kind_names.end()) throw BadRow("the ledger has an entry of kind " + tools::in_quotes(name));
  return static_cast<EntryKind>(found - entry_kind_names.begin());
}

Account as_account(const Row& row) {
  return {as<std::string>(row[0]), as<std::int64_t>(row[1]), as_count(row[2]),
          as_count(row[3]),        as_count(row[4]),         as<std::int64_t>(row[5])};
}

Row row_of(const Account& account) {
  return {account.name,  account.balance, integer(account.sent), integer(account.received), integer(account.relayed),
          account.earned};
}

// From the columns account, kind, amount and bytes.
Entry as_entry(std::span<const Cell> cells) {
  return {as<std::string>(cells[0]), as_kind(cells[1]), as<std::int64_t>(cells[2]), as_count(cells[3])};
}

// For a statement that ends in "IN ".
std::vector<Row> query_in(Engine& engine, const std::string& sql, const Row& values, const char* rest = "") {
  return values.empty() ? std::vector<Row>{} : engine.query(sql + placeholders(1, values.size()) + rest, values);
}

void insert_secret(Engine& engine, std::uint32_t number, Time time) {
  std::array rows{Row{integer(number), integer(time), {}}};
  Bytes& value = rows[0][2].emplace<Bytes>(to_bytes(SecretKey::random().bytes));
  insert(engine, "secrets", rows);
  OPENSSL_cleanse(value.data(), value.size());
}

void fill_new_ledger(Engine& engine) {
  insert_secret(engine, 0, floor<Duration>(std::chrono::system_clock::now()));
  insert(engine, "accounts", std::array{row_of({operator_account})});
}

}  // namespace

void Account::add(const Entry& entry) {
  if (__builtin_add_overflow(balance, entry.amount, &balance) ||
      (entry.kind == EntryKind::relayed && __builtin_add_overflow(earned, entry.amount, &earned))) {
    throw BadRow("the balance of " + tools::in_quotes(name) + " would not fit in 64 bits");
  }
  if (entry.kind == EntryKind::sent) sent += entry.bytes;
  if (entry.kind == EntryKind::received) received += entry.bytes;
  if (entry.kind == EntryKind::relayed) relayed += entry.bytes;
}

void Account::take_back(const Entry& entry) {
  if (entry.amount == std::numeric_limits<Money>::min()) throw_malformed();
  add({entry.account, entry.kind, -entry.amount, -entry.bytes});  // the counts of bytes wrap round
}

void Progress::add(const Booking& booking) {
  for (const Entry& entry : booking.entries) add(entry);
}

void Progress::add(const Entry& entry) {
  if (entry.kind == EntryKind::sent) charged += entry.bytes;
  if (entry.kind == EntryKind::relayed) rewarded[entry.account] += entry.bytes;
}

Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note) {
  return {0, time, std::nullopt, std::move(note), false, {{account, kind, amount}, {operator_account, kind, -amount}}};
}

Ledger::Ledger(const std::string& location, Opening how) : engine_(open_engine(location, how, fill_new_ledger)) {}

void Ledger::transaction(Access access, const std::function<void()>& work) {
  try {
    engine_->transaction(access, work);
  } catch (...) {
    draft_ = {};
    secrets_.clear();  // a server may come back with another ledger
    throw;
  }
}

void Ledger::read(const std::function<void()>& work) { transaction(Access::read, work); }

std::int64_t Ledger::require_in_use() {
  const Row state =
      engine_->query("SELECT coalesce(max(number), 0), (SELECT count(*) FROM moved) FROM bookings", {})[0];
  if (as_count(state[1]) != 0) throw tools::Error("the ledger has been moved: set `ledger` to its new place");
  return as<std::int64_t>(state[0]);
}

void Ledger::write(const std::function<void()>& work) {
  transaction(Access::write, [&] {
    draft_.last_number = require_in_use();
    work();
    store_draft();
  });
  commits_ += draft_.has_more || !draft_.bookings.empty();
  draft_ = {};
}

void Ledger::store(std::string_view table, const Row& row, std::string_view on_conflict) {
  insert(*engine_, table, {&row, 1}, on_conflict);
  draft_.has_more = true;
}

const Ledger::Secret* Ledger::find_secret(std::uint32_t number) {
  if (const auto known = secrets_.find(number); known != secrets_.end()) return &known->second;
  std::vector<Row> rows = engine_->query("SELECT time, value FROM secrets WHERE number = $1", {integer(number)});
  if (rows.empty() && number > 0) return nullptr;
  Bytes* stored = rows.empty() ? nullptr : std::get_if<Bytes>(&rows[0][1]);
  if (!stored || stored->size() != sizeof(SecretKey::bytes)) {
    throw tools::Error("the ledger is damaged: its secret is missing");
  }
  Secret& secret = secrets_[number] = {as_time(rows[0][0]), {}};
  std::ranges::copy(*stored, secret.key.bytes.begin());
  OPENSSL_cleanse(stored->data(), stored->size());
  return &secret;
}

LedgerId Ledger::id() {
  const Secret& first = *find_secret(0);
  return ledger_id(first.made, first.key);
}

const SecretKey* Ledger::secret(std::uint32_t number) {
  const Secret* found = find_secret(number);
  return found ? &found->key : nullptr;
}

std::uint32_t Ledger::newest_secret() {
  return static_cast<std::uint32_t>(as_count(engine_->query("SELECT coalesce(max(number), 0) FROM secrets", {})[0][0]));
}

std::uint32_t Ledger::add_secret(Time time) {
  const std::uint32_t number = newest_secret() + 1;
  insert_secret(*engine_, number, time);
  draft_.has_more = true;
  return number;
}

void Ledger::add_ticket(const TicketId& id, const IssuedTicket& issued) {
  const Cell issuer = to_bytes(hash(issued.issuer_certificate));
  const char* unless_known = " ON CONFLICT DO NOTHING";
  store("issuers", {issuer, issued.issuer_certificate}, unless_known);
  store("tickets", {to_bytes(id), issuer, issued.ticket, integer(issued.format)}, unless_known);
}

std::optional<IssuedTicket> Ledger::ticket(const TicketId& id) {
  const auto rows = engine_->query(
      "SELECT format, ticket, certificate FROM tickets JOIN issuers ON issuers.id = issuer WHERE tickets.id = $1",
      {to_bytes(id)});
  if (rows.empty()) return std::nullopt;
  return IssuedTicket{as_format(rows[0][0]), as<Bytes>(rows[0][1]), as<Bytes>(rows[0][2])};
}

std::optional<std::vector<Ticket>> Ledger::tickets(const Route& route, std::uint8_t format) {
  Row ids;
  for (const TicketId& id : route) ids.push_back(to_bytes(id));
  const auto rows = query_in(*engine_, "SELECT id, format, ticket FROM tickets WHERE id IN ", ids);
  std::vector<Ticket> found;
  for (const Cell& id : ids) {
    const auto row = std::ranges::find_if(rows, [&](const Row& each) { return each[0] == id; });
    if (row == rows.end() || as_format((*row)[1]) != format) return std::nullopt;
    found.push_back(format == protocol_version ? decoded<Signed<Ticket>>((*row)[2]).body
                                               : decoded<Signed<format1::Ticket>>((*row)[2]).body);
  }
  return found;
}

std::vector<Bytes> Ledger::issuers() {
  std::vector<Bytes> certificates;
  for (const Row& row : engine_->query("SELECT certificate FROM issuers", {}))
    certificates.push_back(as<Bytes>(row[0]));
  return certificates;
}

std::vector<Edition> Ledger::crl_editions() {
  std::vector<Edition> editions;
  for (const Row& row : engine_->query("SELECT ca, number, time FROM crls", {})) {
    editions.push_back({decoded<IssuerId>(row[0]), as_count(row[1]), as_time(row[2])});
  }
  return editions;
}

Bytes Ledger::crl(const IssuerId& ca) {
  const auto rows = engine_->query("SELECT crl FROM crls WHERE ca = $1", {to_bytes(ca)});
  return rows.empty() ? Bytes{} : as<Bytes>(rows[0][0]);
}

void Ledger::set_crl(const Bulletin& crl) {
  store("crls", {to_bytes(crl.edition.subject), integer(crl.edition.number), integer(crl.edition.time), crl.bytes},
        " ON CONFLICT (ca) DO UPDATE SET number = excluded.number, time = excluded.time, crl = excluded.crl");
}

std::optional<Sighting> Ledger::sighting(const Ip& address) {
  const auto rows =
      engine_->query("SELECT run, sent, received, clash FROM sightings WHERE address = $1", {to_bytes(address)});
  if (rows.empty()) return std::nullopt;
  return Sighting{as_count(rows[0][0]), as_time(rows[0][1]), as_time(rows[0][2]), as_time(rows[0][3])};
}

void Ledger::set_sighting(const Ip& address, const Sighting& sighting) {
  const auto& [run, sent, received, clash] = sighting;
  store("sightings", {to_bytes(address), integer(run), integer(sent), integer(received), integer(clash)},
        " ON CONFLICT (address) DO UPDATE SET run = excluded.run, sent = excluded.sent, received = excluded.received,"
        " clash = excluded.clash");
}

void Ledger::post(Booking booking, const std::vector<std::string>& payers, const Booking* extended) {
  Row unread;
  const auto need = [&](const std::string& name) {
    if (draft_.accounts.try_emplace(name, Account{name}).second) unread.emplace_back(name);
  };
  for (const Entry& entry : booking.entries) need(entry.account);
  std::ranges::for_each(payers, need);
  for (const Row& row : query_in(*engine_, select_accounts + std::string{"WHERE name IN "}, unread)) {
    draft_.accounts[as<std::string>(row[0])] = as_account(row);
  }

  if (extended) {
    for (const Entry& entry : extended->entries) draft_.accounts.at(entry.account).take_back(entry);
    booking.time = extended->time;
    booking.overdraft = extended->overdraft;
  }
  for (const Entry& entry : booking.entries) draft_.accounts[entry.account].add(entry);
  booking.overdraft |= std::ranges::any_of(payers, [&](const auto& name) { return draft_.accounts[name].balance < 0; });
  const std::int64_t number = booking.number = extended ? extended->number : ++draft_.last_number;
  draft_.bookings[number] = std::move(booking);
}

void Ledger::store_draft() {
  std::vector<Row> accounts, bookings, evidence, entries;
  for (const auto& [name, account] : draft_.accounts) accounts.push_back(row_of(account));
  for (const auto& [number, booking] : draft_.bookings) {
    bookings.push_back({number, integer(booking.time), booking.note, integer(booking.overdraft)});
    if (const auto& basis = booking.evidence) {
      evidence.push_back(
          {number, to_bytes(basis->flow), basis->source, basis->destination, basis->claim, integer(basis->format)});
    }
    std::int64_t line = 0;
    for (const auto& [account, kind, amount, bytes] : booking.entries) {
      entries.push_back({number, ++line, account, std::string{name_of(kind)}, amount, integer(bytes)});
    }
  }
  insert(*engine_, "accounts", accounts,
         " ON CONFLICT (name) DO UPDATE SET balance = excluded.balance, sent = excluded.sent,"
         " received = excluded.received, relayed = excluded.relayed, earned = excluded.earned");
  insert(*engine_, "bookings", bookings,
         " ON CONFLICT (number) DO UPDATE SET overdraft = excluded.overdraft"
         " WHERE bookings.overdraft <> excluded.overdraft");
  insert(*engine_, "evidence", evidence, " ON CONFLICT (booking) DO UPDATE SET claim = excluded.claim");
  insert(*engine_, "entries", entries,
         " ON CONFLICT (booking, line) DO UPDATE SET account = excluded.account, kind = excluded.kind,"
         " amount = excluded.amount, bytes = excluded.bytes");
}

std::vector<Booking> Ledger::bookings_of(const FlowId& flow) {
  std::map<std::int64_t, Booking> found;
  for (const Row& row :
       engine_->query("SELECT number, time, overdraft, format, account, kind, amount, bytes FROM evidence"
                      " JOIN bookings ON number = evidence.booking"
                      " JOIN entries ON entries.booking = evidence.booking"
                      " WHERE flow = $1 ORDER BY line",
                      {to_bytes(flow)})) {
    const auto number = as<std::int64_t>(row[0]);
    const Booking head{number, as_time(row[1]),       Evidence{flow, "", "", as_format(row[3]), {}},
                       "",     as_count(row[2]) != 0, {}};
    found.try_emplace(number, head).first->second.entries.push_back(as_entry(std::span{row}.subspan(4)));
  }
  for (const auto& [number, booking] : draft_.bookings) {
    if (booking.evidence && booking.evidence->flow == flow) found[number] = booking;
  }
  std::vector<Booking> in_order;
  in_order.reserve(found.size());
  for (auto& [number, booking] : found) in_order.push_back(std::move(booking));
  return in_order;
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
    found[number] = {number, as_time(row[1]), std::nullopt, as<std::string>(row[2]), as_count(row[3]) != 0, {}};
  }
  if (found.size() != numbers.size()) throw BadRow("the ledger is damaged: an entry's booking is missing");
  for (const Row& row :
       query_in(*engine_, "SELECT booking, flow, source, destination, format, claim FROM evidence WHERE booking IN ",
                numbers)) {
    found[as<std::int64_t>(row[0])].evidence = {decoded<FlowId>(row[1]), as<std::string>(row[2]),
                                                as<std::string>(row[3]), as_format(row[4]), as<Bytes>(row[5])};
  }
  for (const Row& row :
       query_in(*engine_, "SELECT booking, account, kind, amount, bytes FROM entries WHERE booking IN ", numbers,
                " ORDER BY booking, line")) {
    found[as<std::int64_t>(row[0])].entries.push_back(as_entry(std::span{row}.subspan(1)));
  }
  return found;
}

}  // namespace meshcrypt::scpd
