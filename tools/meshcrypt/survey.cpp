#include "tools/meshcrypt/survey.hpp"

#include <fcntl.h>
#include <openssl/params.h>
#include <sys/resource.h>

#include <cerrno>

#include "tools/common/pki/openssl.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/meshcrypt/child.hpp"

namespace meshcrypt::setup {
namespace {

// The parser has no limit of its own, but keeps a descriptor open for each level. Returns the limit that was in force.
rlimit limit_include_depth() {
  std::vector<int> spare(max_include_depth);
  for (int& descriptor : spare) descriptor = open("/", O_PATH);
  for (const int descriptor : spare) close(descriptor);
  rlimit usual{};
  if (spare.back() < 0 || getrlimit(RLIMIT_NOFILE, &usual) != 0) throw_system_error("reserve descriptors");
  const rlimit lower{static_cast<rlim_t>(spare.back()) + 1, usual.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &lower) != 0) throw_system_error("limit descriptors");
  return usual;
}

// The parser passes over an include that it cannot open. One that is missing is missing for every program, but one that
// is closed to us may hold anything.
void require_includes_were_read() {
  const char* detail = nullptr;
  while (const unsigned long code = ERR_get_error_all(nullptr, nullptr, nullptr, &detail, nullptr)) {
    if (!ERR_SYSTEM_ERROR(code)) continue;
    errno = ERR_GET_REASON(code);
    if (errno == EMFILE) throw Error("its includes nest more than " + std::to_string(max_include_depth) + " deep");
    if (errno != ENOENT && errno != ENOTDIR) throw_system_error("read a file that it includes, " + printable(detail));
  }
}

void parse(CONF* config, std::string_view text) {
  const Bio input{BIO_new_mem_buf(text.empty() ? "" : text.data(), static_cast<int>(text.size()))};
  const rlimit usual = limit_include_depth();
  long line = 0;
  const bool parsed = config != nullptr && input && NCONF_load_bio(config, input.get(), &line) > 0;
  setrlimit(RLIMIT_NOFILE, &usual);
  if (!parsed) throw Error("OpenSSL cannot parse it: " + take_openssl_errors());
  require_includes_were_read();
}

ParsedConfig settings_of(const CONF* config) {
  ParsedConfig settings;
  STACK_OF(OPENSSL_CSTRING)* sections = NCONF_get_section_names(config);
  if (sections == nullptr) throw Error("cannot list its sections: " + take_openssl_errors());
  for (int i = 0; i < sk_OPENSSL_CSTRING_num(sections); ++i) {
    const char* section = sk_OPENSSL_CSTRING_value(sections, i);
    const STACK_OF(CONF_VALUE)* values = NCONF_get_section(config, section);
    for (int j = 0; j < sk_CONF_VALUE_num(values); ++j) {
      const CONF_VALUE* value = sk_CONF_VALUE_value(values, j);
      settings.all.push_back({section, value->name, value->value});
    }
  }
  sk_OPENSSL_CSTRING_free(sections);
  return settings;
}

int note_provider(OSSL_PROVIDER* provider, void* argument) {
  Survey& found = *static_cast<Survey*>(argument);
  found.providers.emplace_back(OSSL_PROVIDER_get0_name(provider));
  if (found.providers.back() == MESHCRYPT_PROVIDER_NAME) {
    char* backend = nullptr;
    OSSL_PARAM request[] = {OSSL_PARAM_utf8_ptr(MESHCRYPT_PROV_PARAM_BACKEND, &backend, 0), OSSL_PARAM_END};
    if (OSSL_PROVIDER_get_params(provider, request) != 0 && backend != nullptr) found.backend = backend;
  }
  return 1;
}

// Makes a key, signs and verifies. Returns what went wrong, if anything did.
std::string try_curve(const char* curve) {
  ERR_clear_error();
  const unsigned char message[] = "trial";
  unsigned char signature[160];
  std::size_t size = sizeof signature;
  const Key key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", curve)};
  const DigestContext signer{EVP_MD_CTX_new()};
  const DigestContext verifier{EVP_MD_CTX_new()};
  EVP_PKEY_CTX* operation = nullptr;
  if (!key || !signer || !verifier ||
      EVP_DigestSignInit_ex(signer.get(), &operation, "SHA256", nullptr, nullptr, key.get(), nullptr) != 1 ||
      EVP_DigestSign(signer.get(), signature, &size, message, sizeof message) != 1 ||
      EVP_DigestVerifyInit_ex(verifier.get(), nullptr, "SHA256", nullptr, nullptr, key.get(), nullptr) != 1 ||
      EVP_DigestVerify(verifier.get(), signature, size, message, sizeof message) != 1) {
    return std::string("ECDSA on ") + curve + " fails: " + take_openssl_errors();
  }
  const std::string answered = OSSL_PROVIDER_get0_name(EVP_PKEY_CTX_get0_provider(operation));
  return answered == MESHCRYPT_PROVIDER_NAME ? ""
                                             : std::string("ECDSA on ") + curve + " goes to " + in_quotes(answered);
}

// A config drops the errors of a provider that does not load. A direct attempt raises them.
std::string why_not_loaded(const ParsedConfig& settings) {
  const Setting* module = settings.find(provider_section, "module");
  ERR_clear_error();
  if (OSSL_PROVIDER_try_load(nullptr, module != nullptr ? module->value.c_str() : MESHCRYPT_PROVIDER_NAME, 1)) {
    return "the module does not load with the settings in [" + std::string(provider_section) + "]";
  }
  return "the module does not load: " + take_openssl_errors();
}

Survey survey_here(std::string_view text) {
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
  const Handle<CONF, NCONF_free> config{NCONF_new(nullptr)};
  parse(config.get(), text);

  Survey found;
  found.settings = settings_of(config.get());
  if (CONF_modules_load(config.get(), nullptr, 0) <= 0) {
    found.error = take_openssl_errors();
    long diagnostics = 0;
    NCONF_get_number_e(config.get(), nullptr, "config_diagnostics", &diagnostics);
    found.error_is_fatal = diagnostics != 0;
  }

  OSSL_PROVIDER_do_all(nullptr, note_provider, &found);
  if (const Handle<EVP_KEYMGMT, EVP_KEYMGMT_free> ec{EVP_KEYMGMT_fetch(nullptr, "EC", nullptr)}) {
    found.ec = OSSL_PROVIDER_get0_name(EVP_KEYMGMT_get0_provider(ec.get()));
  }
  if (const Handle<EVP_CIPHER, EVP_CIPHER_free> gcm{EVP_CIPHER_fetch(nullptr, "AES-128-GCM", nullptr)}) {
    found.gcm = OSSL_PROVIDER_get0_name(EVP_CIPHER_get0_provider(gcm.get()));
  }
  if (found.ec == MESHCRYPT_PROVIDER_NAME) {
    found.fault = try_curve("sect283k1");
    if (found.fault.empty()) found.fault = try_curve("P-256");
  }

  // These come last, since looking for a provider by name makes OpenSSL sort its list of them.
  found.requires_fips = EVP_default_properties_is_fips_enabled(nullptr) != 0;
  found.properties = Properties::in_force();
  const auto is_ours = [](const Setting& provider) { return provider.value == provider_section; };
  if (found.backend.empty() && std::ranges::any_of(found.settings.for_module("providers"), is_ours)) {
    found.fault = why_not_loaded(found.settings);
  }
  return found;
}

// Lists the fields once, for both ends of the pipe: `pass` either sends a text or fills it in.
void pass_fields(Survey& found, const std::function<void(std::string&)>& pass) {
  const auto pass_number = [&](std::size_t number) {
    std::string text = std::to_string(number);
    pass(text);
    return std::stoul(text);
  };
  for (std::string* text : {&found.error, &found.properties.provider, &found.properties.others, &found.ec, &found.gcm,
                            &found.backend, &found.fault}) {
    pass(*text);
  }
  for (bool* flag : {&found.error_is_fatal, &found.requires_fips}) *flag = pass_number(*flag) != 0;
  found.providers.resize(pass_number(found.providers.size()));
  for (std::string& provider : found.providers) pass(provider);
  found.settings.all.resize(pass_number(found.settings.all.size()));
  for (Setting& setting : found.settings.all) {
    for (std::string* text : {&setting.section, &setting.name, &setting.value}) pass(*text);
  }
}

}  // namespace

Survey survey(std::string_view text) {
  const std::string reply = in_child_process([&] {
    Survey found = survey_here(text);
    std::string fields;
    pass_fields(found, [&](const std::string& field) { fields.append(field).push_back('\0'); });
    return fields;
  });
  Survey found;
  std::size_t next = 0;
  pass_fields(found, [&](std::string& field) {
    field = &reply.at(next);
    next += field.size() + 1;
  });
  return found;
}

}  // namespace meshcrypt::setup
