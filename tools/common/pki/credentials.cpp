#include "tools/common/pki/credentials.hpp"

#include <fmt/core.h>
#include <openssl/decoder.h>
#include <openssl/err.h>
#include <openssl/pem.h>

#include "tools/common/pki/keys.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Rewrites a PEM block in the strict form that OpenSSL reads.
Secret tidy_pem(std::string_view label, std::string_view body) {
  std::string pem;
  pem.reserve(body.size() + 2 * label.size() + 64);
  pem.append("-----BEGIN ").append(label).append("-----\n");
  bool in_headers = false;
  while (!body.empty()) {
    const std::string_view line = trim(take_line(body));
    // The only blank line allowed ends the headers of a traditional encrypted key.
    if (!line.empty() || in_headers) pem.append(line).append("\n");
    in_headers = line.find(':') != npos;
  }
  pem.append("-----END ").append(label).append("-----\n");
  return Secret{std::move(pem)};
}

class CredentialFile {
 public:
  CredentialFile(const std::string& path, std::size_t limit)
      : name_(input_name(path)), bytes_(read_input(path, limit)) {
    // Long-form DER cannot be text, whatever the names inside it look like.
    if (bytes().starts_with("\x30\x81") || bytes().starts_with("\x30\x82") || bytes().starts_with("\x30\x83")) return;
    const Secret text{decode_text(bytes(), name_)};
    constexpr std::string_view begin = "-----BEGIN ";
    for (std::string_view rest = text.view(); rest.find(begin) != npos;) {
      rest.remove_prefix(rest.find(begin) + begin.size());
      const std::string_view label = rest.substr(0, rest.find("-----"));
      const std::size_t end = rest.find("-----END ", label.size() + 5);
      if (end == npos) throw Error(name_ + " is cut short: a PEM block has no END line");
      blocks_.push_back({std::string(label), tidy_pem(label, rest.substr(0, end).substr(label.size() + 5))});
      rest.remove_prefix(end);
    }
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view bytes() const { return bytes_.view(); }
  [[nodiscard]] bool is_pem() const { return !blocks_.empty(); }

  [[nodiscard]] std::vector<std::string_view> blocks(std::string_view label_ending) const {
    std::vector<std::string_view> found;
    for (const Block& block : blocks_) {
      if (block.label.ends_with(label_ending)) found.push_back(block.pem.view());
    }
    return found;
  }

  [[noreturn]] void throw_missing(const std::string& kind) const {
    if (bytes().empty()) throw Error(name_ + " is empty; expected a " + kind);
    if (!is_pem()) throw Error(name_ + " is not a " + kind + " in PEM or DER");
    throw Error(name_ + " holds no " + kind + "; it starts with a PEM block of type " + in_quotes(blocks_[0].label));
  }

 private:
  struct Block {
    std::string label;
    Secret pem;
  };
  std::string name_;
  Secret bytes_;
  std::vector<Block> blocks_;
};

template <class Owner, auto Decode>
Owner from_der(std::string_view der) {
  const unsigned char* next = byte_data(der);
  Owner object{Decode(nullptr, &next, static_cast<long>(der.size()))};
  ERR_clear_error();
  return next == byte_data(der) + der.size() ? std::move(object) : nullptr;
}

int no_passphrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*argument*/) { return -1; }

template <class Owner, auto DecodeDer, auto DecodePem>
std::vector<Owner> decode_all(const CredentialFile& file, const std::string& label) {
  std::vector<Owner> objects;
  if (!file.is_pem()) {
    if (Owner object = from_der<Owner, DecodeDer>(file.bytes())) objects.push_back(std::move(object));
  }
  for (const std::string_view pem : file.blocks(label)) {
    const Bio in{require(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), "read PEM")};
    objects.emplace_back(DecodePem(in.get(), nullptr, no_passphrase, nullptr));
    ERR_clear_error();
    if (!objects.back()) throw Error(file.name() + " has a damaged " + label + " block");
  }
  return objects;
}

std::vector<Certificate> certificates_in(const CredentialFile& file) {
  return decode_all<Certificate, d2i_X509, PEM_read_bio_X509_AUX>(file, "CERTIFICATE");
}
std::vector<Request> requests_in(const CredentialFile& file) {
  return decode_all<Request, d2i_X509_REQ, PEM_read_bio_X509_REQ>(file, "CERTIFICATE REQUEST");
}
std::vector<Crl> crls_in(const CredentialFile& file) {
  return decode_all<Crl, d2i_X509_CRL, PEM_read_bio_X509_CRL>(file, "CRL");
}

