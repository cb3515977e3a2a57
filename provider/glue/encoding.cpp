#include "provider/glue/encoding.hpp"

#include <openssl/core_names.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include <algorithm>
#include <array>
#include <cstdarg>

#include "provider/glue/params.hpp"

namespace meshcrypt {
namespace {

constexpr std::size_t bytes_per_line = OPENSSL_VERSION_MAJOR >= 4 ? 16 : 15;

// With no table and no branch. 9 - nibble is negative for the letters.
char hex_digit(unsigned nibble) { return static_cast<char>('0' + nibble + ((9 - nibble) >> 8 & ('a' - '0' - 10))); }

class PassphraseText {
 public:
  bool obtain(const EncodeRequest& request) {
    if (!request.encoder.require_cipher()) return false;
    return request.ask_passphrase(text_.data(), text_.size(), &size_, nullptr, request.ask_argument) == 1 ||
           request.encoder.provider.fail(Reason::missing_passphrase, "an encrypted key needs a passphrase");
  }
  [[nodiscard]] const char* text() const { return text_.data(); }
  [[nodiscard]] int size() const { return static_cast<int>(size_); }

 private:
  ct::Secret<std::array<char, PEM_BUFSIZE>> text_;
  std::size_t size_ = 0;
};

// An i2d function, for what is DER already.
int copy_der(const void* bytes, std::uint8_t** out) {
  if (out != nullptr) *out = std::ranges::copy(as<Bytes>(bytes), *out).out;
  return static_cast<int>(as<Bytes>(bytes).size());
}

bool cannot_encrypt(const Encoder& encoder) {
  return encoder.provider.fail(Reason::libcrypto_failure, "cannot encrypt the key with %s", encoder.cipher_name.get());
}

}  // namespace

bool KeyForm::serves(int selection) const {
  switch (structure) {
    case Structure::text:
      return true;
    case Structure::type_specific:
      return codec_serves(OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, selection);
    case Structure::encrypted:
    case Structure::private_key_info:
      return codec_serves(OSSL_KEYMGMT_SELECT_PRIVATE_KEY, selection);
    default:
      return codec_serves(OSSL_KEYMGMT_SELECT_PUBLIC_KEY, selection);
  }
}

void* Encoder::create(void* provider) {
  return meshcrypt::create<Encoder>(as<Provider>(provider), Encoder{as<Provider>(provider)});
}

int Encoder::set_params(void* context, const OSSL_PARAM params[]) {
  auto& self = as<Encoder>(context);
  const OSSL_PARAM* cipher = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_CIPHER);
  if (cipher == nullptr) return 1;
  self.cipher.reset();
  self.wants_cipher = cipher->data != nullptr;  // a null name turns encryption off
  if (!self.wants_cipher) return 1;

  const OSSL_PARAM* query = OSSL_PARAM_locate_const(params, OSSL_ENCODER_PARAM_PROPERTIES);
  const char* name = nullptr;
  if (!ParamReader{self.provider, params}.read(OSSL_ENCODER_PARAM_CIPHER, name) ||
      !copy_text(self.provider, name, self.cipher_name) ||
      !copy_text(self.provider, query != nullptr ? text_of(*query) : nullptr, self.properties)) {
    return 0;
  }
  self.cipher.reset(EVP_CIPHER_fetch(self.provider.library(), name, self.properties.get()));
  return self.cipher || self.provider.fail(Reason::missing_algorithm, "no loaded provider has %.50s", name);
}

const OSSL_PARAM* Encoder::settable_params(void* /*provider*/) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_CIPHER, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_END,
  };
  return list;
}

bool Encoder::require_cipher() const {
  return cipher || provider.fail(Reason::missing_cipher, "an encrypted key needs a cipher");
}

Draft::Draft(const Provider& provider) : provider_(provider) { check(bio_ != nullptr); }

void Draft::check(bool written) { good_ = written || provider_.fail(Reason::out_of_memory, "encoding a key"); }

void Draft::add(Output output, const char* label, Bytes der) {
  if (!good_) return;
  const auto size = static_cast<int>(der.size());
  check(output == Output::pem ? PEM_write_bio(bio_.get(), label, "", der.data(), size) > 0
                              : BIO_write(bio_.get(), der.data(), size) == size);
}

void Draft::add_container(const EncodeRequest& request, Bytes der) {
  const Encoder& encoder = request.encoder;
  const Structure structure = request.form.structure;
  const Output output = request.form.output;
  if (structure == Structure::public_key_info) return add(output, PEM_STRING_PUBLIC, der);
  if (structure != Structure::encrypted && !encoder.wants_cipher) return add(output, PEM_STRING_PKCS8INF, der);
  PassphraseText secret;
  good_ = good_ && secret.obtain(request);
  if (!good_) return;

  const std::uint8_t* next = der.data();
  const Handle<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> clear{
      d2i_PKCS8_PRIV_KEY_INFO(nullptr, &next, static_cast<long>(der.size()))};
  const Handle<X509_SIG, X509_SIG_free> sealed{clear ? PKCS8_encrypt_ex(-1, encoder.cipher.get(), secret.text(),
                                                                        secret.size(), nullptr, 0, 0, clear.get(),
                                                                        provider_.library(), encoder.properties.get())
                                                     : nullptr};
  std::uint8_t* data = nullptr;
  const int size = sealed ? i2d_X509_SIG(sealed.get(), &data) : 0;
  const Handle<std::uint8_t, free_block> owner{data};
  good_ = size > 0 || cannot_encrypt(encoder);
  if (good_) add(output, PEM_STRING_PKCS8, {data, static_cast<std::size_t>(size)});
}

void Draft::add_traditional(const EncodeRequest& request, const char* label, Bytes der) {
  const Encoder& encoder = request.encoder;
  if (request.form.output == Output::der || !encoder.wants_cipher) return add(request.form.output, label, der);
  PassphraseText secret;
  good_ =
      good_ && secret.obtain(request) &&
      (secret.size() > 0 || provider_.fail(Reason::missing_passphrase, "the passphrase is empty")) &&
      (PEM_ASN1_write_bio(copy_der, label, bio_.get(), &der, encoder.cipher.get(),
                          reinterpret_cast<const std::uint8_t*>(secret.text()), secret.size(), nullptr, nullptr) > 0 ||
       cannot_encrypt(encoder));
}

void Draft::print(const char* format, ...) {
  if (!good_) return;
  va_list arguments;
  va_start(arguments, format);
  check(BIO_vprintf(bio_.get(), format, arguments) > 0);
  va_end(arguments);
}

void Draft::print_hex(const char* label, Bytes bytes) {
  print("%s", label);
  for (std::size_t i = 0; good_ && i < bytes.size(); ++i) {
    if (i % bytes_per_line == 0) print("\n    ");
    const ct::Secret<std::array<char, 3>> text{
        {hex_digit(bytes[i] >> 4U), hex_digit(bytes[i] & 15U), i + 1 < bytes.size() ? ':' : '\n'}};
    if (good_) check(BIO_write(bio_.get(), text.data(), 3) == 3);
  }
}

bool Draft::send(OSSL_CORE_BIO* out) const {
  if (!good_) return false;
  const auto write_some = OSSL_FUNC_BIO_write_ex(provider_.core(OSSL_FUNC_BIO_WRITE_EX));
  char* data = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(bio_.get(), &data));
  for (std::size_t sent = 0, more = 0; sent < size; sent += more) {
    if (write_some(out, data + sent, size - sent, &more) != 1) {
      return provider_.fail(Reason::libcrypto_failure, "cannot write the key");
    }
  }
  return true;
}

}  // namespace meshcrypt
