#include "tests/scpd/mesh_fixture.hpp"

#include <filesystem>

#include "tools/common/pki/providers.hpp"

namespace meshcrypt::scpd {

void use_provider() { static const tools::Providers providers; }

bool carries_claims(const Frame& frame) {
  const auto* petition = std::get_if<Signed<Petition>>(&frame);
  return petition && std::holds_alternative<std::vector<AnyClaim>>(petition->body.request);
}

void MeshTest::SetUp() { use_provider(); }

void MeshTest::TearDown() {
  if (!mesh || !books_are_sound) return;
  Money sum = 0;
  for (const Account& each : ledger->accounts()) sum += each.balance;
  EXPECT_EQ(sum, 0);
  EXPECT_EQ(audit(*ledger, *mesh->admission).faults, std::vector<std::string>{});
}

void MeshTest::begin(const std::string& ledger_path) {
  mesh.reset();
  air.clear();
  delivered.clear();
  ledger = std::make_unique<Ledger>(ledger_path, Opening::or_create);
  mesh = std::make_unique<Mesh>(options, *ledger);
  mesh->on_deliver = [this](std::size_t station, const Bytes& packet) { delivered[station].push_back(packet); };
  mesh->on_transmit = [this](std::size_t from, Transmit& transmission) {
    Frame frame = parse_frame(transmission.frame).value();
    const bool passes = !tamper || tamper(from, frame);
    if (tamper) transmission.frame = encode_frame(frame);
    air.push_back({from, std::move(frame)});
    return passes;
  };
}

void MeshTest::line_up(const std::string& ledger_path) {
  begin(ledger_path);
  for (const char* name : {"harbour", "alice", "first", "last", "bob"}) mesh->add(name, mesh->size() == 0, settings);
  for (const auto& [a, b] : {std::pair{alice, first}, {first, last}, {last, bob}, {last, harbour}}) {
    mesh->set_in_range(a, b, true);
  }
  run_for(options.loss > 0 ? 20s : 1s);
}

std::size_t MeshTest::join(const std::string& account, std::size_t neighbour) {
  const std::size_t station = mesh->add(account, false, settings);
  mesh->set_in_range(station, neighbour, true);
  run_for(200ms);
  return station;
}

Bytes MeshTest::next_packet(const Ip& source, const Ip& destination) {
  Bytes payload = encode(++packets_made_);
  payload.resize(packet_size - packet_header_size, 'x');
  return make_packet(source, destination, payload);
}

std::vector<Bytes> MeshTest::talk(std::size_t from, std::size_t to, int packets, Duration gap) {
  std::vector<Bytes> sent;
  for (int i = 0; i < packets; ++i) {
    mesh->send(from, sent.emplace_back(next_packet(address_of(from), address_of(to))));
    run_for(gap);
  }
  run_for(500ms);
  return sent;
}

ChainKey MeshTest::chain_key_of(std::size_t station) {
  const Ticket ticket = ticket_of(station).body;
  return ChainKey{chain_key_for(*ledger->secret(ticket.terms.secret), ticket_id(ticket))};
}

Signed<Envelope> MeshTest::envelope_from(std::size_t station, Control message) {
  const Time stamp = mesh->time() + ++stamp_lead_;
  return signed_by(station, Envelope{ticket_of(station), (*mesh)[station].link.address, stamp, std::move(message)});
}

void MeshTest::inject(std::size_t from, std::size_t to, const Frame& frame) {
  mesh->inject(to, (*mesh)[from].link, encode_frame(frame));
}

Claim MeshTest::claim_by(std::size_t station, std::uint8_t position, const Signed<Receipt>& receipt) {
  return {sent_by<Signed<Order>>(alice).back(), receipt, position,
          chain_key_of(station).prove(receipt.body.voucher.body)};
}

Verdict MeshTest::file(const Claim& claim) {
  const Consult consult{{}, {{}, {}, {}, 0, std::vector<AnyClaim>{claim}}, {}};
  const Report report = (*mesh)[harbour].office->answer({&consult, 1}, *mesh->admission, mesh->time());
  return std::get<std::vector<Verdict>>(report.answers.at(0).answer.body.outcome).at(0);
}

void MeshTest::credit(const std::string& name, Money amount) {
  ledger->write([&] { ledger->post(credit_booking(mesh->time(), name, EntryKind::credit, amount, "")); });
}

std::ptrdiff_t MeshTest::lines_with(std::size_t station, std::string_view text) {
  return std::ranges::count_if((*mesh)[station].log,
                               [&](const std::string& line) { return line.find(text) != std::string::npos; });
}

ScratchFolder::ScratchFolder() : path_(testing::TempDir() + "scpd-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace meshcrypt::scpd
