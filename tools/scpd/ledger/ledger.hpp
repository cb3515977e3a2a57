// The operator's books, in either engine. Failures throw tools::Error.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "tools/scpd/ledger/cells.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/primitives.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// The names are stored, and shown in statements.
enum class EntryKind { sent, received, relayed, margin, opening, credit, payout };
inline constexpr auto entry_kind_names =
    std::to_array<std::string_view>({"sent", "received", "relayed", "margin", "opening", "credit", "payout"});
inline std::string_view name_of(EntryKind kind) { return entry_kind_names.at(static_cast<std::size_t>(kind)); }
// Between an account and the operator, with no traffic behind it.
inline bool is_payment(EntryKind kind) { return kind >= EntryKind::opening; }

struct Entry {
  std::string account;
  EntryKind kind;
  Money amount;
  std::uint64_t bytes = 0;
  bool operator==(const Entry&) const = default;
};

// What a booking for traffic rests on.
struct Evidence {
  FlowId flow{};
  std::string source;  // accounts
  std::string destination;
  std::uint8_t format = protocol_version;
  Bytes claim;  // encoded as on the wire, or empty once it is in an archive
};

// Its entries sum to zero. A flow has one, which is brought up to date as its claims come.
struct Booking {
  std::int64_t number = 0;  // given by the ledger
  Time time;
  std::optional<Evidence> evidence;  // none for the operator's own credits
  std::string note;
  bool overdraft = false;  // an end that pays for this traffic was overdrawn after it
  std::vector<Entry> entries;
};

// For so long a booking may be extended, which is longer than an order lives. A claim that comes later gets one of its
// own, so a statement's lines are final by then.
inline constexpr Duration booking_life = 15min;

struct Account {
  std::string name;
  Money balance = 0;
  std::uint64_t sent = 0;  // bytes
  std::uint64_t received = 0;
  std::uint64_t relayed = 0;
  Money earned = 0;  // by relaying

  void add(const Entry& entry);
  void take_back(const Entry& entry);
  bool operator==(const Account&) const = default;
};

// How many of a flow's bytes have been charged to its ends, and rewarded to each relay's account.
struct Progress {
  std::uint64_t charged = 0;
  std::map<std::string, std::uint64_t> rewarded;

  void add(const Entry& entry);
  void add(const Booking& booking);
};

struct IssuedTicket {
  std::uint8_t format = protocol_version;
  Bytes ticket;  // signed, and encoded as on the wire
  Bytes issuer_certificate;
};

// One petition from the run of a daemon that last had an address.
struct Sighting {
  std::uint64_t run = 0;
  Time sent;
  Time received;
  Time clash;  // when two runs were last found to overlap
};

// The bookings from one time until before another.
struct Span {
  Time from = Time::min();
  Time until = Time::max();
  // Of those, only the ones after this number, and at most so many.
  std::int64_t after = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
};

class Ledger {
 public:
  // As open_engine(). A new ledger has a new secret and the operator's account.
  Ledger(const std::string& location, Opening how);

  // Runs `work` as one transaction, isolated from other writers. What it wrote is on disk when this returns.
  void write(const std::function<void()>& work);
  // Runs `work` on a view that does not change meanwhile, and keeps no writer waiting.
  void read(const std::function<void()>& work);

  // Throws if the ledger has been moved, as write() does.
  void require_in_use();

  // For the tables that other files keep. The second is for within write().
  Engine& engine() { return *engine_; }
  void store(std::string_view table, const Row& row, std::string_view on_conflict = {});

  // The same in every copy.
  LedgerId id();
  // Chain keys are derived from these, which are numbered from 0. New tickets use the newest. Null if there is none.
  const SecretKey* secret(std::uint32_t number);
  std::uint32_t newest_secret();
  // Within write(). Returns its number.
  std::uint32_t add_secret(Time time);

  void add_ticket(const TicketId& id, const IssuedTicket& issued);
  std::optional<IssuedTicket> ticket(const TicketId& id);
  // In the route's order. Nothing unless all are known, and of this format.
  std::optional<std::vector<Ticket>> tickets(const Route& route, std::uint8_t format);
  // The certificates of all access points that have issued one.
  std::vector<Bytes> issuers();

  // Each CA's latest.
  std::vector<Edition> crl_editions();
  Bytes crl(const IssuerId& ca);
  void set_crl(const Bulletin& crl);

  // It differs after each change to the CRLs, and each call of revise(), which is for within write().
  Bytes revision();
  void revise();

  std::optional<Sighting> sighting(const Ip& address);
  void set_sighting(const Ip& address, const Sighting& sighting);

  // Within write(). Numbers the booking, or puts it in place of one that it extends; opens the accounts that are new,
  // and keeps all up to date. It is an overdraft if it leaves one of the payers below zero. Its time is moved out of
  // a closed period. Returns its number.
  std::int64_t post(Booking booking, const std::vector<std::string>& payers = {}, const Booking* extended = nullptr);
  // Within write(). No booking before this time may be added or extended.
  [[nodiscard]] Time closed_until() const { return draft_.closed_until; }
  // In order. Of their evidence only the format is read.
  std::vector<Booking> bookings_of(const FlowId& flow);
  std::optional<Account> account(const std::string& name);
  // Within write(). The accounts that post() has met.
  [[nodiscard]] const std::map<std::string, Account>& changed_accounts() const { return draft_.accounts; }

  // Outside write(). By name; the operator's is always there.
  std::vector<Account> accounts();
  // Outside write(). In order: all bookings, or those with an entry for one account.
  void each_booking(const std::optional<std::string>& account, const std::function<void(const Booking&)>& visit);
  // The same for a span of time, and far faster: without the evidence, or the entries of other accounts.
  void each_bare_booking(const Span& span, const std::optional<std::string>& account,
                         const std::function<void(const Booking&)>& visit);
  // Outside write(). All of them must exist.
  std::map<std::int64_t, Booking> bookings(const Row& numbers);

  // How many of this object's transactions have stored anything.
  [[nodiscard]] std::uint64_t commits() const { return commits_; }

 private:
  // What write() has yet to store. It all goes at the end, in a few statements.
  struct Draft {
    std::int64_t last_number = 0;
    Time closed_until;
    std::map<std::int64_t, Booking> bookings;
    std::map<std::string, Account> accounts;
    bool has_more = false;  // that is stored already
  };
  struct Secret {
    SecretKey key;
    LedgerId ledger;  // its name, if this is the first
  };

  static void fill(Engine& engine);
  static void insert_secret(Engine& engine, std::uint32_t number, Time time);

  void transaction(Access access, const std::function<void()>& work);
  const Secret* find_secret(std::uint32_t number);
  void store_draft();

  std::unique_ptr<Engine> engine_;
  // Rows that never change. A ticket is kept with its format.
  std::map<std::uint32_t, Secret> secrets_;
  Table<TicketId, std::pair<std::uint8_t, Ticket>> tickets_{1024};
  Draft draft_;
  std::uint64_t commits_ = 0;
};

// A booking that moves an amount from the operator to an account.
Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note);

}  // namespace meshcrypt::scpd
