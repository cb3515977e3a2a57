// The commands enable and disable.
#include <cstdio>

#include "tools/common/pki/module_file.hpp"
#include "tools/meshcrypt/checks.hpp"
#include "tools/meshcrypt/commands.hpp"
#include "tools/meshcrypt/config_file.hpp"
#include "tools/meshcrypt/edit.hpp"
#include "tools/meshcrypt/system.hpp"

namespace meshcrypt::setup {
namespace {

// In OpenSSL's own folder the module goes by name, so that a program of another architecture finds its own.
std::optional<std::string> module_to_name(const ConfigFile& file) {
  const auto folder = tools::find_module_folder();
  if (!folder) throw Error("cannot find meshcrypt.so in " + printable(join(tools::module_folders(), ", ")));
  if (folder == tools::real_path(OPENSSL_info(OPENSSL_INFO_MODULES_DIR))) return std::nullopt;
  std::string module = *folder + "/meshcrypt.so";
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

}  // namespace meshcrypt::setup
