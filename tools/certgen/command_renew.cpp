#include <algorithm>

#include "tools/certgen/authority.hpp"
#include "tools/certgen/describe.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/networks.hpp"
#include "tools/certgen/roster.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

std::vector<NodeEntry> choose_nodes(CaRecord& record, const Options& options, Time now) {
  std::vector<NodeEntry> chosen;
  if (options.arguments.empty()) {
    const Time horizon = options.all ? latest_time : parse_time_or_duration(options.expires_within, now);
    chosen = record.entries();
    std::erase_if(chosen, [&](const NodeEntry& e) { return !e.current || e.revoked_at || e.not_after > horizon; });
  }
  std::set<std::string> seen;
  for (const std::string& name : options.arguments) {
    for (const NodeEntry& entry : record.entries_named(name)) {
      if (!entry.current || !seen.insert(entry.serial).second) continue;
      if (entry.revoked_at) throw Error(in_quotes(name) + " is revoked; `certgen node` issues it again with a new key");
      chosen.push_back(entry);
    }
  }
  return chosen;
}

// The only file that a renewal may replace is one that holds nothing but an earlier certificate of the node.
IfExists may_replace(const std::string& path, const std::vector<NodeEntry>& earlier) {
  if (path == standard_stream || !is_regular_file(path)) return IfExists::refuse;
  const auto is_the_file = [&](const NodeEntry& entry) { return holds_only(path, "CERTIFICATE", entry.der); };
  return std::ranges::any_of(earlier, is_the_file) ? IfExists::replace : IfExists::refuse;
}

// A node that this CA knows already is left alone: it may since have been revoked here, or have changed its key.
void bring_over(std::vector<NodeEntry>& nodes, Authority& ca, const std::vector<NodeEntry>& ours, Roster& roster) {
  std::set<std::string> known;
  for (const NodeEntry& entry : ours) known.insert(ascii_lowercase(entry.identity.name));
  const std::size_t skipped =
      std::erase_if(nodes, [&](const NodeEntry& node) { return known.contains(ascii_lowercase(node.identity.name)); });
  if (skipped != 0) ca.report.warn("skipped " + count_of(skipped, "node") + " that this CA has issued already");

  for (const NodeEntry& node : nodes) {
    const Identity& identity = node.identity;
    const std::string advice = "to keep " + in_quotes(identity.name) +
                               " there, use a CA with the same --network, before it issues other nodes";
    for (const Address& address : identity.addresses()) roster.take_address(address, identity.name, advice);
    for (const Prefix& subnet : identity.subnets) roster.take_subnet(subnet, identity.name, advice);
  }
  // The new CA may have a network of the other family too.
  for (NodeEntry& node : nodes) roster.give_addresses(node.identity, node.identity.addresses());
}

// For nodes that are to have other subnets, or another CA.
void move_in(std::vector<NodeEntry>& nodes, Authority& ca) {
  const std::vector<NodeEntry> ours = ca.workspace.record().entries();
  Roster roster{read_networks(*ca.certificate), ours, ca.now};
  if (!ca.options.subnets.empty()) {
    Identity& node = nodes.front().identity;
    node.subnets = parse_subnets(ca.options.subnets);
    for (const Prefix& subnet : node.subnets) roster.take_subnet(subnet, node.name, "give another with --subnet");
  }
  if (!ca.options.from.empty()) bring_over(nodes, ca, ours, roster);
}

void warn_of_new_key(const X509_REQ& request, const std::string& name, const std::string& folder, Report& report) {
  const std::string asker = common_name(*X509_REQ_get_subject_name(&request));
  if (ascii_lowercase(asker) != ascii_lowercase(name)) {
    report.warn("the request was made for " + in_quotes(asker) + ", not for " + in_quotes(name));
  }
  const std::string old_key = output_path("", folder, name, ".key");
  if (file_exists(old_key)) report.warn(in_quotes(old_key) + " may be the old key; it was left as it is");
}

void renew(const NodeEntry& node, CaRecord& source, const Authority& ca, Batch& batch) {
  const Options& options = ca.options;
  const Certificate old = certificate_from_der(node.der);
  const Request request = options.csr.empty() ? nullptr : read_checked_request(options.csr);
  if (!old) throw Error("its certificate in the record is damaged; restore the record from a backup");
  EVP_PKEY& key = request ? *X509_REQ_get0_pubkey(request.get())
                          : require_public_key(X509_get0_pubkey(old.get()), "its certificate in the record");
  check_strength(key, options, ca.report);

  const std::string path = output_path(options.out_cert, batch.out_dir(), node.identity.name, ".crt");
  const Batch::Order order{.identity = node.identity,
                           .subject = X509_get_subject_name(old.get()),
                           .lifetime = parse_lifetime(options.lifetime, node.lifetime, ca.now),
                           .lifetime_was_given = !options.lifetime.empty(),
                           .certificate_path = path,
                           .if_exists = may_replace(path, source.entries_named(node.identity.name))};
  batch.check(order);
  batch.sign(order, key);

  if (request) warn_of_new_key(*request, node.identity.name, parent_folder(path), ca.report);
}

}  // namespace

void run_renew(const Options& options, Report& report) {
  if (options.arguments.empty() && !options.all && options.expires_within.empty()) {
    throw Error("say which nodes to renew: their names, --expires-within or --all");
  }
  if (options.arguments.size() != 1 &&
      !(options.csr.empty() && options.serial.empty() && options.out_cert.empty() && options.subnets.empty())) {
    throw Error("--subnet, --csr, --serial and --out-cert apply only to the renewal of one node, given by its name");
  }
  Authority ca{options, report};
  Batch batch{ca};
  CaRecord source{options.from.empty() ? options.dir : options.from};

  std::vector<NodeEntry> nodes = choose_nodes(source, options, ca.now);
  if (!options.from.empty() || !options.subnets.empty()) move_in(nodes, ca);
  if (!options.from.empty()) batch.ban_compromised_keys(source);
  ProgressMeter progress{nodes.size()};
  for (const NodeEntry& node : nodes) {
    try {
      renew(node, source, ca, batch);
    } catch (const Error& error) {
      throw Error("nothing was renewed: " + in_quotes(node.identity.name) + ": " + error.what());
    }
    progress.step();
  }
  batch.commit("Renewed");
}

}  // namespace meshcrypt::certgen
