// Counters that outlive the program. Failures throw Error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/common/store/files.hpp"

namespace meshcrypt::tws {

struct Mark {
  std::uint64_t counter = 0;
  std::string digest{};  // in hex, of what had that counter; or empty
};

// A file in the state folder, which one process holds at a time.
class CounterFile {
 public:
  enum class IfHeld { wait, refuse };

  // An empty folder is the usual one.
  CounterFile(const std::string& folder, const std::string& name, IfHeld if_held);

  [[nodiscard]] std::optional<Mark> read() const;

  // It is on the disk when this returns.
  void write(const Mark& mark) const;

 private:
  std::string path_;
  tools::Descriptor lock_;
};

}  // namespace meshcrypt::tws
