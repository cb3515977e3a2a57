// One function for each command. They print to standard output, return the exit status, and throw tools::Error.
#pragma once

#include "tools/scpd/config/config.hpp"
#include "tools/scpd/ledger/calendar.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {

enum class Format { text, json, csv, dot, html, netjson };

// What the command line says. Each command reads its own.
struct Arguments {
  Format format = Format::text;
  std::optional<std::string> account;  // without one, a statement is of all
  std::optional<Time> from;
  std::optional<Time> until;  // not included
  std::optional<Month> month;
  std::optional<Money> amount;
  std::string note;
  std::string reference;
  bool is_new = false;  // the account may be
  bool reverses = false;
  std::optional<std::int64_t> booking;
  std::vector<std::string> archives;
  std::string folder;
  std::string ca;  // or empty, for the config's
  std::string destination;
  Scenario scenario;
  std::string topology;  // a file, or empty
  std::vector<std::string> algorithms{"sect283k1",       "xtr512",         "ntrusign439", "rsa2048",
                                      "bls12381-minsig", "bls12381-minpk", "zss-bls12381"};
};

using Command = int(const Config& config, const Arguments& arguments);
Command check_command, status_command;
Command accounts_command, statement_command, rotate_command, audit_command, backup_command, move_command;
Command credit_command, payout_command, invoice_command, close_command;
Command nodes_command, publish_command;

int simulate_command(const Arguments& arguments);

}  // namespace meshcrypt::scpd
