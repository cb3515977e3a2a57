#include "tools/scpd/sim/mesh.hpp"

#include <openssl/x509v3.h>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/issue.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Duration office_delay = 2ms;

tools::Terms years_round(Time time) {
  const auto seconds = std::chrono::floor<tools::Duration>(time);
  return {seconds - 24h, seconds + std::chrono::days{3650}};
}

// The longest that is common, which comes out the same for any key and in any run.
int usual_signature_size(const std::string& algorithm, EVP_PKEY& key) {
  static std::map<std::string, int> sizes;
  if (!sizes.contains(algorithm)) {
    constexpr int tries = 200;
    std::map<int, int, std::greater<>> counts;
    Signer signer{key};
    for (std::uint32_t i = 0; i < tries; ++i) ++counts[static_cast<int>(signer.sign(encode(i)).size())];
    sizes[algorithm] = std::ranges::find_if(counts, [](const auto& each) { return each.second >= tries / 8; })->first;
  }
  return sizes[algorithm];
}

std::pair<std::uint8_t, std::uint8_t> next_host(std::size_t stations) {
  return {static_cast<std::uint8_t>((stations + 1) >> 8), static_cast<std::uint8_t>(stations + 1)};
}

}  // namespace

Mesh::Mesh(const MeshOptions& options, Ledger& ledger)
    : ca_key(tools::generate_key(options.algorithm)),
      ca(tools::make_ca_certificate("Simulation", options.networks, *ca_key, years_round(start_time))),
      options_(options),
      ledger_(ledger),
      random_(options.seed),
      keys_(std::make_shared<KeyRing>(limits::tickets)),
      air_(timeline_, random_(), options.shared_air,
           [this](Air::Radio from, std::size_t station, const Bytes& datagram) {
             const Link link{from.interface, stations_[from.station].link.address};
             if (std::ranges::count(stations_[station].interfaces, from.interface, &Link::interface) > 0)
               inject(station, link, datagram);
           }) {
  std::vector<tools::Certificate> cas;
  cas.emplace_back(tools::require(X509_dup(ca.get()), "copy a certificate"));
  admission = std::make_shared<Admission>(std::move(cas), /*allow_weak_keys=*/true);
}

std::size_t Mesh::add(const std::string& account, bool access_point, const Settings& settings) {
  const auto [high, low] = next_host(stations_.size());
  const tools::Identity identity{account, account, to_address(ip_from(Bytes{10, 77, high, low})), access_point};
  const tools::Key key = tools::generate_key(options_.algorithm);
  const Bytes certificate = issue_certificate(identity, *key);

  Setup setup{settings,
              admission,
              certificate,
              admission->require(certificate, time()),
              std::make_shared<Signer>(*key),
              keys_,
              0,
              "",
              options_.stopwatch};
  return add_station(std::move(setup), {});
}

// A signature in DER is now and then a byte shorter. That would change airtimes, and a run must repeat from its seed.
Bytes Mesh::issue_certificate(const tools::Identity& identity, EVP_PKEY& key) {
  for (;;) {
    const tools::Certificate certificate =
        tools::make_node_certificate(identity, key, years_round(start_time), *ca, *ca_key);
    const ASN1_BIT_STRING* signature = nullptr;
    X509_get0_signature(&signature, nullptr, certificate.get());
    if (ASN1_STRING_length(signature) == usual_signature_size(options_.algorithm, *ca_key))
      return to_bytes(tools::to_der(i2d_X509, *certificate));
  }
}

std::size_t Mesh::add_copy_of(std::size_t station) {
  return add_station(stations_[station].setup, stations_[station].disk);
}

