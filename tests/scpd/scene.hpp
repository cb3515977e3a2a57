// A simulated mesh that plays through every kind of frame, and the recording of that, for the packet fuzzer.
#pragma once

#include <cstdio>

#include "tests/scpd/frame_edits.hpp"
#include "tests/scpd/frame_kinds.hpp"
#include "tests/scpd/link_tap.hpp"
#include "tests/scpd/stored_claims.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/control/kept_claim.hpp"

namespace meshcrypt::scpd {

// The first four are in a line. The next two, one stopped and one revoked, hear only `first`. The rest hear only
// `last`, and are there to make it crowded.
enum Actor : std::size_t { harbour, first, last, alice, broke, outcast, first_bystander };

struct Recorded {
  std::size_t from;
  std::size_t to;
  Frame frame;
};

// Keys and certificates are made once. The nodes and the ledger start afresh each time that it is played.
class Scene {
 public:
  using Hops = std::map<std::pair<std::size_t, std::size_t>, Recorded>;

  Scene() {
    for (const char* name : {"harbour", "first", "last", "alice", "broke", "outcast"}) {
      mesh.add(name, mesh.size() == harbour);
    }
    for (const Actor member : {first, last, alice}) mesh.set_in_range(member - 1, member, true);
    for (const Actor member : {broke, outcast}) mesh.set_in_range(first, member, true);
    for (std::size_t i = 0; i < limits::few_neighbours; ++i) {
      mesh.set_in_range(last, mesh.add("bystander", false), true);
    }
    // One entry many times over makes several pieces as well as many would.
    crls_ = {mesh.make_crl(1, {outcast}), mesh.make_crl(2, std::vector<std::size_t>(45, outcast))};
    if (crls_[1]->bytes.size() <= 2 * limits::piece_size) std::abort();
  }

  // Ends with flows open, with replies of each kind awaited, and with a CRL and a stop list that only the access point
  // has.
  void play(bool crowded) {
    recording.clear();
    pieces.clear();
    origins_.clear();
    free_flows_.clear();
    stage_ = Stage::playing;
    start_afresh();
    mesh.run_for(1s);
    talk(alice, outside, 500ms);
    mesh.set_in_range(harbour, first, false);
    talk(alice, outside, 500ms);
    mesh.set_in_range(harbour, first, true);
    mesh.run_for(1s);
    mesh.send_together(alice, std::vector(3, make_packet(address_of(alice), outside, {})));
    talk(alice, outside, 2500ms);
    talk(broke, address_of(harbour), 0ms);
    talk(harbour, address_of(broke), 0ms);
    for (std::size_t member = first_bystander; crowded && member < mesh.size(); ++member) mesh.start(member);
    talk(alice, outside, 0ms);
    talk(harbour, address_of(alice), 500ms);

    stage_ = Stage::withholding;
    open_empty_account("absent");
    for (const Actor member : {first, last, alice}) mesh[member].node->inquire(mesh.now_at(mesh[member]));
    mesh.run_for(limits::claim_delay);
    mesh.reload(alice);
    mesh.give_crl(harbour, crls_[1]);
    mesh.inject(harbour, mesh[first].link, encode_frame(Fetch{crls_[1]->edition}));  // `first` awaits the stop list
    talk(alice, address_of(first), 0ms);
    talk(last, address_of(harbour), 100ms);
    stage_ = Stage::over;
    check(crowded);
  }

  // The frames of these kinds that a node sends at once when it is prompted. No other node hears them.
  std::vector<Frame> catch_frames(std::set<std::size_t> kinds_wanted, const std::function<void()>& prompt) {
    catching_ = std::move(kinds_wanted);
    prompt();
    catching_.clear();
    return std::exchange(caught_, {});
  }

  // What sign_again() replaces with the member's signature.
  static Bytes blank_signature(std::size_t member) { return {static_cast<std::uint8_t>(member)}; }

  // Whatever has changed, by the member that signed it. A signature that has itself changed is left as it is.
  void sign_again(Frame& frame) {
    each_signature(frame, [&](Bytes& signature, const Bytes& body) {
      const auto origin = origins_.find(signature);
      if (origin == origins_.end() || origin->second.body == body) return;
      signature = mesh[origin->second.signer].setup.signer->sign(body);
    });
  }

  const Ip& address_of(Actor member) { return mesh[member].setup.identity.address; }

  // The provider has fuzzers of its own. OpenSSL's is not instrumented, and so is faster here.
  tools::Providers providers{tools::ProviderChoice::default_only};
  std::optional<Ledger> ledger{std::in_place, ":memory:", Opening::or_create};
  Mesh mesh{{.seed = 1, .algorithm = "prime256v1", .reach = {.mtu = 2 * max_frame_size}}, *ledger};
  LinkTap tap{mesh, std::bind_front(&Scene::overhear, this)};
  const Ip outside = ip_from(Bytes{192, 0, 2, 1});
  const std::vector<Kind> kinds = all_kinds();
  std::map<Kind, Hops> recording;                          // the last of each kind on each link
  std::map<Bytes, std::map<std::uint32_t, Piece>> pieces;  // by edition and offset
  FlowId alices_flow{};                                    // that she has last sent on

