// A simulated mesh, with what a test needs to play its dishonest members.
#pragma once

#include <gtest/gtest.h>

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/ledger/audit.hpp"
#include "tools/scpd/link/reassembly.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {

// Loads the provider, once for the whole program.
void use_provider();

// Null unless it is an envelope, a note or a call.
const Control* message_in(const Frame& frame);

// The control message in a frame, if it is of this kind.
template <class Message>
const Message* control_in(const Frame& frame) {
  return std::get_if<Message>(message_in(frame));
}

bool carries_claims(const Frame& frame);

// The sequence number of a packet, lone or listed. 0 for any other frame.
std::uint32_t packet_number(const Frame& frame);

// Calls use() on a frame that has a voucher: a lone packet, or a manifest.
void if_vouched(auto& frame, const auto& use) {
  if (auto* data = std::get_if<Data>(&frame)) use(*data);
  if (auto* manifest = std::get_if<Manifest>(&frame)) use(*manifest);
}

inline const Ip outside_host = ip_from(Bytes{192, 0, 2, 1});

class MeshTest : public testing::Test {
 protected:
  // The stations of line_up():  alice - first - last - bob
  //                                             |
  //                                          harbour
  enum Member : std::size_t { harbour, alice, first, last, bob };
  static constexpr std::size_t packet_size = 1024;  // so that a packet costs exactly the price of a KiB

  struct Heard {
    std::size_t from;
    Frame frame;
  };

  // MESHCRYPT_SEED in the environment gives the meshes another seed, with which to look for rarer faults.
  // MESHCRYPT_BURST sets `together`.
  void SetUp() override;
  // Whatever a test has done, the books must sum to zero and pass the audit.
  void TearDown() override;

  // Starts with no stations, and a new ledger.
  void begin(const std::string& ledger_path = ":memory:");
  void line_up(const std::string& ledger_path = ":memory:");
  // Adds a station in range of one other, and lets it register.
  std::size_t join(const std::string& account, std::size_t neighbour);
  // The same for an access point, with the mesh's ledger or with one of its own.
  std::size_t add_access_point(const std::string& name, std::size_t neighbour, Ledger* own = nullptr);
  // Gives a running station a new certificate.
  void renew(std::size_t station, EVP_PKEY& key, tools::Time not_after);
  void run_for(Duration duration) { mesh->run_for(duration); }

  [[nodiscard]] const Ip& address_of(std::size_t station) { return (*mesh)[station].setup.identity.address; }
  // Each has a payload of its own.
  Bytes next_packet(const Ip& source, const Ip& destination);
  // Returns the packets, once they have had time to arrive and be receipted.
  std::vector<Bytes> talk(std::size_t from, std::size_t to, int packets, Duration gap = 10ms);

  [[nodiscard]] const Counters& counters(std::size_t station) { return (*mesh)[station].node->counters(); }
  [[nodiscard]] Account account(const std::string& name) { return ledger->account(name).value(); }
  // Since the account was opened.
  [[nodiscard]] Money gain(const std::string& name) { return account(name).balance - options.policy.opening_balance(); }

  void credit(const std::string& name, Money amount);
  // In the station's log.
  std::ptrdiff_t lines_with(std::size_t station, std::string_view text);

  // In the order sent.
  template <class Content>
  std::vector<Content> sent_by(std::size_t station) {
    std::vector<Content> found;
    for (const auto& [from, frame] : air) {
      const Content* content = nullptr;
      if constexpr (std::same_as<Content, Signed<Receipt>>) {
        content = std::get_if<ReturningReceipt>(&frame);
      } else if constexpr (std::is_constructible_v<Frame, Content>) {
        content = std::get_if<Content>(&frame);
      } else {
        content = control_in<Content>(frame);
      }
      if (content && from == station) found.push_back(*content);
    }
    return found;
  }

  // What a station can do with its own secrets.
  template <class Body>
  Signed<Body> signed_by(std::size_t station, Body body) {
    return sign(*(*mesh)[station].setup.signer, std::move(body));
  }
  Signed<Ticket> ticket_of(std::size_t station) { return sent_by<Signed<Envelope>>(station).back().body.sender; }
  ChainKey chain_key_of(std::size_t station);
  Signed<Envelope> envelope_from(std::size_t station, Control message);
  void inject(std::size_t from, std::size_t to, const Frame& frame);

  // Offers a neighbour a bulletin, and sends it whole.
  void push(std::size_t from, std::size_t to, const Edition& edition, ByteView bytes);

  // A flow whose source the test plays.
  struct HandFlow {
    std::vector<std::size_t> route;
    FlowId id;
    std::optional<FlowCipher> cipher;  // none if the order has had no reply
    Ip source;                         // in its packets
    std::uint32_t sequence = 0;
  };
  HandFlow order_by_hand(const std::vector<std::size_t>& route, bool free = false);
  // A packet whose voucher is for so many packets in all.
  void send_by_hand(HandFlow& flow, const Ip& destination, std::uint64_t declared, std::size_t signer);

  // An honest claim on the last order that alice sent, by the station at this position of its route.
  Claim claim_by(std::size_t station, std::uint8_t position, const Signed<Receipt>& receipt);
  // Straight to the access point.
  Verdict file(const Claim& claim);

  MeshOptions options{.reach = {.mtu = max_frame_size}};  // so that a frame that is tampered with need not be split
  Settings settings;
  int together = 1;  // the packets that talk() sends at once
  std::unique_ptr<Ledger> ledger;
  std::unique_ptr<Mesh> mesh;
  // May change a frame as it is sent, or return false to suppress it. That is its sender's doing, so the link does not
  // repeat it.
  std::function<bool(std::size_t from, Frame& frame)> tamper;
  // These fetch no CRL and no stop list, as a dishonest node would not.
  std::set<std::size_t> deaf;
  std::vector<Heard> air;
  std::map<std::size_t, std::vector<Bytes>> delivered;
  bool books_are_sound = true;

 private:
  bool overhear(std::size_t from, Transmit& transmission);

  std::optional<Reassembly> parts_;
  std::uint32_t packets_made_ = 0;
  Duration stamp_lead_{};
};

// A folder that is removed with its contents.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  [[nodiscard]] std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

}  // namespace meshcrypt::scpd
