// One function for each command. They print to standard output, return the exit status, and throw tools::Error.
#pragma once

#include "tools/scpd/config/config.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {

enum class Format { text, json, csv, dot };

int check_command(const Config& config, Format format);
int status_command(const Config& config, Format format);

struct StatementOptions {
  std::optional<std::string> account;  // or all
  std::optional<Time> from;
  std::optional<Time> until;  // not included
};

int accounts_command(const Config& config, Format format);
int statement_command(const Config& config, const StatementOptions& options, Format format);
int credit_command(const Config& config, const std::string& account, Money amount, const std::string& note,
                   Format format);
// Against the CAs in `ca`, or if that is empty the config's.
int audit_command(const Config& config, const std::string& ca, Format format);
int backup_command(const Config& config, const std::string& destination, Format format);
int move_command(const Config& config, const std::string& destination, Format format);

int simulate_command(const Scenario& scenario, const std::vector<std::string>& algorithms, Format format);

}  // namespace meshcrypt::scpd
