#include <openssl/err.h>

#include <algorithm>

#include "tools/certgen/authority.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/networks.hpp"
#include "tools/certgen/node_list.hpp"
#include "tools/certgen/roster.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Duration usual_node_lifetime = std::chrono::days{365};
// Enough to tell one node's certificates apart.
constexpr std::size_t serial_digits_in_name = 8;

bool is_readable(const std::string& path) { return path != standard_stream && is_regular_file(path); }

bool is_old_certificate(const std::string& path, const std::vector<NodeEntry>& old) {
  try {
    const std::string der = to_der(i2d_X509, *read_certificate(path));
    return std::ranges::any_of(old, [&](const NodeEntry& entry) { return entry.der == der; });
  } catch (const Error&) {
    return false;
  }
}

enum class KeyFile { old, encrypted, other };

KeyFile judge_key(const std::string& path, const std::vector<NodeEntry>& old, const EVP_PKEY* request_key) {
  bool encrypted = false;
  try {
    const Key key = read_private_key(path, [&]() -> Secret {
      encrypted = true;
      throw Error("the passphrase is not known");
    });
    const auto certifies_it = [&](const NodeEntry& entry) {
      const Certificate certificate = certificate_from_der(entry.der);
      return certificate && X509_check_private_key(certificate.get(), key.get()) == 1;
    };
    const bool used_again = request_key != nullptr && EVP_PKEY_eq(request_key, key.get()) == 1;
    const bool is_old = !used_again && std::ranges::any_of(old, certifies_it);
    ERR_clear_error();
    return is_old ? KeyFile::old : KeyFile::other;
  } catch (const Error&) {
    return encrypted ? KeyFile::encrypted : KeyFile::other;
  }
}

// It depends on the record and not on which files are left, so a pair still matches after an interrupted move.
std::string path_aside(const std::string& path, const NodeEntry& last) {
  const std::string usual = path + ".revoked-" + last.serial.substr(0, serial_digits_in_name);
  std::string free = usual;
  for (int copy = 2; file_exists(free); ++copy) free = usual + '-' + std::to_string(copy);
  return free;
}

// A revoked node leaves files in the way of the next node of its name. This has the workspace move its certificate and
// key aside, and returns their new paths. Any other file stays, for Batch::check() to refuse. `request_key` is null if
// the order's key is made here.
std::vector<std::string> move_old_files_aside(Workspace& workspace, const Batch::Order& order, const Options& options,
                                              const EVP_PKEY* request_key) {
  const std::vector<NodeEntry> old = workspace.record().find_name(order.identity.name);
  if (old.empty()) return {};
  const bool has_certificate = is_readable(order.certificate_path) && is_old_certificate(order.certificate_path, old);

  // A request's certificate must not end up beside a key that is not its own.
  const bool key_is_written = !order.key_path.empty() && order.key_path != standard_stream;
  const std::string key_path =
      key_is_written ? order.key_path
                     : output_path("", parent_folder(order.certificate_path), order.identity.name, ".key");
  const bool key_matters = key_is_written || order.certificate_path != standard_stream;
  const KeyFile key = key_matters && is_readable(key_path) ? judge_key(key_path, old, request_key) : KeyFile::other;
  // An encrypted key is known only by its place: it has the node's name, or was named together with the old
  // certificate.
  const bool is_in_its_place = options.out_key.empty() || (has_certificate && !options.out_cert.empty());

  std::vector<std::string> moved;
  const auto move = [&](const std::string& path) {
    workspace.add_move(path, moved.emplace_back(path_aside(path, old.back())));
  };
  // The key goes first, so that after a kill the certificate is still there to vouch for it.
  if (key == KeyFile::old || (key == KeyFile::encrypted && key_is_written && is_in_its_place)) move(key_path);
  if (has_certificate) move(order.certificate_path);
  return moved;
}

struct NodePlan {
  Batch::Order order{};
  Subject subject;
  Request request;                 // null if the key is to be made here
  std::vector<Address> addresses;  // that the user has chosen
};

std::vector<NodeRow> rows_asked_for(const Options& options, Report& report) {
  if (!options.node_list.empty()) {
    return read_node_list(options.node_list, options, [&](const std::string& warning) { report.warn(warning); });
  }
  if (options.name.empty() && options.csr.empty()) throw Error("say which node with --name, --csr or --csv");
  return {{"", options}};
}

class NodeCommand {
 public:
  NodeCommand(const Options& options, Report& report)
      : options_(options),
        report_(report),
        rows_(rows_asked_for(options, report)),
        plans_(rows_.size()),
        ca_(options, report),
        batch_(ca_),
        roster_(read_networks(*ca_.certificate), ca_.workspace.record().entries(), ca_.now) {}

