// What an access point's node and its Office (ledger/office.hpp) hand each other. None of it is sent.
#pragma once

#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

// Whose certificate a petition has.
struct Petitioner {
  std::string name;
  std::string account;  // that pays
  Ip address{};
  Time not_after = Time::max();
  std::string revocation{};  // when and why, or empty
  CertificateId certificate{};
};

// A petition whose signature has been checked.
struct Consult {
  Trail trail;
  Petition petition;
  Petitioner petitioner;
};

// Asks what others have changed in the ledger, and offers it the node's CRLs.
struct Review {
  std::vector<CrlRef> crls;
  // The other access points that announce this ledger, with their tickets. One that it lacks has a copy.
  std::vector<std::pair<Ip, TicketId>> peers;
};

// Something for the operator to know.
struct Event {
  enum class Kind { registered, denied, twin, copy, rotated, ending } kind;
  Ip address;  // of the node concerned
  std::uint64_t run;
  std::string text;
};

// What the ledger says of the members. A change makes a new one.
struct Roll {
  std::vector<Listing> listings;
  std::vector<Exposure> exposures;  // in rising order
};

// The Office's reply to either.
struct Report {
  std::vector<Downlink> answers;
  std::vector<Event> events;
  // Every account after a review, and otherwise those that claims have touched. A later one replaces an earlier.
  std::vector<std::pair<std::string, Money>> balances;
  std::vector<std::pair<FlowId, std::uint64_t>> booked_bytes;  // of the flows that were claimed
  std::optional<Money> floor;                                  // the balance at which an account stops, if any
  // After a review.
  std::optional<Terms> terms;
  std::vector<CrlRef> crls;  // those that are later than the node's
  std::shared_ptr<const Roll> roll;
};

}  // namespace meshcrypt::scpd
