// One function for each command. They print to standard output, return the exit status, and throw tools::Error.
#pragma once

#include "tools/scpd/config/config.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {

enum class Format { text, json, csv, dot };

// What the command line says. Each command reads its own.
struct Arguments {
  Format format = Format::text;
  std::optional<std::string> account;  // without one, a statement is of all
  std::optional<Time> from;
  std::optional<Time> until;  // not included
  Money amount = 0;
  std::string note;
  std::string ca;  // or empty, for the config's
  std::string destination;
  Scenario scenario;
  std::string topology;  // a file, or empty
  std::vector<std::string> algorithms{"sect283k1", "xtr512", "ntrusign439", "rsa2048"};
};

using Command = int(const Config& config, const Arguments& arguments);
Command check_command, status_command;
Command accounts_command, statement_command, credit_command, rotate_command, audit_command, backup_command,
    move_command;

int simulate_command(const Arguments& arguments);

}  // namespace meshcrypt::scpd
