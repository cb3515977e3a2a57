// The members' names, in a file that dnsmasq watches.
#pragma once

#include <sys/stat.h>

#include "tools/common/store/writing.hpp"
#include "tools/scpd/daemon/log.hpp"

namespace meshcrypt::scpd {

// A failure is logged, and does not stop the mesh.
class HostsFile {
 public:
  explicit HostsFile(std::string folder) : folder_(std::move(folder)) {}

  void set(std::span<const Listing> members) {
    std::string text = "# The mesh's members. scpd writes this file.\n";
    for (const Listing& member : members) {
      for (const Ip& address : own_addresses(member))
        text += fmt::format("{} {}{}\n", to_string(address), member.host, mesh_domain);
    }
    unwritten_ = std::move(text);
    flush();
  }

  // Tries again, if set() has failed.
  void flush() try {
    if (unwritten_.empty()) return;
    std::vector<std::string> made;
    tools::make_folders(folder_, 0755, &made);
    for (const std::string& folder : made) chmod(folder.c_str(), 0755);  // whatever the umask
    tools::write_file({folder_ + "/mesh", unwritten_, tools::Readers::other_daemons, tools::IfExists::replace});
    unwritten_.clear();
    failures_.succeeded();
  } catch (const tools::Error& error) {
    failures_.failed(error.what());
  }

 private:
  std::string folder_;
  std::string unwritten_;
  FailureLog failures_{"writing the members' names"};
};

}  // namespace meshcrypt::scpd
