// The command line (scpd(8)).
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/daemon/daemon.hpp"
#include "tools/scpd/daemon/log.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr int usage_status = 2;

// CLI11 would read 010 as eight, which no one means by a sum of money.
template <class T>
T parse_number(const std::string& name, const std::string& text, T least, T most) {
  T value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc{} && stop == end && value >= least && value <= most) return value;
  throw CLI::ValidationError(name, tools::in_quotes(text) + " is not a " + (std::integral<T> ? "whole " : "") +
                                       "number from " + CLI::detail::to_string(least) + " to " +
                                       CLI::detail::to_string(most));
}

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
  return command.add_option_function<std::string>(name, take, help);
}

template <class T>
CLI::Option* add_number(CLI::App& command, const std::string& name, const std::string& help, T& value,
                        std::type_identity_t<T> least, std::type_identity_t<T> most) {
  const auto take = [=, &value](const std::string& text) { value = parse_number(name, text, least, most); };
  return add_text(command, name, help, take)->type_name("N")->default_str(CLI::detail::to_string(value));
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "scpd " MESHCRYPT_VERSION);
    app_.require_subcommand(0, 1);
    add_node_commands();
    add_ledger_commands();
    add_simulate();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      return app_.exit(request);
    } catch (const CLI::ParseError& error) {
      log_line(std::string{error.what()} + " (see --help)");
      return usage_status;
    }
    if (action_) return action_();
    std::fputs(app_.help().c_str(), stderr);
    return usage_status;
  }

 private:
  CLI::App& add(const char* name, const char* summary, const std::string& example, std::function<int()> action) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer("Example: scpd " + std::string{name} + " " + example);
    command.callback([this, action = std::move(action)] { action_ = action; });
    if (command.get_name() != "run")
      command.add_flag_callback("--json", [this] { arguments_.format = Format::json; }, "Print JSON");
    return command;
  }

  CLI::App& add_configured(const char* name, const char* summary, const std::string& example, Command* action) {
    CLI::App& command = add(name, summary, "--config scpd.toml" + example, [this, action] {
      const Config config = read_config(config_path_);
      const tools::Providers providers{config.provider};
      return action(config, arguments_);
    });
    command.add_option("-c,--config", config_path_, "The config file")->type_name("FILE")->required();
    return command;
  }

  void add_node_commands() {
    add_configured("run", "Run a node or an access point, as its certificate says", "",
                   [](const Config& config, const Arguments&) {
                     run_daemon(config);
                     return 0;
                   });
    add_configured("check", "Validate a config with its certificates and key", "", check_command);
    add_configured("status", "Show the running daemon's neighbours, routes, flows, money and drops", "", status_command)
        .add_flag_callback(
            "--dot", [this] { arguments_.format = Format::dot; }, "Draw the mesh as this node knows it, for Graphviz")
        ->excludes("--json");
  }

  void add_ledger_commands() {
    const auto take_account = [this](const std::string& name) { arguments_.account = name; };
    add_configured("accounts", "List an access point's accounts and balances", " --json", accounts_command);

    CLI::App& statement = add_configured("statement", "List the entries of one account, or of all",
                                         " alice --from 2031-05-01 --csv", statement_command);
    add_text(statement, "account", "The account", take_account);
    add_text(statement, "--from", "The first date or time, in UTC unless it has a zone",
             [this](const std::string& text) { arguments_.from = tools::parse_time(text); });
    add_text(statement, "--until", "The first date or time that is left out",
             [this](const std::string& text) { arguments_.until = tools::parse_time(text); });
    statement.add_flag_callback("--csv", [this] { arguments_.format = Format::csv; }, "Print CSV")->excludes("--json");

    CLI::App& credit =
        add_configured("credit", "Top an account up", " alice 5000000 --note 'invoice 17'", credit_command);
    add_text(credit, "account", "The account", take_account)->required();
    add_number(credit, "amount", "Negative to take credit back", arguments_.amount, -max_amount, max_amount)
        ->default_str("")
        ->required();
    credit.add_option("--note", arguments_.note, "Text for the statement");

    add_configured("rotate", "Give the ledger a new secret, which nodes take up within a minute", "", rotate_command);

    add_configured("audit", "Check every booking again from its evidence", "", audit_command)
        .add_option("--ca", arguments_.ca, "The CAs to trust, retired ones included, in place of the config's")
        ->type_name("FILE");

    add_configured("backup", "Copy the ledger to a new SQLite file, while booking goes on", " ledger-may.sqlite",
                   backup_command)
        .add_option("file", arguments_.destination, "It must not exist")
        ->required();
    add_configured("move", "Move the ledger to PostgreSQL or to a SQLite file", " postgresql://scpd@db/mesh",
                   move_command)
        .add_option("destination", arguments_.destination, "A URL or a path that holds no ledger yet")
        ->required();
  }

  void add_simulate() {
    CLI::App& command = add("simulate", "Run a seeded mesh of moving nodes, without root or a network",
                            "--nodes 100 --loss 5 --algorithm sect283k1", [this] {
                              const tools::Providers providers;
                              return simulate_command(arguments_);
                            });
    Scenario& scenario = arguments_.scenario;
    add_number(command, "--seed", "The same seed gives the same run", scenario.seed, 0, UINT64_MAX);
    add_number(command, "--nodes", "The access point included", scenario.nodes, 2, max_simulated_nodes);
    add_number(command, "--seconds", "Of traffic, in simulated time", scenario.seconds, 1, 3600);
    add_number(command, "--conversations", "Pairs of nodes that talk", scenario.conversations, 1, 250);
    add_number(command, "--rate", "Packets a second in each", scenario.rate, 1, 1000);
    add_number(command, "--packet-size", "In bytes", scenario.packet_size, 20, mesh_mtu);
    add_number(command, "--loss", "Percent of frames, on each link", scenario.loss_percent, 0, 100);
    add_number(command, "--burst", "Frames lost in a row, on average", scenario.burst, 1, 1000);
    add_number(command, "--bandwidth", "Mbit/s, shared by radios in range; 0 for no limit and no collisions",
               scenario.mbit, 0, 100'000);
    add_number(command, "--jitter", "The most milliseconds by which a frame is late", scenario.jitter_ms, 0, 1000);
    add_number(command, "--speed", "Metres a second, where a radio reaches 100 m", scenario.speed, 0, 100);
    command.add_option("--topology", arguments_.topology, "A NetJSON NetworkGraph, whose nodes stand still")
        ->type_name("FILE")
        ->excludes("--nodes", "--speed");
    add_number(command, "--bundle", "Packets for each receipt", scenario.settings.bundle, 1, max_bundle);
    add_text(command, "--verify", "Which relays verify packets: every-hop (the default) or first-hop",
             [&scenario](const std::string& policy) {
               if (policy != "every-hop" && policy != "first-hop") {
                 throw CLI::ValidationError("--verify", "it is every-hop or first-hop");
               }
               if (policy == "first-hop") scenario.settings.verification = Verification::first_hop;
             });
    command.add_option("--algorithm", arguments_.algorithms, "As certgen names them; the mesh is run once for each")
        ->delimiter(',')
        ->capture_default_str();
  }

  CLI::App app_{"A pay-per-forward mesh network in which every packet is signed.", "scpd"};
  std::function<int()> action_;
  std::string config_path_;
  Arguments arguments_;
};

}  // namespace
}  // namespace meshcrypt::scpd

int main(int argc, char** argv) {
  try {
    const int status = meshcrypt::scpd::CommandLine{}.run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) meshcrypt::tools::throw_system_error("write to", "stdout");
    return status;
  } catch (const std::exception& error) {
    meshcrypt::scpd::log_line(error.what());
    return 1;
  }
}
