// usage: relay_probe PACKETS_IN_A_BURST
//
// For the ARM model. Marks all that the first relay of a bulk flow does, and counts it for each full packet. That takes
// in its share of receipts, of acknowledgements on the links, and of TCP's.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>

#include "bench/trace/marker.h"
#include "tests/scpd/bulk_flow.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/protocol/datagram.hpp"

int main(int count, char** arguments) try {
  using namespace meshcrypt::scpd;
  if (count != 2) throw std::runtime_error("usage: relay_probe PACKETS_IN_A_BURST");
  const std::size_t packets = std::stoul(arguments[1]);
  const std::size_t size = packet_mtu(full_datagram, packets == 1 ? usual_data_overhead : Listed::overhead);
  const std::size_t bursts = 1000 / packets;  // for several receipts

  const meshcrypt::tools::Providers providers;
  BulkFlow flow;
  if (signing_provider(*flow.mesh.ca_key) != "meshcrypt") throw std::runtime_error("another provider has answered");
  flow.send(64, packets, size);  // until the keys have earned their tables

  syscall(SYS_getppid, TRACE_MARKER, 0);
  syscall(SYS_getppid, TRACE_PAUSE, 1);
  flow.mesh.on_work = [](std::size_t station, bool begins) {
    if (station == BulkFlow::first) syscall(SYS_getppid, TRACE_PAUSE, !begins);
  };
  flow.send(bursts, packets, size);
  syscall(SYS_getppid, TRACE_MARKER, bursts * packets);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
