#include "tools/meshcrypt/plan.hpp"

#include <algorithm>

#include "tools/common/text/printable.hpp"
#include "tools/meshcrypt/edit.hpp"

namespace meshcrypt::setup {
namespace {

// Values are as they are to be written.
struct Additions {
  std::vector<Setting> head;
  std::vector<Setting> tail;

  [[nodiscard]] Plan applied_to(std::string_view text, Edit edit = {}) const {
    Plan plan;
    for (const Setting& one : head) edit.head.push_back(one.key() + " = " + one.value);
    for (const Setting& one : tail) edit.tail.push_back(one.key() + " = " + one.value);
    for (const Setting& one : head) plan.keys.push_back(one.key());
    for (const Setting& one : tail) plan.keys.push_back(one.key());
    plan.text = with_edit(text, edit);
    return plan;
  }
};

// For a section whose name is to be written before `::`.
void require_plain(std::string_view section, std::string_view punctuation) {
  const auto is_plain = [&](char c) {
    return ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z') || ('0' <= c && c <= '9') ||
           punctuation.find(c) != std::string_view::npos;
  };
  if (section.empty() || !std::ranges::all_of(section, is_plain)) {
    throw Error("the section " + in_quotes(section) + " needs a name of letters, digits and underscores");
  }
}

std::string quoted_path(std::string_view path) {
  if (path.find_first_of("\r\n") != std::string_view::npos) throw Error("the module's path has a line break");
  std::string out = "\"";
  for (const char c : path) out.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
  return out + '"';
}

bool activates_another_provider(const ParsedConfig& settings) {
  return std::ranges::any_of(settings.for_module("providers"), [&](const Setting& provider) {
    return provider.name != "default" && settings.find(provider.value, "activate") != nullptr;
  });
}

Additions providers_and_preference(const ParsedConfig& settings, const std::string& root,
                                   const std::optional<std::string>& module) {
  Additions lines;
  if (settings.root() == nullptr) lines.head.push_back({"default", "openssl_conf", root});
  lines.head.push_back({root, "providers.meshcrypt", "meshcrypt_providers"});
  lines.head.push_back({root, "alg_section.meshcrypt", "meshcrypt_algorithms"});
  lines.head.push_back({"meshcrypt_algorithms", "default_properties", MESHCRYPT_QUERY_PREFER});
  lines.head.push_back({provider_section, "activate", "1"});
  if (module) lines.head.push_back({provider_section, "module", quoted_path(*module)});
  lines.head.push_back({"meshcrypt_providers", "meshcrypt", provider_section});

  // Once any provider is named, even one whose module is gone, OpenSSL no longer activates `default` by itself. So we
  // do, or an edit that counts on that would leave the system with no algorithms. Among other providers it must keep
  // its place, so there ours comes last, and does nothing while the file's own is in force.
  if (activates_another_provider(settings)) {
    lines.tail.push_back({root, "providers.meshcrypt_fallback", "meshcrypt_fallback"});
    lines.tail.push_back({"meshcrypt_fallback", "default", "meshcrypt_default"});
  } else {
    lines.head.push_back({"meshcrypt_providers", "default", "meshcrypt_default"});
  }
  lines.head.push_back({"meshcrypt_default", "activate", "1"});
  return lines;
}

// The last, since each replaces all that came before.
std::optional<Setting> properties_in_force(const ParsedConfig& settings) {
  std::optional<Setting> last;
  for (const Setting& one : settings.for_module("alg_section")) {
    if (one.name == "default_properties") last = one;
  }
  return last;
}

// For properties that are set in an included file, which is not ours to edit. The variable follows later edits, and
// has a value that means nothing in case their line goes. The module runs last, so its failure would stop no other.
void extend_by_reference(Additions& lines, const std::string& root, const Setting& properties) {
  require_plain(properties.section, "_");
  lines.head.push_back({properties.section, properties.name, "-meshcrypt.unset"});
  lines.tail.push_back(
      {"meshcrypt_merged", "default_properties", MESHCRYPT_QUERY_PREFER ",${" + properties.key() + "}"});
  lines.tail.push_back({root, "alg_section.meshcrypt_merged", "meshcrypt_merged"});
}

}  // namespace

std::vector<Plan> plans(std::string_view text, const Survey& before, const std::optional<std::string>& module) {
  const std::string root = before.settings.root() != nullptr ? before.settings.root()->value : "meshcrypt_init";
  require_plain(root, "_.-");
  Additions lines = providers_and_preference(before.settings, root, module);

  const auto properties = properties_in_force(before.settings);
  if (!properties || !before.properties.provider.empty()) return {lines.applied_to(text)};

  // The file's own properties replace ours. The clause is best put in their line, where whoever edits it will see it.
  std::vector<Plan> found;
  const bool is_empty = properties->value.find_first_not_of(" \t") == std::string::npos;
  const std::vector<std::size_t> offsets = property_values(text);
  for (auto offset = offsets.rbegin(); offset != offsets.rend() && found.size() < max_property_lines; ++offset) {
    found.push_back(lines.applied_to(text, {{}, {}, *offset, is_empty}));
    found.back().extended_key = properties->key();
  }
  if (!is_empty) {
    try {
      extend_by_reference(lines, root, *properties);
      found.push_back(lines.applied_to(text));
    } catch (const Error&) {
      if (found.empty()) throw;
    }
  }
  if (found.empty()) {
    throw Error("an included file sets " + printable(properties->key()) +
                " to nothing, which would cancel the preference for meshcrypt; remove that line");
  }
  return found;
}

}  // namespace meshcrypt::setup
