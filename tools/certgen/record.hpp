// The CA's record of what it has issued: DIR/record.db, whose format docs/certgen.md describes.
#pragma once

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
struct Entry {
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

class Record {
 public:
  // Throws unless the folder holds a record, or `how` allows making one.
  explicit Record(const std::string& folder, Database::Open how = Database::Open::existing);
  static std::string path_in(const std::string& folder) { return folder + "/record.db"; }

  // A power cut can undo it until the folder has been flushed.
  void transaction(const auto& work) { database_.transaction(work); }

  [[nodiscard]] bool has_ca();
  [[nodiscard]] Certificate ca();
  void set_ca(const X509& ca);

  // Oldest first. Names match in any ASCII letter case, as they would on some file systems.
  [[nodiscard]] std::vector<Entry> entries();
  [[nodiscard]] std::vector<Entry> find_name(const std::string& name);
  // The same, but throws if there is none.
  [[nodiscard]] std::vector<Entry> entries_named(const std::string& name);
  [[nodiscard]] std::optional<Entry> find_serial(const std::string& serial);
  [[nodiscard]] std::vector<Entry> revoked_for(std::string_view reason);
  void add(const Entry& entry);
  void revoke(const Entry& entry);

  [[nodiscard]] std::optional<CrlEntry> last_crl();
  void add(const CrlEntry& crl);

  [[nodiscard]] std::vector<PendingKey> pending_keys();
  void add(const PendingKey& key);
  void clear_pending_keys();
  [[nodiscard]] std::vector<PendingFile> pending_files();
  void add(const PendingFile& file);
  void remove(const PendingFile& file);

 private:
  std::string folder_;
  Database database_;
};

}  // namespace meshcrypt::certgen
