// What the protocol core asks of the shell around it.
#pragma once

#include <optional>
#include <variant>

#include "tools/scpd/link/link.hpp"
#include "tools/scpd/protocol/consultation.hpp"

namespace meshcrypt::scpd {

// An IP packet for this node's applications or, at a gateway, for the fixed network.
struct Deliver {
  Buffer packet;
};

struct Record {
  Bytes key;
  std::optional<Bytes> value;  // or the record is deleted
};

// Changes to the records that a restarted node is given back. They are to be stored all or none. One comes every
// half minute even if it is empty, which is the time to try again what could not be stored before.
struct Save {
  std::vector<Record> records;
};

struct Log {
  std::string text;
};

// A later certificate for this node, which has been checked. It is to be stored, and given to Node::reconfigure().
struct Renewal {
  Bytes certificate;
};

// The roster has changed, and with it the names and networks that the system should know.
struct Relist {
  std::vector<Listing> listings;
};

// A Consult or a Review is for the operator's Office, whose reply goes to Node::on_report().
using Action = std::variant<Transmit, Deliver, Consult, Review, Save, Log, Renewal, Relist>;
using Actions = std::vector<Action>;

// The first byte of a record's key.
namespace record {
inline constexpr std::uint8_t registration = 1;
inline constexpr std::uint8_t claim = 2;
inline constexpr std::uint8_t debt = 3;
inline constexpr std::uint8_t wallet = 4;
inline constexpr std::uint8_t balance = 5;
inline constexpr std::uint8_t home = 6;
inline constexpr std::uint8_t crl = 7;
inline constexpr std::uint8_t stop_list = 8;
inline constexpr std::uint8_t contact = 9;
inline constexpr std::uint8_t roster = 10;
inline constexpr std::uint8_t history = 11;
}  // namespace record

}  // namespace meshcrypt::scpd
