#include "tools/certgen/record.hpp"

#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr std::int64_t application_id = 0x6D634341;  // "mcCA"
constexpr std::int64_t format_version = 1;

constexpr const char* schema = R"(
CREATE TABLE ca (der BLOB NOT NULL);
CREATE TABLE certificates (
  id INTEGER PRIMARY KEY,
  serial TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL COLLATE NOCASE,
  account TEXT NOT NULL,
  address TEXT NOT NULL,
  access_point INTEGER NOT NULL,
  algorithm TEXT NOT NULL,
  not_before INTEGER NOT NULL,
  not_after INTEGER NOT NULL,
  lifetime INTEGER NOT NULL,
  der BLOB NOT NULL,
  revoked_at INTEGER,
  reason TEXT);
CREATE INDEX certificates_by_name ON certificates (name, revoked_at IS NULL, id);
CREATE TABLE crls (number INTEGER PRIMARY KEY, next_update INTEGER NOT NULL, lifetime INTEGER NOT NULL);
CREATE TABLE pending_keys (path TEXT NOT NULL, sha256 BLOB NOT NULL);
CREATE TABLE pending_files (path TEXT PRIMARY KEY, contents BLOB NOT NULL, overwrite INTEGER NOT NULL);
)";

[[noreturn]] void throw_no_ca(const std::string& folder) {
  throw Error("there is no CA in " + in_quotes(folder) + "; `certgen ca` makes one, and --dir names another folder");
}

std::string checked_path(const std::string& folder, Database::Open how) {
  std::string path = Record::path_in(folder);
  if (file_exists(path) || how == Database::Open::or_create) return path;
  if (!file_exists(folder + "/ca.crt")) throw_no_ca(folder);
  throw Error("the CA's record " + in_quotes(path) + " is missing; restore it from a backup");
}

std::int64_t single_integer(Database& database, const char* sql) {
  Rows row = database.query(sql);
  return row.next() ? row.integer(0) : 0;
}

std::int64_t seconds_of(Time time) { return time.time_since_epoch().count(); }
Time time_in(const Rows& row, int column) { return Time{Duration{row.integer(column)}}; }

template <class... Values>
std::vector<Entry> select_entries(Database& database, const char* condition, const Values&... values) {
  const std::string sql =
      std::string(
          "SELECT serial, name, account, address, access_point, algorithm, not_before, not_after, lifetime, der,"
          " revoked_at, reason, id = (SELECT id FROM certificates WHERE name = c.name"
          " ORDER BY revoked_at IS NULL DESC, id DESC LIMIT 1) FROM certificates c WHERE ") +
      condition + " ORDER BY id";
  std::vector<Entry> entries;
  for (Rows row = database.query(sql.c_str(), values...); row.next();) {
    entries.push_back({.serial = row.bytes(0),
                       .identity = {row.bytes(1), row.bytes(2), Address::parse(row.bytes(3)), row.integer(4) != 0},
                       .algorithm = row.bytes(5),
                       .not_before = time_in(row, 6),
                       .not_after = time_in(row, 7),
                       .lifetime = Duration{row.integer(8)},
                       .der = row.bytes(9),
                       .revoked_at = row.is_null(10) ? std::nullopt : std::optional(time_in(row, 10)),
                       .reason = row.bytes(11),
                       .current = row.integer(12) != 0});
  }
  return entries;
}

}  // namespace

Record::Record(const std::string& folder, Database::Open how)
    : folder_(folder), database_(checked_path(folder, how), how) {
  // EXTRA would flush the folder too, but then fails every commit on a file system that cannot.
  database_.script("PRAGMA synchronous = FULL");
  if (single_integer(database_, "SELECT count(*) FROM sqlite_schema") == 0) {
    if (how == Database::Open::existing) throw_no_ca(folder);
    transaction([&] {
      database_.script(schema + ("PRAGMA application_id = " + std::to_string(application_id)) +
                       "; PRAGMA user_version = " + std::to_string(format_version));
    });
  }
  const std::string name = in_quotes(path_in(folder));
  if (single_integer(database_, "PRAGMA application_id") != application_id)
    throw Error(name + " is not a CA's record; --dir names another folder");
  if (const std::int64_t version = single_integer(database_, "PRAGMA user_version"); version != format_version) {
    throw Error(name + " has format version " + std::to_string(version) + ", which needs a newer certgen");
  }
}

