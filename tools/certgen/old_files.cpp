#include "tools/certgen/old_files.hpp"

#include <openssl/err.h>

#include <algorithm>

#include "tools/common/pki/credentials.hpp"

namespace meshcrypt::certgen {
namespace {

// Enough to tell one node's certificates apart.
constexpr std::size_t serial_digits_in_name = 8;

bool is_readable(const std::string& path) { return path != standard_stream && is_regular_file(path); }

bool is_old_certificate(const std::string& path, const std::vector<NodeEntry>& old) {
  try {
    const std::string der = to_der(i2d_X509, *read_certificate(path));
    return std::ranges::any_of(old, [&](const NodeEntry& entry) { return entry.der == der; });
  } catch (const Error&) {
    return false;
  }
}

enum class KeyFile { old, encrypted, other };

KeyFile judge_key(const std::string& path, const std::vector<NodeEntry>& old, const EVP_PKEY* request_key) {
  bool encrypted = false;
  try {
    const Key key = read_private_key(path, [&]() -> Secret {
      encrypted = true;
      throw Error("the passphrase is not known");
    });
    const auto certifies_it = [&](const NodeEntry& entry) {
      const Certificate certificate = certificate_from_der(entry.der);
      return certificate && X509_check_private_key(certificate.get(), key.get()) == 1;
    };
    const bool used_again = request_key != nullptr && EVP_PKEY_eq(request_key, key.get()) == 1;
    const bool is_old = !used_again && std::ranges::any_of(old, certifies_it);
    ERR_clear_error();
    return is_old ? KeyFile::old : KeyFile::other;
  } catch (const Error&) {
    return encrypted ? KeyFile::encrypted : KeyFile::other;
  }
}

// It depends on the record and not on which files are left, so a pair still matches after an interrupted move.
std::string path_aside(const std::string& path, const NodeEntry& last) {
  const std::string usual = path + ".revoked-" + last.serial.substr(0, serial_digits_in_name);
  std::string free = usual;
  for (int copy = 2; file_exists(free); ++copy) free = usual + '-' + std::to_string(copy);
  return free;
}

}  // namespace

std::vector<std::string> move_old_files_aside(Workspace& workspace, const Batch::Order& order, const Options& options,
                                              const EVP_PKEY* request_key) {
  const std::vector<NodeEntry> old = workspace.record().find_name(order.identity.name);
  if (old.empty()) return {};
  const bool has_certificate = is_readable(order.certificate_path) && is_old_certificate(order.certificate_path, old);

  // A request's certificate must not end up beside a key that is not its own.
  const bool key_is_written = !order.key_path.empty() && order.key_path != standard_stream;
  const std::string key_path =
      key_is_written ? order.key_path
                     : output_path("", parent_folder(order.certificate_path), order.identity.name, ".key");
  const bool key_matters = key_is_written || order.certificate_path != standard_stream;
  const KeyFile key = key_matters && is_readable(key_path) ? judge_key(key_path, old, request_key) : KeyFile::other;
  // An encrypted key is known only by its place: it has the node's name, or was named together with the old
  // certificate.
  const bool is_in_its_place = options.out_key.empty() || (has_certificate && !options.out_cert.empty());

  std::vector<std::string> moved;
  const auto move = [&](const std::string& path) {
    workspace.add_move(path, moved.emplace_back(path_aside(path, old.back())));
  };
  // The key goes first, so that after a kill the certificate is still there to vouch for it.
  if (key == KeyFile::old || (key == KeyFile::encrypted && key_is_written && is_in_its_place)) move(key_path);
  if (has_certificate) move(order.certificate_path);
  return moved;
}

}  // namespace meshcrypt::certgen
