// The command line. A string is empty if its option was not given.
#pragma once

#include <string>
#include <vector>

namespace meshcrypt::certgen {

// What may differ from one node to the next, and so may also come from a row of a node list.
struct NodeOptions {
  std::string name;
  std::string account;
  std::string ip;  // this and the next two are lists, for split_list()
  std::string second_ip;
  std::string subnets;
  bool access_point = false;
  std::string algorithm;
  std::string lifetime;
  std::string subject;
  std::string csr;
};

class Report;

struct Options : NodeOptions {
  void (*command)(const Options&, Report&) = nullptr;
  bool json = false;
  std::vector<std::string> arguments;

  std::string dir = "pki";
  std::string ca_key;  // this and the next serve a SOK authority too
  std::string ca_passphrase_file;

  std::string network = "10.77.0.0/16";  // a list too
  std::string serial;
  std::string backdate = "1h";
  bool allow_insecure = false;
  bool encrypt = false;
  std::string passphrase_file;
  std::string node_list;

  std::string out_dir;
  std::string out_cert;
  std::string out_key;
  std::string out_csr;
  std::string out_crl;
  std::string out_pub;
  bool prints_a_file = false;  // one of those five is "-"

  bool all = false;
  std::string expires_within;
  std::string from;  // the folder whose record names the nodes, for renew and show
  std::string reason = "unspecified";
  std::string at;
  bool csv = false;
  std::vector<std::string> trust_files;
  std::vector<std::string> crl_files;
};

// The subcommands. Each fills in the report, or throws Error.
void run_ca(const Options& options, Report& report);
void run_request(const Options& options, Report& report);
void run_node(const Options& options, Report& report);
void run_renew(const Options& options, Report& report);
void run_revoke(const Options& options, Report& report);
void run_crl(const Options& options, Report& report);
void run_sok_authority(const Options& options, Report& report);
void run_sok_extract(const Options& options, Report& report);
void run_list(const Options& options, Report& report);
void run_show(const Options& options, Report& report);
void run_verify(const Options& options, Report& report);

// Leaves `command` null if it has printed help or the version instead. Throws Error on bad usage, with `json` set.
void parse_command_line(int argc, const char* const* argv, Options& options);

}  // namespace meshcrypt::certgen
