// Empty places for ledgers, and genuine claims to fill them with. For programs that run under with-postgres.
#pragma once

#include <cstdlib>

#include "tools/scpd/ledger/sql/postgres_connection.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {

inline std::string scratch_setting(const char* name) {
  const char* value = std::getenv(name);
  if (!value) throw tools::Error("run this program through tests/ledger/with-postgres");
  return value;
}

// The engine is "sqlite" or "postgres".
inline std::string new_location(std::string_view engine) {
  static int count = 0;
  const std::string name = "ledger" + std::to_string(++count);
  if (engine == "sqlite") return scratch_setting("SCRATCH_FOLDER") + "/" + name;
  const std::string server = scratch_setting("SCRATCH_POSTGRES");
  PostgresConnection{server + "postgres"}.script("CREATE DATABASE " + name);
  return server + name;
}

// With indexes, free space and dead rows, but without the journal, which is reused.
inline std::int64_t size_on_disk(const std::string& location) {
  const char* query = names_server(location) ? "SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class"
                                               " WHERE relnamespace = 'scpd'::regnamespace AND relkind = 'r'"
                                             : "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
  return std::get<std::int64_t>(open_engine(location, Opening::existing, {})->query(query, {}).at(0).at(0));
}

// The worst case, and one that does not depend on when the server's autovacuum wakes.
inline void forbid_vacuum(const std::string& location) {
  if (!names_server(location)) return;
  for (const std::string table : {"accounts", "bookings", "evidence", "entries"}) {
    PostgresConnection{location}.script("ALTER TABLE scpd." + table + " SET (autovacuum_enabled = off)");
  }
}

// An access point and its registered customers, whose accounts are named "0", "1" and so on.
class Workload {
 public:
  static constexpr std::uint64_t step = 1024;
  static constexpr Duration flow_life = limits::order_life - limits::order_overlap;

  Workload(Ledger& ledger, std::size_t customers) : mesh_({}, ledger) {
    for (std::size_t i = 0; i < customers; ++i) mesh_.add(std::to_string(i), false);
    mesh_.add("quay", true);
    for (std::size_t i = 0; i < customers; ++i) {
      const Consult join = consult(i, Join{Ephemeral{}.public_key()});
      const Report report = office(ledger).answer({&join, 1}, admission(), mesh_.time());
      const Ticket& ticket = std::get<Grant>(report.answers.at(0).answer.body.outcome).ticket.body;
      tickets_.push_back(ticket_id(ticket));
      chain_keys_.emplace_back(chain_key_for(*ledger.secret(ticket.terms.secret), tickets_.back()));
    }
  }

  [[nodiscard]] const Admission& admission() const { return *mesh_.admission; }

  Office office(Ledger& ledger) {
    const Mesh::Station& quay = mesh_[mesh_.size() - 1];
    return {ledger, {}, quay.setup.certificate, quay.setup.identity, quay.setup.signer->key()};
  }

  // For the first `steps` KiB of a flow. Flow n goes from customer n over the next two to the one after, in a ring.
  Claim claim(std::uint32_t flow, std::uint32_t steps) {
    const auto at = [&](std::size_t hop) { return (flow + hop) % tickets_.size(); };
    Signer& source = *mesh_[at(0)].setup.signer;
    Order order{{tickets_[at(0)], tickets_[at(1)], tickets_[at(2)], tickets_[at(3)]}, mesh_.time(), encode(flow)};
    order.ephemeral.resize(Ephemeral::public_key_size);  // so that the claim has its real size
    const Voucher voucher{id_of(order), steps, steps * step, {}};
    const Tag chain = chain_keys_[at(2)].extend(chain_keys_[at(1)].extend(chain_keys_[at(0)].start(voucher)));
    const Receipt receipt{sign(source, voucher), chain, voucher.sent, steps};
    return {sign(source, order), sign(*mesh_[at(3)].setup.signer, receipt), 2, chain_keys_[at(2)].prove(voucher)};
  }

  // In full petitions, so many to a commit. Throws unless each claim is acknowledged as booked.
  void file(Office& office, std::span<const Claim> claims, std::size_t petitions = Office::max_group) {
    while (!claims.empty()) {
      std::vector<Consult> group;
      while (!claims.empty() && group.size() < petitions) {
        const auto some = claims.first(std::min(claims.size(), limits::claims_per_petition));
        group.push_back(consult(group.size() % tickets_.size(), std::vector<AnyClaim>(some.begin(), some.end())));
        claims = claims.subspan(some.size());
      }
      for (const Downlink& reply : office.answer(group, admission(), now()).answers) {
        for (const Verdict& verdict : std::get<std::vector<Verdict>>(reply.answer.body.outcome)) {
          if (!verdict.booked) throw std::logic_error("a genuine claim was rejected");
        }
      }
    }
  }

  // Files what a steady ping between two members gives: a flow in each direction, each replaced before its order ends.
  void ping_for(Office& office, Duration duration, Duration between_claims) {
    for (const Duration end = waited_ + duration; waited_ < end; waited_ += between_claims) {
      const auto flow = static_cast<std::uint32_t>(waited_ / flow_life) * 4;
      const auto steps = static_cast<std::uint32_t>(waited_ % flow_life / between_claims) + 1;
      file(office, std::vector{claim(flow, steps), claim(flow + 3, steps)}, 1);
    }
  }

  // Moves on the clock by which claims are filed.
  void wait(Duration duration) { waited_ += duration; }
  [[nodiscard]] Time now() const { return mesh_.time() + waited_; }

 private:
  Consult consult(std::size_t customer, decltype(Petition::request) request) {
    const Setup& setup = mesh_[customer].setup;
    return {{},
            {setup.certificate, {}, now(), 0, std::move(request)},
            {setup.identity.name, setup.identity.account, setup.identity.address}};
  }

  Mesh mesh_;
  Duration waited_{};
  std::vector<TicketId> tickets_;
  std::deque<ChainKey> chain_keys_;
};

}  // namespace meshcrypt::scpd
