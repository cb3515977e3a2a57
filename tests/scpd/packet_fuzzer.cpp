// Parses the input as a datagram, a frame and an IP packet. It is also read as edits to a frame recorded from a running
// mesh. Whatever they change is signed or sealed again in the name of the node that sent it, so the result reaches the
// code behind those checks. What bulletins and stored claims hold is left to document_fuzzer.cpp.
#include <netinet/in.h>

#include "tests/scpd/scene.hpp"

namespace meshcrypt::scpd {
namespace {

void expect(bool holds) {
  if (!holds) std::abort();
}

void check_frame(ByteView bytes) {
  const auto frame = parse_frame(bytes);
  expect(!frame || std::ranges::equal(encode_frame(*frame), bytes));
  CargoView cargo;
  expect(view_cargo(bytes, cargo) == (frame && is_cargo(bytes)));
  if (!frame || !is_cargo(bytes)) return;
  const auto wrap_again = [&](const auto& view) {
    Buffer body;
    if constexpr (requires { view.hashes; }) body = Buffer{view.hashes};
    if constexpr (requires { view.ciphertext; }) body = Buffer{view.ciphertext};
    wrap(body, view);
    return body;
  };
  expect(std::ranges::equal(std::visit(wrap_again, cargo), bytes));
}

// Unlike split(), for any size and any header.
Bytes as_part(const Part& part, ByteView content) {
  Bytes bytes = encode(protocol_version, std::uint8_t{130}, part);
  bytes.insert(bytes.end(), content.begin(), content.end());
  return bytes;
}

void check_datagram(ByteView bytes) {
  const auto datagram = parse_datagram(bytes);
  if (!datagram) return;
  const auto& [numbering, part, content] = *datagram;
  expect(!part || (part->index < part->count && !content.empty() && content.size() <= Part::largest));
  Bytes again = part ? as_part(*part, content) : to_bytes(content);
  if (numbering) again = to_bytes(numbered(*numbering, again));
  if (content.empty()) again.resize(bytes.size());
  expect(std::ranges::equal(again, bytes));
  check_frame(content);
}

void check_packet(ByteView bytes) {
  const auto header = parse_packet(bytes);
  if (!header) return;
  expect(is_ipv4(header->source) == is_ipv4(header->destination));
  expect(!header->opens || (header->is_tcp && header->wants_answer));
  expect(!header->quoted || header->connection() == header->connection().without_ports());
}

// Mostly few, whatever the input's length, since a message with many seldom gets far.
Reader edits_from(ByteView bytes, std::uint8_t amount) {
  constexpr std::size_t counts[]{0, 1, 1, 1, 2, 2, 3, 8};
  const std::size_t size = 3 * counts[amount % std::size(counts)] + (amount >= 224 ? 2 : 0);
  return Reader{bytes.first(std::min(size, bytes.size()))};
}

// To one of more addresses than a neighbour may have. What is sent there still comes to the same station.
Link moved(Link link, std::uint8_t where) {
  link.address[8] = 1 + where / 8;
  return link;
}

// How a frame travels, from one byte of the input.
struct Carriage {
  enum class Wrapping { envelope, note, call };

  explicit Carriage(std::uint8_t bits = 0)
      : wrapping(static_cast<Wrapping>(bits % 4 % 3)),
        is_numbered((bits & 4) != 0),
        is_urgent((bits & 8) != 0),
        parts((bits & 16) != 0 ? 2 + bits % 5 : 0),
        has_moved(bits >= 224) {}

  Wrapping wrapping;  // of a control message
  bool is_numbered;
  bool is_urgent;
  std::size_t parts;
  bool has_moved;  // the sender has another link address
};

// The scene is played again every so many inputs, before its flows and petitions have timed out. So a failure can
// depend on the inputs since then, as well as on its own.
class LiveMesh : Scene {
 public:
  void feed(ByteView input) {
    if (inputs_ % inputs_per_scene == 0) play(/*crowded=*/inputs_ / inputs_per_scene % 2 == 0);
    ++inputs_;
    Reader in{input};
    std::uint8_t which = 0;
    std::uint8_t where = 0;
    std::uint8_t how = 0;
    std::uint8_t amount = 0;
    if (!in.get(which) || !in.get(where) || !in.get(how) || !in.get(amount)) return;
    Reader edits = edits_from(in.rest(), amount);
    if (which < 208) {
      const Hops& hops = recording.at(kinds[which % kinds.size()]);
      replay(std::next(hops.begin(), where % std::ssize(hops))->second, Carriage{how}, where, edits);
    } else if (which < 212) {
      send_statement(edits);
    } else if (which < 220) {
      send_fresh_data(where, Carriage{how}, edits);
    } else if (which < 229) {
      acknowledge_burst(where, how, edits);
    } else if (which < 233) {
      roam(in);
    } else if (which < 236) {
      send_parts(where, in);
    } else if (which < 240) {
      send_datagram(where, how, in.rest());
    } else {
      send_packet(where, how, in.rest());
    }
    mesh.run_for(500us);
  }

