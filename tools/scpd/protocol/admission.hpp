// Which certificates belong to the network, and what they say.
#pragma once

#include <map>
#include <set>

#include "tools/common/pki/identity.hpp"
#include "tools/common/pki/trust.hpp"
#include "tools/scpd/protocol/ip.hpp"
#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// With a larger certificate or key, the messages that carry them could outgrow a frame.
inline constexpr std::size_t max_certificate_size = 4096;
inline constexpr int max_signature_size = 1024;

// The account that takes the network's income and grants credit. Every access point acts for it.
inline const std::string operator_account{tools::reserved_account};

struct Principal {
  std::string name;
  std::string account;
  Ip address;
  bool access_point;
  Household household;
  std::vector<Block> networks;  // its CA's, in the order of its addresses
  Time not_before;
  Time not_after;  // its own or its CA's, whichever is earlier
  PublicKey key;
  CertificateId certificate{};
  std::string ca_name{};
  Time ca_not_after{};

  [[nodiscard]] const std::string& paying_account() const { return access_point ? operator_account : account; }
  // Null if it has no address of that family.
  [[nodiscard]] const Block* network_for(const Ip& host) const {
    const bool ipv4 = is_ipv4(host);
    const auto found = std::ranges::find(networks, ipv4, [](const Block& each) { return is_ipv4(each.first); });
    return found == networks.end() ? nullptr : &*found;
  }
  // Whether this is another certificate for the same node and key, and no earlier one.
  [[nodiscard]] bool renews(const Principal& held) const;
  // "ends at TIME" or "ended at TIME", with whether it is the CA that does. Nothing while that is far off.
  [[nodiscard]] std::optional<std::string> ending(Time now) const;
};

inline constexpr std::chrono::days notice_of_expiry{30};

// "alice (10.77.0.2)"
std::string name_and_address(const std::string& name, const Ip& address);

struct Bulletin {
  Edition edition;
  Bytes bytes;
};

// A CRL that a trusted CA has signed, in DER. One that is overdue still counts: an operator's lapse should not shut the
// network down.
struct RevocationList : Bulletin {
  struct Entry {
    std::string serial;
    std::string text;  // "revoked at TIME", and the reason if there is one
  };
  std::map<CertificateId, Entry> entries;
};
using CrlRef = std::shared_ptr<const RevocationList>;

class Admission {
 public:
  Admission(std::vector<tools::Certificate> cas, bool allow_weak_keys);

  // For a certificate in DER. Throws tools::Error with the reason if it does not belong. Dates are checked only if a
  // time is given, and revocation is left to the caller.
  [[nodiscard]] Principal require(ByteView certificate, std::optional<Time> at) const;

  // The same, without dates and without the reason.
  [[nodiscard]] std::optional<Principal> check(ByteView certificate) const;

  // Null unless it is a full CRL of one of the CAs.
  [[nodiscard]] CrlRef check_crl(ByteView der) const;
  [[nodiscard]] bool trusts(const IssuerId& ca) const { return names_.contains(ca); }

 private:
  std::set<IssuerId> names_;
  tools::Trust cas_;
  bool allow_weak_keys_;
};

}  // namespace meshcrypt::scpd
