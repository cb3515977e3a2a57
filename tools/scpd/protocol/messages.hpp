// Version 2 of the wire protocol (docs/scpd-protocol.md). A variant's index is the kind byte on the wire, so
// alternatives are only ever added at the end.
#pragma once

#include <optional>
#include <string_view>
#include <tuple>
#include <variant>

#include "tools/scpd/protocol/buffer.hpp"
#include "tools/scpd/protocol/history.hpp"
#include "tools/scpd/protocol/household.hpp"

namespace meshcrypt::scpd {

inline constexpr std::uint8_t protocol_version = 2;
inline constexpr std::size_t max_frame_size = 16384;
inline constexpr std::size_t mesh_mtu = 1280;    // that every route carries
inline constexpr std::size_t max_packet = 8915;  // which fills a link MTU of 9,000
inline constexpr std::size_t max_burst = 64;     // so that, with the default curve, a manifest fits any link
inline constexpr std::size_t max_relays = 8;
inline constexpr std::size_t max_route = max_relays + 2;

// The signature covers the body's label and then its encoding.
template <class Body>
struct Signed {
  Body body;
  Bytes signature;
  static auto fields(auto& m) { return std::tie(m.body, m.signature); }
};

// Room for later features. No kind is defined yet, so all entries are kept, signed and passed on, and none is read.
struct Extensions {
  static constexpr std::size_t max_size = 512;  // encoded
  struct Entry {
    std::uint8_t kind = 0;
    Bytes value;
    static auto fields(auto& m) { return std::tie(m.kind, m.value); }
  };
  std::vector<Entry> entries;
  static auto fields(auto& m) { return std::tie(m.entries); }
};

// From the source to the destination, both included.
using Route = std::vector<TicketId>;

// Tickets

struct PublicKey {
  std::string curve;  // empty unless the key is on a named elliptic curve
  Bytes encoding;     // the point if there is a curve, otherwise a DER SubjectPublicKeyInfo
  bool operator==(const PublicKey&) const = default;
  static auto fields(auto& m) { return std::tie(m.curve, m.encoding); }
};

struct Tariff {
  std::uint32_t send_price = 0;  // for each KiB
  std::uint32_t receive_price = 0;
  std::uint8_t relay_percent = 0;
  bool operator==(const Tariff&) const = default;
  static auto fields(auto& m) { return std::tie(m.send_price, m.receive_price, m.relay_percent); }
};

// What an access point grants tickets on. When they change, the holders register again.
struct Terms {
  LedgerId ledger{};
  std::uint32_t secret = 0;  // the number of the ledger's secret that the chain key comes from
  Tariff tariff;             // what the holder pays, as either end of a flow
  bool operator==(const Terms&) const = default;
  static auto fields(auto& m) { return std::tie(m.ledger, m.secret, m.tariff); }
};

struct Ticket {
  static constexpr std::string_view label = "ticket";
  IssuerId issuer{};
  CertificateId certificate{};  // the holder's, by which a CRL can name it
  PublicKey key;
  std::string name;
  std::string account;
  Ip address{};
  bool access_point = false;
  Time issued;
  Time expires;
  std::uint64_t order_limit = 0;  // the most bytes for one order
  Terms terms;
  Household household{};
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.issuer, m.certificate, m.key, m.name, m.account, m.address, m.access_point, m.issued, m.expires,
                    m.order_limit, m.terms, m.household, m.extensions);
  }
};

// Flows

struct Order {
  static constexpr std::string_view label = "order";
  Route route;
  Time expires;
  Bytes ephemeral;
  bool free = false;  // between a node and an access point's own address, within the free allowance
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.route, m.expires, m.ephemeral, m.free, m.extensions); }
};

struct OrderReply {
  static constexpr std::string_view label = "order reply";
  FlowId flow{};
  Bytes ephemeral;  // empty for a refusal
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.flow, m.ephemeral, m.extensions); }
};