 private:
  static constexpr std::uint32_t inputs_per_scene = 2000;

  // So that it is not taken for a replay, or for old news.
  void renew(Recorded& recorded, const Link& link) {
    mesh.run_for(1us);  // no two envelopes may have one time
    const std::uint32_t step = inputs_ % inputs_per_scene;
    const bool is_fetch = std::holds_alternative<Fetch>(recorded.frame);
    each_part(recorded.frame, [&]<class T>(T& part) {
      if constexpr (std::same_as<T, Edition>) {
        if (!is_fetch) part.number += step;
      } else if constexpr (std::same_as<T, Query>) {
        // Some stay the same for a while, to be taken for further copies of one request.
        part.time = step % 2 == 0 ? mesh.time() : std::chrono::floor<std::chrono::seconds>(mesh.time());
      } else if constexpr (requires { part.time; }) {
        part.time = mesh.time();
      }
      if constexpr (std::same_as<T, Envelope>) part.link = link.address;
      if constexpr (std::same_as<T, Data> || std::same_as<T, Manifest>) part.sequence += step;
      if constexpr (std::same_as<T, Receipt> || std::same_as<T, RouteError>) part.serial += step;
      if constexpr (std::same_as<T, RouteError>) part.flow = alices_flow;
      if constexpr (std::same_as<T, Acknowledgement>) part.runs = {{tap.last_number(recorded.to, link.address), 1}};
    });
  }

  void replay(const Recorded& recorded, const Carriage& carriage, std::uint8_t where, Reader& in) {
    const Link link = carriage.has_moved ? moved(mesh[recorded.from].link, where) : mesh[recorded.from].link;
    if (enveloped<Piece>(recorded.frame)) return replay_download(recorded, link, carriage, where / 8, in);
    send_renewed(recorded, link, carriage, in);
  }

  // A download takes each piece once, so every input gets its own: an offer, and all the pieces, of which the input
  // chooses one to edit. The offer is in a beacon, which even a node with no ticket reads.
  void replay_download(const Recorded& recorded, const Link& link, const Carriage& carriage, std::size_t chosen,
                       Reader& in) {
    const Edition& edition = enveloped<Piece>(recorded.frame)->place.edition;
    Reader no_edits{{}};
    const Hops& beacons = recording.at(envelope_with<Beacon>);
    if (const auto beacon = beacons.find({recorded.from, recorded.to}); beacon != beacons.end()) {
      Recorded offer = beacon->second;
      std::get<Beacon>(std::get<Signed<Envelope>>(offer.frame).body.message).offer = {{edition}};
      send_renewed(std::move(offer), link, Carriage{}, no_edits);
    }
    const auto& all = pieces.at(encode(edition));
    for (const auto& [offset, piece] : all) {
      const bool edited = offset / limits::piece_size == chosen % all.size();
      Recorded next = recorded;
      std::get<Signed<Envelope>>(next.frame).body.message = piece;
      send_renewed(std::move(next), link, edited ? carriage : Carriage{}, edited ? in : no_edits);
    }
  }

  void send_renewed(Recorded recorded, const Link& link, const Carriage& carriage, Reader& in) {
    const auto* envelope = std::get_if<Signed<Envelope>>(&recorded.frame);
    if (envelope && carriage.wrapping == Carriage::Wrapping::note) {
      recorded.frame = Note{{}, envelope->body.message};
    } else if (envelope && carriage.wrapping == Carriage::Wrapping::call) {
      recorded.frame = Signed<Call>{{{}, envelope->body.message}, blank_signature(recorded.from)};
    }
    renew(recorded, link);
    send_frame(std::move(recorded), link, carriage, in);
  }

  // One last edit, if two bytes are left over for it, is to the encoded frame.
  void send_frame(Recorded recorded, const Link& link, const Carriage& carriage, Reader& in) {
    auto& [from, to, frame] = recorded;
    // From another link address, a call is checked against whoever has last been heard there.
    const bool is_sound = in.rest().empty() && !carriage.has_moved;
    LinkTap::clear_seal(frame);
    apply_edits(in, frame);
    sign_again(frame);
    tap.seal(frame, from, link.address, to);

    Bytes bytes = encode_frame(frame);
    if (std::uint16_t bit = 0; in.rest().size() == 2 && in.get(bit)) bytes[bit / 8 % bytes.size()] ^= 1 << bit % 8;
    check_frame(bytes);
    const Counters& counters = mesh[to].node->counters();
    const std::uint64_t forgeries = counters.dropped(Drop::bad_signature);
    for (const Bytes& datagram : datagrams_of(bytes, carriage)) {
      check_datagram(datagram);
      mesh.inject(to, link, datagram);
    }
    // Or this harness is broken. In a burst it may be another input's frame that the rest do not match.
    const bool is_of_burst = std::holds_alternative<Manifest>(frame) || std::holds_alternative<Listed>(frame);
    expect(!is_sound || is_of_burst || counters.dropped(Drop::bad_signature) == forgeries);
  }

