// Bulletins: signed documents that every node keeps, and fetches from its neighbours. They are each CA's CRL, and the
// ledger's stop list and roster.
#pragma once

#include "tools/scpd/protocol/tickets.hpp"

namespace meshcrypt::scpd {

struct Edition {
  std::array<std::uint8_t, 16> subject{};  // the CA's IssuerId, or a list's subject()
  std::uint64_t number = 0;
  Time time;  // decides between equal numbers
  std::uint32_t size = 0;

  [[nodiscard]] bool is_later_than(const Edition& other) const {
    return std::tie(number, time) > std::tie(other.number, other.time);
  }
  bool operator==(const Edition&) const = default;
  static auto fields(auto& m) { return std::tie(m.subject, m.number, m.time, m.size); }
};

// The bulletins that the sender holds.
struct Offer {
  std::vector<Edition> editions;
  static auto fields(auto& m) { return std::tie(m.editions); }
};

// It has no envelope, since the sender's ticket may be from the access point that the CRL revokes.
struct Fetch {
  Edition edition;
  std::uint32_t offset = 0;
  static auto fields(auto& m) { return std::tie(m.edition, m.offset); }
};

struct Piece {
  Fetch place;
  Bytes bytes;
  static auto fields(auto& m) { return std::tie(m.place, m.bytes); }
};

// An access point's list. As a bulletin this is signed, and followed by the items.
struct ListHead {
  Bytes certificate;
  LedgerId ledger{};
  std::uint64_t number = 0;
  Digest items{};  // their hash
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.certificate, m.ledger, m.number, m.items, m.extensions); }
};

// The accounts that have no credit left, in rising order.
struct StopList : ListHead {
  using Item = AccountId;
  static constexpr std::string_view label = "stop list";
  static LedgerId subject(const LedgerId& of) { return of; }
};

// The members that are not revoked.
struct RosterHead : ListHead {
  using Item = Listing;
  static constexpr std::string_view label = "roster";
  static LedgerId subject(LedgerId of) {
    for (std::uint8_t& byte : of) byte = static_cast<std::uint8_t>(~byte);
    return of;
  }
};

}  // namespace meshcrypt::scpd
