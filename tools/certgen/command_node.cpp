#include "tools/certgen/authority.hpp"
#include "tools/certgen/commands.hpp"
#include "tools/certgen/few_cases.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/node_list.hpp"
#include "tools/certgen/old_files.hpp"
#include "tools/certgen/roster.hpp"
#include "tools/certgen/terms.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Duration usual_node_lifetime = std::chrono::days{365};

struct NodePlan {
  Batch::Order order{};
  Subject subject;
  Request request;  // null if the key is to be made here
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
        batch_(ca_, options, report),
        roster_(*read_network(*ca_.certificate), ca_.workspace.record().entries()) {}

  void run() {
    for_each_row([&](const NodeOptions& node, NodePlan& plan) { make_plan(node, plan); });
    // Only now, because a later row may ask for the address that an earlier one would have been given.
    for_each_row([&](const NodeOptions& node, NodePlan& plan) {
      Identity& identity = plan.order.identity;
      if (node.ip.empty()) identity.address = roster_.take_next_address(identity.name);
    });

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
    FewCases faults;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      try {
        step(rows_[i].node, plans_[i]);
      } catch (const Error& error) {
        if (options_.node_list.empty()) throw;
        faults.add(rows_[i].place + error.what());
      }
    }
    if (!faults.empty()) throw Error("nothing was issued:\n  " + faults.joined("\n  "));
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
    if (!node.ip.empty()) {
      identity.address = Address::parse(node.ip);
      roster_.take_address(identity.address, identity.name,
                           "give another with " + source_of("ip") + ", or none for the next free one");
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