std::size_t Mesh::add_station(Setup setup, std::map<Bytes, Bytes> disk) {
  const std::size_t number = stations_.size();
  const auto [high, low] = next_host(number);
  const Link link{1, {0xfe, 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, high, low}};
  const Duration uptime = 1min + Duration{random_() % 1'000'000'000};
  setup.boot_id = "of station " + std::to_string(number);
  stations_.push_back({std::move(setup),
                       link,
                       {Interface{link}},
                       {},
                       uptime,
                       std::move(disk),
                       {},
                       &ledger_,
                       options_.policy,
                       nullptr,
                       nullptr,
                       std::nullopt});
  start(number);
  return number;
}

void Mesh::set_in_range(std::size_t a, std::size_t b, bool in_range) {
  if (in_range != air_.reaches({a, 1}, b) || in_range != air_.reaches({b, 1}, a)) {
    connect(a, b, in_range ? std::optional{options_.reach} : std::nullopt);
  }
}

void Mesh::connect(std::size_t a, std::size_t b, const std::optional<Reach>& reach, std::uint32_t interface) {
  set_reach(a, b, reach, interface);
  set_reach(b, a, reach, interface);
}

void Mesh::set_reach(std::size_t from, std::size_t to, const std::optional<Reach>& reach, std::uint32_t interface) {
  air_.set_reach({from, interface}, to, reach);
  for (const std::size_t station : {from, to}) {
    Station& each = stations_[station];
    if (std::ranges::count(each.interfaces, interface, &Link::interface) > 0) continue;
    each.interfaces.push_back({{interface, each.link.address}});
    rescan(station);
  }
}

void Mesh::stop(std::size_t station) {
  stations_[station].node.reset();
  stations_[station].office.reset();
}

void Mesh::start(std::size_t station) {
  Station& starting = stations_[station];
  Setup& setup = starting.setup;
  if (!has_blake2b()) setup.hashing.blake2b = HashTimes::lacking;
  open_office(starting);
  std::vector<Record> saved;
  saved.reserve(starting.disk.size());
  for (const auto& [key, value] : starting.disk) saved.push_back({key, value});
  setup.seed = random_();
  starting.node = std::make_unique<Node>(now_at(starting), setup, saved);
  rescan(station);
}

void Mesh::rescan(std::size_t station) {
  call(station, [&](Node& node, Instant now) {
    node.set_exits(now, stations_[station].exits);
    node.set_interfaces(now, stations_[station].interfaces);
  });
}

void Mesh::reload(std::size_t station) {
  open_office(stations_[station]);
  call(station, [&](Node& node, Instant now) { node.reconfigure(now, stations_[station].setup); });
}

void Mesh::take_up(std::size_t station, const Bytes& certificate) {
  Setup& setup = stations_[station].setup;
  setup.identity = admission->require(certificate, std::nullopt);
  setup.certificate = certificate;
  if (stations_[station].node) reload(station);
}

void Mesh::open_office(Station& station) {
  const Setup& setup = station.setup;
  if (!setup.identity.access_point) return;
  station.office =
      std::make_unique<Office>(*station.ledger, station.policy, setup.certificate, setup.identity, setup.signer->key());
}

CrlRef Mesh::make_crl(std::int64_t number, const std::vector<std::size_t>& revoked) const {
  const auto now = std::chrono::floor<tools::Duration>(time());
  std::vector<tools::Certificate> certificates;
  std::vector<tools::Revoked> entries;
  for (const std::size_t station : revoked) {
    certificates.push_back(tools::certificate_from_der(as_text(stations_[station].setup.certificate)));
    entries.push_back({X509_get0_serialNumber(certificates.back().get()), now, CRL_REASON_KEY_COMPROMISE});
  }
  const tools::Crl crl = tools::make_crl(number, now, now + 24h, entries, *ca, *ca_key);
  return admission->check_crl(as_bytes(tools::to_der(i2d_X509_CRL, *crl)));
}

void Mesh::give_crl(std::size_t access_point, const CrlRef& crl) {
  call(access_point, [&](Node& node, Instant now) { node.on_crl(now, crl); });
}

void Mesh::call(std::size_t station, const std::function<void(Node&, Instant)>& input) {
  Station& called = stations_[station];
  if (!called.node) return;
  Actions actions = std::move(spare_actions_);
  if (on_work) on_work(station, true);
  input(*called.node, now_at(called));
  called.node->take_actions(actions);
  if (on_work) on_work(station, false);

  for (Action& action : actions) {
    if (auto* transmission = std::get_if<Transmit>(&action)) {
      transmit(station, std::move(*transmission));
    } else if (const auto* delivery = std::get_if<Deliver>(&action); delivery && on_deliver) {
      on_deliver(station, to_bytes(delivery->packet));
    } else if (const auto* request = std::get_if<Consult>(&action)) {
      ask_office(station, [this, copy = *request](Office& office, Time now) {
        return office.answer({&copy, 1}, *admission, now);
      });
    } else if (const auto* review = std::get_if<Review>(&action)) {
      ask_office(station,
                 [this, copy = *review](Office& office, Time now) { return office.review(copy, *admission, now); });
    } else if (const auto* renewal = std::get_if<Renewal>(&action)) {
      timeline_.after(office_delay, [this, station, copy = *renewal] { take_up(station, copy.certificate); });
    } else if (auto* line = std::get_if<Log>(&action)) {
      called.log.push_back(std::move(line->text));
    } else if (const auto* save = std::get_if<Save>(&action)) {
      for (const Record& record : save->records) {
        called.disk.erase(record.key);
        if (record.value) called.disk.emplace(record.key, *record.value);
      }
    }
  }
  spare_actions_ = std::move(actions);

  const Duration elapsed = timeline_.elapsed();
  const Duration tick_at = std::max(elapsed, called.node->next_tick().time_since_epoch() - called.clock_offset);
  if (called.tick_at && *called.tick_at <= tick_at) return;
  called.tick_at = tick_at;
  timeline_.after(tick_at - elapsed, [this, station] {
    if (stations_[station].tick_at != timeline_.elapsed()) return;
    stations_[station].tick_at.reset();
    call(station, &Node::tick);
  });
}

void Mesh::transmit(std::size_t from, Transmit transmission) {
  if (on_transmit && !on_transmit(from, transmission)) return;
  std::optional<std::size_t> to;
  if (transmission.to) to = (std::size_t{(*transmission.to)[14]} << 8 | (*transmission.to)[15]) - 1;  // by next_host()
  air_.send({from, transmission.interface}, to, to_bytes(transmission.datagram));
}

void Mesh::ask_office(std::size_t station, std::function<Report(Office&, Time)> question) {
  timeline_.after(office_delay, [this, station, ask = std::move(question)] {
    Office* office = stations_[station].office.get();
    std::optional<Report> report;
    try {
      if (office) report = ask(*office, time() + stations_[station].wall_clock_error);
    } catch (const tools::Error&) {
      return;  // the ledger is out of order, and it will be asked again
    }
    if (report) call(station, [&](Node& node, Instant now) { node.on_report(now, std::move(*report)); });
  });
}

void Mesh::send(std::size_t station, ByteView packet) {
  call(station, [&](Node& node, Instant now) { node.on_packet(now, Buffer{packet, packet_margins}); });
}

void Mesh::send_together(std::size_t station, std::span<const Bytes> packets) {
  call(station, [&](Node& node, Instant now) {
    for (const Bytes& packet : packets) node.on_packet(now, Buffer{packet, packet_margins});
  });
}

void Mesh::inject_together(std::size_t station, const Link& from, std::span<const Bytes> datagrams) {
  call(station, [&](Node& node, Instant now) {
    for (const Bytes& datagram : datagrams) node.on_datagram(now, from, datagram);
  });
}

void Mesh::inject(std::size_t station, const Link& from, ByteView datagram) {
  call(station, [&](Node& node, Instant now) { node.on_datagram(now, from, datagram); });
}

NodeStatus Mesh::status(std::size_t station) { return stations_[station].node->status(now_at(stations_[station])); }

Bytes make_packet(const Ip& source, const Ip& destination, ByteView payload) {
  Writer out;
  out.put(std::uint16_t{0x4500});
  out.put(static_cast<std::uint16_t>(packet_header_size + payload.size()));
  out.put(std::to_array<std::uint8_t>({0, 0, 0, 0, /*time to live*/ 64, /*protocol*/ 253, 0, 0}));
  out.append(to_address(source).bytes());
  out.append(to_address(destination).bytes());
  out.append(payload);
  return out.take();
}

}  // namespace meshcrypt::scpd
