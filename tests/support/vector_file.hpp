// Files of test vectors: records of "Name = value" lines between blank lines, as OpenSSL, NIST and we write them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/bytes.hpp"

namespace meshcrypt::test {

struct Record {
  int line = 0;
  std::string section;  // the text of the last [bracketed] line before the record
  std::string pem;      // a PEM block, if the record has one
  std::multimap<std::string, std::string, std::less<>> fields;  // a line with no '=' has an empty value

  [[nodiscard]] bool has(std::string_view name) const { return fields.contains(name); }
  [[nodiscard]] const std::string& text(std::string_view name) const;  // throws if absent
  [[nodiscard]] Buffer bytes(std::string_view name) const;             // hex, or text in double quotes
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
};

// Throws if the file cannot be read.
std::vector<Record> read_vectors(const std::string& path);

// This project's own, in that folder of the tests.
std::vector<Record> read_known_answers(const std::string& folder);

// A file in the MESHCRYPT_VECTORS folder, or nothing if that option is not set: the test should then skip.
std::optional<std::string> outside_vector_path(const std::string& name);
std::optional<std::vector<Record>> read_outside_vectors(const std::string& name);

}  // namespace meshcrypt::test
