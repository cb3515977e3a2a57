// The config file (scpd.toml(5)). Failures throw tools::Error, naming the file and the line.
#pragma once

#include <map>

#include "tools/common/pki/address.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/ledger/policy.hpp"

namespace meshcrypt::scpd {

inline constexpr std::size_t max_config_size = 16384;
inline constexpr std::size_t max_interfaces = 16;
inline constexpr std::size_t max_threads = 8;

// IANA assigns no port from 49152 up (RFC 6335), and Linux picks none above 60999 for outgoing traffic.
inline constexpr std::uint16_t default_port = 61283;
inline constexpr std::size_t max_listed = 32;  // in `expose` and in `operator_clients`
inline constexpr std::size_t max_top_up_characters = 500;

struct Config {
  // These are relative to the working folder, or absolute.
  std::string path;  // of this file
  std::string certificate;
  std::string key;
  std::string key_passphrase_file;  // or empty
  std::string ca;
  std::string state_dir;
  std::string crl;
  std::string ledger;
  std::string hosts_dir;
  bool crl_required = false;  // the default one need not exist

  std::vector<std::string> interfaces;
  std::map<std::string, Cost> link_costs;  // by interface
  std::uint16_t port = default_port;
  std::string tun = "scp0";
  bool default_route = true;
  bool allow_insecure_keys = false;
  tools::ProviderChoice provider = tools::ProviderChoice::meshcrypt;
  std::uint16_t metrics_port = 0;  // off
  tools::Address metrics_address = tools::Address::parse("127.0.0.1");
  std::uint16_t portal_port = 7780;  // these two are 0 if off
  std::uint16_t operator_port = 7781;
  std::vector<Block> operator_clients;  // beside loopback
  std::size_t threads = 0;              // one for each core
  Settings settings;
  Policy policy;
  std::optional<Exits> exits;  // or the routing table tells

  // "FILE line N: KEY" of a key that only an access point may set, or empty.
  std::string operator_key;
};

Config parse_config(std::string_view bytes, const std::string& path);
Config read_config(const std::string& path);

}  // namespace meshcrypt::scpd
