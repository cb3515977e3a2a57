// Fuzzes the parsers of users' input. The first byte picks one, which may refuse the rest, but only by throwing Error.
#include <openssl/crypto.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

#include "tools/certgen/node_list.hpp"
#include "tools/certgen/terms.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"

namespace {

using namespace meshcrypt::certgen;

void expect(bool condition) {
  if (!condition) std::abort();
}

void expect_printable(const std::string& text) { expect(printable(text) == text); }

void attempt(const auto& parse) {
  try {
    parse();
  } catch (const Error& error) {
    expect_printable(error.what());
  }
}

// Whatever is accepted must print as something that reads back the same.
void round_trip(std::string_view text, const auto& parse, const auto& format) {
  std::optional<decltype(parse(text))> value;
  attempt([&] { value = parse(text); });
  if (value) expect(parse(format(*value)) == *value);
}

// The path of a file in memory, which holds these bytes until the next call.
std::string file_with(std::string_view bytes) {
  static const Descriptor file{memfd_create("input", 0)};
  const auto size = static_cast<ssize_t>(bytes.size());
  expect(ftruncate(file.get(), size) == 0 && pwrite(file.get(), bytes.data(), bytes.size(), 0) == size);
  return "/proc/self/fd/" + std::to_string(file.get());
}

// The letters are those that the seeds start with.
bool run_parser(char parser, std::string_view text) {
  switch (parser) {
    case 'C':
      attempt([&] { read_public_objects(file_with(text)); });
      return true;
    case 'D':
      attempt([&] { parse_time_or_duration(text, Time{}); });
      return true;
    case 'L':
      attempt([&] { read_node_list(file_with(text), {}, expect_printable); });
      return true;
    case 'N':
      attempt([&] { parse_serial(text); });
      return true;
    case 'P':
      round_trip(text, Prefix::parse, [](const Prefix& prefix) { return prefix.to_string(); });
      return true;
    case 'S':
      attempt([&] { parse_subject(text, "name"); });
      return true;
    case 'T':
      round_trip(text, parse_time, format_time);
      return true;
    case 'U':
      expect_printable(printable(text));
      return true;
    default:
      return false;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input{reinterpret_cast<const char*>(data), size};
  if (input.empty() || !run_parser(input.front(), input.substr(1))) return -1;
  // Frees the buffers of OpenSSL's error queue. libFuzzer scans the whole heap after a run that keeps any memory.
  OPENSSL_thread_stop();
  return 0;
}
