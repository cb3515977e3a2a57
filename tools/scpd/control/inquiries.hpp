// Asks for the account's statement when no other petition has lately brought one.
#pragma once

#include "tools/scpd/control/petitions.hpp"

namespace meshcrypt::scpd {

class Inquiries {
 public:
  Inquiries(const NodeClock& clock, const Self& self, const Links& links, const Leads& leads, Petitions& petitions,
            LinkReports& link_reports, const Wallet& wallet)
      : clock_(clock),
        self_(self),
        links_(links),
        leads_(leads),
        petitions_(petitions),
        link_reports_(link_reports),
        wallet_(wallet),
        started_(clock.now) {}

  // Asking often does not inquire often.
  void hurry() { wanted_ = clock_.now; }
  void ask_for_history() {
    if (wallet_.history() && std::chrono::abs(clock_.time() - wallet_.history()->time) < limits::history_life) return;
    wants_history_ = true;
    hurry();
  }

  void tick() {
    const bool heard_rival = std::exchange(hears_rival_, leads_.rival() != nullptr);
    if ((hears_rival_ && !heard_rival) || link_reports_.has_news()) hurry();
    if (!self_.registered() || !petitions_.in_reach() || clock_.now < due()) return;
    asked_ = clock_.now;
    petitions_.send(Inquiry{std::exchange(wants_history_, false)}, [](const Signed<Answer>&, Instant) {});
  }

 private:
  [[nodiscard]] Instant due() const {
    // Traffic is booked by then, and after a restart so is what other relays held of the last run's.
    constexpr Duration settling = limits::quiet_claim_delay + 1s;
    const Instant answered = petitions_.last_statement();
    const Instant last = std::max(asked_, answered);
    if (wanted_ > asked_) return asked_ + limits::eager_inquiry;
    if (last < started_) return started_;
    const bool is_moving = answered < std::max(started_, wallet_.last_spending()) + settling;
    const bool unsettled = answered < asked_ || (is_moving && !links_.is_crowded());
    return last + (unsettled ? limits::busy_inquiry : limits::idle_inquiry);
  }

  const NodeClock& clock_;
  const Self& self_;
  const Links& links_;
  const Leads& leads_;
  Petitions& petitions_;
  LinkReports& link_reports_;
  const Wallet& wallet_;
  Instant started_;
  Instant wanted_;
  Instant asked_;
  bool hears_rival_ = false;
  bool wants_history_ = false;
};

}  // namespace meshcrypt::scpd
