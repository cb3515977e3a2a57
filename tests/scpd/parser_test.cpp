// The wire format, the config file and the status socket.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/config/config.hpp"
#include "tools/scpd/datapath/replay_window.hpp"
#include "tools/scpd/web/daemon_status.hpp"

namespace meshcrypt::scpd {
namespace {

std::string hex(ByteView bytes) { return tools::to_hex(as_text(bytes)); }
std::string zeros(std::size_t bytes) { return hex(Bytes(bytes)); }

// The expected bytes are written out from docs/scpd-protocol.md.
TEST(Wire, LayoutIsAsDocumented) {
  const std::string after_kind =
      "F1" + zeros(31) + "00000002" + "0000000000000003" + "0002AABB" + "000151" + "5E" + zeros(7) + "C4" + zeros(15);
  EXPECT_EQ(hex(encode_frame(Data{{0xf1}, 2, 3, {0xaa, 0xbb}, {0x51}, {0x5e}, {0xc4}})), "0200" + after_kind);
  EXPECT_EQ(hex(encode_frame(Manifest{{0xf1}, 2, 3, {0xaa, 0xbb}, {0x51}, {0x5e}, {0xc4}})), "020A" + after_kind);
  EXPECT_EQ(hex(encode_frame(Listed{{0xf1}, 2, {0xaa, 0xbb}, true})),
            "020BF1" + zeros(7) + "00000002" + "01" + "0002AABB");
  // As Python's hashlib.blake2b(b"abc", key=b"scp2 listed", digest_size=32) begins.
  EXPECT_EQ(hex(packet_hash(as_bytes("abc"), false)), "CCFDB5D71921C4A49F79679F9EF55009");
  EXPECT_EQ(hex(packet_hash(as_bytes("abc"), true)), "BA7816BF8F01CFEA414140DE5DAE2223");  // FIPS 180

  const Ticket ticket{{0x11},
                      {0xce},
                      {"k", {4}},
                      "n",
                      "a",
                      {0x22},
                      true,
                      Time{5us},
                      Time{6us},
                      7,
                      {{0x1d}, 1, {8, 9, 10}},
                      {Ip{0x23}, {{{0x24}, 8}}},
                      {{{0xe0, {0xe1}}}}};
  const std::string ticket_hex = "11" + zeros(15) + "CE" + zeros(15) + "00016B" + "000104" + "00016E" + "000161" +
                                 "22" + zeros(15) + "01" + zeros(7) + "05" + zeros(7) + "06" + zeros(7) + "07" + "1D" +
                                 zeros(15) + "00000001" + "00000008" + "00000009" + "0A" + "0123" + zeros(15) + "0124" +
                                 zeros(15) + "08" + "01E00001E1";
  EXPECT_EQ(hex(signed_bytes(ticket)), "73637002" + ("0006" + hex(as_bytes("ticket"))) + ticket_hex);

  const Signed<Order> order{{{{0x33}}, Time{1us}, {0xee}, true}, {0x52}};
  EXPECT_EQ(hex(encode_frame(Signed<Envelope>{{{ticket, {0x53}}, {0xfe}, Time{2us}, order}, {0x54}})),
            "0202" + ticket_hex + "000153" + "FE" + zeros(15) + zeros(7) + "02" + "07" + "0133" + zeros(15) + zeros(7) +
                "01" + "0001EE" + "01" + "00" + "000152" + "00" + "000154");
}

TEST(Wire, ExtensionsHaveALimit) {
  const auto parses_with = [](std::size_t size) {
    return decode<Extensions>(encode(Extensions{{{1, Bytes(size)}}})).has_value();
  };
  EXPECT_TRUE(parses_with(Extensions::max_size - 4));
  EXPECT_FALSE(parses_with(Extensions::max_size - 3));
}

TEST_F(MeshTest, UnknownExtensionsAreKeptAndIgnored) {
  tamper = [&](std::size_t from, Frame& frame) {
    const Extensions unknown{{{200, {1, 2, 3}}}};
    if (auto* receipt = std::get_if<ReturningReceipt>(&frame); receipt && from == bob) {
      receipt->body.extensions = unknown;
      *receipt = {signed_by(bob, receipt->body)};
    } else if (auto* envelope = std::get_if<Signed<Envelope>>(&frame)) {
      envelope->body.extensions = unknown;
      *envelope = signed_by(from, envelope->body);
    }
    return true;
  };
  line_up();
  EXPECT_EQ(delivered[bob], talk(alice, bob, 3));
  run_for(5s);
  EXPECT_EQ(sent_by<Signed<Receipt>>(first).back().body.extensions.entries.size(), 1U);
  EXPECT_EQ(gain("alice"), -600);
}

TEST_F(MeshTest, NeighbourOfAnotherVersionIsCountedAndNamedOnce) {
  line_up();
  const Bytes solicitation_of_version_1{1, 5};
  for (int i = 0; i < 3; ++i)
    mesh->inject(alice, {1, {0xfe, 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xa, 1}}, solicitation_of_version_1);
  EXPECT_EQ(counters(alice).dropped(Drop::other_version), 3U);
  EXPECT_EQ(lines_with(alice, "the neighbour fe80::a01 speaks version 1"), 1);

  for (std::uint8_t i = 0; i < 100; ++i) mesh->inject(alice, {1, {0xfe, 0x80, i}}, solicitation_of_version_1);
  EXPECT_EQ(lines_with(alice, "speaks version"), limits::warnings);
  run_for(limits::warning_life + 1s);
  EXPECT_TRUE(mesh->status(alice).warnings.empty());
}

TEST_F(MeshTest, EveryFrameHasOneEncoding) {
  line_up();
  mesh->give_crl(harbour, mesh->make_crl(1, {}));
  talk(alice, bob, 1);
  std::set<std::pair<std::size_t, std::size_t>> kinds;
  for (const Heard& heard : air) {
    const Control* message = message_in(heard.frame);
    if (!kinds.emplace(heard.frame.index(), message ? message->index() : 0).second) continue;
    Bytes bytes = encode_frame(heard.frame);
    for (std::size_t size = 0; size < bytes.size(); ++size) ASSERT_FALSE(parse_frame(ByteView{bytes}.first(size)));
    ++bytes[0];
    EXPECT_FALSE(parse_frame(bytes));
    --bytes[0];
    bytes.push_back(0);
    EXPECT_FALSE(parse_frame(bytes));
  }
  EXPECT_GE(kinds.size(), 18U);
  EXPECT_FALSE(decode<Exit>(Bytes{2, 0}));
  EXPECT_FALSE(decode<Time>(Bytes{0x40, 0, 0, 0, 0, 0, 0, 0}));
}

TEST(Wire, Ipv6PacketCannotPassForIpv4) {
  const auto packet_from = [](const Ip& source) { return encode(std::uint64_t{0x60} << 56, source, Ip{0xfd}); };
  EXPECT_EQ(parse_packet(packet_from({0xfd, 1}))->source, (Ip{0xfd, 1}));
  EXPECT_FALSE(parse_packet(packet_from(ip_from(Bytes{10, 77, 0, 2}))));
}

TEST(Ephemeral, RefusesPointsOffTheCurveOrOfSmallOrder) {
  use_provider();
  const Ephemeral own;
  Bytes point = Ephemeral{}.public_key();
  EXPECT_TRUE(own.agree(point, Bytes{1}));
  point.back() ^= 1;
  EXPECT_FALSE(own.agree(point, Bytes{1}));
  std::fill(point.begin() + 1, point.end(), 0);
  point.back() = 1;  // (0, 1) has order 2
  EXPECT_FALSE(own.agree(point, Bytes{1}));
}

TEST(ReplayWindow, AgreesWithASet) {
  Random random{1};
  ReplayWindow window;
  std::set<std::uint32_t> seen{1000};
  window.mark(1000);
  for (int i = 0; i < 20'000; ++i) {
    const std::uint32_t highest = *seen.rbegin();
    const auto sequence = static_cast<std::uint32_t>(highest - 600 + random() % (i % 500 == 0 ? 2000 : 610));
    const bool is_new = !seen.contains(sequence) && sequence + ReplayWindow::width > highest;
    ASSERT_EQ(window.is_new(sequence), is_new);
    if (!is_new) continue;
    window.mark(sequence);
    seen.insert(sequence);
  }
}

TEST(Table, EvictsTheLeastRecentlyUsed) {
  Table<int, int> table{2};
  table.put(1, 10);
  table.put(2, 20);
  table.use(1);
  table.put(3, 30);
  EXPECT_EQ(table.size(), 2U);
  EXPECT_FALSE(table.find(2));
  EXPECT_EQ(*table.find(1), 10);
}

const std::string whole_config = R"(certificate = "pki/alice.crt"
key = "/secret/alice.key"
ca = "pki/ca.crt"
interfaces = ["wlan0"]
state_dir = "state"  # a comment
)";

std::string config_error(const std::string& text) {
  try {
    parse_config(text, "a.toml");
  } catch (const tools::Error& error) {
    return error.what();
  }
  return "";
}

TEST(ConfigFile, PathsAreRelativeToItAndTheRestHasDefaults) {
  std::string as_windows_saves_it = "\xef\xbb\xbf";
  for (const char c : whole_config) as_windows_saves_it += c == '\n' ? "\r\n" : std::string{c};
  for (const std::string& text : {whole_config, as_windows_saves_it}) {
    const Config config = parse_config(text, "/etc/scpd/a.toml");
    EXPECT_EQ(config.certificate, "/etc/scpd/pki/alice.crt");
    EXPECT_EQ(config.key, "/secret/alice.key");
    EXPECT_EQ(config.crl, "/etc/scpd/pki/crl.pem");
    EXPECT_EQ(config.ledger, "/etc/scpd/state/ledger.sqlite");
    EXPECT_EQ(config.policy.opening_balance(), Money{200} * 10 * 1024 * 1024);
    EXPECT_EQ(config.operator_key, "");
  }
}

TEST(ConfigFile, EveryKeyReachesItsSetting) {
  const Config config = parse_config(whole_config + R"(
    key_passphrase_file = "/p"
    link_cost = { wlan0 = 15 }
    gateway = "ipv6"
    port = 1
    tun = "t"
    default_route = false
    allow_insecure_keys = true
    provider = "default"
    verify = "first-hop"
    bundle = 2
    burst = 16
    threads = 3
    daily_spending_cap = 3
    relay_window_bytes = 40_000
    relay_loss_percent = 5
    relay_refill_bytes_per_second = 6
    relay_source_windows = 7
    crl = "/c"
    ledger = "/l"
    allow_unsolicited = true
    send_price_per_kib = 8
    receive_price_per_kib = 9
    relay_share_percent = 10
    ticket_lifetime = "11m"
    order_limit_bytes = 12_000_000
    opening_credit = 13
    expose = [443, "5060-5070/udp", "[fd77::5]:22/TCP"]
    portal_port = 17
    hosts_dir = "/h"
    operator_port = 18
    operator_clients = ["192.168.8.0/24", "fd00::1"]
    operator_name = "Quay Co-op"
    time_zone = "Africa/Nairobi"
    currency = "KES"
    currency_units = 1_000_000
    currency_decimals = 1
    top_up = "Pay Amina.\nOr by phone."
    credit_limit = 14)",
                                     "a.toml");
  const auto& [verification, bundle, burst, credit, cap, unsolicited, exposures] = config.settings;
  const auto& [tariff, life, order_limit, opening, limit, letterhead] = config.policy;
  EXPECT_EQ(config.key_passphrase_file + config.tun + config.crl + config.ledger, "/pt/c/l");
  EXPECT_TRUE(!config.default_route && config.allow_insecure_keys && config.crl_required && unsolicited);
  EXPECT_TRUE(config.provider == tools::ProviderChoice::default_only && verification == Verification::first_hop);
  EXPECT_EQ((std::vector<std::uint64_t>{config.port, bundle, credit.window, credit.loss_percent.value(), credit.refill,
                                        credit.source_windows, tariff.send_price, tariff.receive_price,
                                        tariff.relay_percent, order_limit}),
            (std::vector<std::uint64_t>{1, 2, 40'000, 5, 6, 7, 8, 9, 10, 12'000'000}));
  EXPECT_EQ((std::vector<Money>{*cap, life / 1min, *opening, limit}), (std::vector<Money>{3, 11, 13, 14}));
  EXPECT_EQ(burst, 16U);
  const auto ip = [](const char* text) { return ip_from(tools::Address::parse(text).bytes()); };
  EXPECT_EQ(exposures, (std::vector<Exposure>{
                           {{}, 6, 443, 443}, {{}, 17, 443, 443}, {{}, 17, 5060, 5070}, {ip("fd77::5"), 6, 22, 22}}));
  EXPECT_EQ(config.operator_clients, (std::vector<Block>{{ip("192.168.8.0"), 120}, {ip("fd00::1"), 128}}));
  EXPECT_TRUE(config.portal_port == 17 && config.operator_port == 18 && config.hosts_dir == "/h");
  EXPECT_EQ(encode(letterhead),
            encode(Letterhead{"Quay Co-op", "Africa/Nairobi", {"KES", 1'000'000, 1}, "Pay Amina.\nOr by phone."}));
  EXPECT_EQ(config.threads, 3U);
  EXPECT_EQ(config.link_costs, (std::map<std::string, Cost>{{"wlan0", 15}}));
  EXPECT_EQ(config.exits, (Exits{{false, false}, {true, true}}));
}

TEST(ConfigFile, GatewayAndLinkCostHaveShortForms) {
  const auto with = [](const char* line) { return parse_config(whole_config + line, "a.toml"); };
  EXPECT_EQ(with("link_cost = 300").link_costs.at("wlan0"), 300U);
  EXPECT_EQ(with("gateway = true").exits, (Exits{{true, true}, {true, true}}));
  EXPECT_EQ(with("gateway = false").exits, (Exits{{false, false}, {false, false}}));
  EXPECT_FALSE(with("gateway = 'auto'").exits);
  EXPECT_FALSE(with("").settings.credit.loss_percent);
}

TEST(ConfigFile, ErrorsNameTheLineAndTheCause) {
  const std::pair<std::string, const char*> cases[]{
      {"\nzeta = 1\nalpha = 2", "a.toml line 7: 'zeta' is an unknown key"},
      {"[tariff]\nx = 1", "a.toml line 6: 'tariff' is an unknown key"},
      {"relay_share_percent = 101", "line 6: 'relay_share_percent' must be a whole number from 0 to 100"},
      {"link_cost = 0", "line 6: 'link_cost' must be a whole number from 1 to 60000, or a table"},
      {"link_cost = { wlan1 = 5 }", "must be for those in 'interfaces', and 'wlan1' is not"},
      {"gateway = 'yes'", R"(line 6: 'gateway' must be true, false, "ipv4", "ipv6" or "auto")"},
      {"burst = 65", "line 6: 'burst' must be a whole number from 1 to 64"},
      {"bundle = 1.5", "line 6: 'bundle' must be a whole number"},
      {"verify = 'never'", R"(line 6: 'verify' must be "every-hop" or "first-hop")"},
      {"default_route = 'no'", "must be true or false"},
      {"ticket_lifetime = 'soon'", "must be a duration"},
      {"ticket_lifetime = '1y'", "must be from 5 seconds to 30 days"},
      {"tun = 'a-name-that-is-too-long'", "must be a network interface's name"},
      {"tun = 'wlan0'", "must not include the mesh's own device"},
      {"crl = \"a\\u0000b\"", "must be text"},
      {"key = 'again'", "a.toml line 6: "},
      {"[\n", "a.toml line 6: "},
      {"metrics_address = '::1'", "line 6: 'metrics_address' needs 'metrics_port'"},
      {"metrics_address = 'localhost:80'", "must be an IP address"},
      {"expose = 80", "line 6: 'expose' must be a list of at most 32 ports such as 443"},
      {"expose = [0]", "but '0' is not one"},
      {"expose = [65536]", "but '65536' is not one"},
      {"expose = ['90-80']", "but '90-80' is not one"},
      {"expose = ['80/sctp']", "but '80/sctp' is not one"},
      {"expose = ['fd77::5:80']", "but 'fd77::5:80' is not one"},
      {"expose = ['0.0.0.0:80']", "but '0.0.0.0:80' is not one"},
      {"operator_clients = ['10.0.0.1/8']", "has host bits set"},
      {"time_zone = 'Mars/Olympus'", "line 6: 'time_zone' must be a name such as"},
      {"time_zone = '/etc/localtime'", "is not in this system's tz database"},
      {"currency_units = 100", "'currency_units' must be given with 'currency'"},
      {"currency = 'EUR'\ncurrency_units = 10\ncurrency_decimals = 2",
       "line 8: 'currency_decimals' must be no more than"},
      {"top_up = \"a\\u001bb\"", "'top_up' must be at most 500 printable characters"},
      {"[=]", "a.toml line 6: "},
      {"bundle = 1 é", "a.toml line 6: "},
      {"# " + std::string(3000, 'x'), "line 6: the line is longer than 2048 bytes"},
  };
  for (const auto& [extra, expected] : cases) {
    const std::string error = config_error(whole_config + extra);
    EXPECT_NE(error.find(expected), std::string::npos) << error;
  }
  EXPECT_EQ(config_error(""), "a.toml: the key 'certificate' is missing");
}

TEST(StatusSocket, RefusesWhatItDoesNotKnow) {
  const std::pair<std::string, const char*> cases[]{
      {"status\n", "not a JSON object"},
      {R"({"version": 2, "command": "status"})", "only version 1"},
      {R"({"version": 1, "command": 7})", "unknown command"},
      {std::string(max_status_request + 1, '['), "too long"},
  };
  for (const auto& [request, expected] : cases)
    EXPECT_NE(answer_status_request(request, {}).find(expected), std::string::npos);
}

}  // namespace
}  // namespace meshcrypt::scpd
