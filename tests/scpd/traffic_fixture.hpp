// A simulated mesh of any shape, with applications that measure what it delivers.
#pragma once

#include <cmath>
#include <list>

#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/link/cost.hpp"

namespace meshcrypt::scpd {

inline constexpr std::uint8_t tcp = 6;
inline constexpr std::uint8_t udp = 17;
inline constexpr std::uint8_t syn = 0x02;
inline constexpr std::uint8_t ack = 0x10;

// An IPv4 packet with room for a TCP header, in which `serial` is the sequence number.
Bytes packet_of(const Connection& connection, std::uint32_t serial, std::size_t size, std::uint8_t flags = ack);

class TrafficTest : public MeshTest {
 protected:
  // Packets of one connection, at a steady rate.
  struct Stream {
    std::size_t from;
    Connection connection;
    Duration gap;
    std::size_t size;
    bool is_echoed;                       // so its delays are round trips
    std::vector<Time> sent{};             // by serial number
    std::map<std::uint32_t, Time> got{};  // the same
    Time next{};

    [[nodiscard]] double delivered() const {
      return static_cast<double>(got.size()) / static_cast<double>(sent.size());
    }
    [[nodiscard]] double delivered_within(Duration delay) const;
    // Between arrivals, and from the first sending and to the last.
    [[nodiscard]] Duration longest_gap() const;
    [[nodiscard]] double mbit() const;
  };

  // Station 0 is the access point. No two are in range yet, and no frame is recorded unless `overheard`.
  void add_stations(std::size_t count, bool overheard = false);
  void chain(const std::vector<std::size_t>& stations, const Reach& reach = {});

  Stream& ping(std::size_t from, std::size_t to, Duration gap = 100ms);
  Stream& stream(std::size_t from, std::size_t to, double mbit);
  // Runs all streams, and then gives their last packets a second to arrive.
  void play(Duration duration);
  // The same, with no pause at the end.
  void play_on(Duration duration);

  // Until the condition holds, or two minutes.
  Duration time_until(const std::function<bool()>& condition);
  Duration time_to_register();
  [[nodiscard]] RouteStatus route(std::size_t from, std::size_t to);
  // As stations.
  [[nodiscard]] std::vector<std::size_t> relays(std::size_t from, std::size_t to);
  [[nodiscard]] LinkStatus link(std::size_t from, std::size_t to, std::uint32_t interface = 1);
  [[nodiscard]] std::uint64_t dropped_by_all(Drop reason);

  std::list<Stream> streams;

 private:
  void on_deliver(std::size_t station, const Bytes& packet);
};

}  // namespace meshcrypt::scpd
