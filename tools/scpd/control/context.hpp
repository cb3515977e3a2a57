// What all parts of one node share: who it is, what time it is, and the actions gathered so far.
#pragma once

#include <deque>
#include <memory>

#include "tools/scpd/control/actions.hpp"
#include "tools/scpd/control/random.hpp"
#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/key_ring.hpp"

namespace meshcrypt::scpd {

// A ticket whose signature has been checked.
struct KnownTicket : Ticket {
  TicketId id;
  Bytes signature;

  [[nodiscard]] Signed<Ticket> wire() const { return {static_cast<const Ticket&>(*this), signature}; }
};
using TicketRef = std::shared_ptr<const KnownTicket>;

// The tickets of a route.
using Path = std::vector<TicketRef>;

std::vector<Ip> addresses_of(const Path& path);
Time earliest_expiry(const Path& path);

// One of this node's own tickets, with its chain key.
struct Credential {
  TicketRef ticket;
  ChainKey chain;
  std::shared_ptr<Signer> signer;  // of the ticket's key, which a reload may since have replaced
};
using CredentialRef = std::shared_ptr<Credential>;

// This node's place on a route.
struct Place {
  std::size_t position;
  CredentialRef credential;
};

// What a shell starts a node with.
struct Setup {
  Settings settings;
  std::shared_ptr<const Admission> admission;
  Bytes certificate;
  Principal identity;
  std::shared_ptr<Signer> signer;
  std::shared_ptr<KeyRing> keys;  // nodes on one thread may share one
  std::uint64_t seed = 0;         // for jitter and petitions' nonces; keys come from OpenSSL's generator
  std::string boot_id;            // readings of the steady clock are comparable while this stays the same
  Stopwatch stopwatch = nullptr;  // times signatures for the status, and decides nothing
};

class Context : public Setup {
 public:
  explicit Context(Setup setup) : Setup(std::move(setup)), random(seed) {}

  // The operator's time. It means nothing before the first registration.
  [[nodiscard]] Time time() const { return Time{now.time_since_epoch() + clock_offset}; }
  [[nodiscard]] bool is_fresh(Time stamp) const;

  [[nodiscard]] bool registered() const { return !credentials.empty() && credentials.back()->ticket->expires > time(); }
  // Only if registered().
  [[nodiscard]] const TicketRef& ticket() const { return credentials.back()->ticket; }
  [[nodiscard]] std::optional<Place> place_on(const Route& route) const;

  template <class Body>
  Signed<Body> sign_with(Signer& key, Body body) {
    const Lap lap{stopwatch, times_for<Body>().sign};
    return scpd::sign(key, std::move(body));
  }
  // As the holder of ticket(), or of the ticket that a route names.
  template <class Body>
  Signed<Body> sign(Body body) {
    return sign_with(*credentials.back()->signer, std::move(body));
  }
  template <class Body>
  Signed<Body> sign(const Place& place, Body body) {
    return sign_with(*place.credential->signer, std::move(body));
  }

  template <class Body>
  [[nodiscard]] bool verify(Verifier& key, const Signed<Body>& message) {
    const Lap lap{stopwatch, times_for<Body>().verify};
    return scpd::verify(key, message);
  }

  void count(Outcome outcome) {
    if (outcome) ++counters.drops[static_cast<std::size_t>(*outcome)];
  }
  void emit(Action action);

  Instant now;
  Duration clock_offset{};
  std::deque<CredentialRef> credentials;  // the newest last; routes may still name the others
  Random random;
  Counters counters;
  std::vector<Action> actions;

 private:
  class Lap {
   public:
    Lap(Stopwatch clock, Timing& timing) : clock_(clock), timing_(timing), start_(clock()) {}
    ~Lap() {
      ++timing_.count;
      timing_.total += clock_() - start_;
    }

   private:
    Stopwatch clock_;
    Timing& timing_;
    std::chrono::nanoseconds start_;
  };

  template <class Body>
  SignatureTimes& times_for() {
    return std::same_as<Body, Voucher> || std::same_as<Body, Receipt> ? counters.data : counters.control;
  }
};

}  // namespace meshcrypt::scpd