// For a lone packet or for a burst. It is not sent, but rebuilt from their frame, and so it alone has no extensions.
struct Voucher {
  static constexpr std::string_view label = "voucher";
  FlowId flow{};
  std::uint32_t sequence = 0;  // of the last packet
  std::uint64_t sent = 0;      // in this flow so far, these packets included
  Digest content{};            // the hash of the ciphertext, or of the list of hashes
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.content); }
};

// The source's MAC of a voucher and its signature, under a key that only the two ends have.
using Seal = std::array<std::uint8_t, 8>;

// The three frames of a flow's packets. With Bytes for its Field each owns its bytes, and with ByteView it leaves them
// where they are. The chain goes last, where a relay overwrites it.

// A lone packet.
template <class Field>
struct BasicData {
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;
  Field ciphertext;  // with its tag
  Field signature;   // of the voucher
  Seal seal{};
  Tag chain{};
  static auto fields(auto& m) {
    return std::tie(m.flow, m.sequence, m.sent, m.ciphertext, m.signature, m.seal, m.chain);
  }
};
using Data = BasicData<Bytes>;
using DataView = BasicData<ByteView>;
inline constexpr std::size_t usual_data_overhead = 168;  // of its frame, with the default curve

// Only a second preimage would help a forger, and each hashed frame starts with a flow and a number of its own.
using PacketHash = std::array<std::uint8_t, 16>;

// It goes ahead of a burst.
template <class Field>
struct BasicManifest {
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;
  Field hashes;  // the PacketHash of each packet, in their order
  Field signature;
  Seal seal{};
  Tag chain{};
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.hashes, m.signature, m.seal, m.chain); }
};
using Manifest = BasicManifest<Bytes>;
using ManifestView = BasicManifest<ByteView>;

// The start of a FlowId. It only finds the flow: the manifest and the cipher tie a packet to it.
using FlowHandle = std::array<std::uint8_t, 8>;

// A packet of a burst.
template <class Field>
struct BasicListed {
  static constexpr std::size_t overhead = 33;  // of its frame
  FlowHandle flow{};
  std::uint32_t sequence = 0;
  Field ciphertext;
  bool by_sha256 = false;  // it is listed, or else by BLAKE2b
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.by_sha256, m.ciphertext); }
};
using Listed = BasicListed<Bytes>;
using ListedView = BasicListed<ByteView>;

struct Receipt {
  static constexpr std::string_view label = "receipt";
  Signed<Voucher> voucher;
  Tag chain{};
  std::uint64_t received = 0;
  std::uint32_t serial = 0;  // rises with every receipt, so that a retry can be told from a replay
  bool outdated = false;     // the destination has a ticket with another tariff, and asks for a flow under that
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.voucher, m.chain, m.received, m.serial, m.outdated, m.extensions); }
};

// What a full packet's hash takes, in tenths of a microsecond. BLAKE2b is the faster on a 64-bit core with no
// instructions for SHA-256, and SHA-256 on any other.
struct HashTimes {
  static constexpr std::uint16_t lacking = 0xffff;
  std::uint16_t blake2b = 0;
  std::uint16_t sha256 = 0;

  [[nodiscard]] bool favour_sha256() const { return sha256 < blake2b || blake2b == lacking; }
  [[nodiscard]] HashTimes or_slower(HashTimes other) const {
    return {std::max(blake2b, other.blake2b), std::max(sha256, other.sha256)};
  }
  static auto fields(auto& m) { return std::tie(m.blake2b, m.sha256); }
};

// What the relay that hands a receipt on says of the links from itself to the destination.
struct Outlook {
  static constexpr double all_lost = 0xffff;
  Cost cost = 0;
  std::uint16_t loss = 0;      // of data, after its repeats
  std::uint16_t mtu = 0xffff;  // the least
  HashTimes hashing{};         // the longest, at any of the relays
  static auto fields(auto& m) { return std::tie(m.cost, m.loss, m.mtu, m.hashing); }
};

struct ReturningReceipt : Signed<Receipt> {
  Outlook ahead{};
  static auto fields(auto& m) { return std::tie(m.body, m.signature, m.ahead); }
};

struct Claim {
  Signed<Order> order;
  Signed<Receipt> receipt;
  std::uint8_t position = 0;  // the claimant's, on the route
  Tag proof{};                // the claimant's own MAC of the voucher
  static auto fields(auto& m) { return std::tie(m.order, m.receipt, m.position, m.proof); }
};