 private:
  enum class Stage { playing, withholding, over };

  struct Origin {
    std::size_t signer;
    Bytes body;
  };

  // Calls visit(signature, the bytes that it is for), from the inside out.
  static void each_signature(Frame& frame, const std::function<void(Bytes&, const Bytes&)>& visit) {
    each_part(frame, [&]<class T>(T& part) {
      if constexpr (std::same_as<T, Data> || std::same_as<T, Manifest>) {
        visit(part.signature, signed_bytes(voucher_of(part).body));
      } else if constexpr (!std::same_as<T, Signed<Ticket>> && requires { part.signature; }) {
        visit(part.signature, signed_bytes(part.body));
      }
    });
  }

  void talk(Actor from, const Ip& to, Duration pause) {
    mesh.send(from, make_packet(address_of(from), to, {}));
    mesh.run_for(pause);
  }

  void open_empty_account(const std::string& name) {
    ledger->write([&] { ledger->post(credit_booking(mesh.time(), name, EntryKind::opening, 0, "")); });
  }

  // With a new ledger, since edited claims would drain the accounts of one that lasted.
  void start_afresh() {
    for (std::size_t member = 0; member < mesh.size(); ++member) {
      mesh.stop(member);
      mesh[member].disk.clear();
      mesh[member].log.clear();
      origins_[blank_signature(member)] = {member, {}};
    }
    mesh.run_for(2 * Reach{}.delay);
    ledger.emplace(":memory:", Opening::or_create);
    open_empty_account("broke");
    const format1::Claim claim = StoredClaims{mesh, *ledger, {last, first, harbour}}.sound();
    mesh[first].disk[encode(record::claim, claim.receipt.body.voucher.body.flow)] =
        encode(KeptClaim{StoredClaim{encode(claim)}, claim.order.body.expires, claim.receipt.body.received});
    for (std::size_t member = 0; member < first_bystander; ++member) mesh.start(member);
    mesh.give_crl(harbour, crls_[0]);
  }

  void check(bool crowded) {
    bool is_whole = (mesh.status(last).neighbours.size() > limits::few_neighbours) == crowded;
    if (!is_whole) std::fprintf(stderr, "the scene has the wrong number of neighbours\n");
    for (const Kind& kind : kinds) {
      if (recording.contains(kind)) continue;
      std::fprintf(stderr, "the scene has no frame of kind %zu with content %zu and trait %d\n", kind.frame,
                   kind.content, static_cast<int>(kind.trait));
      is_whole = false;
    }
    if (is_whole) return;
    for (std::size_t member = 0; member < mesh.size(); ++member) {
      for (const std::string& line : mesh[member].log) std::fprintf(stderr, "%zu: %s\n", member, line.c_str());
    }
    std::abort();
  }

  bool overhear(std::size_t from, const Transmit& sent, const Frame& heard) {
    if (const auto* data = std::get_if<Data>(&heard); data && from == alice) alices_flow = data->flow;
    Frame frame = in_envelope(from, heard);
    if (catching_.contains(frame.index())) {
      note_signatures(from, frame);
      caught_.push_back(std::move(frame));
      return false;
    }
    if (const auto* order = enveloped<Signed<Order>>(frame); order && from == last && order->body.route.size() == 3) {
      awaited_flow_ = id_of(order->body);
    }
    if (stage_ == Stage::over) return keeps_flows_going(frame) && !is_withheld(from, frame);

    note_signatures(from, frame);
    const Kind kind = kind_of(frame);
    record(kind, from, sent, frame);
    record_variations(kind, from, sent, frame);
    if (const auto* piece = enveloped<Piece>(frame)) pieces[encode(piece->place.edition)][piece->place.offset] = *piece;
    return !is_withheld(from, frame);
  }

  Frame envelope_from(std::size_t from, Control message) {
    return Signed<Envelope>{{tickets_.at(from), {}, {}, std::move(message)}, blank_signature(from)};
  }

  Frame in_envelope(std::size_t from, const Frame& frame) {
    if (const auto* note = std::get_if<Note>(&frame)) return envelope_from(from, note->message);
    if (const auto* call = std::get_if<Signed<Call>>(&frame)) return envelope_from(from, call->body.message);
    if (const auto* envelope = std::get_if<Signed<Envelope>>(&frame)) tickets_[from] = envelope->body.sender;
    return frame;
  }

