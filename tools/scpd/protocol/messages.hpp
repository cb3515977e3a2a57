// Version 1 of the wire protocol (docs/scpd-protocol.md). A variant's index is the kind byte on the wire, so
// alternatives are only ever added at the end.
#pragma once

#include <optional>
#include <string_view>
#include <tuple>
#include <variant>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

inline constexpr std::uint8_t protocol_version = 1;
inline constexpr std::size_t max_frame_size = 16384;
inline constexpr std::size_t mesh_mtu = 1280;
inline constexpr std::size_t max_relays = 8;
inline constexpr std::size_t max_route = max_relays + 2;

// The signature covers the body's label and then its encoding.
template <class Body>
struct Signed {
  Body body;
  Bytes signature;
  static auto fields(auto& m) { return std::tie(m.body, m.signature); }
};

// From the source to the destination, both included.
using Route = std::vector<TicketId>;

// Tickets

struct PublicKey {
  std::string curve;  // empty unless the key is on a named elliptic curve
  Bytes encoding;     // the point if there is a curve, otherwise a DER SubjectPublicKeyInfo
  static auto fields(auto& m) { return std::tie(m.curve, m.encoding); }
};

struct Tariff {
  std::uint32_t send_price = 0;  // for each KiB
  std::uint32_t receive_price = 0;
  std::uint8_t relay_percent = 0;
  static auto fields(auto& m) { return std::tie(m.send_price, m.receive_price, m.relay_percent); }
};

struct Ticket {
  static constexpr std::string_view label = "ticket";
  IssuerId issuer{};
  PublicKey key;
  std::string account;
  Ip address{};
  bool access_point = false;
  Time issued;
  Time expires;
  std::uint64_t order_limit = 0;  // the most bytes for one order; with 0 the holder may only relay
  Tariff tariff;                  // what the holder's orders are charged by
  static auto fields(auto& m) {
    return std::tie(m.issuer, m.key, m.account, m.address, m.access_point, m.issued, m.expires, m.order_limit,
                    m.tariff);
  }
};

// Flows

struct Order {
  static constexpr std::string_view label = "order";
  Route route;
  Time expires;
  Bytes ephemeral;
  static auto fields(auto& m) { return std::tie(m.route, m.expires, m.ephemeral); }
};

struct OrderReply {
  static constexpr std::string_view label = "order reply";
  FlowId flow{};
  Bytes ephemeral;  // empty for a refusal
  static auto fields(auto& m) { return std::tie(m.flow, m.ephemeral); }
};

struct Voucher {
  static constexpr std::string_view label = "voucher";
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;
  Digest ciphertext_hash{};
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.ciphertext_hash); }
};

// A Data owns its bytes, and a DataView leaves them in the frame that they came in.
template <class Field>
struct BasicData {
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;  // in this flow so far, this packet included
  Tag chain{};
  Field ciphertext;  // with its tag
  Field signature;   // of the voucher
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.chain, m.ciphertext, m.signature); }
  operator BasicData<ByteView>() const { return {flow, sequence, sent, chain, ciphertext, signature}; }
};
using Data = BasicData<Bytes>;
using DataView = BasicData<ByteView>;

struct Receipt {
  static constexpr std::string_view label = "receipt";
  Signed<Voucher> voucher;
  Tag chain{};
  std::uint64_t received = 0;
  std::uint32_t serial = 0;  // rises with every receipt, so that a retry can be told from a replay
  static auto fields(auto& m) { return std::tie(m.voucher, m.chain, m.received, m.serial); }
};

struct Claim {
  Signed<Order> order;
  Signed<Receipt> receipt;
  std::uint8_t position = 0;  // the claimant's, on the route
  Tag proof{};                // the claimant's own MAC of the voucher
  static auto fields(auto& m) { return std::tie(m.order, m.receipt, m.position, m.proof); }
};

// Between a node and an access point

struct Join {
  Bytes ephemeral;
  static auto fields(auto& m) { return std::tie(m.ephemeral); }
};