// One that a relay stored in format 1 (format1.hpp). Only the ledger reads it.
struct StoredClaim {
  Bytes encoding;
  static auto fields(auto& m) { return std::tie(m.encoding); }
};

using AnyClaim = std::variant<Claim, StoredClaim>;

// Between a node and an access point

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

// Bulletins: signed documents that every node keeps, and fetches from its neighbours. They are each CA's CRL, and the
// ledger's stop list and roster.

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

// Routing

// What a node tells its neighbours, so that they can use their links to it.
struct Greeting {
  Bytes key;                    // an ephemeral one, which lasts as long as the daemon
  std::uint16_t mtu = 0;        // of the interface that this is sent on
  std::uint8_t neighbours = 0;  // that it has lately heard, or 255
  static auto fields(auto& m) { return std::tie(m.key, m.mtu, m.neighbours); }
};

// An access point's way out of the mesh, for one address family.
struct Exit {
  bool allowed = true;  // it passes packets on to whatever networks it has
  bool routed = false;  // and it has a default route
  bool operator==(const Exit&) const = default;
  static auto fields(auto& m) { return std::tie(m.allowed, m.routed); }
};

struct Exits {
  Exit ipv4;
  Exit ipv6;
  bool operator==(const Exits&) const = default;
  static auto fields(auto& m) { return std::tie(m.ipv4, m.ipv6); }
};

struct Announcement {
  static constexpr std::string_view label = "announcement";
  Digest certificate{};  // its hash
  TicketId ticket{};
  Ip address{};
  Time time;
  Terms terms{};
  Exits exits{};
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.certificate, m.ticket, m.address, m.time, m.terms, m.exits, m.extensions);
  }
};

struct Beacon {
  Signed<Announcement> announcement;
  Route path;  // from the access point to the sender
  Cost cost = 0;
  Route shorter{};  // a dearer path with fewer hops, if there is one, for the nodes that the first is too long for
  Cost shorter_cost = 0;
  Offer offer{};
  Greeting greeting{};
  Bytes certificate{};  // the access point's; a crowded node leaves it out of its broadcasts
  static auto fields(auto& m) {
    return std::tie(m.announcement, m.path, m.cost, m.shorter, m.shorter_cost, m.offer, m.greeting, m.certificate);
  }
};

struct Query {
  static constexpr std::string_view label = "query";
  Signed<Ticket> origin;
  Ip target{};
  Time time;
  bool thrifty = false;     // a crowded node should rather leave it to others to pass on
  bool thorough = false;    // it is to find a way round each relay, if there is one
  std::vector<Ip> guide{};  // the relays of a route that has broken, to which it is to keep close
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.origin, m.target, m.time, m.thrifty, m.thorough, m.guide, m.extensions);
  }
};

struct RouteRequest {
  Signed<Query> query;
  Route path;  // from the origin to the sender
  Cost cost = 0;
  std::vector<Ip> relays{};  // in a thorough search, the path's addresses, without the origin's and the sender's
  static auto fields(auto& m) { return std::tie(m.query, m.path, m.cost, m.relays); }
};

struct RouteReply {
  static constexpr std::string_view label = "route reply";
  Digest query{};
  Route route;
  Cost cost = 0;
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.query, m.route, m.cost, m.extensions); }
};

// A relay tells a flow's source why its packets get no further.
struct RouteError {
  static constexpr std::string_view label = "route error";
  // The link to the next node is, or that node has restarted.
  struct Broken {
    static auto fields(auto& /*m*/) { return std::tie(); }
  };
  // It has seen too few receipts.
  struct Unpaid {
    static auto fields(auto& /*m*/) { return std::tie(); }
  };
  // They come faster than they can leave.
  struct Congested {
    std::uint32_t rate = 0;     // at which they do, in bytes of frames a second
    std::uint32_t backlog = 0;  // in bytes
    static auto fields(auto& m) { return std::tie(m.rate, m.backlog); }
  };
  using Cause = std::variant<Broken, Unpaid, Congested>;

