// The commands that write a CRL: revoke and crl.
#include <openssl/x509v3.h>

#include <array>

#include "tools/certgen/authority.hpp"
#include "tools/certgen/describe.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Duration usual_crl_lifetime = std::chrono::days{30};

int reason_code(std::string_view reason) {
  constexpr std::array<std::pair<std::string_view, int>, 4> codes{{{"unspecified", CRL_REASON_UNSPECIFIED},
                                                                   {key_compromise, CRL_REASON_KEY_COMPROMISE},
                                                                   {"superseded", CRL_REASON_SUPERSEDED},
                                                                   {"retired", CRL_REASON_CESSATION_OF_OPERATION}}};
  for (const auto& [name, code] : codes) {
    if (name == reason) return code;
  }
  throw Error("unknown reason " + in_quotes(reason) + "; choose key-compromise, superseded or retired");
}

Crl sign_crl(const Authority& ca, const CrlEntry& terms, Time start, const std::vector<NodeEntry>& entries) {
  std::vector<Serial> serials;
  std::vector<Revoked> revoked;
  for (const NodeEntry& entry : entries) {
    serials.push_back(parse_serial(shown_serial(entry.serial)));
    revoked.push_back({serials.back().get(), *entry.revoked_at, reason_code(entry.reason)});
  }
  return make_crl(terms.number, start, terms.next_update, revoked, *ca.certificate, *ca.key);
}

// A copy may replace only a file that holds nothing but one CRL that this CA signed.
IfExists may_replace_crl(const std::string& path, const X509& ca) {
  if (path == standard_stream || !is_regular_file(path)) return IfExists::refuse;
  const PublicObjects found = read_public_objects(path);
  for (const Crl& crl : found.crls) {
    if (X509_CRL_verify(crl.get(), X509_get0_pubkey(&ca)) == 1 &&
        holds_only(path, "X509 CRL", to_der(i2d_X509_CRL, *crl))) {
      return IfExists::replace;
    }
  }
  return IfExists::refuse;
}

// Expired certificates stay on the CRL, because a board whose clock is not set cannot tell that they have expired.
void publish_crl(Authority& ca, const std::vector<NodeEntry>& newly_revoked) {
  const Options& options = ca.options;
  CaRecord& record = ca.workspace.record();
  std::vector<NodeEntry> revoked = record.entries();
  std::erase_if(revoked, [](const NodeEntry& entry) { return !entry.revoked_at; });
  revoked.insert(revoked.end(), newly_revoked.begin(), newly_revoked.end());

  const CrlEntry last = record.last_crl().value_or(CrlEntry{0, {}, usual_crl_lifetime});
  const Duration lifetime = parse_lifetime(options.lifetime, last.lifetime, ca.now);
  const CrlEntry next{last.number + 1, ca.now + lifetime, lifetime};
  const Crl crl = sign_crl(ca, next, start_of_validity(options, ca.now), revoked);

  const std::string path = ca.workspace.crl_path();
  const std::string pem = der_to_pem("X509 CRL", to_der(i2d_X509_CRL, *crl));
  ca.workspace.add_file(path, pem, IfExists::replace);
  const bool copied = is_another_file(options.out_crl, path);
  if (copied) {
    const IfExists if_exists = may_replace_crl(options.out_crl, *ca.certificate);
    ca.workspace.outputs().claim(options.out_crl, "--out-crl", if_exists);
    ca.workspace.add_file(options.out_crl, pem, if_exists);
  }
  const auto record_it = [&] {
    for (const NodeEntry& entry : newly_revoked) record.revoke(entry);
    record.add(next);
  };
  ca.workspace.commit(record_it, "the CRL is in " + in_quotes(path));

  ca.report.add("crls", fields_of(*crl), {{"crl_file", copied ? options.out_crl : path}});
  ca.report.say("Wrote " + printable(path) + (copied ? " and " + output_name(options.out_crl) : "") + " with " +
                count_of(revoked.size(), "revoked certificate") + "; the next is due at " +
                time_with_distance(next.next_update, ca.now));
}

std::vector<NodeEntry> choose_certificates(CaRecord& record, const Options& options) {
  std::vector<NodeEntry> chosen;
  if (const Serial serial = parse_serial(options.serial)) {
    const std::optional<NodeEntry> entry = record.find_serial(serial_text(*serial));
    if (!entry)
      throw Error("no node's certificate has the serial number " + shown_serial(serial_text(*serial)) +
                  "; `certgen list --all` shows the numbers");
    chosen.push_back(*entry);
  }
  std::set<std::string> seen;
  for (const std::string& name : options.arguments) {
    for (const NodeEntry& entry : record.entries_named(name)) {
      if (seen.insert(entry.serial).second) chosen.push_back(entry);
    }
  }
  return chosen;
}

}  // namespace

void run_revoke(const Options& options, Report& report) {
  if (options.arguments.empty() && options.serial.empty()) throw Error("say what to revoke: a name or --serial");
  reason_code(options.reason);
  Authority ca{options, report};

  std::vector<NodeEntry> chosen = choose_certificates(ca.workspace.record(), options);
  std::erase_if(chosen, [](const NodeEntry& entry) { return entry.revoked_at.has_value(); });
  if (chosen.empty()) report.warn("already revoked; writing a fresh CRL all the same");
  report.start_array("certificates");
  for (NodeEntry& entry : chosen) {
    entry.revoked_at = ca.now;
    entry.reason = options.reason;
    report.add("certificates", fields_of(entry));
    report.say("Revoked " + in_quotes(entry.identity.name) + ", serial " + shown_serial(entry.serial));
  }
  publish_crl(ca, chosen);
}

void run_crl(const Options& options, Report& report) {
  Authority ca{options, report};
  publish_crl(ca, {});
}

}  // namespace meshcrypt::certgen
