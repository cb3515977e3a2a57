#include "tools/meshcrypt/commands.hpp"

#include <cstdio>

#include "tools/common/pki/module_file.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"
#include "tools/meshcrypt/checks.hpp"
#include "tools/meshcrypt/config_file.hpp"
#include "tools/meshcrypt/edit.hpp"

namespace meshcrypt::setup {
namespace {

// In OpenSSL's own folder the module goes by name, so that a program of another architecture finds its own.
std::optional<std::string> module_to_name(const ConfigFile& file) {
  const std::string folder = find_module_folder();
  if (folder == real_path(OPENSSL_info(OPENSSL_INFO_MODULES_DIR))) return std::nullopt;
  std::string module = folder + "/meshcrypt.so";
  require_trusted_module(file.real_path(), module);
  return module;
}

struct Enabled {
  std::string text;
  Survey after;
};

// The first plan that passes, or else the last one's fault.
Enabled enabled(const std::string& text, const Survey& before, const std::optional<std::string>& module) {
  std::string fault;
  for (const Plan& plan : plans(text, before, module)) {
    try {
      if (without_edit(plan.text) != text) throw Error("the change could not be undone exactly");
      const Survey after = survey(plan.text);
      require_only_change(before, plan, after);
      return {plan.text, after};
    } catch (const Error& error) {
      fault = error.what();
    }
  }
  throw Error(fault);
}

// Nothing, if programs cannot use the config.
std::optional<Survey> survey_if_usable(std::string_view text) {
  try {
    if (Survey found = survey(text); !found.error_is_fatal) return found;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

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

int enable(const std::string& path) {
  const ConfigFile file{path};
  // Starting from the file without our lines makes a second run find the same text, and mends what an edit has undone.
  const std::string unmarked = without_edit(file.text());
  const std::string own = without_fragment(unmarked);
  const Survey before = survey(own);
  require_suitable(before);

  const auto [text, after] = before.is_on() ? Enabled{own, before} : enabled(own, before, module_to_name(file));
  if (own != unmarked) require_nothing_rests_on_fragment(survey(unmarked), after);

  if (text == file.text()) {
    std::printf("meshcrypt is already on in %s, with the back end %s.\n", printable(path).c_str(),
                printable(after.backend).c_str());
  } else {
    file.replace(text);
    std::printf("meshcrypt is on in %s, with the back end %s, for programs that start from now.\n",
                printable(path).c_str(), printable(after.backend).c_str());
  }
  if (!after.error.empty()) {
    std::fprintf(stderr, "meshcrypt: as before, OpenSSL stops partway through that file: %s\n", after.error.c_str());
  }
  return 0;
}

int disable(const std::string& path) {
  const ConfigFile file{path};
  const std::string own = without_fragment(without_edit(file.text()));
  const auto after = survey_if_usable(own);
  const bool changes = own != file.text();
  if (changes) {
    // A config that is broken already is no reason to stay on.
    if (!after && survey_if_usable(file.text())) {
      throw Error("its other lines depend on meshcrypt's, and OpenSSL would reject it without them");
    }
    file.replace(own);
  }

  if (after && !after->backend.empty()) {
    std::fprintf(stderr, "meshcrypt: %s still loads meshcrypt, by lines of its own or of a file that it includes\n",
                 printable(path).c_str());
    return 1;
  }
  std::printf(
      changes ? "meshcrypt is off in %s, for programs that start from now.\n" : "meshcrypt is already off in %s.\n",
      printable(path).c_str());
  return 0;
}

int status(const std::string& path, bool as_json) {
  const Diagnosis diagnosis = examine(path);
  (as_json ? print_json : print_text)(path, diagnosis);
  return diagnosis.found.is_on() ? 0 : 1;
}

}  // namespace meshcrypt::setup
