#include "tools/common/text/encoding.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <cstring>

#include "tools/common/error.hpp"

namespace meshcrypt::tools {
namespace {

// A character that the end of the file cuts short is left out.
std::string convert(std::string_view bytes, const char* from, const char* to, const std::string& if_invalid) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error(std::string("this system cannot read ") + from);
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  const bool valid = iconv(converter, &in, &in_left, &out, &out_left) != SIZE_MAX || errno == EINVAL;
  iconv_close(converter);
  if (valid) {
    text.resize(text.size() - out_left);
    return text;
  }
  explicit_bzero(text.data(), text.size());
  throw Error(if_invalid);
}

// In one step, iconv would keep the wide characters in a buffer of its own, which it does not wipe.
std::string from_utf16(std::string_view bytes, const std::string& name) {
  const std::string if_invalid = name + " starts as UTF-16, but is damaged; save it again, as UTF-8";
  std::string wide = convert(bytes, "UTF-16", "WCHAR_T", if_invalid);
  std::string text = convert(wide, "WCHAR_T", "UTF-8", if_invalid);
  explicit_bzero(wide.data(), wide.size());
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& name) {
  std::string text = bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")
                         ? from_utf16(bytes, name)
                         : std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  std::size_t size = 0;
  bool after_return = false;
  for (const char c : text) {
    if (c != '\n' || !after_return) text[size++] = c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  text.resize(size);
  return text;
}

std::string from_windows_1252(std::string_view bytes, const std::string& name) {
  return convert(bytes, "CP1252", "UTF-8", name + " is not UTF-8; save it as \"CSV UTF-8\"");
}

}  // namespace meshcrypt::tools
