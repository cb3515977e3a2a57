#include "tools/meshcrypt/checks.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <set>

#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::setup {
namespace {

bool has(const auto& list, const auto& item) { return std::ranges::find(list, item) != list.end(); }

bool kernel_is_in_fips_mode() {
  const Descriptor flag{open("/proc/sys/crypto/fips_enabled", O_RDONLY | O_CLOEXEC)};
  return flag && read_all(flag.get(), 1).value_or("").starts_with('1');
}

// Also where the provider or its section is missing just now.
bool asks_for_fips_provider(const Survey& found) {
  const ParsedConfig& settings = found.settings;
  return has(found.providers, "fips") ||
         std::ranges::any_of(settings.for_module("providers"), [&](const Setting& provider) {
           return provider.name == "fips" &&
                  (settings.in(provider.value).empty() || settings.find(provider.value, "activate") != nullptr);
         });
}

std::vector<std::string> other_providers(const Survey& found) {
  std::vector<std::string> others = found.providers;
  std::erase(others, MESHCRYPT_PROVIDER_NAME);
  return others;
}

void require_same_settings(const ParsedConfig& before, const Plan& plan, const ParsedConfig& after) {
  std::set<std::string> added(plan.keys.begin(), plan.keys.end());
  std::vector<Setting> expected = before.all;
  for (Setting& one : expected) {
    added.erase(one.key());
    // The properties are compared as OpenSSL has understood them.
    const Setting* extended = one.key() == plan.extended_key ? after.find(one.section, one.name) : nullptr;
    if (extended != nullptr) one = *extended;
  }
  std::vector<Setting> kept = after.all;
  std::erase_if(kept, [&](const Setting& one) { return added.contains(one.key()); });

  const auto [wanted, got] = std::ranges::mismatch(expected, kept);
  if (wanted == expected.end() && got == kept.end()) return;
  throw Error("the setting " + in_quotes((wanted != expected.end() ? wanted : got)->key()) + " would change");
}

// Anyone but root, and the owner and group of `trusted`.
bool others_can_change(const struct stat& file, const struct stat& trusted) {
  if (file.st_uid != 0 && file.st_uid != trusted.st_uid) return true;
  if (S_ISDIR(file.st_mode) && (file.st_mode & S_ISVTX) != 0) return false;
  const bool other_group = file.st_gid != 0 && file.st_gid != trusted.st_gid;
  return (file.st_mode & S_IWOTH) != 0 || (other_group && (file.st_mode & S_IWGRP) != 0);
}

}  // namespace

void require_suitable(const Survey& before) {
  constexpr const char* not_validated = ", and meshcrypt is not FIPS-validated";
  if (kernel_is_in_fips_mode()) throw Error(std::string("the kernel is in FIPS mode") + not_validated);
  if (asks_for_fips_provider(before)) throw Error(std::string("it activates the FIPS provider") + not_validated);
  if (before.requires_fips) throw Error(std::string("its default properties demand FIPS") + not_validated);
  if (before.error_is_fatal) throw Error("OpenSSL rejects it as it is: " + before.error);
  if (before.is_on()) return;

  const std::string& clause = before.properties.provider;
  if (!clause.empty() && clause != MESHCRYPT_QUERY_PREFER) {
    throw Error("its default properties have " + in_quotes(clause) + ", and OpenSSL allows only one such clause");
  }
  if (has(before.providers, MESHCRYPT_PROVIDER_NAME)) {
    throw Error("its own lines load meshcrypt, but not so that it answers; remove them first");
  }
  if (!has(before.providers, "default")) throw Error("it leaves out the default provider, which meshcrypt needs");
}

void require_only_change(const Survey& before, const Plan& plan, const Survey& after) {
  require_same_settings(before.settings, plan, after.settings);
  if (after.error != before.error || after.error_is_fatal) {
    throw Error("OpenSSL would load it differently: " + (after.error.empty() ? before.error : after.error));
  }
  if (!after.fault.empty()) throw Error(after.fault);
  if (other_providers(after) != other_providers(before)) {
    throw Error("the other providers would change from " + in_quotes(join(other_providers(before), ", ")) + " to " +
                in_quotes(join(other_providers(after), ", ")));
  }
  if (after.properties.others != before.properties.others || after.properties.provider != MESHCRYPT_QUERY_PREFER) {
    throw Error("the default properties would change from " + in_quotes(before.properties.query()) + " to " +
                in_quotes(after.properties.query()));
  }
  if (!after.is_on()) {
    throw Error("meshcrypt would not answer under the default properties " + in_quotes(after.properties.query()));
  }
}

void require_nothing_rests_on_fragment(const Survey& with_fragment, const Survey& after) {
  static constexpr std::array<std::string_view, 10> fragment_keys{
      "default::openssl_conf",      "default::extensions",
      "openssl_init::providers",    "openssl_init::alg_section",
      "provider_sect::meshcrypt",   "provider_sect::default",
      "default_sect::activate",     "meshcrypt_provider::activate",
      "meshcrypt_provider::module", "algorithm_sect::default_properties"};
  const auto refuse = [](const std::string& what) {
    throw Error(what + " is in force only through the line that includes meshcrypt/openssl.cnf; make the file's own " +
                "settings say so, or remove that line");
  };

  for (const std::string& provider : with_fragment.providers) {
    if (!has(after.providers, provider)) refuse("the provider " + in_quotes(provider));
  }
  const std::string& properties = with_fragment.properties.others;
  if (!properties.empty() && properties != after.properties.others) refuse("the query " + in_quotes(properties));

  const std::vector<Setting> modules = after.settings.modules();
  for (const Setting& one : with_fragment.settings.modules()) {
    if (!has(fragment_keys, one.key()) && !has(modules, one)) refuse("the setting " + in_quotes(one.key()));
  }
  std::set<std::string> keys;
  for (const Setting& one : after.settings.all) keys.insert(one.key());
  for (const Setting& one : with_fragment.settings.all) {
    if (!has(fragment_keys, one.key()) && !keys.contains(one.key())) refuse("the setting " + in_quotes(one.key()));
  }
}

void require_trusted_module(const std::string& config, const std::string& module) {
  if (config != real_path(std::string(OPENSSL_info(OPENSSL_INFO_CONFIG_DIR)) + "/openssl.cnf")) return;
  struct stat trusted{};
  if (stat(config.c_str(), &trusted) != 0) throw_system_error("read its owner");

  for (std::string path : {module, real_path(module).value_or(module)}) {
    for (; !path.empty(); path.resize(path.rfind('/'))) {
      struct stat status{};
      if (stat(path.c_str(), &status) != 0) throw_system_error("read the owner of " + in_quotes(path));
      if (others_can_change(status, trusted)) {
        throw Error("every program would run code from " + in_quotes(path) +
                    ", which another user can change; install meshcrypt first");
      }
    }
  }
}

}  // namespace meshcrypt::setup
