#include "tools/scpd/daemon/system.hpp"

#ifdef MESHCRYPT_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

#include <cstring>

#include "tools/common/store/files.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/log.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {

void notify_service_manager([[maybe_unused]] const std::string& state) {
#ifdef MESHCRYPT_SYSTEMD
  const int result = sd_notify(/*unset_environment=*/0, state.c_str());
  if (result < 0) log_line(std::string{"cannot notify the service manager: "} + std::strerror(-result));
#else
  if (std::getenv("NOTIFY_SOCKET")) {
    log_line("cannot notify the service manager: this scpd was built without libsystemd, so its unit needs Type=exec");
  }
#endif
}

std::optional<std::string> bar_to_forwarding(bool ipv6) {
  const std::string setting = ipv6 ? "net/ipv6/conf/all/forwarding" : "net/ipv4/ip_forward";
  const std::string path = "/proc/sys/" + setting;
  const bool is_off = tools::file_exists(path) && tools::read_file(path, 16).starts_with('0');
  return is_off ? std::optional{setting} : std::nullopt;
}

HashTimes time_hashes() {
  const Bytes frame(mesh_mtu);
  const auto best_time = [&](bool by_sha256) {
    std::chrono::nanoseconds best = 0xffff * 100ns;
    for (int i = 0; i < 32; ++i) {
      const auto start = monotonic_clock();
      packet_hash(frame, by_sha256);
      best = std::min(best, monotonic_clock() - start);
    }
    return static_cast<std::uint16_t>(best / 100ns);
  };
  return {has_blake2b() ? best_time(false) : HashTimes::lacking, best_time(true)};
}

}  // namespace meshcrypt::scpd
