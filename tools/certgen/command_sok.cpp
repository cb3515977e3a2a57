// The commands for SOK key agreement, which need no CA and keep no record.
#include <meshcrypt.h>

#include "tools/certgen/key_files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr const char* authority_name = "sok-authority";

// A public key is the authority's point, and then a node's identity.
constexpr std::size_t authority_point_size = 48;

std::string raw_public_key(const EVP_PKEY& key) {
  std::size_t size = 0;
  require(EVP_PKEY_get_raw_public_key(&key, nullptr, &size), "read a public key");
  std::string bytes(size, '\0');
  require(EVP_PKEY_get_raw_public_key(&key, reinterpret_cast<unsigned char*>(bytes.data()), &size),
          "read a public key");
  return bytes;
}

Key generate_sok_key(const KeyContext& context, std::string identity) {
  constexpr std::string_view action = "make a SOK key";
  require(EVP_PKEY_keygen_init(require(context.get(), action)), action);
  const std::array parameters{
      OSSL_PARAM_construct_octet_string(MESHCRYPT_PKEY_PARAM_IDENTITY, identity.data(), identity.size()),
      OSSL_PARAM_construct_end()};
  if (!identity.empty()) require(EVP_PKEY_CTX_set_params(context.get(), parameters.data()), action);
  EVP_PKEY* key = nullptr;
  require(EVP_PKEY_generate(context.get(), &key), action);
  return Key{key};
}

// Writes FOLDER/NAME.key and .pub, with `kind` before the extension, and returns what a message calls them.
std::string write_sok_key(const EVP_PKEY& key, const std::string& folder, const std::string& name,
                          const std::string& kind, const Options& options, Report& report) {
  NewPaths made;
  if (options.out_key.empty() || options.out_pub.empty()) made.make_folders(folder, 0755);
  const std::string key_path = output_path(options.out_key, folder, name, (kind + ".key").c_str());
  const std::string public_path = output_path(options.out_pub, folder, name, (kind + ".pub").c_str());
  Outputs outputs;
  outputs.claim(key_path, "--out-key");
  outputs.claim(public_path, "--out-pub");
  write_key_and_companion(key, key_path, {public_path, der_to_pem("PUBLIC KEY", to_der(i2d_PUBKEY, key))}, made,
                          options, report);
  report.add("keys", {{"algorithm", std::string(MESHCRYPT_KEY_SOK)},
                      {"identity", options.name.empty() ? Value{} : options.name},
                      {"authority", to_hex(raw_public_key(key).substr(0, authority_point_size))},
                      {"key_file", key_path},
                      {"public_key_file", public_path}});
  return output_name(key_path) + ", " + output_name(public_path);
}

}  // namespace

void run_sok_authority(const Options& options, Report& report) {
  const Key key = generate_sok_key(KeyContext{EVP_PKEY_CTX_new_from_name(nullptr, MESHCRYPT_KEY_SOK, nullptr)}, "");
  report.say("Made a SOK authority, whose holder can compute every key that its nodes agree on: " +
             write_sok_key(*key, options.dir, authority_name, "", options, report));
}

void run_sok_extract(const Options& options, Report& report) {
  check_node_name(options.name);
  const std::string path = output_path(options.ca_key, options.dir, authority_name, ".key");
  const Key authority = read_issuing_key(options, path, "authority");
  if (EVP_PKEY_is_a(authority.get(), MESHCRYPT_KEY_SOK) != 1 ||
      raw_public_key(*authority).size() != authority_point_size) {
    throw Error("the key in " + input_name(path) + " is not a SOK authority's; `certgen sok-authority` makes one");
  }
  const Key key =
      generate_sok_key(KeyContext{EVP_PKEY_CTX_new_from_pkey(nullptr, authority.get(), nullptr)}, options.name);
  const std::string& folder = options.out_dir.empty() ? options.dir : options.out_dir;
  report.say("Extracted the SOK key of " + in_quotes(options.name) + ": " +
             write_sok_key(*key, folder, options.name, ".sok", options, report));
}

}  // namespace meshcrypt::certgen
