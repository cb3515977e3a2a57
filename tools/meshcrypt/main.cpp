// meshcrypt enable|disable|status: turns the provider on and off in an OpenSSL config.
#include <getopt.h>
#include <openssl/conf.h>

#include <csignal>
#include <cstdio>
#include <optional>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/meshcrypt/commands.hpp"

namespace meshcrypt::setup {

using namespace tools;

namespace {

constexpr int usage_error = 2;

struct Invocation {
  std::string command;
  std::optional<std::string> config;
  bool json = false;
  bool help = false;
  bool version = false;
};

// Bash completion reads this, so it is laid out as the other tools' help is.
void print_help(const std::string& command) {
  std::printf("Turns the meshcrypt provider on and off in an OpenSSL config.\nUsage: meshcrypt %s [OPTIONS]\n\n",
              command.empty() ? "SUBCOMMAND" : command.c_str());
  std::puts("Options:\n  -h,--help        Print this help and exit");
  std::puts("  --config FILE    The config; by default $OPENSSL_CONF, or else the system's openssl.cnf");
  if (command == "status") std::puts("  --json           Print one JSON object");
  if (!command.empty()) return;
  std::puts(
      "  --version        Print the version and exit\n\n"
      "Subcommands:\n"
      "  enable           Put meshcrypt first, and keep every other setting\n"
      "  disable          Take out what enable added, and keep any later edits\n"
      "  status           Say who answers for EC and AES-GCM; exit with 0 if meshcrypt is on, or else 1");
}

// Nothing, if getopt has complained.
std::optional<Invocation> parse_options(int count, char** words) {
  static const option known[] = {{"config", required_argument, nullptr, 'c'},
                                 {"json", no_argument, nullptr, 'j'},
                                 {"help", no_argument, nullptr, 'h'},
                                 {"version", no_argument, nullptr, 'v'},
                                 {}};
  constexpr int operand = 1;  // with the leading '-', getopt returns each in its place
  Invocation options;
  for (int letter = 0; (letter = getopt_long(count, words, "-h", known, nullptr)) != -1;) {
    switch (letter) {
      case operand:
        if (!options.command.empty()) throw Error("unexpected " + in_quotes(optarg) + "; a file goes after --config");
        options.command = optarg;
        if (options.command != "enable" && options.command != "disable" && options.command != "status") {
          throw Error("unknown command " + in_quotes(optarg));
        }
        break;
      case 'c':
        if (options.config) throw Error("--config is given twice");
        options.config = optarg;
        break;
      case 'j':
        options.json = true;
        break;
      case 'h':
        options.help = true;
        break;
      case 'v':
        options.version = true;
        break;
      default:
        return std::nullopt;
    }
  }
  if (optind < count) throw Error("unexpected " + in_quotes(words[optind]));
  if (options.help || options.version) return options;
  if (options.command.empty()) throw Error("give a command: enable, disable or status");
  if (options.json && options.command != "status") throw Error("only status has --json");
  return options;
}

std::string default_config() {
  char* name = CONF_get1_default_config_file();
  std::string path = name != nullptr ? name : "";
  OPENSSL_free(name);
  return path;
}

int run(const Invocation& options) {
  if (options.help) {
    print_help(options.command);
    return 0;
  }
  if (options.version) {
    std::puts("meshcrypt " MESHCRYPT_VERSION);
    return 0;
  }
  const std::string path = options.config ? *options.config : default_config();
  try {
    if (options.command == "status") return status(path, options.json);
    return options.command == "enable" ? enable(path) : disable(path);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "meshcrypt: %s was not changed: %s\n", in_quotes(path).c_str(), error.what());
    return 1;
  }
}

}  // namespace
}  // namespace meshcrypt::setup

int main(int count, char** words) {
  using namespace meshcrypt::setup;
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on file sizes is an error, and the draft is removed
  try {
    if (const auto options = parse_options(count, words)) return run(*options);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "meshcrypt: %s\n", error.what());
  }
  std::fputs("Run meshcrypt --help for the usage.\n", stderr);
  return usage_error;
}
