#include <csignal>
#include <exception>

#include "tools/certgen/options.hpp"
#include "tools/certgen/report.hpp"
#include "tools/common/pki/providers.hpp"

int main(int argc, char** argv) try {
  using namespace meshcrypt;
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then an error like a full disk
  std::signal(SIGPIPE, SIG_IGN);  // and so is a reader that has gone
  certgen::Options options;
  certgen::Report report;
  try {
    certgen::parse_command_line(argc, argv, options);
    if (options.command != nullptr) {
      const tools::Providers providers;
      options.command(options, report);
    }
  } catch (const std::exception& error) {
    report.fail(error.what());
  }
  return report.print(options.json && (options.command != nullptr || report.failed()),
                      options.prints_a_file ? stderr : stdout);
} catch (const std::exception& error) {
  meshcrypt::certgen::notice(error.what());
  return meshcrypt::certgen::exit_error;
}