bool Record::has_ca() { return single_integer(database_, "SELECT count(*) FROM ca") != 0; }

Certificate Record::ca() {
  Rows row = database_.query("SELECT der FROM ca");
  if (!row.next()) throw_no_ca(folder_);
  Certificate ca = certificate_from_der(row.bytes(0));
  if (!ca || !read_network(*ca))
    throw Error("the CA's certificate in " + in_quotes(path_in(folder_)) +
                " is damaged; restore the record from a backup");
  return ca;
}

void Record::set_ca(const X509& ca) { database_.run("INSERT INTO ca VALUES (?)", Blob{to_der(i2d_X509, ca)}); }

std::vector<Entry> Record::entries() { return select_entries(database_, "TRUE"); }

std::vector<Entry> Record::find_name(const std::string& name) { return select_entries(database_, "name = ?", name); }

std::vector<Entry> Record::entries_named(const std::string& name) {
  std::vector<Entry> found = find_name(name);
  if (found.empty())
    throw Error("the CA in " + in_quotes(folder_) + " has no node named " + in_quotes(name) +
                "; `certgen list` shows its nodes");
  return found;
}

std::optional<Entry> Record::find_serial(const std::string& serial) {
  const std::vector<Entry> found = select_entries(database_, "serial = ?", serial);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Entry> Record::revoked_for(std::string_view reason) {
  return select_entries(database_, "reason = ?", reason);
}

void Record::add(const Entry& entry) {
  const Identity& node = entry.identity;
  database_.run("INSERT INTO certificates VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)", entry.serial,
                node.name, node.account, node.address.to_string(), node.access_point, entry.algorithm,
                seconds_of(entry.not_before), seconds_of(entry.not_after), entry.lifetime.count(), Blob{entry.der});
}

void Record::revoke(const Entry& entry) {
  database_.run("UPDATE certificates SET revoked_at = ?, reason = ? WHERE serial = ?", seconds_of(*entry.revoked_at),
                entry.reason, entry.serial);
}

std::optional<CrlEntry> Record::last_crl() {
  Rows row = database_.query("SELECT number, next_update, lifetime FROM crls ORDER BY number DESC LIMIT 1");
  if (!row.next()) return std::nullopt;
  return CrlEntry{row.integer(0), time_in(row, 1), Duration{row.integer(2)}};
}

void Record::add(const CrlEntry& crl) {
  database_.run("INSERT INTO crls VALUES (?, ?, ?)", crl.number, seconds_of(crl.next_update), crl.lifetime.count());
}

std::vector<PendingKey> Record::pending_keys() {
  std::vector<PendingKey> keys;
  for (Rows row = database_.query("SELECT path, sha256 FROM pending_keys"); row.next();) {
    keys.push_back({row.bytes(0), row.bytes(1)});
  }
  return keys;
}

void Record::add(const PendingKey& key) {
  database_.run("INSERT INTO pending_keys VALUES (?, ?)", key.path, Blob{key.sha256});
}

void Record::clear_pending_keys() { database_.run("DELETE FROM pending_keys"); }

std::vector<PendingFile> Record::pending_files() {
  std::vector<PendingFile> files;
  for (Rows row = database_.query("SELECT path, contents, overwrite FROM pending_files"); row.next();) {
    files.push_back({row.bytes(0), row.bytes(1), row.integer(2) != 0 ? IfExists::replace : IfExists::refuse});
  }
  return files;
}

void Record::add(const PendingFile& file) {
  database_.run("INSERT OR REPLACE INTO pending_files VALUES (?, ?, ?)", file.path, Blob{file.contents},
                file.if_exists == IfExists::replace);
}

void Record::remove(const PendingFile& file) { database_.run("DELETE FROM pending_files WHERE path = ?", file.path); }

}  // namespace meshcrypt::certgen
