// The messages between a node and an access point.
#pragma once

#include "tools/scpd/protocol/flow_messages.hpp"

namespace meshcrypt::scpd {

struct Join {
  Bytes ephemeral;
  std::vector<Exposure> exposures{};
  static auto fields(auto& m) { return std::tie(m.ephemeral, m.exposures); }
};

// Asks for nothing but the statement that comes with every answer.
struct Inquiry {
  bool wants_history = false;
  static auto fields(auto& m) { return std::tie(m.wants_history); }
};

// A link that is up, for the operator's map.
struct LinkReport {
  Ip neighbour{};
  Cost cost = 0;
  std::uint8_t loss_out_percent = 0;
  std::uint8_t loss_in_percent = 0;
  static auto fields(auto& m) { return std::tie(m.neighbour, m.cost, m.loss_out_percent, m.loss_in_percent); }
};
inline constexpr std::size_t max_link_reports = 16;

// What a petitioner says of itself.
struct Particulars {
  LedgerId ledger{};  // no other may answer
  TicketId ticket{};  // its latest, and that ticket's secret, for the statement to be sealed to
  std::uint32_t secret = 0;
  std::uint64_t run = 0;     // drawn when the daemon starts
  std::uint32_t uptime = 0;  // whole seconds since then
  std::vector<Ip> rivals;    // at most one access point that it hears, and that keeps another ledger
  Route route;               // that it has chosen: from the access point to the first forwarder
  std::optional<std::vector<LinkReport>> links;  // now and then
  static auto fields(auto& m) {
    return std::tie(m.ledger, m.ticket, m.secret, m.run, m.uptime, m.rivals, m.route, m.links);
  }
};

struct Petition {
  static constexpr std::string_view label = "petition";
  Bytes certificate;
  Ip link{};  // the petitioner's link-local address
  Time time;  // as far as the petitioner can tell from beacons
  std::uint64_t nonce = 0;
  std::variant<Join, std::vector<AnyClaim>, Inquiry> request;
  Particulars particulars{};
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.certificate, m.link, m.time, m.nonce, m.request, m.particulars, m.extensions);
  }
};

struct Grant {
  Signed<Ticket> ticket;  // issued just now, so it also tells the time
  Bytes ephemeral;
  Bytes sealed_chain_key;
  static auto fields(auto& m) { return std::tie(m.ticket, m.ephemeral, m.sealed_chain_key); }
};

struct Denial {
  std::string reason;
  static auto fields(auto& m) { return std::tie(m.reason); }
};

// Final either way.
struct Verdict {
  bool booked = false;
  FlowId flow{};
  std::uint64_t shared = 0;  // the bytes for which all the flow's relays have been paid, if this claim shows any
  static auto fields(auto& m) { return std::tie(m.booked, m.flow, m.shared); }
};

// The petitioner's account, as the ledger has it.
struct Statement {
  std::uint64_t balance = 0;  // in two's complement
  std::uint64_t earned = 0;
  bool twin = false;  // another device is running with the petitioner's address
  std::optional<History> history{};
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.balance, m.earned, m.twin, m.history, m.extensions); }
};

struct SealedStatement {
  TicketId ticket{};  // whose chain key opens it
  Tag salt{};
  Bytes ciphertext;  // empty if there is no statement
  static auto fields(auto& m) { return std::tie(m.ticket, m.salt, m.ciphertext); }
};

struct Answer {
  static constexpr std::string_view label = "answer";
  IssuerId issuer{};
  Digest petition{};
  std::variant<Grant, Denial, std::vector<Verdict>> outcome;  // no verdicts, for an inquiry
  SealedStatement statement{};
  Bytes renewal{};  // a later certificate of the petitioner's, if one has been published
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.issuer, m.petition, m.outcome, m.statement, m.renewal, m.extensions);
  }
};

// The way that a petition has come, for its answer to go back by.
struct Trail {
  Ip link{};                    // the petitioner's address, as the first forwarder sees it
  std::uint32_t interface = 0;  // and the forwarder's interface to it
  std::vector<Ip> forwarders;   // their mesh addresses
  static auto fields(auto& m) { return std::tie(m.link, m.interface, m.forwarders); }
};

struct Uplink {
  Trail trail;
  Signed<Petition> petition;
  static auto fields(auto& m) { return std::tie(m.trail, m.petition); }
};

struct Downlink {
  Trail trail;
  Signed<Answer> answer;
  static auto fields(auto& m) { return std::tie(m.trail, m.answer); }
};

}  // namespace meshcrypt::scpd
