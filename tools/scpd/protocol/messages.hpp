// Version 2 of the wire protocol (docs/scpd-protocol.md): the frames that carry every other message.
#pragma once

#include "tools/scpd/protocol/access_messages.hpp"
#include "tools/scpd/protocol/route_messages.hpp"

namespace meshcrypt::scpd {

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
