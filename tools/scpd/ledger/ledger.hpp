// The operator's books, in either engine. Failures throw tools::Error.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "tools/scpd/ledger/sql/engine.hpp"
#include "tools/scpd/protocol/messages.hpp"
#include "tools/scpd/protocol/primitives.hpp"

namespace meshcrypt::scpd {

// The names are stored, and shown in statements.
enum class EntryKind { sent, received, relayed, margin, opening, credit };
inline constexpr auto entry_kind_names =
    std::to_array<std::string_view>({"sent", "received", "relayed", "margin", "opening", "credit"});
inline std::string_view name_of(EntryKind kind) { return entry_kind_names.at(static_cast<std::size_t>(kind)); }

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
  Bytes claim;  // encoded as on the wire
};

// Its entries sum to zero.
struct Booking {
  std::int64_t number = 0;  // given by the ledger
  Time time;
  std::optional<Evidence> evidence;  // none for the operator's own credits
  std::string note;
  bool overdraft = false;  // an end that pays for this traffic was overdrawn after it
  std::vector<Entry> entries;
};

struct Account {
  std::string name;
  Money balance = 0;
  std::uint64_t sent = 0;  // bytes
  std::uint64_t received = 0;
  std::uint64_t relayed = 0;

  void add(const Entry& entry);
  bool operator==(const Account&) const = default;
};

// How many of a flow's bytes have been charged to its ends, and rewarded to each relay's account.
struct Progress {
  std::uint64_t charged = 0;
  std::map<std::string, std::uint64_t> rewarded;

  void add(const Entry& entry);
  bool operator==(const Progress&) const = default;
};

struct IssuedTicket {
  Signed<Ticket> ticket;
  Bytes issuer_certificate;
};

// A fault in what one booking needs, rather than in the database.
class BadRow : public tools::Error {
 public:
  using Error::Error;
};

class Ledger {
 public:
  // As open_engine(). A new ledger has a new secret and the operator's account.
  Ledger(const std::string& location, Opening how);

  // Runs `work` as one transaction, isolated from other writers. What it wrote is on disk when this returns.
  void write(const std::function<void()>& work);
  // Runs `work` on a view that does not change meanwhile, and keeps no writer waiting.
  void read(const std::function<void()>& work) { engine_->transaction(Access::read, work); }

  // Every chain key is derived from it.
  const SecretKey& secret();

  void add_ticket(const TicketId& id, const IssuedTicket& issued);
  std::optional<IssuedTicket> ticket(const TicketId& id);
  // In the route's order. Nothing unless all are known.
  std::optional<std::vector<Ticket>> tickets(const Route& route);

  // Within write(). Numbers the booking, opens the accounts that are new, and keeps them and the flow's progress up to
  // date. It is an overdraft if it leaves one of the payers below zero.
  void post(Booking booking, const std::vector<std::string>& payers = {});
  Progress progress(const FlowId& flow);
  std::optional<Account> account(const std::string& name);

  // Outside write(). By name; the operator's is always there.
  std::vector<Account> accounts();
  // Outside write(). In order: all bookings, or those with an entry for one account.
  void each_booking(const std::optional<std::string>& account, const std::function<void(const Booking&)>& visit);

  // How many of this object's transactions have stored a booking or a ticket.
  [[nodiscard]] std::uint64_t commits() const { return commits_; }

 private:
  // What write() has yet to store. It all goes at the end, in a few statements.
  struct Draft {
    std::int64_t last_number = 0;
    std::vector<Booking> bookings;
    std::map<std::string, Account> accounts;
    bool has_ticket = false;
  };

  void store_draft();
  void store_progress();
  // Of each flow in the draft. Those that are new are stored.
  std::map<FlowId, std::int64_t> first_bookings();
  std::map<std::int64_t, Booking> bookings(const Row& numbers);

  std::unique_ptr<Engine> engine_;
  std::optional<SecretKey> secret_;
  Draft draft_;
  std::uint64_t commits_ = 0;
};

// A booking that moves an amount from the operator to an account.
Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note);

}  // namespace meshcrypt::scpd
