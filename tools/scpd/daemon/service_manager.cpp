#include "tools/scpd/daemon/service_manager.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <cstdlib>
#include <cstring>

#include "tools/common/store/files.hpp"
#include "tools/scpd/daemon/log.hpp"

namespace meshcrypt::scpd {

void notify_service_manager(std::string_view state) {
  const char* variable = std::getenv("NOTIFY_SOCKET");
  const std::string_view name = variable ? variable : "";
  if (name.empty()) return;
  sockaddr_un address{AF_UNIX, {}};
  const std::size_t size = name.copy(address.sun_path, sizeof address.sun_path);
  if (name.front() == '@') address.sun_path[0] = '\0';  // the abstract namespace
  const tools::Descriptor sender{socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  if (sendto(sender.get(), state.data(), state.size(), MSG_DONTWAIT, reinterpret_cast<const sockaddr*>(&address),
             static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + size)) < 0) {
    log_line(std::string{"cannot notify the service manager: "} + std::strerror(errno));
  }
}

}  // namespace meshcrypt::scpd