  // The last part goes first.
  std::vector<Bytes> datagrams_of(ByteView frame, const Carriage& carriage) {
    std::vector<Bytes> datagrams;
    const auto count = static_cast<std::uint8_t>(std::min(carriage.parts, frame.size()));
    if (count == 0) datagrams.push_back(to_bytes(frame));
    for (std::uint8_t index = count; index-- > 0;) {
      const ByteView slice = frame.last(frame.size() / (index + 1));
      frame = frame.first(frame.size() - slice.size());
      datagrams.push_back(as_part({number_, index, count}, slice));
    }
    for (Bytes& datagram : datagrams) {
      ++number_;  // those that go unused make gaps
      if (carriage.is_numbered) datagram = to_bytes(numbered({number_, carriage.is_urgent}, datagram));
    }
    return datagrams;
  }

  // For each byte one of two neighbours greets `first` from a link address that either may have used, and perhaps
  // acknowledges what has been sent there.
  void roam(Reader& in) {
    Reader no_edits{{}};
    Carriage carriage;
    carriage.has_moved = true;
    for (std::uint8_t step = 0; in.get(step);) {
      const Actor from = step % 4 == 0 ? broke : last;
      const Link link = moved(mesh[last].link, step);
      send_renewed(recording.at(envelope_with<Beacon>).at({from, first}), link, carriage, no_edits);
      mesh.run_for(1us);
      if ((step & 4) != 0) send_renewed({from, first, Acknowledgement{}}, link, carriage, no_edits);
    }
  }

  // From a neighbour of `first`, or from a stranger.
  Link link_to_first(std::uint8_t which) { return mesh[which % 2 == 0 ? last : alice].link; }

  // Headers that need not agree with each other, often enough to fill the room for parts.
  void send_parts(std::uint8_t where, Reader& in) {
    Part part;
    for (std::uint8_t size = 0; in.get(part) && in.get(size);) {
      part.count %= Part::most + 2;
      part.index %= part.count + 1;
      mesh.inject(first, link_to_first(where), as_part(part, Bytes(std::size_t{5} * size, protocol_version)));
    }
  }

  void send_datagram(std::uint8_t where, std::uint8_t kind, ByteView rest) {
    Bytes datagram{protocol_version, static_cast<std::uint8_t>(kind & 0x8f)};
    datagram.insert(datagram.end(), rest.begin(), rest.end());
    check_datagram(datagram);
    mesh.inject(first, link_to_first(where), datagram);
  }

  // The edits are made before it is sealed. A petition is answered only once, and a reload is the one way to have
  // another without waiting.
  void send_statement(Reader& in) {
    const auto petition = catch_frames({frame_of<Signed<Petition>>}, [&] { mesh.reload(last); });
    if (petition.empty()) return;
    Recorded recorded = recording.at(answer_with_verdicts<Trait::no_verdicts>).at({first, last});
    Answer& answer = std::get<Signed<Answer>>(recorded.frame).body;
    Statement statement;
    apply_edits(in, statement);
    const TicketId ticket = answer.statement.ticket;
    answer.petition = id_of(std::get<Signed<Petition>>(petition.back()).body);
    answer.statement = seal_statement(statement, ticket, chain_key_for(*ledger->secret(0), ticket));

    const DropCounts drops = mesh[last].node->counters().drops;
    Reader no_edits{{}};
    send_frame(std::move(recorded), mesh[first].link, Carriage{}, no_edits);
    const NodeStatus status = mesh.status(last);
    const bool due = status.counters.drops == drops && encode(statement.extensions).size() <= Extensions::max_size;
    expect(!due || status.balance == static_cast<Money>(statement.balance));
  }

  struct Trip {
    Actor source;
    Actor first_hop;
    Endpoints ends;

    [[nodiscard]] Bytes packet(ByteView payload = {}) const {
      return make_packet(ends.source, ends.destination, payload);
    }
  };

  // Each way through the gateway, and each way on the free allowance.
  Trip trip(std::uint8_t which) {
    if (which % 4 == 0) return {alice, last, {address_of(alice), outside}};
    if (which % 4 == 1) return {harbour, first, {outside, address_of(alice)}};
    if (which % 4 == 2) return {broke, first, {address_of(broke), address_of(harbour)}};
    return {harbour, first, {address_of(harbour), address_of(broke)}};
  }

