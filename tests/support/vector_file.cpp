#include "tests/support/vector_file.hpp"

#include <fstream>
#include <stdexcept>
#include <utility>

namespace meshcrypt::test {
namespace {

std::string trimmed(const std::string& text) {
  const auto first = text.find_first_not_of(" \t\r");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") - first + 1);
}

}  // namespace

const std::string& Record::text(std::string_view name) const {
  const auto field = fields.lower_bound(name);
  if (field == fields.end() || field->first != name) {
    throw std::out_of_range("no " + std::string(name) + " in the record at line " + std::to_string(line));
  }
  return field->second;
}

Buffer Record::bytes(std::string_view name) const {
  const std::string& value = text(name);
  return value.starts_with('"') ? bytes_of(value.substr(1, value.size() - 2)) : from_hex(value);
}

std::vector<std::string> Record::all(std::string_view name) const {
  std::vector<std::string> values;
  for (auto [field, end] = fields.equal_range(name); field != end; ++field) values.push_back(field->second);
  return values;
}

std::vector<Record> read_vectors(const std::string& path) {
  std::ifstream file{path};
  if (!file) throw std::runtime_error("cannot read " + path);
  std::vector<Record> records;
  std::string section;
  bool in_record = false;
  bool in_pem = false;
  int number = 0;
  for (std::string raw; std::getline(file, raw);) {
    ++number;
    const std::string line = trimmed(raw);
    if (line.starts_with('#')) continue;
    if (line.empty() || line.starts_with('[')) {
      if (!line.empty()) section = line.substr(1, line.size() - 2);
      in_record = false;
      continue;
    }
    if (!std::exchange(in_record, true)) records.push_back({number, section, {}, {}});
    if (in_pem || line.starts_with("-----BEGIN")) {
      records.back().pem += line + '\n';
      in_pem = in_record = !line.starts_with("-----END");
      continue;
    }
    const auto equals = line.find('=');
    records.back().fields.emplace(trimmed(line.substr(0, equals)),
                                  equals == std::string::npos ? "" : trimmed(line.substr(equals + 1)));
  }
  return records;
}

std::vector<Record> read_known_answers(const std::string& folder) {
  return read_vectors(MESHCRYPT_TESTS_DIR "/" + folder + "/known_answers.txt");
}

std::optional<std::string> outside_vector_path(const std::string& name) {
  if (sizeof MESHCRYPT_VECTORS == 1) return std::nullopt;
  return MESHCRYPT_VECTORS "/" + name;
}

std::optional<std::vector<Record>> read_outside_vectors(const std::string& name) {
  const std::optional<std::string> path = outside_vector_path(name);
  return path ? std::optional{read_vectors(*path)} : std::nullopt;
}

}  // namespace meshcrypt::test
