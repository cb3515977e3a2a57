// A daemon's state folder. Failures throw tools::Error.
#pragma once

#include <map>

#include "tools/common/store/files.hpp"
#include "tools/common/store/sqlite.hpp"
#include "tools/scpd/control/actions.hpp"

namespace meshcrypt::scpd {

// Makes the folder, and holds it against a second daemon for as long as the result is open or the process lives.
tools::Descriptor lock_state_folder(const std::string& folder);

// The records that the protocol core saves.
class RecordStore {
 public:
  explicit RecordStore(const std::string& folder);

  std::vector<Record> load();
  // If this throws, the changes are kept and go with the next call's.
  void store(Save changes);

 private:
  SQLite::Database database_;
  std::map<Bytes, std::optional<Bytes>> unwritten_;
};

}  // namespace meshcrypt::scpd