template <class Owner>
std::vector<Owner> at_least_one(std::vector<Owner> (*decode)(const CredentialFile&), const CredentialFile& file,
                                const char* kind) {
  std::vector<Owner> objects = decode(file);
  if (objects.empty()) file.throw_missing(kind);
  return objects;
}

struct KeyDecoding {
  const Secret* passphrase = nullptr;
  bool encrypted = false;
};

Key decode_key(std::string_view encoded, const char* format, KeyDecoding& decoding) {
  EVP_PKEY* key = nullptr;
  const Handle<OSSL_DECODER_CTX, OSSL_DECODER_CTX_free> decoder{
      require(OSSL_DECODER_CTX_new_for_pkey(&key, format, nullptr, nullptr, EVP_PKEY_KEYPAIR, nullptr, nullptr),
              "set up a key decoder")};
  const auto supply = [](char* buffer, int size, int /*writing*/, void* argument) {
    KeyDecoding& state = *static_cast<KeyDecoding*>(argument);
    state.encrypted = true;
    if (state.passphrase == nullptr) return -1;
    return static_cast<int>(state.passphrase->view().copy(buffer, static_cast<std::size_t>(size)));
  };
  require(OSSL_DECODER_CTX_set_pem_password_cb(decoder.get(), supply, &decoding), "set up a key decoder");
  const unsigned char* data = byte_data(encoded);
  std::size_t size = encoded.size();
  OSSL_DECODER_from_data(decoder.get(), &data, &size);
  ERR_clear_error();
  return Key{key};
}

}  // namespace

std::vector<Certificate> read_certificates(const std::string& path) {
  return at_least_one(certificates_in, {path, max_credential_bytes}, "certificate");
}

std::vector<Crl> read_crls(const std::string& path) { return at_least_one(crls_in, {path, max_crl_bytes}, "CRL"); }

Certificate read_certificate(const std::string& path) { return std::move(read_certificates(path).front()); }

Request read_request(const std::string& path) {
  std::vector<Request> requests = at_least_one(requests_in, {path, max_credential_bytes}, "certificate request");
  if (requests.size() > 1) {
    throw Error(fmt::format("{} holds {} requests; give each its own file", input_name(path), requests.size()));
  }
  return std::move(requests.front());
}

PublicObjects read_public_objects(const std::string& path) {
  const CredentialFile file{path, max_crl_bytes};
  return {certificates_in(file), requests_in(file), crls_in(file)};
}

Certificate certificate_from_der(std::string_view der) { return from_der<Certificate, d2i_X509>(der); }

Crl crl_from_der(std::string_view der) { return from_der<Crl, d2i_X509_CRL>(der); }

Key read_private_key(const std::string& path, const PassphraseSource& passphrase) {
  const CredentialFile file{path, max_credential_bytes};
  const std::vector<std::string_view> blocks = file.blocks("PRIVATE KEY");
  if (file.is_pem() && blocks.empty()) file.throw_missing("private key");
  const std::string_view encoded = file.is_pem() ? blocks.front() : file.bytes();
  const char* format = file.is_pem() ? "PEM" : "DER";

  KeyDecoding decoding;
  Key key = decode_key(encoded, format, decoding);
  if (!key && decoding.encrypted) {
    if (!passphrase) throw Error(file.name() + " is encrypted, and no passphrase was given");
    const Secret secret = passphrase();
    KeyDecoding unlocking{&secret};
    key = decode_key(encoded, format, unlocking);
    if (!key) throw Error("wrong passphrase for " + file.name());
  }
  if (!key && !file.is_pem()) file.throw_missing("private key");
  if (!key)
    throw Error("the private key in " + file.name() +
                " is damaged or of an unknown type, or its public key is invalid");
  require_public_key(key.get(), file.name());
  return key;
}

Secret read_passphrase_file(const std::string& path) {
  const Secret bytes{read_input(path, max_credential_bytes)};
  const Secret text{decode_text(bytes.view(), input_name(path))};
  const std::string_view line = text.view().substr(0, text.view().find('\n'));
  if (line.empty()) throw Error("the passphrase on the first line of " + input_name(path) + " is empty");
  if (line.size() > max_passphrase_bytes) {
    throw Error(fmt::format("the passphrase in {} is longer than the limit of {} bytes", input_name(path),
                            max_passphrase_bytes));
  }
  return Secret{std::string(line)};
}

}  // namespace meshcrypt::tools
