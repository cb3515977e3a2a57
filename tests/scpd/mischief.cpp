// What the namespace tests cannot do from a shell.
//   scpd_mischief junk INTERFACE COUNT   sends that many worthless frames to the link
//   scpd_mischief petition CONFIG ACCESS_POINT_CONFIG COUNT
//                                        sends that many empty petitions, within the limit on their rate
//   scpd_mischief negate STATE_FOLDER    negates s in the receipt of each stored claim, and prints their number
#include <unistd.h>

#include <cstdio>

#include "tests/scpd/negate.hpp"
#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/control/random.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/state.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/net/netlink.hpp"
#include "tools/scpd/net/radio.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {
namespace {

// Noise, noise after a good first few bytes, and well-formed frames that no one has signed.
Bytes junk_frame(Random& random, const Link& own) {
  Bytes noise(2 + random() % 1000);
  for (std::uint8_t& byte : noise) byte = static_cast<std::uint8_t>(random());
  switch (random() % 4) {
    case 0:
      return noise;
    case 1:
      return encode(protocol_version, static_cast<std::uint8_t>(random() % std::variant_size_v<Frame>), noise);
    case 2:
      return encode_frame(Data{hash(noise), 1, 1, noise, {1}});
    default:
      const Ticket ticket{{}, {}, {"", noise}, "no one", "nobody", {}, false, {}, {}, 0, {}};
      return encode_frame(Signed<Envelope>{{{ticket, {1}}, own.address, {}, Probe{}}, {1}});
  }
}

// Broadcasts so many frames, with a pause after each hundred.
void send_frames(const std::string& interface, int count, Duration pause,
                 const std::function<Bytes(const Link&)>& next) {
  Radio radio{default_port};
  radio.set_interfaces(Netlink{}.interfaces({interface}));
  const Link own = radio.interfaces().at(0);
  while (count > 0) {
    const Transmit transmission{own.interface, std::nullopt, next(own)};
    if (radio.send({&transmission, 1}) > 0) throw tools::Error("cannot send");
    if (--count % 100 == 0) usleep(pause.count());
  }
}

void send_junk(const std::string& interface, int count) {
  Random random{1};
  send_frames(interface, count, /*so that the daemon reads most of them*/ 1ms,
              [&](const Link& own) { return junk_frame(random, own); });
}

void send_petitions(const std::string& config, const std::string& access_point, int count) {
  const tools::Providers providers;
  const LoadedConfig loaded{read_config(config)};
  Signer signer{*loaded.key};
  Particulars particulars;
  particulars.ledger = Ledger{read_config(access_point).ledger, Opening::existing}.id();
  std::uint64_t nonce = 0;
  send_frames(loaded.config.interfaces.front(), count, Duration{100s} / limits::petitions.per_second,
              [&](const Link& own) {
                return encode_frame(sign(signer, Petition{loaded.membership.certificate, own.address, wall_clock(),
                                                          ++nonce, std::vector<AnyClaim>{}, particulars}));
              });
}

void negate_receipts(const std::string& folder) {
  RecordStore store{folder};
  Save changes;
  for (const Record& saved : store.load()) {
    if (saved.key.at(0) != record::claim) continue;
    KeptClaim kept = decode<KeptClaim>(*saved.value).value();
    Bytes& signature = std::get<Claim>(kept.claim).receipt.signature;
    signature = with_s_negated(signature);
    changes.records.push_back({saved.key, encode(kept)});
  }
  std::printf("%zu\n", changes.records.size());
  store.store(std::move(changes));
}

}  // namespace
}  // namespace meshcrypt::scpd

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  if (words.at(1) == "junk") {
    meshcrypt::scpd::send_junk(words.at(2), std::stoi(words.at(3)));
  } else if (words.at(1) == "petition") {
    meshcrypt::scpd::send_petitions(words.at(2), words.at(3), std::stoi(words.at(4)));
  } else {
    meshcrypt::scpd::negate_receipts(words.at(2));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
