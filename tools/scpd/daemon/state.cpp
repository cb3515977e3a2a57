#include "tools/scpd/daemon/state.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "tools/common/error.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/format1.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {
namespace {

std::vector<Record> read_records(SQLite::Database& database) {
  std::vector<Record> records;
  for (SQLite::Statement row{database, "SELECT key, value FROM records"}; row.executeStep();) {
    records.push_back({to_bytes(row.getColumn(0).getString()), to_bytes(row.getColumn(1).getString())});
  }
  return records;
}

void write_records(SQLite::Database& database, const std::map<Bytes, std::optional<Bytes>>& changes) {
  SQLite::Statement replace{database, "REPLACE INTO records VALUES (?, ?)"};
  SQLite::Statement remove{database, "DELETE FROM records WHERE key = ?"};
  for (const auto& [key, value] : changes) {
    SQLite::Statement& statement = value ? replace : remove;
    statement.bindNoCopy(1, key.data(), static_cast<int>(key.size()));
    if (value) statement.bindNoCopy(2, value->data(), static_cast<int>(value->size()));
    statement.exec();
    statement.reset();
  }
}

// Debts and totals stay as they are. The ticket goes, with its chain key, since no neighbour would take it.
void upgrade_records(SQLite::Database& database, int /*from*/) {
  std::map<Bytes, std::optional<Bytes>> changes{{{record::registration}, std::nullopt}};
  for (const Record& saved : read_records(database)) {
    Reader in{*saved.value};
    format1::Claim claim;
    std::uint64_t settled = 0;
    if (saved.key.empty() || saved.key.front() != record::claim || !in.get(claim) || !in.get(settled)) continue;
    changes[saved.key] =
        encode(KeptClaim{StoredClaim{encode(claim)}, claim.order.body.expires, bookable(claim.receipt.body), settled});
  }
  database.exec("PRAGMA secure_delete = ON");
  write_records(database, changes);
}

constexpr tools::Schema record_schema{
    .description = "an scpd node's state",
    .program = "scpd",
    .application_id = 0x7363704e,  // "scpN"
    .version = 2,
    .is_live = true,
    .tables = "CREATE TABLE records (key BLOB PRIMARY KEY, value BLOB NOT NULL) STRICT",
    .upgrade = upgrade_records};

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
  tools::naming_file(database_.getFilename(), [&] { records = read_records(database_); });
  return records;
}

void RecordStore::store(Save changes) {
  for (Record& change : changes.records) unwritten_[change.key] = std::move(change.value);
  if (unwritten_.empty()) return;
  tools::transact(database_, [&] { write_records(database_, unwritten_); });
  unwritten_.clear();
}

}  // namespace meshcrypt::scpd
