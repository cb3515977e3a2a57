#include "tools/scpd/daemon/state.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "tools/common/error.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/text.hpp"
#include "tools/scpd/ledger/schema.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Schema record_schema{"an scpd node's state", /*"scpN"*/ 0x7363704e, 1,
                               "CREATE TABLE records (key BLOB PRIMARY KEY, value BLOB NOT NULL) STRICT"};

}  // namespace

tools::Descriptor lock_state_folder(const std::string& folder) {
  tools::make_folders(folder, 0700);
  const std::string path = folder + "/lock";
  tools::Descriptor lock{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  if (lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) throw tools::Error("another scpd is already running in " + tools::in_quotes(folder));
  tools::throw_system_error("lock", path);
}

RecordStore::RecordStore(const std::string& folder)
    : database_(open_database(folder + "/node.sqlite", tools::Database::Open::or_create, record_schema)) {
  database_.script("PRAGMA secure_delete = ON");  // old records hold chain keys
}

std::vector<Record> RecordStore::load() {
  std::vector<Record> records;
  for (tools::Rows row = database_.query("SELECT key, value FROM records"); row.next();) {
    records.push_back({to_bytes(row.bytes(0)), to_bytes(row.bytes(1))});
  }
  return records;
}

void RecordStore::store(Save changes) {
  for (Record& change : changes.records) unwritten_[change.key] = std::move(change.value);
  if (unwritten_.empty()) return;
  database_.transaction([&] {
    for (const auto& [key, value] : unwritten_) {
      if (value) {
        database_.run("REPLACE INTO records VALUES (?, ?)", tools::Blob{as_text(key)}, tools::Blob{as_text(*value)});
      } else {
        database_.run("DELETE FROM records WHERE key = ?", tools::Blob{as_text(key)});
      }
    }
  });
  unwritten_.clear();
}

}  // namespace meshcrypt::scpd
