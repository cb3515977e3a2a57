// A record that is accepted must encode to the same bytes, and so must a line of hex.
#include "tools/common/text/words.hpp"
#include "tools/tws/record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  using namespace meshcrypt::tws;
  const std::string input(data, data + size);
  if (const auto bytes = from_hex(input); bytes && ascii_lowercase(to_hex(*bytes)) != ascii_lowercase(input))
    std::abort();
  if (Record::parse(input).encode() != input) std::abort();
  return 0;
} catch (const meshcrypt::tools::Error&) {
  return 0;
}
