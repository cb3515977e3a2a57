#include "tools/scpd/daemon/state.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "tools/common/error.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr tools::Schema record_schema{
    "an scpd node's state", "scpd",
    /*"scpN"*/ 0x7363704e,  1,
    /*is_live=*/true,       "CREATE TABLE records (key BLOB PRIMARY KEY, value BLOB NOT NULL) STRICT"};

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
    : database_(tools::open_database(folder + "/node.sqlite", tools::IfAbsent::create, record_schema)) {
  // Old records hold chain keys. All are read only once, so a large cache would be of no use.
  tools::naming_file(database_.getFilename(),
                     [&] { database_.exec("PRAGMA secure_delete = ON; PRAGMA cache_size = -256"); });
}

std::vector<Record> RecordStore::load() {
  std::vector<Record> records;
  tools::naming_file(database_.getFilename(), [&] {
    for (SQLite::Statement row{database_, "SELECT key, value FROM records"}; row.executeStep();) {
      records.push_back({to_bytes(row.getColumn(0).getString()), to_bytes(row.getColumn(1).getString())});
    }
  });
  return records;
}

void RecordStore::store(Save changes) {
  for (Record& change : changes.records) unwritten_[change.key] = std::move(change.value);
  if (unwritten_.empty()) return;
  tools::transact(database_, [&] {
    SQLite::Statement replace{database_, "REPLACE INTO records VALUES (?, ?)"};
    SQLite::Statement remove{database_, "DELETE FROM records WHERE key = ?"};
    for (const auto& [key, value] : unwritten_) {
      SQLite::Statement& statement = value ? replace : remove;
      statement.bindNoCopy(1, key.data(), static_cast<int>(key.size()));
      if (value) statement.bindNoCopy(2, value->data(), static_cast<int>(value->size()));
      statement.exec();
      statement.reset();
    }
  });
  unwritten_.clear();
}

}  // namespace meshcrypt::scpd