struct Petition {
  static constexpr std::string_view label = "petition";
  Bytes certificate;
  Ip link{};  // the petitioner's link-local address
  Time time;  // as far as the petitioner can tell from beacons
  std::uint64_t nonce = 0;
  std::variant<Join, std::vector<Claim>> request;
  static auto fields(auto& m) { return std::tie(m.certificate, m.link, m.time, m.nonce, m.request); }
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
  std::uint64_t reward = 0;  // all that the claimant's account has earned by the flow
  static auto fields(auto& m) { return std::tie(m.booked, m.reward); }
};

struct Answer {
  static constexpr std::string_view label = "answer";
  IssuerId issuer{};
  Digest petition{};
  std::variant<Grant, Denial, std::vector<Verdict>> outcome;
  static auto fields(auto& m) { return std::tie(m.issuer, m.petition, m.outcome); }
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

// An Uplink whose signature an access point has checked, on its way to the operator's Office. It is never sent.
struct Consult {
  Trail trail;
  Petition petition;
};

struct Downlink {
  Trail trail;
  Signed<Answer> answer;
  static auto fields(auto& m) { return std::tie(m.trail, m.answer); }
};

// Routing

struct Announcement {
  static constexpr std::string_view label = "announcement";
  Bytes certificate;
  TicketId ticket{};
  Ip address{};
  Time time;
  static auto fields(auto& m) { return std::tie(m.certificate, m.ticket, m.address, m.time); }
};

struct Beacon {
  Signed<Announcement> announcement;
  Route path;  // from the access point to the sender
  static auto fields(auto& m) { return std::tie(m.announcement, m.path); }
};

struct Query {
  static constexpr std::string_view label = "query";
  Signed<Ticket> origin;
  Ip target{};
  Time time;
  static auto fields(auto& m) { return std::tie(m.origin, m.target, m.time); }
};

struct RouteRequest {
  Signed<Query> query;
  Route path;  // from the origin to the sender
  static auto fields(auto& m) { return std::tie(m.query, m.path); }
};

struct RouteReply {
  static constexpr std::string_view label = "route reply";
  Digest query{};
  Route route;
  static auto fields(auto& m) { return std::tie(m.query, m.route); }
};

// The link from the signer to the next node of the flow is broken.
struct RouteError {
  static constexpr std::string_view label = "route error";
  FlowId flow{};
  std::uint8_t position = 0;
  static auto fields(auto& m) { return std::tie(m.flow, m.position); }
};

// Between neighbours

struct Probe {
  bool wants_reply = false;
  static auto fields(auto& m) { return std::tie(m.wants_reply); }
};

struct TicketRequest {
  std::vector<TicketId> tickets;
  static auto fields(auto& m) { return std::tie(m.tickets); }
};

struct TicketReply {
  std::vector<Signed<Ticket>> tickets;
  static auto fields(auto& m) { return std::tie(m.tickets); }
};

using Control = std::variant<Probe, TicketRequest, TicketReply, Beacon, RouteRequest, Signed<RouteReply>,
                             Signed<RouteError>, Signed<Order>, Signed<OrderReply>, Uplink, Downlink>;

// A control message on its way over one link.
struct Envelope {
  static constexpr std::string_view label = "envelope";
  Signed<Ticket> sender;
  Ip link{};  // the sender's link-local address, so that no one else can repeat the envelope as their own
  Time time;  // never the same twice
  Control message;
  static auto fields(auto& m) { return std::tie(m.sender, m.link, m.time, m.message); }
};

// Asks the neighbours for their latest beacons.
struct Solicitation {
  static auto fields(auto& /*m*/) { return std::tie(); }
};

template <class Packet>
using BasicFrame =
    std::variant<Packet, Signed<Receipt>, Signed<Envelope>, Signed<Petition>, Signed<Answer>, Solicitation>;
using Frame = BasicFrame<Data>;
using FrameView = BasicFrame<DataView>;

Bytes encode_frame(const Frame& frame);
std::optional<Frame> parse_frame(ByteView bytes);
// The same for the path of packets: the first copies a payload once, and the second not at all.
Bytes encode_data(const DataView& data);
std::optional<FrameView> view_frame(ByteView bytes);

// What a signature, hash or MAC is computed over: the protocol's name and version, the label, and the bytes.
Bytes labelled(std::string_view label, ByteView bytes);

// labelled() of a signed body. Defined for each of the bodies above.
template <class Body>
Bytes signed_bytes(const Body& body);

}  // namespace meshcrypt::scpd
