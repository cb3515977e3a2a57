#include "tools/scpd/sim/mesh.hpp"

#include <openssl/x509v3.h>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/issue.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

tools::Terms years_round(Time time) {
  const auto seconds = std::chrono::floor<tools::Duration>(time);
  return {seconds - 24h, seconds + std::chrono::days{3650}};
}

std::pair<std::uint8_t, std::uint8_t> next_host(std::size_t stations) {
  return {static_cast<std::uint8_t>((stations + 1) >> 8), static_cast<std::uint8_t>(stations + 1)};
}

}  // namespace

Mesh::Mesh(const MeshOptions& options, Ledger& ledger)
    : ca_key(tools::generate_key(options.algorithm)),
      ca(tools::make_ca_certificate("Simulation", tools::Prefix::parse("10.77.0.0/16"), *ca_key,
                                    years_round(start_time))),
      options_(options),
      ledger_(ledger),
      random_(options.seed),
      keys_(std::make_shared<KeyRing>(limits::tickets)) {
  std::vector<tools::Certificate> cas;
  cas.emplace_back(tools::require(X509_dup(ca.get()), "copy a certificate"));
  admission = std::make_shared<Admission>(std::move(cas), /*allow_weak_keys=*/true);
}

std::size_t Mesh::add(const std::string& account, bool access_point, const Settings& settings) {
  const auto [high, low] = next_host(stations_.size());
  const tools::Identity identity{account, account, to_address(ip_from(Bytes{10, 77, high, low})), access_point};
  const tools::Key key = tools::generate_key(options_.algorithm);
  const Bytes certificate = to_bytes(
      tools::to_der(i2d_X509, *tools::make_node_certificate(identity, *key, years_round(start_time), *ca, *ca_key)));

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
                       uptime,
                       {},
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
  for (const auto& [one, other] : {std::pair{a, b}, {b, a}}) {
    if (in_range) {
      stations_[one].in_range.insert(other);
    } else {
      stations_[one].in_range.erase(other);
    }
  }
}

void Mesh::stop(std::size_t station) {
  stations_[station].node.reset();
  stations_[station].office.reset();
}

void Mesh::start(std::size_t station) {
  Station& starting = stations_[station];
  Setup& setup = starting.setup;
  open_office(starting);
  std::vector<Record> saved;
  saved.reserve(starting.disk.size());
  for (const auto& [key, value] : starting.disk) saved.push_back({key, value});
  setup.seed = random_();
  starting.node = std::make_unique<Node>(now_at(starting), setup, saved);
  call(station, [&](Node& node, Instant now) { node.set_interfaces(now, {starting.link}); });
}

void Mesh::reload(std::size_t station) {
  open_office(stations_[station]);
  call(station, [&](Node& node, Instant now) { node.reconfigure(now, stations_[station].setup); });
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
  input(*called.node, now_at(called));

  for (Action& action : called.node->take_actions()) {
    if (auto* transmission = std::get_if<Transmit>(&action)) {
      transmit(station, std::move(*transmission));
    } else if (const auto* delivery = std::get_if<Deliver>(&action); delivery && on_deliver) {
      on_deliver(station, delivery->packet);
    } else if (const auto* request = std::get_if<Consult>(&action)) {
      ask_office(station, [this, copy = *request](Office& office, Time now) {
        return office.answer({&copy, 1}, *admission, now);
      });
    } else if (const auto* review = std::get_if<Review>(&action)) {
      ask_office(station,
                 [this, copy = *review](Office& office, Time now) { return office.review(copy, *admission, now); });
    } else if (auto* line = std::get_if<Log>(&action)) {
      called.log.push_back(std::move(line->text));
    } else if (const auto* save = std::get_if<Save>(&action)) {
      for (const Record& record : save->records) {
        called.disk.erase(record.key);
        if (record.value) called.disk.emplace(record.key, *record.value);
      }
    }
  }

  const Duration tick_at = std::max(elapsed_, called.node->next_tick().time_since_epoch() - called.clock_offset);
  if (called.tick_at && *called.tick_at <= tick_at) return;
  called.tick_at = tick_at;
  after(tick_at - elapsed_, [this, station] {
    if (stations_[station].tick_at != elapsed_) return;
    stations_[station].tick_at.reset();
    call(station, &Node::tick);
  });
}

void Mesh::transmit(std::size_t from, Transmit transmission) {
  if (on_transmit && !on_transmit(from, transmission)) return;
  after(latency, [this, from, sent = std::move(transmission)] {
    for (const std::size_t receiver : stations_[from].in_range) {
      const bool addressed = !sent.to || *sent.to == stations_[receiver].link.address;
      if (addressed && random_.fraction() >= options_.loss) inject(receiver, stations_[from].link, sent.frame);
    }
  });
}

void Mesh::ask_office(std::size_t station, std::function<Report(Office&, Time)> question) {
  after(latency, [this, station, ask = std::move(question)] {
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
  call(station, [&](Node& node, Instant now) { node.on_packet(now, packet); });
}

void Mesh::inject(std::size_t station, const Link& from, ByteView frame) {
  call(station, [&](Node& node, Instant now) { node.on_frame(now, from, frame); });
}

void Mesh::run_for(Duration duration) {
  const Duration end = elapsed_ + duration;
  while (!events_.empty() && events_.begin()->first <= end) {
    const auto event = events_.extract(events_.begin());
    elapsed_ = event.key();
    event.mapped()();
  }
  elapsed_ = end;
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
