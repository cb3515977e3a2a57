// What the Ledger keeps beside the books: its secrets, the tickets issued, the CRLs, and who runs at each address.
#include <algorithm>

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {

void Ledger::insert_secret(Engine& engine, std::uint32_t number, Time time) {
  Row row{integer(number), integer(time), {}};
  Bytes& value = row[2].emplace<Bytes>(to_bytes(SecretKey::random().bytes));
  engine.query("INSERT INTO secrets VALUES ($1, $2, $3)", row);
  OPENSSL_cleanse(value.data(), value.size());
}

void Ledger::store(std::string_view table, const Row& row, std::string_view on_conflict) {
  insert(*engine_, table, {&row, 1}, on_conflict);
  draft_.has_more = true;
}

const Ledger::Secret* Ledger::find_secret(std::uint32_t number) {
  if (const auto known = secrets_.find(number); known != secrets_.end()) return &known->second;
  std::vector<Row> rows = engine_->query("SELECT time, value FROM secrets WHERE number = $1", {integer(number)});
  if (rows.empty() && number > 0) return nullptr;
  Bytes* stored = rows.empty() ? nullptr : std::get_if<Bytes>(&rows[0][1]);
  if (!stored || stored->size() != sizeof(SecretKey::bytes)) {
    throw tools::Error("the ledger is damaged: its secret is missing");
  }
  const Time made = as_time(rows[0][0]);
  Secret& secret = secrets_[number];
  std::ranges::copy(*stored, secret.key.bytes.begin());
  OPENSSL_cleanse(stored->data(), stored->size());
  if (number == 0) secret.ledger = ledger_id(made, secret.key);
  return &secret;
}

LedgerId Ledger::id() { return find_secret(0)->ledger; }

const SecretKey* Ledger::secret(std::uint32_t number) {
  const Secret* found = find_secret(number);
  return found ? &found->key : nullptr;
}

std::uint32_t Ledger::newest_secret() {
  return static_cast<std::uint32_t>(as_count(engine_->query("SELECT coalesce(max(number), 0) FROM secrets", {})[0][0]));
}

std::uint32_t Ledger::add_secret(Time time) {
  const std::uint32_t number = newest_secret() + 1;
  insert_secret(*engine_, number, time);
  draft_.has_more = true;
  return number;
}

void Ledger::add_ticket(const TicketId& id, const IssuedTicket& issued) {
  const Cell issuer = to_bytes(hash(issued.issuer_certificate));
  const char* unless_known = " ON CONFLICT DO NOTHING";
  store("issuers", {issuer, issued.issuer_certificate}, unless_known);
  store("tickets", {to_bytes(id), issuer, issued.ticket, integer(issued.format)}, unless_known);
}

std::optional<IssuedTicket> Ledger::ticket(const TicketId& id) {
  const auto rows = engine_->query(
      "SELECT format, ticket, certificate FROM tickets JOIN issuers ON issuers.id = issuer WHERE tickets.id = $1",
      {to_bytes(id)});
  if (rows.empty()) return std::nullopt;
  return IssuedTicket{as_format(rows[0][0]), as<Bytes>(rows[0][1]), as<Bytes>(rows[0][2])};
}

std::optional<std::vector<Ticket>> Ledger::tickets(const Route& route, std::uint8_t format) {
  Row unread;
  for (const TicketId& id : route) {
    if (!tickets_.use(id)) unread.push_back(to_bytes(id));
  }
  for (const Row& row : query_in(*engine_, "SELECT id, format, ticket FROM tickets WHERE id IN ", unread)) {
    const std::uint8_t stored = as_format(row[1]);
    tickets_.put(decoded<TicketId>(row[0]),
                 {stored, stored == protocol_version ? decoded<Signed<Ticket>>(row[2]).body
                                                     : decoded<Signed<format1::Ticket>>(row[2]).body});
  }
  std::vector<Ticket> found;
  for (const TicketId& id : route) {
    const auto* known = tickets_.find(id);
    if (!known || known->first != format) return std::nullopt;
    found.push_back(known->second);
  }
  return found;
}

std::vector<Bytes> Ledger::issuers() {
  std::vector<Bytes> certificates;
  for (const Row& row : engine_->query("SELECT certificate FROM issuers", {}))
    certificates.push_back(as<Bytes>(row[0]));
  return certificates;
}

std::vector<Edition> Ledger::crl_editions() {
  std::vector<Edition> editions;
  for (const Row& row : engine_->query("SELECT ca, number, time FROM crls", {})) {
    editions.push_back({decoded<IssuerId>(row[0]), as_count(row[1]), as_time(row[2])});
  }
  return editions;
}

Bytes Ledger::crl(const IssuerId& ca) {
  const auto rows = engine_->query("SELECT crl FROM crls WHERE ca = $1", {to_bytes(ca)});
  return rows.empty() ? Bytes{} : as<Bytes>(rows[0][0]);
}

void Ledger::set_crl(const Bulletin& crl) {
  store("crls", {to_bytes(crl.edition.subject), integer(crl.edition.number), integer(crl.edition.time), crl.bytes},
        " ON CONFLICT (ca) DO UPDATE SET number = excluded.number, time = excluded.time, crl = excluded.crl");
  revise();
}

Bytes Ledger::revision() {
  const auto rows = engine_->query("SELECT value FROM revision", {});
  return rows.empty() ? Bytes{} : as<Bytes>(rows[0][0]);
}

// Not a count, which a transaction that is rolled back would use twice.
void Ledger::revise() {
  engine_->query("DELETE FROM revision", {});
  store("revision", {to_bytes(ByteView{SecretKey::random().bytes}.first(16))});
}

std::optional<Sighting> Ledger::sighting(const Ip& address) {
  const auto rows =
      engine_->query("SELECT run, sent, received, clash FROM sightings WHERE address = $1", {to_bytes(address)});
  if (rows.empty()) return std::nullopt;
  return Sighting{as_count(rows[0][0]), as_time(rows[0][1]), as_time(rows[0][2]), as_time(rows[0][3])};
}

void Ledger::set_sighting(const Ip& address, const Sighting& sighting) {
  const auto& [run, sent, received, clash] = sighting;
  store("sightings", {to_bytes(address), integer(run), integer(sent), integer(received), integer(clash)},
        " ON CONFLICT (address) DO UPDATE SET run = excluded.run, sent = excluded.sent, received = excluded.received,"
        " clash = excluded.clash");
}

}  // namespace meshcrypt::scpd
