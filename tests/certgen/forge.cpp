// Filters a certificate, request or CRL in DER, for invalid_keys.bats.
//
//   forge key CURVE      puts its key at infinity
//   forge sign CURVE     signs it under the key at infinity
//   forge sign-with KEY  signs it honestly, with the key in that file and SHA-256
#include <iostream>
#include <iterator>

#include "tests/certgen/forgery.hpp"
#include "tools/common/pki/credentials.hpp"

namespace {

using namespace meshcrypt;
using namespace tools;

std::string sign_with(const std::string& key_file, const std::string& message) {
  const Key key = read_private_key(key_file);
  const DigestContext context{require(EVP_MD_CTX_new(), "sign")};
  auto size = static_cast<std::size_t>(EVP_PKEY_get_size(key.get()));
  std::string signature(size, '\0');
  require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()), "sign");
  require(EVP_DigestSign(context.get(), reinterpret_cast<unsigned char*>(signature.data()), &size, byte_data(message),
                         message.size()),
          "sign");
  return signature.substr(0, size);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw Error("usage: forge key CURVE | sign CURVE | sign-with KEY");
  const std::string verb = argv[1];
  const std::string argument = argv[2];
  const std::string object{std::istreambuf_iterator<char>(std::cin), {}};
  const auto sign = [&](const std::string& body) {
    return verb == "sign" ? forgery::signature(argument, body) : sign_with(argument, body);
  };
  std::cout << (verb == "key" ? forgery::with_key_at_infinity(argument, object) : forgery::signed_again(object, sign));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
