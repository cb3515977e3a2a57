#include "tools/certgen/key_files.hpp"

#include <fcntl.h>
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include <cstring>

#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr const char* default_algorithm = "sect283k1";

// PBKDF2-HMAC-SHA256. OpenSSL's own 2,048 iterations hardly slow a guesser down.
constexpr int kdf_iterations = 600'000;
constexpr int kdf_salt_bytes = 16;

Secret prompt(const std::string& path_or_purpose, bool twice, const char* alternative) {
  if (!Descriptor{open("/dev/tty", O_RDWR | O_CLOEXEC)}) {
    throw Error("there is no terminal on which to ask for the passphrase for " + path_or_purpose + "; use " +
                alternative);
  }
  std::string typed(max_passphrase_bytes + 1, '\0');
  const std::string question = "Passphrase for " + path_or_purpose + ": ";
  const int result = EVP_read_pw_string_min(typed.data(), 1, max_passphrase_bytes, question.c_str(), twice);
  if (result == 0) typed.resize(std::strlen(typed.c_str()));
  Secret passphrase{std::move(typed)};
  if (result != 0) throw Error(twice ? "the passphrases were empty or did not match" : "no passphrase was given");
  return passphrase;
}

}  // namespace

void check_strength(const EVP_PKEY& key, const Options& options, Report& report) {
  const std::optional<std::string> why = weakness(key);
  if (!why) return;
  if (!options.allow_insecure) throw Error(*why + "; --allow-insecure uses it anyway");
  report.warn(*why);
}

Key make_key(const std::string& algorithm, const Options& options, Report& report) {
  Key key = generate_key(algorithm.empty() ? default_algorithm : algorithm);
  check_strength(*key, options, report);
  return key;
}

Request read_checked_request(const std::string& path) {
  Request request = read_request(path);
  const std::string name = "the request in " + input_name(path);
  EVP_PKEY* key = &require_public_key(X509_REQ_get0_pubkey(request.get()), name);

  int explicit_curve = 0;
  EVP_PKEY_get_int_param(key, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, &explicit_curve);
  if (explicit_curve != 0) throw Error(name + " spells out its curve, which RFC 5480 forbids; use a named curve");

  if (X509_REQ_verify(request.get(), key) != 1)
    throw Error(name + " has a bad signature; `certgen request` makes a new one");
  return request;
}

std::optional<Secret> passphrase_for_new_keys(const Options& options) {
  if (!options.passphrase_file.empty()) return read_passphrase_file(options.passphrase_file);
  if (options.encrypt) return prompt("the new key", true, "--passphrase-file");
  return std::nullopt;
}

Secret key_to_pem(const EVP_PKEY& key, const std::optional<Secret>& passphrase) {
  constexpr std::string_view action = "encode a key";
  const Bio out{require(BIO_new(BIO_s_secmem()), action)};
  if (passphrase) {
    const std::string_view text = passphrase->view();
    const Handle<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> plain{require(EVP_PKEY2PKCS8(&key), action)};
    const Handle<X509_SIG, X509_SIG_free> sealed{
        require(PKCS8_encrypt(-1, EVP_aes_256_cbc(), text.data(), static_cast<int>(text.size()), nullptr,
                              kdf_salt_bytes, kdf_iterations, plain.get()),
                action)};
    require(PEM_write_bio_PKCS8(out.get(), sealed.get()), action);
  } else {
    require(PEM_write_bio_PrivateKey(out.get(), &key, nullptr, nullptr, 0, nullptr, nullptr), action);
  }
  return Secret{std::string(contents(*out))};
}

std::string der_to_pem(const char* label, std::string_view der) {
  const Bio out{require(BIO_new(BIO_s_mem()), "encode as PEM")};
  require(PEM_write_bio(out.get(), label, "", byte_data(der), static_cast<long>(der.size())), "encode as PEM");
  return std::string(contents(*out));
}

bool holds_only(const std::string& path, const char* label, std::string_view der) {
  const Secret bytes{read_file(path, max_crl_bytes)};
  const Secret text{decode_text(bytes.view(), in_quotes(path))};
  return bytes.view() == der || trim(text.view()) == trim(der_to_pem(label, der));
}

void write_key_and_companion(const EVP_PKEY& key, const std::string& key_path, const FileToWrite& companion,
                             NewPaths& made, const Options& options, Report& report) {
  const auto write = [&](const FileToWrite& file) {
    if (file.path == standard_stream) return write_standard_output(file.contents, file.readers);
    write_file(file);
    made.add_file(file.path);
    if (file.readers == Readers::owner) warn_if_exposed(file, report);
  };
  write({key_path, key_to_pem(key, passphrase_for_new_keys(options)).view(), Readers::owner});
  write(companion);
  made.keep();
}

Key read_issuing_key(const Options& options, const std::string& usual_path, const std::string& role) {
  const std::string& path = options.ca_key.empty() ? usual_path : options.ca_key;
  if (options.ca_key.empty() && !file_exists(path)) {
    throw_system_error("read", path, "--" + role + "-key names a key that is kept elsewhere");
  }
  const std::string& passphrase_file = options.ca_passphrase_file;
  const std::string option = "--" + role + "-passphrase-file";
  bool encrypted = false;
  Key key = read_private_key(path, [&] {
    encrypted = true;
    return passphrase_file.empty() ? prompt(input_name(path), false, option.c_str())
                                   : read_passphrase_file(passphrase_file);
  });
  if (!encrypted && !passphrase_file.empty()) {
    throw Error(option + " does not apply: " + input_name(path) + " is not encrypted, so leave it out");
  }
  return key;
}

Key read_ca_key(const Options& options, const X509& ca) {
  require_public_key(X509_get0_pubkey(&ca), "the CA's certificate");
  const std::string path = output_path(options.ca_key, options.dir, "ca", ".key");
  Key key = read_issuing_key(options, path, "ca");
  // A key file carries its own copy of the public key, so comparing that alone would let a damaged secret through.
  const KeyContext context{require(EVP_PKEY_CTX_new_from_pkey(nullptr, key.get(), nullptr), "check a key")};
  if (X509_check_private_key(&ca, key.get()) != 1 || EVP_PKEY_pairwise_check(context.get()) == 0) {
    throw Error("the key in " + input_name(path) +
                " does not match the CA's certificate; --ca-key names the right one");
  }
  ERR_clear_error();
  return key;
}

}  // namespace meshcrypt::certgen
