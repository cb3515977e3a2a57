// A CA that is ready to sign for one command: its folder locked, and its key read and checked.
#pragma once

#include <map>

#include "tools/certgen/terms.hpp"
#include "tools/certgen/workspace.hpp"

namespace meshcrypt::certgen {

struct Authority {
  Authority(const Options& given, Report& result);

  const Options& options;
  Report& report;
  Workspace workspace;
  Time now;
  Certificate certificate;
  Key key;
};

// The certificates of one `node` or `renew` command, which are issued together or not at all.
class Batch {
 public:
  struct Order {
    Identity identity;
    const X509_NAME* subject;
    Duration lifetime;
    bool lifetime_was_given;  // one that outlives the CA is then refused, not cut
    std::string certificate_path;
    IfExists if_exists = IfExists::refuse;
    std::string key_path{};                  // empty if the key is not ours to write
    std::vector<std::string> moved_aside{};  // the new paths of a revoked namesake's files
  };

  // Makes the output folder. Throws if the CA is not valid now.
  explicit Batch(Authority& ca);

  [[nodiscard]] const std::string& out_dir() const { return out_dir_; }

  // Refuses from now on the keys that this record has revoked as compromised. The CA's own record counts already.
  void ban_compromised_keys(CaRecord& record);

  // Throws if the order cannot be met. Claims its files.
  void check(const Order& order);
  void sign(const Order& order, EVP_PKEY& key);
  // `verb` is "Issued" or "Renewed".
  void commit(const std::string& verb);

 private:
  Authority& ca_;
  Time start_;
  Time ca_end_;
  std::string out_dir_;
  Serial serial_;
  std::map<std::string, std::string> banned_keys_;  // from a public key to its last holder's name
  std::vector<NodeEntry> entries_;
  std::vector<std::string> lines_;
};

}  // namespace meshcrypt::certgen
