// The command line. A string is empty if its option was not given.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace meshcrypt::tws {

inline constexpr std::uint16_t usual_port = 7790;
inline constexpr int exit_refused = 1;
inline constexpr int exit_error = 2;

struct Options {
  std::string scheme;
  std::string state;
  bool allow_insecure = false;

  std::string key;
  std::string passphrase_file;
  bool relays = false;
  std::string dir;
  std::string address = "127.0.0.1";
  std::uint16_t port = usual_port;

  std::string url;
  std::string key_server;
  std::string name;
  std::vector<std::string> trust_files;
  std::vector<std::string> crl_files;
  bool no_crl = false;
  std::string max_age;
  bool only_new = false;
  std::string timeout = "30s";
  bool json = false;
};

// Both throw Error. The first never returns otherwise, and the second gives the exit status.
[[noreturn]] void serve(const Options& options);
int get(const Options& options);

// A line on standard error.
void notice(const std::string& line);

}  // namespace meshcrypt::tws
