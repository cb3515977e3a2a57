// The protocol core. It does no I/O: frames, packets and the time go in, and actions come out. The daemon and the
// simulator are two shells round it.
#pragma once

#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/datapath/threads.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {

// What a shell starts a node with.
struct Setup {
  Settings settings;
  std::shared_ptr<const Admission> admission;
  Bytes certificate;
  Principal identity;
  std::shared_ptr<Signer> signer;
  std::shared_ptr<KeyRing> keys;  // nodes on one thread may share one
  std::uint64_t seed = 0;         // for jitter and petitions' nonces; keys come from OpenSSL's generator
  std::string boot_id;            // readings of the steady clock are comparable while this stays the same
  Stopwatch stopwatch = nullptr;  // times signatures for the status, and decides nothing
  HashTimes hashing{};
  std::shared_ptr<Threads> threads{};  // or all is done on the caller's
};

class Node {
 public:
  // `saved` is what earlier Save actions have left.
  Node(Instant now, Setup setup, std::span<const Record> saved);
  ~Node();

  // Those that are up, each with this node's link-local address.
  void set_interfaces(Instant now, std::vector<Interface> interfaces);
  // An access point's ways out of the mesh.
  void set_exits(Instant now, const Exits& exits);

  // Takes new settings, CAs, certificate and key, for the same address and role, and registers again. Open flows go on
  // under the tickets that they began with.
  void reconfigure(Instant now, Setup setup);

  void on_datagram(Instant now, const Link& from, ByteView datagram);
  // An IP packet from an application or, at a gateway, from the fixed network. With packet_margins it is not copied.
  void on_packet(Instant now, Buffer packet);
  // The Office's reply to Consult actions, or to a Review.
  void on_report(Instant now, Report report);
  // A CRL that an access point's operator has given it.
  void on_crl(Instant now, const CrlRef& crl);
  // The wall clock of an access point. If that has been set since, the node takes the operator's time anew.
  void on_wall_clock(Instant now, Time time);

  // To be called at next_tick(), which any other call may bring forward. That is to be read after take_actions().
  void tick(Instant now);
  [[nodiscard]] Instant next_tick() const;

  // Saves now what would be saved within the next half minute.
  void flush(Instant now);

  // Someone is looking at the balance, or has changed one. An access point reads all of them again.
  void inquire(Instant now);
  // Someone is looking at the member's page. The status has the history once the access point has answered.
  void ask_for_history(Instant now);

  // For an action that the shell has had to drop.
  void count(Drop reason);

  // After each batch of other calls, whose packets it signs and checks together. The memory of `actions` is used again.
  void take_actions(Actions& actions);
  [[nodiscard]] NodeStatus status(Instant now);
  [[nodiscard]] const Counters& counters() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace meshcrypt::scpd
