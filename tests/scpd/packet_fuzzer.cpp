// Parses the input as a frame and as an IP packet. It is also read as edits to a frame recorded from a running mesh.
// Whatever they change is signed again by the node that signed it, so the result reaches the code behind the
// signatures. What bulletins and stored claims hold is left to document_fuzzer.cpp.
#include <cstdio>
#include <cstdlib>

#include "tests/scpd/frame_edits.hpp"
#include "tests/scpd/stored_claims.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {
namespace {

std::optional<Frame> parse_canonical(ByteView bytes) {
  auto frame = parse_frame(bytes);
  if (frame && !std::ranges::equal(encode_frame(*frame), bytes)) std::abort();
  const Data* data = frame ? std::get_if<Data>(&*frame) : nullptr;
  if (data && !std::ranges::equal(encode_data(std::get<DataView>(view_frame(bytes).value())), bytes)) std::abort();
  return frame;
}

template <class T, class Variant>
constexpr std::size_t index_in = []<class... Each>(std::variant<Each...>*) {
  std::size_t index = 0;
  static_cast<void>(((std::same_as<T, Each> || (++index, false)) || ...));
  return index;
}(static_cast<Variant*>(nullptr));

const Piece* piece_in(const Frame& frame) {
  const auto* envelope = std::get_if<Signed<Envelope>>(&frame);
  return envelope ? std::get_if<Piece>(&envelope->body.message) : nullptr;
}

// What sends frames of one kind through different code.
enum class Trait { none, free, stored_claim, no_verdicts, stop_list, extended };

struct Kind {
  std::size_t frame;
  std::size_t content = 0;  // the message, request or outcome
  Trait trait = Trait::none;
  auto operator<=>(const Kind&) const = default;
};

using Request = decltype(Petition::request);
using Result = decltype(Answer::outcome);
template <class T>
constexpr std::size_t frame_of = index_in<T, Frame>;
template <class Message>
constexpr Kind envelope_with{frame_of<Signed<Envelope>>, index_in<Message, Control>};
constexpr Kind answer_to_inquiry{frame_of<Signed<Answer>>, index_in<std::vector<Verdict>, Result>, Trait::no_verdicts};

// From the variants' sizes, so that a kind that is added to the protocol has to be added to the scene.
std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds{{frame_of<Data>, 0, Trait::free},
                          {frame_of<Signed<Receipt>>, 0, Trait::free},
                          {frame_of<Signed<Envelope>>, index_in<Signed<Order>, Control>, Trait::free},
                          {frame_of<Signed<Envelope>>, index_in<Probe, Control>, Trait::extended},
                          {frame_of<Signed<Petition>>, index_in<std::vector<AnyClaim>, Request>, Trait::stored_claim},
                          {frame_of<Fetch>, 0, Trait::stop_list},
                          {frame_of<Signed<Envelope>>, index_in<Piece, Control>, Trait::stop_list},
                          answer_to_inquiry};
  std::vector<std::size_t> contents(std::variant_size_v<Frame>, 1);
  contents[frame_of<Signed<Envelope>>] = std::variant_size_v<Control>;
  contents[frame_of<Signed<Petition>>] = std::variant_size_v<Request>;
  contents[frame_of<Signed<Answer>>] = std::variant_size_v<Result>;
  for (std::size_t frame = 0; frame < contents.size(); ++frame) {
    for (std::size_t content = 0; content < contents[frame]; ++content) kinds.push_back({frame, content});
  }
  return kinds;
}

// Keys and certificates are made once. The nodes and the ledger start afresh and play a scene every so many inputs,
// before its flows and petitions have timed out. So a failure can depend on the inputs since then, as well as on its
// own.
class LiveMesh {
 public:
  LiveMesh() {
    for (const char* name : {"harbour", "first", "last", "alice", "broke", "outcast"}) {
      mesh_.add(name, mesh_.size() == harbour);
    }
    for (const Member member : {first, last, alice}) mesh_.set_in_range(member - 1, member, true);
    for (const Member member : {broke, outcast}) mesh_.set_in_range(first, member, true);
    mesh_.on_transmit = [this](std::size_t from, const Transmit& sent) { return overhear(from, sent); };
    // One entry many times over makes several pieces as well as many would.
    crls_ = {mesh_.make_crl(1, {outcast}), mesh_.make_crl(2, std::vector<std::size_t>(45, outcast))};
    if (crls_[1]->bytes.size() <= 2 * limits::piece_size) std::abort();
  }

