// Parses the input as a frame and as an IP packet. It is also read as edits to a frame recorded from a running mesh,
// and the result goes to a node of that mesh, sealed by its neighbour: so it reaches the code behind the signatures.
#include <cstdlib>

#include "tools/common/providers.hpp"
#include "tools/scpd/ledger/sqlite_ledger.hpp"
#include "tools/scpd/sim/mesh.hpp"
#include "tools/scpd/wire/codec.hpp"

namespace meshcrypt::scpd {
namespace {

std::optional<Frame> parse_canonical(ByteView bytes) {
  auto frame = parse_frame(bytes);
  if (frame && !std::ranges::equal(encode_frame(*frame), bytes)) std::abort();
  return frame;
}

class LiveMesh {
 public:
  LiveMesh() {
    mesh_.on_transmit = [this](std::size_t from, const Transmit& sent) {
      recording_.emplace_back(from, sent.frame);
      return true;
    };
    for (std::size_t i = 0; i < stations; ++i) mesh_.add("node" + std::to_string(i), i == 0);
    for (std::size_t i = 1; i < stations; ++i) mesh_.set_in_range(i - 1, i, true);
    mesh_.run_for(1s);
    mesh_.send(1, make_packet(mesh_[1].setup.identity.address, mesh_[3].setup.identity.address, {}));
    mesh_.run_for(3s);
    mesh_.set_in_range(2, 3, false);
    mesh_.send(1, make_packet(mesh_[1].setup.identity.address, mesh_[3].setup.identity.address, {}));
    mesh_.run_for(2s);
    mesh_.set_in_range(2, 3, true);
    mesh_.on_transmit = nullptr;
  }

  void feed(ByteView input) {
    Reader in{input};
    std::uint8_t which = 0;
    std::uint8_t receiver = 0;
    if (!in.get(which) || !in.get(receiver)) return;
    auto [sender, bytes] = recording_[which % recording_.size()];
    std::uint16_t offset = 0;
    for (std::uint8_t change = 0; in.get(offset) && in.get(change);) bytes[offset % bytes.size()] ^= change;

    auto frame = parse_canonical(bytes);
    if (!frame) return;
    Signer& signer = *mesh_[sender].setup.signer;
    if (auto* envelope = std::get_if<Signed<Envelope>>(&*frame)) {
      envelope->body.time = mesh_.time();
      *envelope = sign(signer, envelope->body);
    } else if (auto* petition = std::get_if<Signed<Petition>>(&*frame)) {
      petition->body.time = mesh_.time();
      *petition = sign(signer, petition->body);
    }
    mesh_.inject(receiver % stations, mesh_[sender].link, encode_frame(*frame));
    mesh_.send(receiver % stations, input);
    mesh_.run_for(20ms);
  }

 private:
  static constexpr std::size_t stations = 4;

  tools::Providers providers_;
  std::unique_ptr<Ledger> ledger_ = open_sqlite_ledger(":memory:", tools::Database::Open::or_create);
  Mesh mesh_{{.seed = 1, .algorithm = "prime256v1", .policy = {}}, *ledger_};
  std::vector<std::pair<std::size_t, Bytes>> recording_;
};

}  // namespace
}  // namespace meshcrypt::scpd

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::scpd;
  static LiveMesh mesh;
  parse_canonical({data, size});
  parse_packet({data, size});
  mesh.feed({data, size});
  return 0;
}