  Kind kind_of(const Frame& frame) {
    Kind kind{frame.index()};
    const auto mark = [&](bool applies, Trait trait) {
      if (applies) kind.trait = trait;
    };
    if (const auto* envelope = std::get_if<Signed<Envelope>>(&frame)) {
      const auto* order = enveloped<Signed<Order>>(frame);
      const auto* piece = enveloped<Piece>(frame);
      kind.content = envelope->body.message.index();
      mark(order && order->body.free, Trait::free);
      if (kind.trait == Trait::free) free_flows_.insert(id_of(order->body));
      mark(piece && piece->place.edition.subject == ledger->id(), Trait::stop_list);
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
    } else if (const auto* receipt = std::get_if<ReturningReceipt>(&frame)) {
      mark(free_flows_.contains(receipt->body.voucher.body.flow), Trait::free);
    } else if (const auto* fetch = std::get_if<Fetch>(&frame)) {
      mark(fetch->edition.subject == ledger->id(), Trait::stop_list);
    }
    return kind;
  }

  void note_signatures(std::size_t from, Frame& frame) {
    each_signature(
        frame, [&](const Bytes& signature, const Bytes& body) { origins_.try_emplace(signature, Origin{from, body}); });
  }

  void record(const Kind& kind, std::size_t from, const Transmit& sent, const Frame& frame) {
    for (std::size_t to = 0; from < first_bystander && to < first_bystander; ++to) {
      // It would drop nearly all that is broadcast.
      const bool hears = sent.to ? *sent.to == mesh[to].link.address : to != outcast || kind == envelope_with<Beacon>;
      if (hears && mesh.air().reaches({from, 1}, to)) recording[kind][{from, to}] = {from, to, frame};
    }
  }

  // What only a large or a troubled mesh would send, made from what this one does.
  void record_variations(const Kind& kind, std::size_t from, const Transmit& sent, const Frame& frame) {
    const auto add = [&](Trait trait, const Control& message) {
      record({frame_of<Signed<Envelope>>, message.index(), trait}, from, sent, envelope_from(from, message));
    };
    if (const auto* beacon = enveloped<Beacon>(frame)) {
      Beacon varied = *beacon;
      varied.certificate.clear();
      add(Trait::no_certificate, varied);
      varied.shorter = {beacon->path.front(), beacon->path.back()};
      varied.shorter_cost = 3 * beacon->cost;
      add(Trait::shorter, varied);
    } else if (const auto* request = enveloped<RouteRequest>(frame)) {
      RouteRequest varied = *request;
      varied.query.body.guide = {address_of(last), address_of(first)};
      add(Trait::guided, varied);
      varied = *request;
      varied.query.body.thorough = true;
      varied.relays = {address_of(broke)};
      add(Trait::thorough, varied);
    } else if (const auto* error = enveloped<Signed<RouteError>>(frame)) {
      Signed<RouteError> varied = *error;
      varied.body.cause = RouteError::Unpaid{};
      add(Trait::unpaid, varied);
      varied.body.cause = RouteError::Congested{100'000, 20'000};
      add(Trait::congested, varied);
    } else if (kind == answer_with_verdicts<>) {
      add(Trait::none, std::get<Signed<Answer>>(frame));
    } else if (kind == envelope_with<Probe>) {
      Frame varied = frame;
      std::get<Signed<Envelope>>(varied).body.extensions = {{{1, {}}, {2, Bytes(500)}}};
      record(envelope_with<Probe, Trait::extended>, from, sent, varied);
    }
  }

  // Edits break links and flows, and these mend them. The rest need not go on: the recording has a frame for each hop.
  static bool keeps_flows_going(const Frame& frame) {
    return std::holds_alternative<Data>(frame) || std::holds_alternative<Manifest>(frame) ||
           std::holds_alternative<Listed>(frame) || std::holds_alternative<ReturningReceipt>(frame) ||
           std::holds_alternative<Acknowledgement>(frame) || enveloped<Probe>(frame) || enveloped<Echo>(frame) ||
           enveloped<Signed<Order>>(frame) || enveloped<Signed<OrderReply>>(frame) || enveloped<RouteRequest>(frame) ||
           enveloped<Signed<RouteReply>>(frame);
  }

  // The last step of each reply that is to be awaited. One denial would silence its petitioner for the whole scene.
  [[nodiscard]] bool is_withheld(std::size_t from, const Frame& frame) const {
    if (const auto* answer = std::get_if<Signed<Answer>>(&frame)) {
      return stage_ != Stage::playing || std::holds_alternative<Denial>(answer->body.outcome);
    }
    if (stage_ == Stage::playing) return false;
    const auto* route = enveloped<Signed<RouteReply>>(frame);
    const auto* reply = enveloped<Signed<OrderReply>>(frame);
    return enveloped<Piece>(frame) || (from == last && route && route->body.route.size() == 3) ||
           (from == first && reply && reply->body.flow == awaited_flow_);
  }

  std::array<CrlRef, 2> crls_;
  std::map<Bytes, Origin> origins_;                // by signature
  std::map<std::size_t, Signed<Ticket>> tickets_;  // each member's latest
  std::set<FlowId> free_flows_;
  FlowId awaited_flow_{};
  std::set<std::size_t> catching_;
  std::vector<Frame> caught_;
  Stage stage_ = Stage::over;
};

}  // namespace meshcrypt::scpd
