// Holds the key of every link in a simulated mesh, as the members themselves would if they were dishonest. It puts its
// own ephemeral key into each greeting, under the member's signature, and so has to seal all that follows anew.
#pragma once

#include <cstdlib>

#include "tools/scpd/link/reassembly.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {

class LinkTap {
 public:
  // Sees each frame as its recipient will, and returns false to withhold it.
  using Listener = std::function<bool(std::size_t from, const Transmit& sent, const Frame& frame)>;

  // A frame that was split goes on whole, so the mesh's links must have room for any.
  LinkTap(Mesh& mesh, Listener listener) : mesh_(mesh), listener_(std::move(listener)) {
    mesh_.on_transmit = [this](std::size_t from, Transmit& sent) { return pass(from, sent); };
  }

  // Whatever is in the seal already is taken for the bits to spoil in it.
  void seal(Frame& frame, std::size_t from, const Ip& link_address, std::size_t to) {
    const auto add_to = [&](auto* message) {
      LinkKey* key = message ? key_of(from, to) : nullptr;
      if (!key) return;
      std::ranges::transform(key->seal_of(*message, link_address, mesh_[to].link.address), message->seal,
                             message->seal.begin(), std::bit_xor<std::uint8_t>{});
    };
    add_to(std::get_if<Note>(&frame));
    add_to(std::get_if<Acknowledgement>(&frame));
  }

  static void clear_seal(Frame& frame) {
    if (auto* note = std::get_if<Note>(&frame)) note->seal = {};
    if (auto* acknowledgement = std::get_if<Acknowledgement>(&frame)) acknowledgement->seal = {};
  }

  // Of the datagrams that a member has sent to a link address.
  [[nodiscard]] std::uint16_t last_number(std::size_t from, const Ip& to) { return numbers_[{from, to}]; }

 private:
  // The number of a withheld frame still arrives, so that the link stays up and repeats nothing.
  bool pass(std::size_t from, Transmit& sent) {
    const auto [numbering, part, content] = parse_datagram(sent.datagram).value();
    if (numbering) numbers_[{from, sent.to.value()}] = numbering->number;
    Bytes bytes = part ? parts_.add(mesh_.now_at(mesh_[0]), mesh_[from].link, *part, content).value_or(Bytes{})
                       : to_bytes(content);
    if (!bytes.empty()) {
      Frame frame = parse_frame(bytes).value();
      if (encode_frame(frame) != bytes) std::abort();
      take_over(from, sent, frame);
      bytes = listener_(from, sent, frame) ? encode_frame(frame) : Bytes{};
    } else if (!part) {
      return true;
    }
    sent.datagram = numbering ? numbered(*numbering, bytes) : Buffer{bytes};
    return !sent.datagram.empty();
  }

  static Greeting* greeting_in(Control& message) {
    if (auto* beacon = std::get_if<Beacon>(&message)) return &beacon->greeting;
    if (auto* echo = std::get_if<Echo>(&message)) return echo;
    return std::get_if<Probe>(&message);
  }

  void take_over(std::size_t from, const Transmit& sent, Frame& frame) {
    auto* envelope = std::get_if<Signed<Envelope>>(&frame);
    if (Greeting* greeting = envelope ? greeting_in(envelope->body.message) : nullptr) {
      End& end = ends_[from];
      if (end.ephemeral != greeting->key) end = {greeting->key, {}};
      greeting->key = ephemeral_.public_key();
      envelope->signature = mesh_[from].setup.signer->sign(signed_bytes(envelope->body));
    }
    clear_seal(frame);
    for (std::size_t to = 0; to < mesh_.size(); ++to) {
      if (sent.to == mesh_[to].link.address) seal(frame, from, mesh_[from].link.address, to);
    }
  }

  // The one that `to` has for that neighbour. Null until it has greeted anyone.
  LinkKey* key_of(std::size_t from, std::size_t to) {
    End& end = ends_[to];
    std::optional<LinkKey>& key = end.keys[from];
    if (!key && !end.ephemeral.empty()) {
      key = LinkKey::agree(ephemeral_, end.ephemeral, mesh_[from].setup.identity.address,
                           mesh_[to].setup.identity.address);
    }
    return key ? &*key : nullptr;
  }

  struct End {
    Bytes ephemeral;
    std::map<std::size_t, std::optional<LinkKey>> keys;  // by neighbour
  };

  Mesh& mesh_;
  Listener listener_;
  const Ephemeral ephemeral_;
  Reassembly parts_{limits::parts};
  std::map<std::size_t, End> ends_;
  std::map<std::pair<std::size_t, Ip>, std::uint16_t> numbers_;
};

}  // namespace meshcrypt::scpd