  FlowId flow{};
  std::uint8_t position = 0;
  Cause cause{};
  std::uint32_t serial = 1;  // rises with each one of this signer and flow
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.flow, m.position, m.cause, m.serial, m.extensions); }
};

// Between neighbours

// Asks for an echo.
struct Probe : Greeting {};
struct Echo : Greeting {};

// Which numbered datagrams (datagram.hpp) have lately come over a link.
struct Acknowledgement {
  struct Run {
    std::uint16_t first = 0;
    std::uint16_t count = 0;
    [[nodiscard]] bool holds(std::uint16_t number) const { return static_cast<std::uint16_t>(number - first) < count; }
    [[nodiscard]] std::uint16_t next() const { return static_cast<std::uint16_t>(first + count); }
    static auto fields(auto& m) { return std::tie(m.first, m.count); }
  };

  std::uint16_t serial = 0;  // counts them, so that their own loss shows
  Time time;                 // never the same twice
  std::uint32_t clock = 0;   // in microseconds, from any start, and never set
  std::uint16_t held = 0;    // microseconds since the last of the datagrams came
  std::uint16_t cost = 0;    // of the link, as this end sees it
  std::vector<Run> runs;     // in the order of their arrival
  Seal seal{};               // a MAC of the rest, under the key that the two ends' greetings give
  static auto fields(auto& m) { return std::tie(m.serial, m.time, m.clock, m.held, m.cost, m.runs, m.seal); }
};

struct TicketRequest {
  std::vector<TicketId> tickets;
  static auto fields(auto& m) { return std::tie(m.tickets); }
};

struct TicketReply {
  std::vector<Signed<Ticket>> tickets;
  static auto fields(auto& m) { return std::tie(m.tickets); }
};

using Control =
    std::variant<Probe, TicketRequest, TicketReply, Beacon, RouteRequest, Signed<RouteReply>, Signed<RouteError>,
                 Signed<Order>, Signed<OrderReply>, Uplink, Downlink, Echo, Offer, Piece, Signed<Answer>>;

// A control message on its way over one link.
struct Envelope {
  static constexpr std::string_view label = "envelope";
  Signed<Ticket> sender;
  Ip link{};  // the sender's link-local address, so that no one else can repeat the envelope as their own
  Time time;  // never the same twice
  Control message;
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.sender, m.link, m.time, m.message, m.extensions); }
};

// Two lighter wrappings, for neighbours that already know the sender's ticket and greeting. A note goes over a link
// that is up, and a call to all on an interface.

struct Note {
  Time time;
  Control message;
  Tag seal{};  // a MAC of the rest, under the link's key
  static auto fields(auto& m) { return std::tie(m.time, m.message, m.seal); }
};

struct Call {
  static constexpr std::string_view label = "call";
  Time time;
  Control message;
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.time, m.message, m.extensions); }
};

// Asks the neighbours for their latest beacons.
struct Solicitation {
  static auto fields(auto& /*m*/) { return std::tie(); }
};

using Frame = std::variant<Data, ReturningReceipt, Signed<Envelope>, Signed<Petition>, Signed<Answer>, Solicitation,
                           Fetch, Acknowledgement, Note, Signed<Call>, Manifest, Listed>;

Bytes encode_frame(const Frame& frame);
std::optional<Frame> parse_frame(ByteView bytes);

// For the path of packets, where no payload is copied.

using CargoView = std::variant<DataView, ManifestView, ListedView>;
// Whether it begins as one of those.
bool is_cargo(ByteView frame);
bool is_manifest(ByteView frame);
[[nodiscard]] bool view_cargo(ByteView frame, CargoView& view);
// Widens a buffer into the frame of which it is the ciphertext, or the hashes.
void wrap(Buffer& body, DataView data);
void wrap(Buffer& body, ManifestView manifest);
void wrap(Buffer& body, ListedView listed);

// What a signature, hash or MAC is computed over: the protocol's name and version, the label, and the bytes.
Bytes labelled(std::string_view label, ByteView bytes, std::uint8_t version = protocol_version);

}  // namespace meshcrypt::scpd
