#include "tests/scpd/traffic_fixture.hpp"

namespace meshcrypt::scpd {

Bytes packet_of(const Connection& connection, std::uint32_t serial, std::size_t size, std::uint8_t flags) {
  constexpr std::uint8_t header_words = 5 << 4;
  Bytes payload =
      encode(connection.source_port, connection.destination_port, serial, std::uint32_t{}, header_words, flags);
  payload.resize(size - packet_header_size);
  Bytes packet = make_packet(connection.ends.source, connection.ends.destination, payload);
  packet[9] = connection.protocol;
  return packet;
}

double TrafficTest::Stream::delivered_within(Duration delay) const {
  const auto in_time =
      std::ranges::count_if(got, [&](const auto& each) { return each.second - sent[each.first] < delay; });
  return static_cast<double>(in_time) / static_cast<double>(sent.size());
}

Duration TrafficTest::Stream::longest_gap() const {
  std::set<Time> times{sent.front(), sent.back()};
  for (const auto& [serial, time] : got) times.insert(time);
  Duration longest{};
  Time last = sent.front();
  for (const Time time : times) longest = std::max(longest, time - std::exchange(last, time));
  return longest;
}

double TrafficTest::Stream::mbit() const {
  const auto in_time = std::ranges::count_if(got, [&](const auto& each) { return each.second <= sent.back(); });
  return static_cast<double>(in_time) * static_cast<double>(8 * size) /
         static_cast<double>((sent.back() - sent.front()) / 1us);
}

void TrafficTest::add_stations(std::size_t count, bool overheard) {
  begin();
  streams.clear();
  if (!overheard) mesh->on_transmit = nullptr;
  mesh->on_deliver = [this](std::size_t station, const Bytes& packet) { on_deliver(station, packet); };
  while (mesh->size() < count) mesh->add("node" + std::to_string(mesh->size()), mesh->size() == 0, settings);
}

void TrafficTest::chain(const std::vector<std::size_t>& stations, const Reach& reach) {
  for (std::size_t i = 1; i < stations.size(); ++i) mesh->connect(stations[i - 1], stations[i], reach);
}

TrafficTest::Stream& TrafficTest::ping(std::size_t from, std::size_t to, Duration gap) {
  const auto port = static_cast<std::uint16_t>(1000 + streams.size());
  return streams.emplace_back(Stream{from, {{address_of(from), address_of(to)}, udp, port, 7}, gap, 84, true});
}

TrafficTest::Stream& TrafficTest::stream(std::size_t from, std::size_t to, double mbit) {
  Stream& bulk = ping(from, to, Duration{std::llround(8 * mesh_mtu / mbit)});
  bulk.size = mesh_mtu;
  bulk.is_echoed = false;
  return bulk;
}

void TrafficTest::on_deliver(std::size_t station, const Bytes& packet) {
  const Connection connection = parse_packet(packet).value().connection();
  std::uint32_t serial = 0;
  std::ignore = Reader{ByteView{packet}.subspan(packet_header_size + 4)}.get(serial);
  for (Stream& each : streams) {
    if (each.is_echoed && connection == each.connection)
      return mesh->send(station, packet_of(connection.reversed(), serial, each.size));
    if (connection != (each.is_echoed ? each.connection.reversed() : each.connection)) continue;
    EXPECT_TRUE(each.got.emplace(serial, mesh->time()).second) << "delivered twice";
    return;
  }
  delivered[station].push_back(packet);
}

void TrafficTest::play_on(Duration duration) {
  const Time end = mesh->time() + duration;
  for (Stream& each : streams) each.next = std::max(each.next, mesh->time());
  for (;;) {
    Stream& due = *std::ranges::min_element(streams, {}, &Stream::next);
    run_for(std::min(due.next, end) - mesh->time());
    if (due.next >= end) return;
    due.next += due.gap;
    due.sent.push_back(mesh->time());
    mesh->send(due.from, packet_of(due.connection, static_cast<std::uint32_t>(due.sent.size() - 1), due.size));
  }
}

void TrafficTest::play(Duration duration) {
  play_on(duration);
  run_for(1s);
}

Duration TrafficTest::time_until(const std::function<bool()>& condition) {
  const Time start = mesh->time();
  while (!condition() && mesh->time() - start < 2min) streams.empty() ? run_for(100ms) : play_on(100ms);
  return mesh->time() - start;
}

Duration TrafficTest::time_to_register() {
  std::size_t registered = 0;
  return time_until([&] {
    while (registered < mesh->size() && mesh->status(registered).ticket) ++registered;
    return registered == mesh->size();
  });
}

RouteStatus TrafficTest::route(std::size_t from, std::size_t to) {
  for (RouteStatus& each : mesh->status(from).routes) {
    if (each.hops.back() == address_of(to)) return std::move(each);
  }
  return {};
}

std::vector<std::size_t> TrafficTest::relays(std::size_t from, std::size_t to) {
  std::vector<std::size_t> stations;
  for (const Ip& hop : route(from, to).hops) {
    if (hop != address_of(to)) stations.push_back(hop.back() - 1U);
  }
  return stations;
}

LinkStatus TrafficTest::link(std::size_t from, std::size_t to, std::uint32_t interface) {
  for (const LinkStatus& each : mesh->status(from).links) {
    if (each.neighbour == address_of(to) && each.link.interface == interface) return each;
  }
  return {};
}

std::uint64_t TrafficTest::dropped_by_all(Drop reason) {
  std::uint64_t sum = 0;
  for (std::size_t station = 0; station < mesh->size(); ++station) sum += counters(station).dropped(reason);
  return sum;
}

}  // namespace meshcrypt::scpd
