// A CA's folder, held for one command that changes it.
#pragma once

#include <functional>

#include "tools/certgen/outputs.hpp"
#include "tools/certgen/record.hpp"
#include "tools/certgen/report.hpp"

namespace meshcrypt::certgen {

// A change is all or nothing, however it is interrupted, because commit() goes in this order:
//
//   1. move revoked nodes' files aside, which harms nothing if the rest never happens;
//   2. record the paths and hashes of the new keys, then write the keys;
//   3. in one transaction, record the change with the contents of its public files, and forget the keys;
//   4. write the public files, then forget their contents.
//
// The next Workspace removes the keys of a change that did not get through step 3, and writes the files of one that
// did. So no certificate is on the disk without being in the record, and none is in the record without its key. A key
// or a public file for standard output ("-") is written in the same step as the others.
//
// Unless step 3 is reached, the folders and the record that the Workspace made go with it.
class Workspace {
 public:
  // Waits for any other certgen to finish with the folder.
  Workspace(const std::string& folder, Report& report, IfAbsent if_absent = IfAbsent::refuse);

  [[nodiscard]] CaRecord& record() { return record_; }
  [[nodiscard]] Outputs& outputs() { return outputs_; }
  [[nodiscard]] std::string crl_path() const { return output_path("", folder_, "crl", ".pem"); }

  void make_folders(const std::string& path, unsigned mode) { made_.make_folders(path, mode); }
  // Frees `from` for a claim. `to` is in the same folder.
  void add_move(const std::string& from, const std::string& to);
  void add_key(const std::string& path, Secret pem);
  void add_file(const std::string& path, std::string contents, IfExists if_exists = IfExists::refuse);
  // `if_not_printed` tells the user how else to get a public file that standard output would not take.
  void commit(const std::function<void()>& change_record, const std::string& if_not_printed);

 private:
  struct NewKey {
    std::string path;
    Secret pem;
  };
  struct Move {
    std::string from;
    std::string to;
    bool done = false;
  };

  const std::string& lock(IfAbsent if_absent);
  [[nodiscard]] std::string stored_path(const std::string& path) const;
  void change_durably(const std::function<void()>& change_record);
  void move_files();
  void write_keys();
  void undo();
  void write_public_files();
  bool remove_unrecorded_keys();
  void finish_recorded_files();

  std::string folder_;
  Report& report_;
  Descriptor lock_;
  NewPaths made_;  // here, so that it tidies up after the record is closed and before the lock is given up
  CaRecord record_;
  std::string resolved_folder_;
  Outputs outputs_;
  std::vector<Move> moves_;
  std::vector<NewKey> keys_;
  std::vector<PendingFile> files_;
  std::optional<Secret> printed_key_;
  std::optional<std::string> printed_file_;
};

}  // namespace meshcrypt::certgen
