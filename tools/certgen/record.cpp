#include "tools/certgen/record.hpp"

#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Schema schema{"a CA's record; --dir names another folder",
                        "certgen",
                        /*"mcCA"*/ 0x6D634341,
                        1,
                        /*is_live=*/false,
                        R"(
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
)",
                        nullptr,
                        /*extended_version=*/2};

[[noreturn]] void throw_no_ca(const std::string& folder) {
  throw Error("there is no CA in " + in_quotes(folder) + "; `certgen ca` makes one, and --dir names another folder");
}

SQLite::Database open_record(const std::string& folder, IfAbsent if_absent) {
  const std::string path = CaRecord::path_in(folder);
  if (if_absent == IfAbsent::refuse && !file_exists(path)) {
    if (!file_exists(folder + "/ca.crt")) throw_no_ca(folder);
    throw Error("the CA's record " + in_quotes(path) + " is missing; restore it from a backup");
  }
  try {
    return open_database(path, if_absent, schema);
  } catch (const BlankDatabase&) {
    throw_no_ca(folder);
  }
}

using SQLite::Statement;

std::int64_t seconds_of(Time time) { return time.time_since_epoch().count(); }
std::string text_in(const Statement& row, int column) { return row.getColumn(column).getString(); }
std::int64_t number_in(const Statement& row, int column) { return row.getColumn(column).getInt64(); }
Time time_in(const Statement& row, int column) { return Time{Duration{number_in(row, column)}}; }

// From the columns name, account, address and access_point.
Identity identity_in(const Statement& row) {
  const std::vector<std::string> words = split(text_in(row, 3), " ");
  Identity node{text_in(row, 1), text_in(row, 2), Address::parse(words.empty() ? "" : words[0]),
                number_in(row, 4) != 0};
  for (const std::string& word : std::span{words}.subspan(1)) {
    if (word.find('/') == std::string::npos) {
      node.second_address = Address::parse(word);
    } else {
      node.subnets.push_back(Prefix::parse(word));
    }
  }
  return node;
}

}  // namespace

CaRecord::CaRecord(const std::string& folder, IfAbsent if_absent)
    : folder_(folder), database_(open_record(folder, if_absent)) {}

template <class... Values>
void CaRecord::run(const std::string& sql, const EachRow& visit, const Values&... values) {
  naming_file(database_.getFilename(), [&] {
    Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
    statement.tryReset();
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    while (statement.executeStep()) visit(statement);
  });
}

template <class... Values>
std::vector<NodeEntry> CaRecord::entries_where(const char* condition, const Values&... values) {
  std::vector<NodeEntry> entries;
  const auto add_entry = [&](const Statement& row) {
    entries.push_back({.serial = text_in(row, 0),
                       .identity = identity_in(row),
                       .algorithm = text_in(row, 5),
                       .not_before = time_in(row, 6),
                       .not_after = time_in(row, 7),
                       .lifetime = Duration{number_in(row, 8)},
                       .der = text_in(row, 9),
                       .revoked_at = row.isColumnNull(10) ? std::nullopt : std::optional(time_in(row, 10)),
                       .reason = text_in(row, 11),
                       .current = number_in(row, 12) != 0});
  };
  run(fmt::format(
          "SELECT serial, name, account, address, access_point, algorithm, not_before, not_after, lifetime, der,"
          " revoked_at, reason, id = (SELECT id FROM certificates WHERE name = c.name"
          " ORDER BY revoked_at IS NULL DESC, id DESC LIMIT 1) FROM certificates c WHERE {} ORDER BY id",
          condition),
      add_entry, values...);
  return entries;
}

std::optional<std::string> CaRecord::ca_der() {
  std::optional<std::string> der;
  run("SELECT der FROM ca LIMIT 1", [&](const Statement& row) { der = text_in(row, 0); });
  return der;
}

Certificate CaRecord::ca() {
  const std::optional<std::string> der = ca_der();
  if (!der) throw_no_ca(folder_);
  Certificate ca = certificate_from_der(*der);
  if (!ca || read_networks(*ca).empty())
    throw Error("the CA's certificate in " + in_quotes(path_in(folder_)) +
                " is damaged; restore the record from a backup");
  return ca;
}

