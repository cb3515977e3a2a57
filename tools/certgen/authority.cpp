#include "tools/certgen/authority.hpp"

#include <algorithm>

#include "tools/certgen/describe.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/networks.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

std::string public_key_in(const X509& certificate) {
  const ASN1_BIT_STRING* bits = X509_get0_pubkey_bitstr(&certificate);
  return {ASN1_STRING_get0_data(bits), ASN1_STRING_get0_data(bits) + ASN1_STRING_length(bits)};
}

}  // namespace

Authority::Authority(const Options& given, Report& result)
    : options(given),
      report(result),
      workspace(options.dir, report),
      now(signing_time()),
      certificate(workspace.record().ca()) {
  const std::string path = output_path("", options.dir, "ca", ".crt");
  const auto is_ours = [&](const Certificate& other) { return X509_cmp(other.get(), certificate.get()) == 0; };
  if (std::ranges::none_of(read_certificates(path), is_ours)) {
    throw Error(in_quotes(path) +
                " does not match the CA that this folder's record belongs to; restore it from a backup or from a node");
  }
  if (const Time start = not_before(*certificate); now < start) {
    throw Error("the clock says " + format_time(now) + ", but the CA starts at " + format_time(start) +
                "; set the clock");
  }
  key = read_ca_key(options, *certificate);
  // No other file may take the place of a key that is kept elsewhere.
  workspace.outputs().reserve(output_path("", options.dir, "ca", ".key"));
  if (!options.ca_key.empty()) workspace.outputs().reserve(options.ca_key);
  if (const std::optional<std::string> why = weakness(*key)) report.warn("the CA's key is weak: " + *why);
}

Batch::Batch(Authority& ca)
    : ca_(ca),
      start_(start_of_validity(ca.options, ca.now)),
      ca_end_(not_after(*ca.certificate)),
      out_dir_(ca.options.out_dir.empty() ? ca.options.dir : ca.options.out_dir),
      serial_(parse_serial(ca.options.serial)) {
  if (ca.now >= ca_end_) {
    throw Error("the CA expired at " + format_time(ca_end_) + "; `man certgen` shows how to rotate it");
  }
  if (serial_ && (ca.workspace.record().find_serial(serial_text(*serial_)) ||
                  ASN1_INTEGER_cmp(serial_.get(), X509_get0_serialNumber(ca.certificate.get())) == 0)) {
    throw Error("the serial number " + in_quotes(ca.options.serial) +
                " has been used already; without --serial a random one is drawn");
  }
  ban_compromised_keys(ca.workspace.record());
  ca.workspace.make_folders(out_dir_, 0700);
  ca.report.start_array("certificates");
}

void Batch::ban_compromised_keys(CaRecord& record) {
  for (const NodeEntry& entry : record.revoked_for(key_compromise)) {
    if (const Certificate old = certificate_from_der(entry.der))
      banned_keys_[public_key_in(*old)] = entry.identity.name;
  }
}

void Batch::check(const Order& order) {
  if (X509_NAME_cmp(order.subject, X509_get_subject_name(ca_.certificate.get())) == 0) {
    throw Error("a node cannot have the same name and subject as its CA; give another --name or --subject");
  }
  if (const Time end = ca_.now + order.lifetime; end > ca_end_) {
    const std::string ca_end = "the CA, which ends at " + time_with_distance(ca_end_, ca_.now);
    if (order.lifetime_was_given)
      throw Error("a certificate that ends at " + format_time(end) + " would outlive " + ca_end +
                  "; give a shorter --lifetime, or none");
    ca_.report.warn("the lifetime is cut so as not to outlive " + ca_end);
  }
  ca_.workspace.outputs().claim(order.certificate_path, ca_.options.out_cert.empty() ? "--out-dir" : "--out-cert",
                                order.if_exists);
  if (!order.key_path.empty())
    ca_.workspace.outputs().claim(order.key_path, ca_.options.out_key.empty() ? "--out-dir" : "--out-key");
}

void Batch::sign(const Order& order, EVP_PKEY& key) {
  const Identity& node = order.identity;
  const Terms terms{start_, std::min(ca_.now + order.lifetime, ca_end_), serial_.get(), order.subject};
  const Certificate certificate = make_node_certificate(node, key, terms, *ca_.certificate, *ca_.key);
  if (const auto banned = banned_keys_.find(public_key_in(*certificate)); banned != banned_keys_.end()) {
    throw Error("this key was revoked as compromised when " + in_quotes(banned->second) +
                " held it; `certgen request` makes a new one");
  }
  const NodeEntry& entry =
      entries_.emplace_back(NodeEntry{.serial = serial_text(*X509_get0_serialNumber(certificate.get())),
                                      .identity = node,
                                      .algorithm = algorithm_name(key),
                                      .not_before = terms.not_before,
                                      .not_after = terms.not_after,
                                      .lifetime = order.lifetime,
                                      .der = to_der(i2d_X509, *certificate)});
  ca_.workspace.add_file(order.certificate_path, der_to_pem("CERTIFICATE", entry.der), order.if_exists);

  const bool has_key = !order.key_path.empty();
  ca_.report.add("certificates", fields_of(entry),
                 {{"certificate_file", order.certificate_path},
                  {"key_file", has_key ? Value{order.key_path} : nullptr},
                  {"moved_aside", order.moved_aside}});
  const std::string aside =
      order.moved_aside.empty() ? "" : "; moved aside: " + printable(join(order.moved_aside, ", "));
  lines_.push_back(std::string(node.access_point ? "access point " : "") + in_quotes(node.name) + " at " +
                   join(texts_of(node.addresses()), " and ") +
                   (node.subnets.empty() ? "" : ", for " + networks_text(node.subnets)) + " until " +
                   time_with_distance(entry.not_after, ca_.now) + ": " + output_name(order.certificate_path) +
                   (has_key ? ", " + output_name(order.key_path) : "") + aside);
}

void Batch::commit(const std::string& verb) {
  if (entries_.empty()) return;
  const auto record_them = [&] {
    for (const NodeEntry& entry : entries_) ca_.workspace.record().add(entry);
  };
  ca_.workspace.commit(record_them, "`certgen renew` gives " + in_quotes(entries_.front().identity.name) +
                                        " another certificate for the same key");
  const std::string opening = verb + ' ';
  for (const std::string& line : lines_) ca_.report.say(opening + line);
  if (lines_.size() > 1)
    ca_.report.say(opening + count_of(lines_.size(), "certificate") + " in " + printable(out_dir_));
}

}  // namespace meshcrypt::certgen
