// The Ledger's transactions, accounts and bookings.
#include "tools/scpd/ledger/ledger.hpp"

#include <algorithm>

#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr const char* select_accounts = "SELECT name, balance, sent, received, relayed, earned FROM accounts ";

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

// From the columns number, time, note and overdraft.
Booking as_booking(const Row& row) {
  return {as<std::int64_t>(row[0]), as_time(row[1]), std::nullopt, as<std::string>(row[2]), as_count(row[3]) != 0, {}};
}

[[noreturn]] void throw_missing_booking() { throw BadRow("the ledger is damaged: an entry's booking is missing"); }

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

Ledger::Ledger(const std::string& location, Opening how) : engine_(open_engine(location, how, fill)) {}

void Ledger::fill(Engine& engine) {
  insert_secret(engine, 0, floor<Duration>(std::chrono::system_clock::now()));
  insert(engine, "accounts", std::array{row_of({operator_account})});
}

void Ledger::transaction(Access access, const std::function<void()>& work) {
  try {
    engine_->transaction(access, work);
  } catch (...) {
    draft_ = {};
    // A server may come back with another ledger.
    secrets_.clear();
    tickets_.erase_if([](const auto&, const auto&) { return true; });
    throw;
  }
}

void Ledger::read(const std::function<void()>& work) { transaction(Access::read, work); }

void Ledger::require_in_use() {
  const Row state = engine_->query(
      "SELECT coalesce(max(number), 0), (SELECT count(*) FROM moved), (SELECT coalesce(max(ending), 0) FROM closings)"
      " FROM bookings",
      {})[0];
  if (as_count(state[1]) != 0) throw tools::Error("the ledger has been moved: set `ledger` to its new place");
  draft_.last_number = as<std::int64_t>(state[0]);
  draft_.closed_until = as_time(state[2]);
}

void Ledger::write(const std::function<void()>& work) {
  transaction(Access::write, [&] {
    require_in_use();
    work();
    store_draft();
  });
  commits_ += draft_.has_more || !draft_.bookings.empty();
  draft_ = {};
}

std::int64_t Ledger::post(Booking booking, const std::vector<std::string>& payers, const Booking* extended) {
  Row unread;
  const auto need = [&](const std::string& name) {
    if (draft_.accounts.try_emplace(name, Account{name}).second) unread.emplace_back(name);
  };
  for (const Entry& entry : booking.entries) need(entry.account);
  std::ranges::for_each(payers, need);
  for (const Row& row : query_in(*engine_, select_accounts + std::string{"WHERE name IN "}, unread)) {
    draft_.accounts[as<std::string>(row[0])] = as_account(row);
  }

  booking.time = std::max(booking.time, draft_.closed_until);
  if (extended) {
    for (const Entry& entry : extended->entries) draft_.accounts.at(entry.account).take_back(entry);
    booking.time = extended->time;
    booking.overdraft = extended->overdraft;
  }
  for (const Entry& entry : booking.entries) draft_.accounts[entry.account].add(entry);
  booking.overdraft |= std::ranges::any_of(payers, [&](const auto& name) { return draft_.accounts[name].balance < 0; });
  const std::int64_t number = booking.number = extended ? extended->number : ++draft_.last_number;
  draft_.bookings[number] = std::move(booking);
  return number;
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

// Not as one join, which PostgreSQL makes into scans if it plans it while the tables are empty.
std::vector<Booking> Ledger::bookings_of(const FlowId& flow) {
  std::map<std::int64_t, Booking> found;
  for (const Row& basis : engine_->query("SELECT booking, format FROM evidence WHERE flow = $1", {to_bytes(flow)})) {
    const auto number = as<std::int64_t>(basis[0]);
    if (draft_.bookings.contains(number)) continue;
    Booking& booking = found[number] = {number, {}, Evidence{flow, "", "", as_format(basis[1]), {}}, "", false, {}};
    for (const Row& row : engine_->query("SELECT time, overdraft, account, kind, amount, bytes FROM bookings, entries"
                                         " WHERE number = $1 AND booking = $1 ORDER BY line",
                                         {number})) {
      booking.time = as_time(row[0]);
      booking.overdraft = as_count(row[1]) != 0;
      booking.entries.push_back(as_entry(std::span{row}.subspan(2)));
    }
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

// Numbers rise with the time, as far as the access points' clocks agree. So each page is two ranges of a primary key.
void Ledger::each_bare_booking(const Span& span, const std::optional<std::string>& account,
                               const std::function<void(const Booking&)>& visit) {
  // With the sum, PostgreSQL does not look for the two along the primary key.
  const Row ends = engine_->query(
      "SELECT coalesce(min(number + 0), 1), coalesce(max(number + 0), 0) FROM bookings"
      " WHERE time >= $1 AND time < $2",
      {integer(span.from), integer(span.until)})[0];
  constexpr std::int64_t page_size = 2000;
  const std::string select_entries =
      "SELECT booking, account, kind, amount, bytes FROM entries WHERE booking BETWEEN $1 AND $2";
  std::int64_t room = span.most;
  for (auto first = std::max(as<std::int64_t>(ends[0]), span.after + 1); first <= as<std::int64_t>(ends[1]);
       first += page_size) {
    const std::int64_t last = first + page_size - 1;
    const auto entries =
        account ? engine_->query(select_entries + " AND account = $3 ORDER BY booking, line", {first, last, *account})
                : engine_->query(select_entries + " ORDER BY booking, line", {first, last});
    auto entry = entries.begin();
    for (const Row& row :
         engine_->query("SELECT number, time, note, overdraft FROM bookings WHERE number BETWEEN $1 AND $2"
                        " ORDER BY number",
                        {first, last})) {
      Booking booking = as_booking(row);
      for (; entry != entries.end() && as<std::int64_t>(entry->front()) == booking.number; ++entry) {
        booking.entries.push_back(as_entry(std::span{*entry}.subspan(1)));
      }
      if (booking.time < span.from || booking.time >= span.until || (account && booking.entries.empty())) continue;
      visit(booking);
      if (--room == 0) return;
    }
    if (entry != entries.end()) throw_missing_booking();
  }
}

std::map<std::int64_t, Booking> Ledger::bookings(const Row& numbers) {
  std::map<std::int64_t, Booking> found;
  for (const Row& row :
       query_in(*engine_, "SELECT number, time, note, overdraft FROM bookings WHERE number IN ", numbers)) {
    found[as<std::int64_t>(row[0])] = as_booking(row);
  }
  if (found.size() != numbers.size()) throw_missing_booking();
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
