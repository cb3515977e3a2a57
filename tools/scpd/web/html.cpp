#include "tools/scpd/web/html.hpp"

#include "tools/common/text/printable.hpp"
#include "tools/common/text/time.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::scpd {

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : tools::printable(text)) {
    out += std::string_view{"&<>\"'"}.find(c) == std::string_view::npos ? std::string{c} : fmt::format("&#{};", int{c});
  }
  return out;
}

std::string percent_encoded(std::string_view text) {
  std::string out;
  for (const char& c : text) out += '%' + tools::to_hex({&c, 1});
  return out;
}

Html lines_of(std::string_view text) {
  std::vector<std::string> lines = tools::split(text, "\n");
  std::ranges::transform(lines, lines.begin(), escaped);
  return {tools::join(lines, "<br>")};
}

std::string size_text(std::uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  auto size = static_cast<double>(bytes) / 1024;
  for (const char* unit : {"KiB", "MiB", "GiB"}) {
    if (size < 1000) return fmt::format("{:.1f} {}", size, unit);
    size /= 1024;
  }
  return fmt::format("{:.1f} TiB", size);
}

std::string duration_text(Duration duration) { return tools::format_duration(floor<tools::Duration>(duration)); }

Html page_head(std::string_view title, bool is_live) {
  return html(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title><link rel="icon" href="data:,"><style>{}</style>{}</head><body>
)",
              title, Html{std::string{style_sheet}}, Html{is_live ? R"(<script src="/live.js" defer></script>)" : ""});
}

}  // namespace meshcrypt::scpd