  void feed(ByteView input) {
    if (inputs_++ % inputs_per_scene == 0) play_scene();
    Reader in{input};
    std::uint8_t which = 0;
    std::uint8_t where = 0;
    if (!in.get(which) || !in.get(where)) return;
    if (which < 224) {
      const Links& links = recording_.at(kinds_[which % kinds_.size()]);
      replay(std::next(links.begin(), where % std::ssize(links))->second, in);
    } else if (which < 228) {
      send_statement(in);
    } else if (which < 240) {
      send_fresh_data(where, in);
    } else {
      send_packet(where, in.rest());
    }
    mesh_.run_for(500us);
  }

 private:
  // The first four are in a line. The other two, one stopped and one revoked, hear only `first`.
  enum Member : std::size_t { harbour, first, last, alice, broke, outcast };
  static constexpr std::uint32_t inputs_per_scene = 2000;

  struct Recorded {
    std::size_t from;
    std::size_t to;
    Frame frame;
  };
  using Links = std::map<std::pair<std::size_t, std::size_t>, Recorded>;
  struct Origin {
    std::size_t signer;
    Bytes body;
  };

  Kind kind_of(const Frame& frame) {
    Kind kind{frame.index()};
    const auto mark = [&](bool applies, Trait trait) {
      if (applies) kind.trait = trait;
    };
    if (const auto* envelope = std::get_if<Signed<Envelope>>(&frame)) {
      const auto* order = std::get_if<Signed<Order>>(&envelope->body.message);
      kind.content = envelope->body.message.index();
      mark(order && order->body.free, Trait::free);
      if (kind.trait == Trait::free) free_flows_.insert(id_of(order->body));
      mark(piece_in(frame) && piece_in(frame)->place.edition.subject == ledger_->id(), Trait::stop_list);
    } else if (const auto* petition = std::get_if<Signed<Petition>>(&frame)) {
      const auto* claims = std::get_if<std::vector<AnyClaim>>(&petition->body.request);
      kind.content = petition->body.request.index();
      mark(claims && std::holds_alternative<StoredClaim>(claims->at(0)), Trait::stored_claim);
    } else if (const auto* answer = std::get_if<Signed<Answer>>(&frame)) {
      const auto* verdicts = std::get_if<std::vector<Verdict>>(&answer->body.outcome);
      kind.content = answer->body.outcome.index();
      mark(verdicts && verdicts->empty(), Trait::no_verdicts);
    } else if (const auto* data = std::get_if<Data>(&frame)) {
      mark(free_flows_.contains(data->flow), Trait::free);
    } else if (const auto* receipt = std::get_if<Signed<Receipt>>(&frame)) {
      mark(free_flows_.contains(receipt->body.voucher.body.flow), Trait::free);
    } else if (const auto* fetch = std::get_if<Fetch>(&frame)) {
      mark(fetch->edition.subject == ledger_->id(), Trait::stop_list);
    }
    return kind;
  }

  // Calls visit(signature, the bytes that it is for), from the inside out.
  static void each_signature(Frame& frame, const std::function<void(Bytes&, const Bytes&)>& visit) {
    each_part(frame, [&]<class T>(T& part) {
      if constexpr (std::same_as<T, Data>) {
        visit(part.signature, signed_bytes(voucher_of(part).body));
      } else if constexpr (!std::same_as<T, Signed<Ticket>> && requires { part.signature; }) {
        visit(part.signature, signed_bytes(part.body));
      }
    });
  }

  const Ip& address_of(Member member) { return mesh_[member].setup.identity.address; }
  void talk(Member from, const Ip& to, Duration pause) {
    mesh_.send(from, make_packet(address_of(from), to, {}));
    mesh_.run_for(pause);
  }

  void open_empty_account(const std::string& name) {
    ledger_->write([&] { ledger_->post(credit_booking(mesh_.time(), name, EntryKind::opening, 0, "")); });
  }

