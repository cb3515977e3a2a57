#include "tools/tws/record.hpp"

#include <fmt/core.h>
#include <meshcrypt.h>
#include <openssl/err.h>

#include "tools/common/pki/keys.hpp"
#include "tools/common/store/writing.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tws {
namespace {

constexpr std::uint64_t record_version = 1;
constexpr std::size_t key_id_size = 8;

std::string big_endian(std::uint64_t number, std::size_t size) {
  std::string bytes(size, '\0');
  for (; size > 0; number >>= 8) bytes[--size] = static_cast<char>(number);
  return bytes;
}

std::string body_of(const Record& record) {
  return big_endian(record_version, 1) + from_hex(record.key_id).value_or("") + big_endian(record.counter, 8) +
         big_endian(record.time.value_or(Time{}).time_since_epoch().count(), 8) + big_endian(record.reading.size(), 2) +
         record.reading;
}

DigestContext start(decltype(EVP_DigestSignInit_ex) init, EVP_PKEY& key, const std::string& scheme) {
  DigestContext context{require(EVP_MD_CTX_new(), "set up a key")};
  EVP_PKEY_CTX* inner = nullptr;
  if (init(context.get(), &inner, nullptr, nullptr, nullptr, &key, nullptr) != 1) {
    throw Error("a key of " + algorithm_name(key) + " has no signatures: " + take_openssl_errors());
  }
  if (!scheme.empty() && EVP_PKEY_CTX_ctrl_str(inner, MESHCRYPT_PARAM_SCHEME, scheme.c_str()) != 1) {
    throw Error("a key of " + algorithm_name(key) + " cannot take --scheme " + scheme + ": " + take_openssl_errors());
  }
  return context;
}

}  // namespace

std::string key_id_of(const EVP_PKEY& key) {
  return ascii_lowercase(to_hex(sha256(to_der(i2d_PUBKEY, key)).substr(0, key_id_size)));
}

std::optional<std::string> from_hex(const std::string& text) {
  std::string bytes(text.size() / 2, '\0');
  std::size_t size = 0;
  const int read =
      OPENSSL_hexstr2buf_ex(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), &size, text.c_str(), '\0');
  ERR_clear_error();
  return read == 1 && 2 * size == text.size() ? std::optional{bytes} : std::nullopt;
}

Record Record::parse(std::string_view bytes) {
  const auto take = [&](std::size_t size) {
    if (bytes.size() < size) throw Error("the record is cut short");
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  };
  const auto number = [&](std::size_t size) {
    std::uint64_t value = 0;
    for (const unsigned char byte : take(size)) value = value << 8 | byte;
    return value;
  };
  if (const std::uint64_t version = number(1); version != record_version) {
    throw Error(fmt::format("the record starts with the version {}, not {}", version, record_version));
  }
  Record record{ascii_lowercase(to_hex(take(key_id_size)))};
  record.counter = number(8);
  if (const std::uint64_t seconds = number(8); seconds != 0) {
    if (std::cmp_greater(seconds, latest_time.time_since_epoch().count())) {
      throw Error("the record's time is past the year 9999");
    }
    record.time = Time{Duration{seconds}};
  }
  record.reading = take(static_cast<std::size_t>(number(2)));
  if (bytes.empty() || bytes.size() > max_signature_size) {
    throw Error(fmt::format("the record's signature has {} bytes, not 1 to {}", bytes.size(), max_signature_size));
  }
  record.signature = bytes;
  return record;
}

std::string Record::encode() const { return body_of(*this) + signature; }

std::string Record::signed_text() const { return std::string("meshcrypt-tws") + '\0' + body_of(*this); }

void Record::sign(EVP_PKEY& key, const std::string& scheme) {
  const std::string text = signed_text();
  std::size_t size = max_signature_size;
  signature.resize(size);
  require(EVP_DigestSign(start(EVP_DigestSignInit_ex, key, scheme).get(),
                         reinterpret_cast<unsigned char*>(signature.data()), &size, byte_data(text), text.size()),
          "sign a reading");
  signature.resize(size);
}

bool Record::verify(EVP_PKEY& key, const std::string& scheme) const {
  const std::string text = signed_text();
  const int result = EVP_DigestVerify(start(EVP_DigestVerifyInit_ex, key, scheme).get(), byte_data(signature),
                                      signature.size(), byte_data(text), text.size());
  ERR_clear_error();
  return result == 1;
}

}  // namespace meshcrypt::tws
