// Runs a simulated mesh through every kind of message, and prints each datagram on a line, as text2pcap reads it.
// With the argument "made-up" it prints only some that such a mesh does not send.
#include <cstdio>

#include "tools/common/pki/providers.hpp"
#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/datagram.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {
namespace {

void print_datagram(ByteView datagram) {
  std::printf("000000");
  for (const std::uint8_t byte : datagram) std::printf(" %02x", byte);
  std::printf("\n");
}

void print_frame(const Frame& frame) { print_datagram(encode_frame(frame)); }

Ip host(std::uint8_t number) { return ip_from(Bytes{10, 77, 9, number}); }

// Extensions, which no node makes yet, and the values that only a troubled or a crowded mesh has. Nothing is signed.
void print_made_up_frames() {
  const Extensions extensions{{{7, {0xca, 0xfe}}, {9, {}}}};
  const Receipt receipt{{{{}, 1, 1024, {}}, {}}, {}, 1024, 1, /*outdated=*/true, extensions};
  print_frame(ReturningReceipt{{receipt, {}}, {345, 678, 1400, {60, 99}}});
  const Particulars particulars{{0x11}, {0x22}, 3, 44, 55, {host(9)}, {TicketId{0x77}}, {{{host(8), 140, 3, 4}}}};
  print_frame(Signed<Petition>{{{}, {}, {}, 0, Inquiry{}, particulars, extensions}, {}});
  print_frame(Signed<Petition>{{{}, {}, {}, 0, Join{{}, {{host(7), 17, 5060, 5070}}}}, {}});
  Ticket ticket;
  ticket.household = {Ip{0xfd, 0x77}, {{ip_from(Bytes{192, 168, 2, 0}), 120}}};
  print_frame(Signed<Answer>{{{}, {}, Grant{{ticket, {}}, {}, {}}, {}, {0xce, 0x47}}, {}});
  const Signed<Answer> answer{{{}, {}, std::vector<Verdict>{{true, {0x88}, 4096}}, {{0x33}, {0x44}, {0x55, 0x66}}}, {}};
  print_frame(Note{Time{1s}, answer, {0x99}});
  print_frame(Data{{}, 1, 1024, {}, {}, {1, 2, 3, 4, 5, 6, 7, 8}});
  print_frame(Manifest{{}, 9, 2048, {0xa1, 0xa2}, {0x51}, {0x5e}, {0xc4}});
  print_frame(Listed{{0xf1}, 8, {0xc1, 0xc2}, true});
  print_frame(Acknowledgement{12, Time{2s}, 78, 34, 560, {{65535, 2}, {7, 1}}, {8, 7, 6, 5, 4, 3, 2, 1}});

  const Query query{{}, host(1), {}, /*thrifty=*/true, /*thorough=*/false, {host(2), host(3)}};
  print_frame(Signed<Call>{{Time{3s}, RouteRequest{{query, {}}, {}, 250, {host(4)}}}, {0xab}});
  print_frame(Note{{}, Signed<RouteReply>{{{}, {}, 260}, {}}});
  print_frame(Note{{}, Signed<RouteError>{{{}, 2, RouteError::Unpaid{}, 5}, {}}});
  print_frame(Note{{}, Signed<RouteError>{{{}, 3, RouteError::Congested{125'000, 9000}, 6}, {}}});
  const Announcement announcement{{}, {}, {}, {}, {}, {{true, false}, {false, true}}};
  print_frame(
      Note{{}, Beacon{{announcement, {}}, {TicketId{0xaa}}, 300, {TicketId{0xbb}}, 900, {}, {{0xcc}, 1400, 21}}});

  for (const Bytes& part : split(encode_frame(Data{{}, 2, 2048, Bytes(3000, 0xdd), {}}), 4321)) {
    print_datagram(numbered({500, false}, part));
  }
}

void record_frames() {
  const tools::Providers providers;
  Ledger ledger{":memory:", Opening::or_create};
  Mesh mesh{{}, ledger};
  mesh.on_transmit = [](std::size_t /*from*/, const Transmit& sent) {
    print_datagram(sent.datagram);
    return true;
  };
  const auto join_line = [&](const char* account) {
    const std::size_t station = mesh.add(account, mesh.size() == 0);
    if (station > 0) mesh.set_in_range(station - 1, station, true);
    mesh.run_for(1s);
    return station;
  };

  const std::size_t harbour = join_line("harbour");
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

  // A claim from before an upgrade, which the relay passes on unread.
  mesh.stop(relay);
  mesh[relay].disk[encode(record::claim, FlowId{})] = encode(KeptClaim{StoredClaim{{0xc1, 0xa1}}, mesh.time(), 1});
  mesh.start(relay);
  mesh.run_for(2s);

  // An account with no credit, for a stop list and a free flow.
  ledger.write([&] { ledger.post(credit_booking(mesh.time(), "broke", EntryKind::opening, 0, "")); });
  const std::size_t broke = mesh.add("broke", false);
  mesh.set_in_range(harbour, broke, true);
  mesh.run_for(3s);
  mesh.send(broke, make_packet(mesh[broke].setup.identity.address, mesh[harbour].setup.identity.address, Bytes(1004)));
  mesh.run_for(1s);

  // Enough entries for a second piece.
  mesh.give_crl(harbour, mesh.make_crl(7, std::vector(25, bob)));
  mesh.run_for(1s);

  // A denial: the access point stops trusting the CA after a node has started.
  const std::size_t stranger = mesh.add("stranger", false);
  mesh.admission = std::make_shared<Admission>(std::vector<tools::Certificate>{}, false);
  mesh.set_in_range(alice, stranger, true);
  mesh.run_for(4s);
}

}  // namespace
}  // namespace meshcrypt::scpd

int main(int count, char** arguments) try {
  if (count > 1 && arguments[1] == std::string_view{"made-up"}) {
    meshcrypt::scpd::print_made_up_frames();
  } else {
    meshcrypt::scpd::record_frames();
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
