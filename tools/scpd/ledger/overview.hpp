// The whole network at one moment, as the ledger knows it. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/census.hpp"
#include "tools/scpd/ledger/closing.hpp"
#include "tools/scpd/ledger/presences.hpp"

namespace meshcrypt::scpd {

// A node that is in reach asks for its statement four times as often.
inline constexpr Duration time_to_be_away = 2min;

struct Overview {
  enum class State { online, away, never_seen, expired, revoked };

  struct Node : Member {
    State state;
    std::optional<Presence> presence;
  };
  // Between two nodes that are online. Where both report it, the worse figures count.
  struct Edge {
    Cost cost = 0;
    int loss_percent = 0;  // from the lower address
    int reverse_loss_percent = 0;

    // Of the frames and their acknowledgements, before any repeat.
    [[nodiscard]] int percent_delivered() const { return (100 - loss_percent) * (100 - reverse_loss_percent) / 100; }
  };

  Time time;
  std::map<Ip, Node> nodes;
  std::map<std::pair<Ip, Ip>, Edge> edges;  // the lower address first
  std::map<std::string, Account> accounts;
  std::vector<Closing> closings;
  Time first_booking;

  // Or its address, if it is no member.
  [[nodiscard]] std::string name_at(const Ip& address) const;
  // The names of its hops. Empty for a node that was never heard.
  [[nodiscard]] std::vector<std::string> route_of(const Node& node) const;
};

const char* name_of(Overview::State state);

// Outside a transaction.
Overview read_overview(Ledger& ledger, Census& census, const Admission& admission, Time now);

}  // namespace meshcrypt::scpd
