// Gets this node a ticket, a chain key and the operator's time, and keeps them current.
#pragma once

#include "tools/scpd/control/petitions.hpp"

namespace meshcrypt::scpd {

class Registration {
 public:
  Registration(NodeClock& clock, const std::string& boot_id, Self& self, Directory& directory, Beacons& beacons,
               Petitions& petitions, Random& random, Actions& actions)
      : clock_(clock),
        boot_id_(boot_id),
        self_(self),
        directory_(directory),
        beacons_(beacons),
        petitions_(petitions),
        random_(random),
        actions_(actions) {}

  // Takes up a saved ticket, which is of use only if the clock has run on since.
  void restore(ByteView saved);

  // Renews early, because the ticket lacks credit or the clock looks wrong. Asking often does not renew often.
  void hurry();
  // An access point hurries if its wall clock has been set.
  void on_wall_clock(Time time);

  // Renews at once, because the certificate may have changed.
  void renew();

  void tick();
  [[nodiscard]] bool busy() const { return ephemeral_ && petitions_.in_reach(); }
  [[nodiscard]] const std::string& denial() const { return denial_; }

 private:
  void on_answer(const Answer& answer);
  void adopt(const TicketRef& ticket, const SecretKey& chain_key);

  NodeClock& clock_;
  const std::string& boot_id_;
  Self& self_;
  Directory& directory_;
  Beacons& beacons_;
  Petitions& petitions_;
  Random& random_;
  Actions& actions_;
  std::shared_ptr<Ephemeral> ephemeral_;  // while a registration is under way
  Instant next_attempt_;
  Instant earliest_renewal_;
  int attempts_ = 0;
  std::string denial_;
};

}  // namespace meshcrypt::scpd
