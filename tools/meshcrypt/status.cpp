// The command status.
#include <cstdio>

#include "tools/meshcrypt/commands.hpp"
#include "tools/meshcrypt/config_file.hpp"
#include "tools/meshcrypt/edit.hpp"
#include "tools/meshcrypt/survey.hpp"
#include "tools/meshcrypt/system.hpp"

namespace meshcrypt::setup {
namespace {

struct Diagnosis {
  Survey found;
  std::vector<std::string> problems;
};

Diagnosis examine(const std::string& path) {
  Diagnosis diagnosis;
  auto& [found, problems] = diagnosis;
  try {
    const std::string text = read_config(path);
    found = survey(text);
    if (!found.error.empty()) {
      problems.push_back((found.error_is_fatal ? "OpenSSL rejects it: " : "OpenSSL stops partway: ") + found.error);
    }
    if (!found.fault.empty()) problems.push_back(found.fault);
    if (without_fragment(text) != text) {
      problems.emplace_back("including meshcrypt/openssl.cnf can override other settings; run `meshcrypt enable`");
    } else if (!found.is_on() && found.fault.empty() && without_edit(text) != text) {
      problems.emplace_back("a later edit has overridden meshcrypt's lines; run `meshcrypt enable` or `disable`");
    }
  } catch (const Error& error) {
    problems.emplace_back(error.what());
  }
  return diagnosis;
}

void print_text(const std::string& path, const Diagnosis& diagnosis) {
  const auto row = [](const char* label, const std::string& value) {
    std::printf("%-12s%s\n", label, value.empty() ? "none" : printable(value).c_str());
  };
  const Survey& found = diagnosis.found;
  std::printf("meshcrypt is %s in %s.\n", found.is_on() ? "on" : "off", printable(path).c_str());
  if (!found.providers.empty()) {
    row("EC", found.ec);
    row("AES-GCM", found.gcm);
    row("Back end", found.backend);
    row("Providers", join(found.providers, ", "));
    row("Properties", found.properties.query());
  }
  for (const std::string& problem : diagnosis.problems) row("Problem", problem);
}

void print_json(const std::string& path, const Diagnosis& diagnosis) {
  const auto name = [](const std::string& value) { return value.empty() ? "null" : json_string(value); };
  const auto list = [](std::vector<std::string> items) {
    for (std::string& item : items) item = json_string(item);
    return '[' + join(items, ", ") + ']';
  };
  const Survey& found = diagnosis.found;
  std::printf(R"({"config": %s, "enabled": %s, "ec": %s, "gcm": %s, "backend": %s, "providers": %s, )"
              R"("properties": %s, "problems": %s})"
              "\n",
              json_string(path).c_str(), found.is_on() ? "true" : "false", name(found.ec).c_str(),
              name(found.gcm).c_str(), name(found.backend).c_str(), list(found.providers).c_str(),
              json_string(found.properties.query()).c_str(), list(diagnosis.problems).c_str());
}

}  // namespace

int status(const std::string& path, bool as_json) {
  const Diagnosis diagnosis = examine(path);
  (as_json ? print_json : print_text)(path, diagnosis);
  return diagnosis.found.is_on() ? 0 : 1;
}

}  // namespace meshcrypt::setup
