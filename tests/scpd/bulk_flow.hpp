// A download over two relays in a simulated mesh, for counting what the nodes spend on it. Each node takes all that a
// neighbour has sent it as one batch, as a busy daemon does.
#pragma once

#include <stdexcept>

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {

class BulkFlow {
 public:
  //  alice - first - last - bob
  //                   |
  //                harbour
  enum Member : std::size_t { harbour, alice, first, last, bob };

  BulkFlow() {
    for (const char* name : {"harbour", "alice", "first", "last", "bob"}) mesh.add(name, mesh.size() == harbour);
    for (const auto& [a, b] : {std::pair{alice, first}, {first, last}, {last, bob}, {last, harbour}}) {
      mesh.set_in_range(a, b, true);
    }
    mesh.run_for(1s);
    mesh.send(alice, packet(alice, bob, answer_size));
    mesh.send(bob, packet(bob, alice, answer_size));
    mesh.run_for(1s);
    mesh.on_deliver = [this](std::size_t station, const Bytes& /*packet*/) { delivered_ += station == bob; };
    mesh.on_transmit = [this](std::size_t from, const Transmit& sent) {
      for (std::size_t to = 0; to < mesh.size(); ++to) {
        if (sent.to == mesh[to].link.address) on_air_[{from, to}].push_back(to_bytes(sent.datagram));
      }
      return !sent.to;
    };
  }

  // At 100 Mbit/s. Bob answers each burst, or every second lone packet, as TCP does.
  void send(std::size_t bursts, std::size_t packets_in_each, std::size_t size) {
    const std::vector burst(packets_in_each, packet(alice, bob, size));
    delivered_ = 0;
    for (std::size_t i = 0; i < bursts; ++i) {
      mesh.send_together(alice, burst);
      carry();
      if (packets_in_each > 1 || i % 2 == 1) mesh.send(bob, packet(bob, alice, answer_size));
      carry();
      mesh.run_for(packets_in_each * full_datagram * 8us / 100);
      carry();
    }
    if (delivered_ != bursts * packets_in_each) throw std::runtime_error("packets have been lost or held up");
  }

 private:
  static constexpr std::size_t answer_size = 52;

  Bytes packet(Member from, Member to, std::size_t size) {
    return make_packet(mesh[from].setup.identity.address, mesh[to].setup.identity.address,
                       Bytes(size - packet_header_size));
  }

  void carry() {
    while (!on_air_.empty()) {
      const auto batch = on_air_.extract(on_air_.begin());
      mesh.inject_together(batch.key().second, mesh[batch.key().first].link, batch.mapped());
    }
  }

  Ledger ledger_{":memory:", Opening::or_create};
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Bytes>> on_air_;
  std::size_t delivered_ = 0;

 public:
  Mesh mesh{{}, ledger_};
};

}  // namespace meshcrypt::scpd
