#include "tools/certgen/authority.hpp"
#include "tools/certgen/commands.hpp"
#include "tools/certgen/key_files.hpp"
#include "tools/certgen/node_list.hpp"
#include "tools/certgen/roster.hpp"
#include "tools/certgen/terms.hpp"
#include "tools/common/text.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr Duration usual_lifetime = std::chrono::days{365};
constexpr std::size_t max_faults_shown = 20;

struct Plan {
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
    for_each_row([&](const NodeOptions& node, Plan& plan) { make_plan(node, plan); });
    // Only now, because a later row may ask for the address that an earlier one would have been given.
    for_each_row([&](const NodeOptions& node, Plan& plan) {
      Identity& identity = plan.order.identity;
      if (node.ip.empty()) identity.address = roster_.take_next_address(identity.name);
    });

    const std::optional<Secret> passphrase = passphrase_for_new_keys(options_);
    Progress progress{rows_.size()};
    for_each_row([&](const NodeOptions& node, const Plan& plan) {
      if (plan.request) {
        batch_.sign(plan.order, *X509_REQ_get0_pubkey(plan.request.get()));
      } else {
        const Key key = make_key(node.algorithm, options_, report_);
        batch_.sign(plan.order, *key);
        ca_.workspace.add_key(plan.order.key_path, key_to_pem(*key, passphrase));
      }
      progress.step();
    });
    batch_.commit("Issued");
  }

 private:
  // Carries on past a bad row, so that one run shows the user several.
  void for_each_row(const std::function<void(const NodeOptions&, Plan&)>& step) {
    std::string faults;
    for (std::size_t i = 0, count = 0; i < rows_.size(); ++i) {
      if (count == max_faults_shown) {
        faults.append("\n  the rows below that were not checked");
        break;
      }
      try {
        step(rows_[i].node, plans_[i]);
      } catch (const Error& error) {
        if (options_.node_list.empty()) throw;
        faults.append("\n  ").append(rows_[i].place).append(error.what());
        ++count;
      }
    }
    if (!faults.empty()) throw Error("nothing was issued:" + faults);
  }

  void make_plan(const NodeOptions& node, Plan& plan) {
    Batch::Order& order = plan.order;
    Identity& identity = order.identity;
    identity.name = node.name;
    if (!node.csr.empty()) {
      if (node.algorithm != options_.algorithm) throw Error("an algorithm does not apply to a row with a request");
      plan.request = read_checked_request(node.csr);
      check_strength(*X509_REQ_get0_pubkey(plan.request.get()), options_, report_);
      if (node.name.empty()) identity.name = common_name(*X509_REQ_get_subject_name(plan.request.get()));
    }
    check_node_name(identity.name);
    identity.account = node.account.empty() ? identity.name : node.account;
    check_name("account", identity.account);
    identity.access_point = node.access_point;
    if (identity.account == reserved_account && !identity.access_point) {
      throw Error("the account " + in_quotes(identity.account) + " is the network's own; give this node another");
    }

    roster_.take_name(identity.name);
    if (!node.ip.empty()) {
      identity.address = Address::parse(node.ip);
      roster_.take_address(identity.address, identity.name);
    }

    plan.subject = parse_subject(node.subject, identity.name);
    order.subject = plan.subject.get();
    order.lifetime = parse_lifetime(node.lifetime, usual_lifetime, ca_.now);
    order.lifetime_was_given = !node.lifetime.empty();
    order.certificate_path = output_path(options_.out_cert, batch_.out_dir(), identity.name, ".crt");
    if (!plan.request) order.key_path = output_path(options_.out_key, batch_.out_dir(), identity.name, ".key");
    batch_.check(order);
  }

  const Options& options_;
  Report& report_;
  std::vector<NodeRow> rows_;
  std::vector<Plan> plans_;
  Authority ca_;
  Batch batch_;
  Roster roster_;
};

}  // namespace

void run_node(const Options& options, Report& report) { NodeCommand{options, report}.run(); }

}  // namespace meshcrypt::certgen