  // With a new ledger, since edited claims would drain the accounts of one that lasted.
  void start_afresh() {
    for (std::size_t member = 0; member < mesh_.size(); ++member) {
      mesh_.stop(member);
      mesh_[member].disk.clear();
      mesh_[member].log.clear();
    }
    mesh_.run_for(2 * Mesh::latency);
    ledger_.emplace(":memory:", Opening::or_create);
    open_empty_account("broke");
    const format1::Claim claim = StoredClaims{mesh_, *ledger_, {last, first, harbour}}.sound();
    mesh_[first].disk[encode(record::claim, claim.receipt.body.voucher.body.flow)] =
        encode(KeptClaim{StoredClaim{encode(claim)}, claim.order.body.expires, claim.receipt.body.received});
    for (std::size_t member = 0; member < mesh_.size(); ++member) mesh_.start(member);
    mesh_.give_crl(harbour, crls_[0]);
  }

  // Makes every kind of frame, and ends with flows open, with replies of each kind awaited, and with a CRL and a stop
  // list that only the access point has.
  void play_scene() {
    recording_.clear();
    origins_.clear();
    pieces_.clear();
    free_flows_.clear();
    playing_ = true;
    start_afresh();
    mesh_.run_for(500ms);
    talk(alice, outside_, 500ms);
    mesh_.set_in_range(harbour, first, false);
    talk(alice, outside_, 1500ms);
    mesh_.set_in_range(harbour, first, true);
    talk(alice, outside_, 500ms);
    talk(broke, address_of(harbour), 0ms);
    talk(harbour, address_of(broke), 0ms);
    talk(harbour, address_of(alice), 500ms);

    withholding_ = true;
    open_empty_account("absent");
    for (const Member member : {first, last, alice}) mesh_[member].node->inquire(mesh_.now_at(mesh_[member]));
    mesh_.run_for(limits::claim_delay);
    mesh_.reload(alice);
    mesh_.give_crl(harbour, crls_[1]);
    mesh_.inject(harbour, mesh_[first].link, encode_frame(Fetch{crls_[1]->edition}));  // `first` awaits the stop list
    talk(alice, address_of(first), 0ms);
    talk(last, address_of(harbour), 100ms);
    playing_ = withholding_ = false;

    for (const Kind& kind : kinds_) {
      if (recording_.contains(kind)) continue;
      std::fprintf(stderr, "the scene has no frame of kind %zu with content %zu and trait %d\n", kind.frame,
                   kind.content, static_cast<int>(kind.trait));
      for (std::size_t member = 0; member < mesh_.size(); ++member) {
        for (const std::string& line : mesh_[member].log) std::fprintf(stderr, "%zu: %s\n", member, line.c_str());
      }
      std::abort();
    }
  }

  // After the scene only paid traffic travels: the recording has a frame for each hop, so the rest need not go on.
  bool overhear(std::size_t from, const Transmit& sent) {
    Frame frame = parse_canonical(sent.frame).value();
    if (catching_ == frame.index()) {
      note_signatures(from, frame);
      caught_ = std::move(frame);
      return false;
    }
    if (!playing_) return std::holds_alternative<Data>(frame) || std::holds_alternative<Signed<Receipt>>(frame);

    note_signatures(from, frame);
    const Kind kind = kind_of(frame);
    record(kind, from, sent, frame);
    if (const Piece* piece = piece_in(frame)) {
      pieces_[encode(piece->place.edition)][piece->place.offset] = *piece;
    }
    const bool travels = !is_withheld(from, frame);
    if (kind == envelope_with<Probe>) {
      // No node makes any yet.
      std::get<Signed<Envelope>>(frame).body.extensions = {{{1, {}}, {2, Bytes(500)}}};
      record({kind.frame, kind.content, Trait::extended}, from, sent, frame);
    }
    return travels;
  }

  void note_signatures(std::size_t from, Frame& frame) {
    each_signature(
        frame, [&](const Bytes& signature, const Bytes& body) { origins_.try_emplace(signature, Origin{from, body}); });
  }

  void record(const Kind& kind, std::size_t from, const Transmit& sent, const Frame& frame) {
    for (const std::size_t to : mesh_[from].in_range) {
      // It would drop nearly all that is broadcast.
      const bool hears = sent.to ? *sent.to == mesh_[to].link.address : to != outcast || kind == envelope_with<Beacon>;
      if (hears) recording_[kind][{from, to}] = {from, to, frame};
    }
  }

  // The last step of each reply that is to be awaited. One denial would silence its petitioner for the whole scene.
  [[nodiscard]] bool is_withheld(std::size_t from, const Frame& frame) const {
    if (const auto* answer = std::get_if<Signed<Answer>>(&frame)) {
      return withholding_ || std::holds_alternative<Denial>(answer->body.outcome);
    }
    const auto* envelope = std::get_if<Signed<Envelope>>(&frame);
    if (!withholding_ || !envelope) return false;
    return piece_in(frame) || (from == last && std::holds_alternative<Signed<RouteReply>>(envelope->body.message)) ||
           (from == first && std::holds_alternative<Signed<OrderReply>>(envelope->body.message));
  }

