// Gives the same bytes to each parser of users' input. They may refuse them, but only by throwing Error.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

#include "tools/certgen/node_list.hpp"
#include "tools/certgen/terms.hpp"
#include "tools/common/credentials.hpp"
#include "tools/common/files.hpp"
#include "tools/common/text.hpp"

namespace {

using namespace meshcrypt::certgen;

void expect(bool condition) {
  if (!condition) std::abort();
}

void attempt(const auto& parse) {
  try {
    parse();
  } catch (const Error& error) {
    expect(printable(error.what()) == error.what());
    take_openssl_errors();
  }
}

// Whatever is accepted must print as something that reads back the same.
void round_trip(std::string_view text, const auto& parse, const auto& format) {
  std::optional<decltype(parse(text))> value;
  attempt([&] { value = parse(text); });
  if (value) expect(parse(format(*value)) == *value);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text{reinterpret_cast<const char*>(data), size};
  expect(printable(printable(text)) == printable(text));
  round_trip(text, parse_time, format_time);
  round_trip(text, Prefix::parse, [](const Prefix& prefix) { return prefix.to_string(); });
  attempt([&] { parse_duration(text); });
  attempt([&] { parse_serial(text); });
  attempt([&] { parse_subject(text, "name"); });

  const Descriptor file{memfd_create("input", 0)};
  expect(write(file.get(), data, size) == static_cast<ssize_t>(size));
  const std::string path = "/proc/self/fd/" + std::to_string(file.get());
  attempt([&] { read_public_objects(path); });
  attempt([&] { read_node_list(path, {}, [](const std::string& /*warning*/) {}); });
  return 0;
}
