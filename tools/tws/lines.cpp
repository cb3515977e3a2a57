#include "tools/tws/lines.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/words.hpp"
#include "tools/tws/options.hpp"

namespace meshcrypt::tws {
namespace {

using namespace tools;

constexpr std::size_t max_input_file_size = 64 << 20;

// It keeps at most `most` bytes of the line, and is false at the end.
bool read_line(std::string& line, std::size_t most) {
  line.clear();
  int c = 0;
  while ((c = std::getchar()) != EOF && c != '\n' && c != '\r') {
    if (line.size() < most) line += static_cast<char>(c);
  }
  if (std::ferror(stdin) != 0) throw_system_error("read standard input");
  return c != EOF || !line.empty();
}

}  // namespace

void follow_lines(std::size_t limit, const std::function<void(const std::string&)>& take) {
  const auto offer = [&](std::string_view bytes) {
    // No UTF-8 text has these. They are noise on a serial line, or UTF-16, whose lines cannot be cut out bytewise.
    if (bytes.find_first_of(std::string_view{"\0\xff", 2}) != std::string_view::npos) {
      return notice("skipped a line that is not UTF-8 text");
    }
    const std::string text = decode_text(bytes, "standard input");
    if (text.size() > limit) return notice(fmt::format("skipped a line of more than {} bytes", limit));
    if (!trim(text).empty()) take(text);
  };
  if (lseek(STDIN_FILENO, 0, SEEK_CUR) < 0) {
    constexpr std::size_t mark_size = 3;
    for (std::string line; read_line(line, mark_size + limit + 1);) offer(line);
    return;
  }
  const std::string text = decode_text(read_input("-", max_input_file_size), "standard input");
  std::string_view last;
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::string_view line = take_line(rest); !trim(line).empty()) last = line.substr(0, line.find('\n'));
  }
  offer(last);
}

}  // namespace meshcrypt::tws