  // The last frame of this kind that a node sends at once when it is prompted. No other node hears it.
  std::optional<Frame> catch_frame(std::size_t kind, const std::function<void()>& prompt) {
    catching_ = kind;
    prompt();
    catching_.reset();
    return std::exchange(caught_, std::nullopt);
  }

  // So that it is not taken for a replay, or for old news.
  void renew(Frame& frame) {
    mesh_.run_for(1us);  // no two envelopes may have one time
    const std::uint32_t step = inputs_ % inputs_per_scene;
    const bool is_fetch = std::holds_alternative<Fetch>(frame);
    each_part(frame, [&]<class T>(T& part) {
      if constexpr (std::same_as<T, Edition>) {
        if (!is_fetch) part.number += step;
      } else if constexpr (requires { part.time; }) {
        part.time = mesh_.time();
      }
      if constexpr (std::same_as<T, Echo>) part.probe = mesh_.time();
      if constexpr (std::same_as<T, Data>) part.sequence += step;
      if constexpr (std::same_as<T, Receipt>) part.serial += step;
    });
  }

  void replay(const Recorded& recorded, Reader& in) {
    const auto* envelope = std::get_if<Signed<Envelope>>(&recorded.frame);
    if (piece_in(recorded.frame)) return replay_download(recorded, in);
    if (envelope && std::holds_alternative<Echo>(envelope->body.message)) return replay_echo(recorded, in);
    send_renewed(recorded, mesh_[recorded.from].link, in);
  }

  // Null if none went that way.
  const Recorded* beacon_before(const Recorded& recorded) {
    const Links& beacons = recording_.at(envelope_with<Beacon>);
    const auto found = beacons.find({recorded.from, recorded.to});
    return found == beacons.end() ? nullptr : &found->second;
  }

  // A download takes each piece once, so every input gets its own: an offer, and all the pieces, of which the input
  // chooses one to edit. The offer is in a beacon, which even a node with no ticket reads.
  void replay_download(const Recorded& recorded, Reader& in) {
    const auto& [from, to, frame] = recorded;
    const Edition& edition = piece_in(frame)->place.edition;
    Reader no_edits{{}};
    if (const Recorded* beacon = beacon_before(recorded)) {
      Recorded offer = *beacon;
      std::get<Beacon>(std::get<Signed<Envelope>>(offer.frame).body.message).offer = {{edition}};
      send_renewed(std::move(offer), mesh_[from].link, no_edits);
    }
    const auto& pieces = pieces_.at(encode(edition));
    std::uint8_t chosen = 0;
    if (!in.get(chosen)) chosen = 0;
    for (const auto& [offset, piece] : pieces) {
      const bool edited = offset / limits::piece_size == chosen % pieces.size();
      Recorded next = recorded;
      std::get<Signed<Envelope>>(next.frame).body.message = piece;
      send_renewed(std::move(next), mesh_[from].link, edited ? in : no_edits);
    }
  }

  // A beacon from a new link address waits for the echo. Another echo then brings the neighbour back to its own.
  void replay_echo(const Recorded& recorded, Reader& in) {
    const Link& own = mesh_[recorded.from].link;
    Link moved = own;
    std::ranges::copy(encode(inputs_), moved.address.begin() + 8);
    Reader no_edits{{}};
    if (const Recorded* beacon = beacon_before(recorded)) send_renewed(*beacon, moved, no_edits);
    send_renewed(recorded, moved, in);
    send_renewed(recorded, own, no_edits);
  }

  void send_renewed(Recorded recorded, const Link& link, Reader& in) {
    renew(recorded.frame);
    if (auto* envelope = std::get_if<Signed<Envelope>>(&recorded.frame)) envelope->body.link = link.address;
    send_frame(std::move(recorded.frame), link, recorded.to, in);
  }