  void run() {
    for_each_row([&](const NodeOptions& node, NodePlan& plan) { make_plan(node, plan); });
    // Only now, because a later row may ask for the address that an earlier one would have been given.
    for_each_row(
        [&](const NodeOptions&, NodePlan& plan) { roster_.give_addresses(plan.order.identity, plan.addresses); });

    const std::optional<Secret> passphrase = passphrase_for_new_keys(options_);
    ProgressMeter progress{rows_.size()};
    for_each_row([&](const NodeOptions& node, const NodePlan& plan) {
      if (plan.request) {
        batch_.sign(plan.order, *X509_REQ_get0_pubkey(plan.request.get()));
      } else {
        const Key key = new_key(node.algorithm);
        batch_.sign(plan.order, *key);
        ca_.workspace.add_key(plan.order.key_path, key_to_pem(*key, passphrase));
      }
      progress.step();
    });
    batch_.commit("Issued");
  }

 private:
  // Carries on past a bad row, so that one run shows the user several.
  void for_each_row(const std::function<void(const NodeOptions&, NodePlan&)>& step) {
    std::vector<std::string> faults;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      try {
        step(rows_[i].node, plans_[i]);
      } catch (const Error& error) {
        if (options_.node_list.empty()) throw;
        faults.push_back(rows_[i].place + error.what());
      }
    }
    if (!faults.empty()) throw Error("nothing was issued:\n  " + first_few(faults, "\n  "));
  }

  // A key is judged only once it is made, so a long list must not make one for every row that it refuses.
  Key new_key(const std::string& algorithm) {
    if (refused_algorithms_.contains(algorithm)) throw Error(refused_algorithms_.at(algorithm));
    try {
      return make_key(algorithm, options_, report_);
    } catch (const Error& error) {
      refused_algorithms_.emplace(algorithm, error.what());
      throw;
    }
  }

  // Where the user gives this value.
  [[nodiscard]] std::string source_of(const std::string& value) const {
    return options_.node_list.empty() ? "--" + value : "the column " + value;
  }

  [[nodiscard]] std::string name_in(const X509_REQ& request, const std::string& path) const {
    try {
      std::string name = common_name(*X509_REQ_get_subject_name(&request));
      if (name.empty()) throw Error("it has no CN");
      check_node_name(name);
      return name;
    } catch (const Error& error) {
      throw Error("the request in " + input_name(path) + " cannot name the node: " + error.what() +
                  "; give a name with " + source_of("name"));
    }
  }

  void make_plan(const NodeOptions& node, NodePlan& plan) {
    Batch::Order& order = plan.order;
    Identity& identity = order.identity;
    identity.name = node.name;
    if (!node.csr.empty()) {
      if (node.algorithm != options_.algorithm)
        throw Error("an algorithm does not apply to a row with a request; empty one of the two cells");
      plan.request = read_checked_request(node.csr);
      check_strength(*X509_REQ_get0_pubkey(plan.request.get()), options_, report_);
      if (node.name.empty()) identity.name = name_in(*plan.request, node.csr);
    }
    if (identity.name.empty()) throw Error("the name is empty; fill it in, or delete the row");
    check_node_name(identity.name);
    identity.account = node.account.empty() ? identity.name : node.account;
    check_name("account", identity.account);
    identity.access_point = node.access_point;
    if (identity.account == reserved_account && !identity.access_point) {
      throw Error("the account " + in_quotes(identity.account) + " is the network's own; give this node another with " +
                  source_of("account"));
    }

    roster_.take_name(identity.name, source_of("name"));
    plan.addresses = parse_addresses(node.ip + ',' + node.second_ip);
    for (const Address& address : plan.addresses) {
      roster_.take_address(address, identity.name,
                           "give another with " + source_of("ip") + ", or none for the next free one");
    }
    identity.subnets = parse_subnets(node.subnets);
    for (const Prefix& subnet : identity.subnets) {
      roster_.take_subnet(subnet, identity.name, "give another with " + source_of("subnet"));
    }

    plan.subject = parse_subject(node.subject, identity.name);
    order.subject = plan.subject.get();
    order.lifetime = parse_lifetime(node.lifetime, usual_node_lifetime, ca_.now);
    order.lifetime_was_given = !node.lifetime.empty();
    order.certificate_path = output_path(options_.out_cert, batch_.out_dir(), identity.name, ".crt");
    if (!plan.request) order.key_path = output_path(options_.out_key, batch_.out_dir(), identity.name, ".key");
    order.moved_aside = move_old_files_aside(ca_.workspace, order, options_,
                                             plan.request ? X509_REQ_get0_pubkey(plan.request.get()) : nullptr);
    batch_.check(order);
  }

  const Options& options_;
  Report& report_;
  std::vector<NodeRow> rows_;
  std::vector<NodePlan> plans_;
  Authority ca_;
  Batch batch_;
  Roster roster_;
  std::map<std::string, std::string> refused_algorithms_;  // with the reasons
};

}  // namespace

void run_node(const Options& options, Report& report) { NodeCommand{options, report}.run(); }

}  // namespace meshcrypt::certgen
