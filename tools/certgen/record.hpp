// The CA's record of what it has issued: DIR/record.db, whose format docs/certgen.md describes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/common/pki/identity.hpp"
#include "tools/common/store/sqlite.hpp"
#include "tools/common/store/writing.hpp"

namespace meshcrypt::certgen {

using namespace tools;

inline constexpr std::string_view key_compromise = "key-compromise";

// A node's certificate.
struct NodeEntry {
  std::string serial;
  Identity identity;
  std::string algorithm;
  Time not_before;
  Time not_after;
  Duration lifetime;  // as asked for: without the backdating, and not cut to the CA's
  std::string der;
  std::optional<Time> revoked_at{};
  std::string reason{};
  bool current = true;  // the one that speaks for its name: the newest unrevoked one, or else the newest
};

struct CrlEntry {
  std::int64_t number;
  Time next_update;
  Duration lifetime;
};

// A file that a command has undertaken to write. Paths are absolute, or relative to the CA's folder.
struct PendingFile {
  std::string path;
  std::string contents;
  IfExists if_exists;
};
struct PendingKey {
  std::string path;
  std::string sha256;
};

class CaRecord {
 public:
  // Throws unless the folder holds a record, or one is to be made.
  explicit CaRecord(const std::string& folder, IfAbsent if_absent = IfAbsent::refuse);
  static std::string path_in(const std::string& folder) { return folder + "/record.db"; }

  // A power cut can undo it until the folder has been flushed.
  void transaction(const std::function<void()>& work) { transact(database_, work); }

  [[nodiscard]] bool has_ca() { return ca_der().has_value(); }
  [[nodiscard]] Certificate ca();
  void set_ca(const X509& ca);

  // Oldest first. Names match in any ASCII letter case, as they would on some file systems.
  [[nodiscard]] std::vector<NodeEntry> entries();
  [[nodiscard]] std::vector<NodeEntry> find_name(const std::string& name);
  // The same, but throws if there is none.
  [[nodiscard]] std::vector<NodeEntry> entries_named(const std::string& name);
  [[nodiscard]] std::optional<NodeEntry> find_serial(const std::string& serial);
  [[nodiscard]] std::vector<NodeEntry> revoked_for(std::string_view reason);
  void add(const NodeEntry& entry);
  void revoke(const NodeEntry& entry);

  [[nodiscard]] std::optional<CrlEntry> last_crl();
  void add(const CrlEntry& crl);

  [[nodiscard]] std::vector<PendingKey> pending_keys();
  void add(const PendingKey& key);
  void clear_pending_keys();
  [[nodiscard]] std::vector<PendingFile> pending_files();
  void add(const PendingFile& file);
  void remove(const PendingFile& file);

 private:
  using EachRow = std::function<void(const SQLite::Statement&)>;

  // With a value for each "?". A string is bound as text, so a blob needs a CAST.
  template <class... Values>
  void run(const std::string& sql, const EachRow& visit, const Values&... values);
  template <class... Values>
  std::vector<NodeEntry> entries_where(const char* condition, const Values&... values);
  std::optional<std::string> ca_der();
  void extend_format();

  std::string folder_;
  SQLite::Database database_;
  std::map<std::string, SQLite::Statement> statements_;  // each is prepared once
};

}  // namespace meshcrypt::certgen
