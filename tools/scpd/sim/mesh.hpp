// A whole network in one thread, on a virtual clock: real cores, keys and ledger, joined by pretended radios.
// Everything but key material and signature bytes follows from the seed.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/ledger/office.hpp"
#include "tools/scpd/node.hpp"
#include "tools/scpd/sim/air.hpp"

namespace meshcrypt::scpd {

struct MeshOptions {
  std::uint64_t seed = 1;
  std::string algorithm = "sect283k1";
  Policy policy{};
  Reach reach{};  // between stations that are in range
  bool shared_air = false;
  Stopwatch stopwatch = [] { return std::chrono::nanoseconds{}; };
  std::vector<tools::Prefix> networks{tools::Prefix::parse("10.77.0.0/16")};  // stations are added to that one
};

class Mesh {
 public:
  struct Station {
    Setup setup;
    Link link;                          // on its first interface; the address is the same on all
    std::vector<Interface> interfaces;  // these and the exits count when it starts or rescans
    Exits exits;
    Duration clock_offset;  // no two boards booted together
    std::map<Bytes, Bytes> disk;
    std::vector<std::string> log;
    Ledger* ledger;  // this and the policy count when an access point starts or reloads
    Policy policy;
    std::unique_ptr<Node> node;      // null while it is down
    std::unique_ptr<Office> office;  // at an access point that is up
    std::optional<Duration> tick_at;
    Duration wall_clock_error{};  // at an access point
  };

  Mesh(const MeshOptions& options, Ledger& ledger);

  // Issues a certificate, and starts the node. Stations are numbered from 0.
  std::size_t add(const std::string& account, bool access_point, const Settings& settings = {});
  // The same, with a copy of another's certificate, key and disk.
  std::size_t add_copy_of(std::size_t station);
  [[nodiscard]] Station& operator[](std::size_t station) { return stations_[station]; }
  [[nodiscard]] std::size_t size() const { return stations_.size(); }

  void set_in_range(std::size_t a, std::size_t b, bool in_range);
  // These two give both stations the interface, if they lack it. The first is for both ways.
  void connect(std::size_t a, std::size_t b, const std::optional<Reach>& reach, std::uint32_t interface = 1);
  void set_reach(std::size_t from, std::size_t to, const std::optional<Reach>& reach, std::uint32_t interface = 1);
  [[nodiscard]] const Air& air() const { return air_; }
  // As by a kill: only the disk is left.
  void stop(std::size_t station);
  void start(std::size_t station);
  // Takes up the station's interfaces and exits anew.
  void rescan(std::size_t station);
  // Takes up the station's setup and policy anew.
  void reload(std::size_t station);
  // The same, with another certificate.
  void take_up(std::size_t station, const Bytes& certificate);

  // The CA's CRL with this number, which revokes those stations' certificates.
  [[nodiscard]] CrlRef make_crl(std::int64_t number, const std::vector<std::size_t>& revoked) const;
  void give_crl(std::size_t access_point, const CrlRef& crl);

  // Hands a node a packet from its applications.
  void send(std::size_t station, ByteView packet);
  // Hands a node a datagram, as if it had come over the air.
  void inject(std::size_t station, const Link& from, ByteView datagram);
  // The same two, for several in one batch.
  void send_together(std::size_t station, std::span<const Bytes> packets);
  void inject_together(std::size_t station, const Link& from, std::span<const Bytes> datagrams);
  void run_for(Duration duration) { timeline_.run_for(duration); }

  [[nodiscard]] Time time() const { return start_time + timeline_.elapsed(); }
  [[nodiscard]] Instant now_at(const Station& station) const {
    return Instant{timeline_.elapsed() + station.clock_offset};
  }
  [[nodiscard]] NodeStatus status(std::size_t station);

  // Sees each datagram that is sent, and may change it, or return false to suppress it.
  std::function<bool(std::size_t from, Transmit& transmission)> on_transmit;
  std::function<void(std::size_t station, const Bytes& packet)> on_deliver;
  // Called as a node begins and ends the work on an input.
  std::function<void(std::size_t station, bool begins)> on_work;
  // Who access points register.
  std::shared_ptr<const Admission> admission;

  tools::Key ca_key;
  tools::Certificate ca;

 private:
  static constexpr Time start_time = std::chrono::sys_days{std::chrono::year{2030} / 1 / 1};

  Bytes issue_certificate(const tools::Identity& identity, EVP_PKEY& key);
  // Calls a node if it is up, and does what it asks.
  void call(std::size_t station, const std::function<void(Node&, Instant)>& input);
  void transmit(std::size_t from, Transmit transmission);
  std::size_t add_station(Setup setup, std::map<Bytes, Bytes> disk);
  void open_office(Station& station);
  void ask_office(std::size_t station, std::function<Report(Office&, Time)> question);

  MeshOptions options_;
  Ledger& ledger_;
  Random random_;
  std::shared_ptr<KeyRing> keys_;
  std::deque<Station> stations_;
  Timeline timeline_;
  Air air_;
  Actions spare_actions_;  // for their memory
};

// An IPv4 packet with a protocol number that is set aside for experiments (RFC 3692), and no checksum.
Bytes make_packet(const Ip& source, const Ip& destination, ByteView payload);
inline constexpr std::size_t packet_header_size = 20;

}  // namespace meshcrypt::scpd
