// Runs a simulated mesh through every kind of message, and prints each frame on a line, as text2pcap reads it.
#include <cstdio>

#include "tools/common/pki/providers.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {
namespace {

bool print_frame(std::size_t /*from*/, const Transmit& sent) {
  std::printf("000000");
  for (const std::uint8_t byte : sent.frame) std::printf(" %02x", byte);
  std::printf("\n");
  return true;
}

void record_frames() {
  const tools::Providers providers;
  Ledger ledger{":memory:", Opening::or_create};
  Mesh mesh{{}, ledger};
  mesh.on_transmit = print_frame;
  const auto join_line = [&](const char* account) {
    const std::size_t station = mesh.add(account, mesh.size() == 0);
    if (station > 0) mesh.set_in_range(station - 1, station, true);
    mesh.run_for(1s);
    return station;
  };

  join_line("harbour");
  const std::size_t alice = join_line("alice");
  const std::size_t relay = join_line("relay");
  const std::size_t bob = join_line("bjørn");
  const Bytes packet = make_packet(mesh[alice].setup.identity.address, mesh[bob].setup.identity.address, Bytes(1004));
  mesh.send(alice, packet);
  mesh.run_for(3s);

  // A broken link, for probes and a route error.
  mesh.set_in_range(relay, bob, false);
  mesh.send(alice, packet);
  mesh.run_for(2s);

  // A denial: the access point stops trusting the CA after a node has started.
  const std::size_t stranger = mesh.add("stranger", false);
  mesh.admission = std::make_shared<Admission>(std::vector<tools::Certificate>{}, false);
  mesh.set_in_range(alice, stranger, true);
  mesh.run_for(4s);
}

}  // namespace
}  // namespace meshcrypt::scpd

int main() { meshcrypt::scpd::record_frames(); }
