// The operator's books, apart from how they are stored. Failures throw tools::Error.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "tools/scpd/crypto/primitives.hpp"
#include "tools/scpd/wire/messages.hpp"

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

class Ledger {
 public:
  virtual ~Ledger() = default;

  // Runs `work` as one transaction, isolated from other writers. What it wrote is on disk when this returns.
  virtual void write(const std::function<void()>& work) = 0;
  // Runs `work` on a view that does not change meanwhile, and keeps no writer waiting.
  virtual void read(const std::function<void()>& work) = 0;

  // Made with the ledger. Every chain key is derived from it.
  virtual SecretKey secret() = 0;

  virtual void add_ticket(const TicketId& id, const IssuedTicket& issued) = 0;
  virtual std::optional<IssuedTicket> ticket(const TicketId& id) = 0;

  // Within write(). Opens the accounts that are new, and keeps them and the flow's progress up to date.
  virtual void post(const Booking& booking) = 0;
  virtual Progress progress(const FlowId& flow) = 0;
  virtual std::optional<Account> account(const std::string& name) = 0;
  // By name. The operator's is always there.
  virtual std::vector<Account> accounts() = 0;
  // In order: all bookings, or those with an entry for one account.
  virtual void each_booking(const std::optional<std::string>& account,
                            const std::function<void(const Booking&)>& visit) = 0;
};

// A booking that moves an amount from the operator to an account.
Booking credit_booking(Time time, const std::string& account, EntryKind kind, Money amount, std::string note);

}  // namespace meshcrypt::scpd
