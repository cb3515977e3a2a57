#include "tests/scpd/mesh_fixture.hpp"

#include <filesystem>

#include "tools/common/pki/issue.hpp"
#include "tools/common/pki/providers.hpp"

namespace meshcrypt::scpd {

void use_provider() { static const tools::Providers providers; }

const Control* message_in(const Frame& frame) {
  if (const auto* envelope = std::get_if<Signed<Envelope>>(&frame)) return &envelope->body.message;
  if (const auto* call = std::get_if<Signed<Call>>(&frame)) return &call->body.message;
  const auto* note = std::get_if<Note>(&frame);
  return note ? &note->message : nullptr;
}

bool carries_claims(const Frame& frame) {
  const auto* petition = std::get_if<Signed<Petition>>(&frame);
  return petition && std::holds_alternative<std::vector<AnyClaim>>(petition->body.request);
}

std::uint32_t packet_number(const Frame& frame) {
  if (const auto* data = std::get_if<Data>(&frame)) return data->sequence;
  const auto* listed = std::get_if<Listed>(&frame);
  return listed ? listed->sequence : 0;
}

void MeshTest::SetUp() {
  use_provider();
  if (const char* seed = std::getenv("MESHCRYPT_SEED")) options.seed = std::strtoull(seed, nullptr, 10);
  if (const char* burst = std::getenv("MESHCRYPT_BURST")) together = std::stoi(burst);
}

void MeshTest::TearDown() {
  if (!mesh) return;
  EXPECT_EQ(signing_provider(*mesh->ca_key), "meshcrypt");
  if (!books_are_sound) return;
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
  parts_.emplace(limits::parts);
  mesh->on_transmit = [this](std::size_t from, Transmit& transmission) { return overhear(from, transmission); };
}

bool MeshTest::overhear(std::size_t from, Transmit& transmission) {
  const auto [numbering, part, content] = parse_datagram(transmission.datagram).value();
  const auto bytes = part ? parts_->add({}, (*mesh)[from].link, *part, content) : to_bytes(content);
  if (!bytes || bytes->empty()) return true;
  Frame frame = parse_frame(*bytes).value();
  const bool passes =
      !(deaf.contains(from) && std::holds_alternative<Fetch>(frame)) && (!tamper || tamper(from, frame));
  if (const Bytes sent = passes ? encode_frame(frame) : Bytes{}; sent != *bytes) {
    transmission.datagram = numbering ? numbered(*numbering, sent) : Buffer{sent};
  }
  air.push_back({from, std::move(frame)});
  return passes || numbering;
}

void MeshTest::line_up(const std::string& ledger_path) {
  begin(ledger_path);
  for (const char* name : {"harbour", "alice", "first", "last", "bob"}) mesh->add(name, mesh->size() == 0, settings);
  for (const auto& [a, b] : {std::pair{alice, first}, {first, last}, {last, bob}, {last, harbour}}) {
    mesh->set_in_range(a, b, true);
  }
  run_for(options.reach.loss > 0 ? 20s : 1s);
}

std::size_t MeshTest::join(const std::string& account, std::size_t neighbour) {
  const std::size_t station = mesh->add(account, false, settings);
  mesh->set_in_range(station, neighbour, true);
  run_for(200ms);
  return station;
}

std::size_t MeshTest::add_access_point(const std::string& name, std::size_t neighbour, Ledger* own) {
  const std::size_t station = mesh->add(name, true, settings);
  if (own) {
    mesh->stop(station);
    (*mesh)[station].ledger = own;
    mesh->start(station);
  }
  mesh->set_in_range(station, neighbour, true);
  run_for(200ms);
  return station;
}

void MeshTest::renew(std::size_t station, EVP_PKEY& key, tools::Time not_after) {
  scpd::Setup& setup = (*mesh)[station].setup;
  const Principal& old = setup.identity;
  const auto certificate =
      tools::make_node_certificate({old.name, old.account, to_address(old.address), old.access_point}, key,
                                   {tools::not_before(*mesh->ca), not_after}, *mesh->ca, *mesh->ca_key);
  setup.certificate = to_bytes(tools::to_der(i2d_X509, *certificate));
  setup.identity = mesh->admission->require(setup.certificate, mesh->time());
  setup.signer = std::make_shared<Signer>(key);
  mesh->reload(station);
}

Bytes MeshTest::next_packet(const Ip& source, const Ip& destination) {
  Bytes payload = encode(++packets_made_);
  payload.resize(packet_size - packet_header_size, 'x');
  return make_packet(source, destination, payload);
}

std::vector<Bytes> MeshTest::talk(std::size_t from, std::size_t to, int packets, Duration gap) {
  std::vector<Bytes> sent;
  while (std::ssize(sent) < packets) {
    const auto count = std::min<std::ptrdiff_t>(together, packets - std::ssize(sent));
    for (int i = 0; i < count; ++i) sent.push_back(next_packet(address_of(from), address_of(to)));
    mesh->send_together(from, std::span{sent}.last(count));
    run_for(count * gap);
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

void MeshTest::push(std::size_t from, std::size_t to, const Edition& edition, ByteView bytes) {
  inject(from, to, envelope_from(from, Offer{{edition}}));
  for (std::uint32_t offset = 0; offset < bytes.size(); offset += limits::piece_size) {
    const ByteView piece = bytes.subspan(offset, std::min(limits::piece_size, bytes.size() - offset));
    inject(from, to, envelope_from(from, Piece{{edition, offset}, to_bytes(piece)}));
  }
}

MeshTest::HandFlow MeshTest::order_by_hand(const std::vector<std::size_t>& route, bool free) {
  const Ephemeral own;
  Order order{{}, mesh->time() + 1min, own.public_key(), free};
  for (const std::size_t station : route) order.route.push_back(ticket_id(*mesh->status(station).ticket));
  inject(route[0], route[1], envelope_from(route[0], signed_by(route[0], order)));
  run_for(100ms);
  HandFlow flow{route, id_of(order), std::nullopt, address_of(route[0])};
  for (const auto& [reply, signature] : sent_by<Signed<OrderReply>>(flow.route.back())) {
    if (reply.flow == flow.id) flow.cipher = FlowCipher::agree(own, reply.ephemeral, flow.id, reply.ephemeral);
  }
  return flow;
}

void MeshTest::send_by_hand(HandFlow& flow, const Ip& destination, std::uint64_t declared, std::size_t signer) {
  Buffer packet{next_packet(flow.source, destination)};
  flow.cipher.value().encrypt(++flow.sequence, packet);
  Data data{flow.id, flow.sequence, declared * packet_size, to_bytes(packet), {}};
  data.signature = signed_by(signer, voucher_of(data).body).signature;
  data.seal = flow.cipher->seal_of(voucher_of(data));
  inject(flow.route[0], flow.route[1], data);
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
