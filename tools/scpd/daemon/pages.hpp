// The daemon's pages and metrics: who may see them, and where their contents come from.
#pragma once

#include <mutex>

#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/web/daemon_status.hpp"

namespace meshcrypt::scpd {

class Pages {
 public:
  // For a page, the node also asks for what that shows.
  enum class Reader { metrics, member, operator_page };
  // It is called on the servers' threads, and throws tools::Error if the daemon does not answer.
  using AskStatus = std::function<DaemonStatus(Reader)>;

  // A page whose port is taken is only a warning, since the mesh works without it. For the metrics this throws.
  Pages(std::shared_ptr<const LoadedConfig> loaded, AskStatus ask);
  ~Pages();

  void follow(std::shared_ptr<const LoadedConfig> loaded);
  // On any thread.
  [[nodiscard]] std::shared_ptr<const LoadedConfig> loaded() const;
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  void open(const char* key, const std::optional<tools::Address>& address, std::uint16_t port, Site site);

  mutable std::mutex mutex_;
  std::shared_ptr<const LoadedConfig> loaded_;
  AskStatus ask_;
  std::vector<std::string> warnings_;
  std::vector<std::unique_ptr<tools::HttpServer>> servers_;  // last, so that they end before what they use
};

// Whether a Host header names this machine. A page that answered to any name could be read by any site that the
// member visits, once that site's name is made to resolve here.
bool is_own_host(std::string_view header, const Ip& server, const std::string& host_name);

}  // namespace meshcrypt::scpd