  // A recorded packet with a new number does not decrypt, and so never comes to the check of its seal. This is a lone
  // packet or a burst, which begins with any of its frames. That one is edited.
  void send_fresh_data(std::uint8_t which, const Carriage& carriage, Reader& in) {
    const Trip way = trip(which);
    std::vector<Frame> frames = catch_frames({frame_of<Data>, frame_of<Manifest>, frame_of<Listed>}, [&] {
      mesh.send_together(way.source, std::vector(1 + which / 4 % 4, way.packet()));
    });
    if (frames.empty()) return;
    std::ranges::rotate(frames, frames.begin() + which / 16 % std::ssize(frames));
    for (Frame& frame : frames) {
      send_frame({way.source, way.first_hop, std::move(frame)}, mesh[way.source].link, carriage, in);
    }
  }

  // Sends packets, and replaces their acknowledgements with one for each set bit, of which the last is edited. Those of
  // full packets are late, as behind a queue, and so give the link a speed.
  void acknowledge_burst(std::uint8_t which, std::uint8_t arrived, Reader& in) {
    const Trip way = trip(which);
    const Link& link = mesh[way.first_hop].link;
    const bool is_full = which >= 128;
    std::uint16_t number = tap.last_number(way.source, link.address);
    catch_frames({frame_of<Acknowledgement>}, [&] {
      const Bytes packet = way.packet(Bytes(is_full ? mesh_mtu - packet_header_size : 0));
      for (int i = 0; i <= which / 4 % 8; ++i) mesh.send(way.source, packet);
      mesh.run_for(is_full ? 5 * Reach{}.delay : 0us);
    });
    std::vector<Acknowledgement::Run> runs;
    Reader no_edits{{}};
    for (unsigned bits = arrived; bits != 0; bits >>= 1) {
      ++number;
      if (bits % 2 == 0) continue;
      runs.push_back({number, 1});
      mesh.run_for(100us);
      const Acknowledgement acknowledgement{
          number_, mesh.time(), static_cast<std::uint32_t>(mesh.time().time_since_epoch().count()), 0, 100, runs};
      send_frame({way.first_hop, way.source, acknowledgement}, link, Carriage{}, bits == 1 ? in : no_edits);
    }
  }

  // With the input laid over a good packet, or over its payload.
  void send_packet(std::uint8_t which, std::uint8_t shape, ByteView changes) {
    constexpr std::size_t flags_at = 6, offset_at = 7, protocol_at = 9;
    constexpr std::uint8_t more_fragments = 0x20;
    const Trip way = trip(which);
    const auto port = [&](bool is_own) { return static_cast<std::uint16_t>(is_own ? 1024 + which / 4 : 53); };
    const Bytes ports = encode(port(which % 2 == 0), port(which % 2 == 1));
    const auto join = [](Bytes head, const Bytes& tail) {
      head.insert(head.end(), tail.begin(), tail.end());
      return head;
    };
    const std::pair<std::uint8_t, Bytes> transports[]{
        {IPPROTO_UDP, join(ports, Bytes(4))},
        {IPPROTO_TCP, join(ports, {0, 0, 0, 0, 0, 0, 0, 0, 0x50, /*SYN*/ 0x02, 0, 0, 0, 0, 0, 0})},
        {IPPROTO_TCP, join(ports, {0, 0, 0, 0, 0, 0, 0, 0, 0x50, /*ACK*/ 0x10, 0, 0, 0, 0, 0, 0, 'x'})},
        {IPPROTO_ICMP, {/*echo request*/ 8, 0, 0, 0, 0, 7, 0, 1}},
        {IPPROTO_ICMP, join({/*unreachable*/ 3, 0, 0, 0, 0, 0, 0, 0}, trip(which ^ 1).packet())},
    };
    const auto& [protocol, payload] = transports[shape % 32 % std::size(transports)];
    Bytes packet = way.packet(payload);
    packet[protocol_at] = protocol;
    if ((shape & 32) != 0) packet[flags_at] = more_fragments;
    if ((shape & 64) != 0) packet[offset_at] = 1;

    const std::size_t start = shape < 128 ? packet_header_size : 0;
    packet.resize(std::max(packet.size(), start + changes.size()));
    const auto rest = std::span{packet}.subspan(start);
    std::ranges::transform(changes, rest, rest.begin(), std::bit_xor<std::uint8_t>{});
    check_packet(packet);
    mesh.send(way.source, packet);
  }

  std::uint32_t inputs_ = 0;
  std::uint16_t number_ = 0;  // for datagrams, wholes and acknowledgements
};

}  // namespace
}  // namespace meshcrypt::scpd

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  meshcrypt::scpd::add_default_flags(count, arguments);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::scpd;
  static LiveMesh mesh;
  check_datagram({data, size});
  check_packet({data, size});
  mesh.feed({data, size});
  return 0;
}
