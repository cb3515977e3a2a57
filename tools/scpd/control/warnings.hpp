// Faults in how the mesh is set up, which only a person can put right. Each is logged once, and is in the status for
// as long as it keeps being noticed.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/status.hpp"

namespace meshcrypt::scpd {

class Warnings {
 public:
  // Each has room of its own, so that outsiders, who can raise the first, hide none of the others.
  enum class Kind {
    other_version,
    other_ledger,
    reported_ledger,
    twin,
    oversize,
    dispute,
    unpaid,
    ending,
    members_ending
  };

  Warnings(const NodeClock& clock, Actions& actions) : clock_(clock), actions_(actions) {}

  // text() is called only if the warning is new.
  void raise(Kind kind, const Ip& subject, const auto& text) {
    auto& raised = raised_[kind];
    if (const auto known = raised.find(subject); known != raised.end()) {
      known->second.noticed = clock_.now;
    } else if (raised.size() < limits::warnings) {
      actions_.emplace_back(Log{raised.emplace(subject, Warning{text(), clock_.now}).first->second.text});
    }
  }

  void withdraw(Kind kind) { raised_.erase(kind); }

  void tick() {
    for (auto& [kind, raised] : raised_) {
      // That kind is noticed in every review.
      const Duration life = kind == Kind::members_ending ? 10 * limits::review_interval : limits::warning_life;
      std::erase_if(raised, [&](const auto& each) { return clock_.now - each.second.noticed > life; });
    }
  }

  void describe(NodeStatus& status) const {
    for (const auto& [kind, raised] : raised_) {
      for (const auto& [subject, warning] : raised) status.warnings.push_back(warning.text);
    }
  }

 private:
  struct Warning {
    std::string text;
    Instant noticed;
  };

  const NodeClock& clock_;
  Actions& actions_;
  std::map<Kind, std::map<Ip, Warning>> raised_;
};

}  // namespace meshcrypt::scpd
