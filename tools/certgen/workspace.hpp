// A CA's folder, held for one command that changes it.
#pragma once

#include <functional>

#include "tools/certgen/outputs.hpp"
#include "tools/certgen/record.hpp"
#include "tools/certgen/report.hpp"

namespace meshcrypt::certgen {

// A change is all or nothing, however it is interrupted, because commit() goes in this order:
//
//   1. record the paths and hashes of the new keys, then write the keys;
//   2. in one transaction, record the change with the contents of its public files, and forget the keys;
//   3. write the public files, then forget their contents.
//
// The next Workspace removes the keys of a change that did not get through step 2, and writes the files of one that
// did. So no certificate is on the disk without being in the record, and none is in the record without its key.
class Workspace {
 public:
  // Waits for any other certgen to finish with the folder.
  Workspace(const std::string& folder, Report& report, Database::Open how = Database::Open::existing);

  [[nodiscard]] Record& record() { return record_; }
  [[nodiscard]] Outputs& outputs() { return outputs_; }
  [[nodiscard]] std::string crl_path() const { return output_path("", folder_, "crl", ".pem"); }

  void add_key(const std::string& path, Secret pem);
  void add_file(const std::string& path, std::string contents, IfExists if_exists = IfExists::refuse);
  void commit(const std::function<void()>& change_record);

 private:
  struct NewKey {
    std::string path;
    Secret pem;
  };

  [[nodiscard]] std::string stored_path(const std::string& path) const;
  [[nodiscard]] std::string real_path(const std::string& stored) const;
  void write_keys();
  void write_public_files();
  void remove_unrecorded_keys();
  void finish_recorded_files();

  std::string folder_;
  Report& report_;
  Descriptor lock_;
  Record record_;
  std::string resolved_folder_;
  Outputs outputs_;
  std::vector<NewKey> keys_;
  std::vector<PendingFile> files_;
};

}  // namespace meshcrypt::certgen