void CaRecord::extend_format() { run(fmt::format("PRAGMA user_version = {}", schema.extended_version), {}); }

void CaRecord::set_ca(const X509& ca) {
  if (read_networks(ca).size() > 1) extend_format();
  run("INSERT INTO ca VALUES (CAST(? AS BLOB))", {}, to_der(i2d_X509, ca));
}

std::vector<NodeEntry> CaRecord::entries() { return entries_where("TRUE"); }

std::vector<NodeEntry> CaRecord::find_name(const std::string& name) { return entries_where("name = ?", name); }

std::vector<NodeEntry> CaRecord::entries_named(const std::string& name) {
  std::vector<NodeEntry> found = find_name(name);
  if (found.empty())
    throw Error("the CA in " + in_quotes(folder_) + " has no node named " + in_quotes(name) +
                "; `certgen list` shows its nodes");
  return found;
}

std::optional<NodeEntry> CaRecord::find_serial(const std::string& serial) {
  const std::vector<NodeEntry> found = entries_where("serial = ?", serial);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<NodeEntry> CaRecord::revoked_for(std::string_view reason) {
  return entries_where("reason = ?", std::string(reason));
}

void CaRecord::add(const NodeEntry& entry) {
  const Identity& node = entry.identity;
  std::string addresses = join(texts_of(node.addresses()), " ");
  for (const Prefix& subnet : node.subnets) addresses += ' ' + subnet.to_string();
  if (!node.subnets.empty()) extend_format();
  run("INSERT INTO certificates VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB), NULL, NULL)", {},
      entry.serial, node.name, node.account, addresses, node.access_point, entry.algorithm,
      seconds_of(entry.not_before), seconds_of(entry.not_after), entry.lifetime.count(), entry.der);
}

void CaRecord::revoke(const NodeEntry& entry) {
  run("UPDATE certificates SET revoked_at = ?, reason = ? WHERE serial = ?", {}, seconds_of(*entry.revoked_at),
      entry.reason, entry.serial);
}

std::optional<CrlEntry> CaRecord::last_crl() {
  std::optional<CrlEntry> crl;
  run("SELECT number, next_update, lifetime FROM crls ORDER BY number DESC LIMIT 1",
      [&](const Statement& row) { crl = {number_in(row, 0), time_in(row, 1), Duration{number_in(row, 2)}}; });
  return crl;
}

void CaRecord::add(const CrlEntry& crl) {
  run("INSERT INTO crls VALUES (?, ?, ?)", {}, crl.number, seconds_of(crl.next_update), crl.lifetime.count());
}

std::vector<PendingKey> CaRecord::pending_keys() {
  std::vector<PendingKey> keys;
  run("SELECT path, sha256 FROM pending_keys",
      [&](const Statement& row) { keys.push_back({text_in(row, 0), text_in(row, 1)}); });
  return keys;
}

void CaRecord::add(const PendingKey& key) {
  run("INSERT INTO pending_keys VALUES (?, CAST(? AS BLOB))", {}, key.path, key.sha256);
}

void CaRecord::clear_pending_keys() { run("DELETE FROM pending_keys", {}); }

std::vector<PendingFile> CaRecord::pending_files() {
  std::vector<PendingFile> files;
  run("SELECT path, contents, overwrite FROM pending_files", [&](const Statement& row) {
    files.push_back({text_in(row, 0), text_in(row, 1), number_in(row, 2) != 0 ? IfExists::replace : IfExists::refuse});
  });
  return files;
}

void CaRecord::add(const PendingFile& file) {
  run("INSERT OR REPLACE INTO pending_files VALUES (?, CAST(? AS BLOB), ?)", {}, file.path, file.contents,
      file.if_exists == IfExists::replace);
}

void CaRecord::remove(const PendingFile& file) { run("DELETE FROM pending_files WHERE path = ?", {}, file.path); }

}  // namespace meshcrypt::certgen
