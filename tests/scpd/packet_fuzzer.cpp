// Parses the input as a frame and as an IP packet. It is also read as edits to a frame recorded from a running mesh.
// Whatever they change is signed again by the node that signed it, so the result reaches the code behind the
// signatures.
#include <cstdlib>

#include "tests/scpd/frame_edits.hpp"
#include "tools/common/pki/providers.hpp"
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

// Keys and certificates are made once. The nodes start afresh and play a scene every so many inputs, before its flows
// and petitions have timed out. So a failure can depend on the inputs since then, as well as on its own.
class LiveMesh {
 public:
  LiveMesh() {
    for (const char* name : {"harbour", "first", "last", "alice"}) mesh_.add(name, mesh_.size() == harbour);
    for (const Member member : {first, last, alice}) mesh_.set_in_range(member - 1, member, true);
    mesh_.on_transmit = [this](std::size_t from, const Transmit& sent) { return overhear(from, sent); };
  }

  void feed(ByteView input) {
    if (inputs_++ % inputs_per_scene == 0) play_scene();
    Reader in{input};
    std::uint8_t which = 0;
    if (!in.get(which)) return;
    if (which < 240) {
      send_frame(std::next(recording_.begin(), which % std::ssize(recording_))->second, in);
    } else {
      send_packet(which % 2 == 0, in.rest());
    }
    mesh_.run_for(500us);
  }

 private:
  enum Member : std::size_t { harbour, first, last, alice };  // in a line
  static constexpr std::uint32_t inputs_per_scene = 2000;
  static constexpr int max_edits = 8;

  struct Recorded {
    std::size_t from;
    std::size_t to;
    Frame frame;
  };
  struct Origin {
    std::size_t signer;
    Bytes body;
  };
  // A frame's kind, with that of the message, request or outcome in it.
  using Kind = std::pair<std::size_t, std::size_t>;

  static Kind kind_of(const Frame& frame) {
    if (const auto* envelope = std::get_if<Signed<Envelope>>(&frame)) return {2, envelope->body.message.index()};
    if (const auto* petition = std::get_if<Signed<Petition>>(&frame)) return {3, petition->body.request.index()};
    if (const auto* answer = std::get_if<Signed<Answer>>(&frame)) return {4, answer->body.outcome.index()};
    return {frame.index(), 0};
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

  // Makes every kind of frame, and ends with flows open and with replies of each kind awaited.
  void play_scene() {
    recording_.clear();
    origins_.clear();
    playing_ = true;
    for (const Member member : {harbour, first, last, alice}) mesh_.stop(member);
    for (const Member member : {harbour, first, last, alice}) {
      mesh_[member].disk.clear();
      mesh_.start(member);
    }
    mesh_.run_for(500ms);
    talk(alice, outside_, 500ms);
    mesh_.set_in_range(harbour, first, false);
    talk(alice, outside_, 1500ms);
    mesh_.set_in_range(harbour, first, true);
    talk(alice, outside_, 500ms);
    talk(harbour, address_of(alice), 500ms);

    withholding_ = true;
    mesh_.run_for(limits::claim_delay);
    mesh_[alice].node->reconfigure(mesh_.now_at(mesh_[alice]), mesh_[alice].setup);
    talk(alice, address_of(first), 0ms);
    talk(last, address_of(harbour), 100ms);
    playing_ = withholding_ = false;
  }

  // After the scene only paid traffic travels: the recording has a frame for each hop, so the rest need not go on.
  bool overhear(std::size_t from, const Transmit& sent) {
    Frame frame = parse_canonical(sent.frame).value();
    const Kind kind = kind_of(frame);
    if (!playing_) return std::holds_alternative<Data>(frame) || std::holds_alternative<Signed<Receipt>>(frame);

    each_signature(
        frame, [&](const Bytes& signature, const Bytes& body) { origins_.try_emplace(signature, Origin{from, body}); });
    for (const std::size_t to : mesh_[from].in_range) {
      if (!sent.to || *sent.to == mesh_[to].link.address) recording_[{kind, from, to}] = {from, to, frame};
    }
    return !withholding_ || !is_last_step_of_reply(from, frame);
  }

  // For those that the end of the scene asks for.
  static bool is_last_step_of_reply(std::size_t from, const Frame& frame) {
    const auto* envelope = std::get_if<Signed<Envelope>>(&frame);
    if (!envelope) return std::holds_alternative<Signed<Answer>>(frame);
    return (from == last && std::holds_alternative<Signed<RouteReply>>(envelope->body.message)) ||
           (from == first && std::holds_alternative<Signed<OrderReply>>(envelope->body.message));
  }

  // So that it is not taken for a replay.
  void renew(Frame& frame) const {
    each_part(frame, [&]<class T>(T& part) {
      if constexpr (requires { part.time; }) part.time = mesh_.time();
      if constexpr (std::same_as<T, Data>) part.sequence += inputs_ % inputs_per_scene;
      if constexpr (std::same_as<T, Receipt>) part.serial += inputs_ % inputs_per_scene;
    });
  }

  // One last edit, if two bytes are left over for it, is to the encoded frame.
  void send_frame(Recorded recorded, Reader& in) {
    auto& [from, to, frame] = recorded;
    const bool unedited = in.rest().empty();
    renew(frame);
    Edit edit;
    for (int i = 0; i < max_edits && in.rest().size() >= 3 && in.get(edit); ++i) edit.apply(frame);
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
    mesh_.inject(to, mesh_[from].link, bytes);
    if (unedited && counters.dropped(Drop::bad_signature) != forgeries) std::abort();  // this harness is broken
  }

  // Through the gateway, with the input laid over a good header.
  void send_packet(bool outbound, ByteView changes) {
    Bytes packet =
        outbound ? make_packet(address_of(alice), outside_, {}) : make_packet(outside_, address_of(alice), {});
    packet.resize(std::max(packet.size(), changes.size()));
    std::ranges::transform(changes, packet, packet.begin(), std::bit_xor<std::uint8_t>{});
    mesh_.send(outbound ? alice : harbour, packet);
  }

  // The provider has fuzzers of its own. OpenSSL's is not instrumented, and so is faster here.
  tools::Providers providers_{tools::ProviderChoice::default_only};
  Ledger ledger_{":memory:", Opening::or_create};
  Mesh mesh_{{.seed = 1, .algorithm = "prime256v1", .policy = {}}, ledger_};
  const Ip outside_ = ip_from(Bytes{192, 0, 2, 1});
  std::map<std::tuple<Kind, std::size_t, std::size_t>, Recorded> recording_;  // the last of each kind on each link
  std::map<Bytes, Origin> origins_;                                           // by signature
  std::uint32_t inputs_ = 0;
  bool playing_ = false;
  bool withholding_ = false;
};

}  // namespace
}  // namespace meshcrypt::scpd

// Defaults, which the command line overrides.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  static std::string flags[]{
      // The nodes keep state, which would set off a search of the whole heap after most inputs. There is one at exit.
      "-detect_leaks=0",
      // Weighing the inputs by their rare features would take longer than running them.
      "-entropic=0",
      // Room for several edits from the start.
      "-len_control=0",
      "-max_len=80",
  };
  static std::vector<char*> extended(*arguments, *arguments + *count + 1);
  for (std::string& flag : flags) extended.insert(extended.begin() + 1, flag.data());
  *count += std::size(flags);
  *arguments = extended.data();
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