  // One last edit, if two bytes are left over for it, is to the encoded frame.
  void send_frame(Frame frame, const Link& link, std::size_t to, Reader& in) {
    const bool unedited = in.rest().empty();
    apply_edits(in, frame);
    each_signature(frame, [&](Bytes& signature, const Bytes& body) {
      const auto origin = origins_.find(signature);
      if (origin == origins_.end() || origin->second.body == body) return;
      signature = mesh_[origin->second.signer].setup.signer->sign(body);
    });

    Bytes bytes = encode_frame(frame);
    if (std::uint16_t bit = 0; in.rest().size() == 2 && in.get(bit)) {
      bytes[bit / 8 % bytes.size()] ^= 1 << bit % 8;
      parse_canonical(bytes);
    }
    const Counters& counters = mesh_[to].node->counters();
    const std::uint64_t forgeries = counters.dropped(Drop::bad_signature);
    mesh_.inject(to, link, bytes);
    if (unedited && counters.dropped(Drop::bad_signature) != forgeries) std::abort();  // this harness is broken
  }

  // The edits are made before it is sealed. A petition is answered only once, and a reload is the one way to have
  // another without waiting.
  void send_statement(Reader& in) {
    const auto petition = catch_frame(frame_of<Signed<Petition>>, [&] { mesh_.reload(last); });
    if (!petition) return;
    Frame frame = recording_.at(answer_to_inquiry).at({first, last}).frame;
    Answer& answer = std::get<Signed<Answer>>(frame).body;
    Statement statement;
    apply_edits(in, statement);
    const TicketId ticket = answer.statement.ticket;
    answer.petition = id_of(std::get<Signed<Petition>>(*petition).body);
    answer.statement = seal_statement(statement, ticket, chain_key_for(*ledger_->secret(0), ticket));

    const DropCounts drops = mesh_[last].node->counters().drops;
    Reader no_edits{{}};
    send_frame(std::move(frame), mesh_[first].link, last, no_edits);
    const NodeStatus status = mesh_.status(last);
    const bool due = status.counters.drops == drops && encode(statement.extensions).size() <= Extensions::max_size;
    if (due && status.balance != static_cast<Money>(statement.balance)) std::abort();
  }

  struct Trip {
    Member source;
    Member first_hop;
    Bytes packet;
  };

  // Each way through the gateway, and each way on the free allowance.
  Trip trip(std::uint8_t which) {
    if (which % 4 == 0) return {alice, last, make_packet(address_of(alice), outside_, {})};
    if (which % 4 == 1) return {harbour, first, make_packet(outside_, address_of(alice), {})};
    if (which % 4 == 2) return {broke, first, make_packet(address_of(broke), address_of(harbour), {})};
    return {harbour, first, make_packet(address_of(harbour), address_of(broke), {})};
  }

  // A recorded packet with a new number does not decrypt, and so never comes to the check of its seal.
  void send_fresh_data(std::uint8_t which, Reader& in) {
    const Trip way = trip(which);
    auto data = catch_frame(frame_of<Data>, [&] { mesh_.send(way.source, way.packet); });
    if (data) send_frame(std::move(*data), mesh_[way.source].link, way.first_hop, in);
  }

  // With the input laid over a good header.
  void send_packet(std::uint8_t which, ByteView changes) {
    Trip way = trip(which);
    way.packet.resize(std::max(way.packet.size(), changes.size()));
    std::ranges::transform(changes, way.packet, way.packet.begin(), std::bit_xor<std::uint8_t>{});
    mesh_.send(way.source, way.packet);
  }

  // The provider has fuzzers of its own. OpenSSL's is not instrumented, and so is faster here.
  tools::Providers providers_{tools::ProviderChoice::default_only};
  std::optional<Ledger> ledger_{std::in_place, ":memory:", Opening::or_create};
  Mesh mesh_{{.seed = 1, .algorithm = "prime256v1", .policy = {}}, *ledger_};
  const Ip outside_ = ip_from(Bytes{192, 0, 2, 1});
  const std::vector<Kind> kinds_ = all_kinds();
  std::array<CrlRef, 2> crls_;
  std::map<Kind, Links> recording_;                         // the last of each kind on each link
  std::map<Bytes, Origin> origins_;                         // by signature
  std::map<Bytes, std::map<std::uint32_t, Piece>> pieces_;  // by edition and offset
  std::set<FlowId> free_flows_;
  std::optional<std::size_t> catching_;
  std::optional<Frame> caught_;
  std::uint32_t inputs_ = 0;
  bool playing_ = false;
  bool withholding_ = false;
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
  parse_canonical({data, size});
  parse_packet({data, size});
  mesh.feed({data, size});
  return 0;
}
