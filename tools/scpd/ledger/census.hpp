// Who the members are, from the ledger's certificates and CRLs. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/consultation.hpp"

namespace meshcrypt::scpd {

using PrincipalRef = std::shared_ptr<const Principal>;

// Whoever has an address.
struct Member {
  PrincipalRef identity;  // by the certificate that it last registered with, or else by the published one
  bool has_registered = false;
  std::string revocation;  // when and why, or empty
  std::string host;        // in the roster, or empty
  std::vector<Exposure> exposures;
  PrincipalRef published;  // or null; never one that is revoked
  Bytes published_certificate;

  // Whether a later certificate is waiting for it.
  [[nodiscard]] bool has_renewal() const { return published && published->renews(*identity); }
};

class Census {
 public:
  explicit Census(Ledger& ledger) : ledger_(ledger) {}

  // Within a transaction, and always with the same CAs. It reads the members only if they have changed.
  void refresh(const Admission& admission);

  // By their first addresses. Those of CAs that are no longer trusted are left out.
  [[nodiscard]] const std::map<Ip, Member>& members() const { return members_; }
  [[nodiscard]] const std::shared_ptr<const Roll>& roll() const { return roll_; }
  // When and why, or empty.
  [[nodiscard]] std::string revocation_of(const Principal& holder) const;
  // Null unless a trusted CA has issued it.
  PrincipalRef holder_of(const Bytes& certificate, const Admission& admission);

  // Why it cannot have its addresses and subnets, if another member in good standing has any of them.
  [[nodiscard]] std::optional<std::string> clash_of(const Principal& holder, Time now) const;
  // Within Ledger::write(), as it registers.
  void enrol(const Principal& holder, const Bytes& certificate, std::vector<Exposure> exposures);

 private:
  void read_crls(const Admission& admission);
  void call_roll();

  Ledger& ledger_;
  std::optional<Bytes> revision_;
  std::map<IssuerId, CrlRef> crls_;
  std::map<Digest, PrincipalRef> holders_;  // as many as the CAs have issued
  std::map<Ip, Member> members_;
  std::shared_ptr<const Roll> roll_;
};

// "Zoë's Boat" is "zo-s-boat". Empty if it has no ASCII letter or digit.
std::string host_name_for(const std::string& name);

}  // namespace meshcrypt::scpd
