// The shell that joins the protocol core to the kernel. One thread moves the packets, and others help it with their
// cryptography. Whatever waits for a disk has threads of its own, so that a slow SD card does not look like a broken
// link.
#include "tools/scpd/daemon/daemon.hpp"

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <future>

#include <fmt/core.h>

#include "tools/common/pki/keys.hpp"
#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/hosts_file.hpp"
#include "tools/scpd/daemon/office_desk.hpp"
#include "tools/scpd/daemon/pages.hpp"
#include "tools/scpd/daemon/state.hpp"
#include "tools/scpd/daemon/system.hpp"
#include "tools/scpd/daemon/thread_pool.hpp"
#include "tools/scpd/net/radio.hpp"
#include "tools/scpd/net/tun.hpp"
#include "tools/scpd/node.hpp"
#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/json.hpp"
#include "tools/scpd/web/status_socket.hpp"

namespace meshcrypt::scpd {
namespace {

// Calls back whenever a descriptor, which stays its owner's, can be read.
class Watch {
 public:
  Watch(asio::io_context& io, int descriptor, std::function<void()> readable)
      : descriptor_(io, descriptor), readable_(std::move(readable)) {
    wait();
  }
  ~Watch() { descriptor_.release(); }

 private:
  void wait() {
    descriptor_.async_wait(asio::posix::descriptor_base::wait_read, [this](const asio::error_code& error) {
      if (error == asio::error::operation_aborted) return;
      readable_();
      wait();
    });
  }

  asio::posix::stream_descriptor descriptor_;
  std::function<void()> readable_;
};

// The packets that are read before any is sent on.
constexpr std::size_t batch = 128;

class Daemon {
 public:
  explicit Daemon(const Config& config)
      : loaded_(std::make_shared<const LoadedConfig>(config)),
        lock_(lock_state_folder(config.state_dir)),
        records_(config.state_dir),
        radio_(config.port),
        tun_(config.tun, membership().identity, config.default_route && !membership().identity.access_point, tun_mtu(),
             netlink_),
        node_(boot_clock(), setup(), records_.load()) {
    if (membership().identity.access_point) open_office();
  }

  ~Daemon() { remove_status_socket(config().state_dir); }

  void run() {
    await_signal();
    serve_status(io_, config().state_dir, [this](std::string_view request) {
      node_.inquire(boot_clock());
      act();
      return answer_status_request(request, [this] { return status(); });
    });
    pages_.emplace(loaded_, [this](Pages::Reader reader) { return status_from_afar(reader); });
    const Watch frames{io_, radio_.descriptor(), [this] { read_frames(); }};
    const Watch packets{io_, tun_.descriptor(), [this] { read_packets(); }};
    const Watch changes{io_, netlink_.changes(), [this] { on_kernel_change(); }};

    const Principal& self = membership().identity;
    log_line(fmt::format("{} is {} on {}{}; {} through the {} provider", self.name, to_string(self.address),
                         config().tun, self.access_point ? ", an access point" : "",
                         tools::algorithm_name(*loaded_->key), signing_provider(*loaded_->key)));
    std::ranges::for_each(pages_->warnings(), log_line);
    log_flaws();
    scan_kernel();
    if (members_.empty()) relist({});  // so that dnsmasq finds the folder
    if (radio_.interfaces().empty()) log_line("waiting for an interface to get an IPv6 link-local address");
    notify_service_manager("READY=1");
    try {
      io_.run();
    } catch (...) {
      save_and_stop();
      throw;
    }
    save_and_stop();
  }

 private:
  [[nodiscard]] const Config& config() const { return loaded_->config; }
  [[nodiscard]] const Membership& membership() const { return loaded_->membership; }

  void log_flaws() const {
    std::ranges::for_each(flaws_in(*loaded_), log_line);
    const Principal& self = membership().identity;
    for (const Ip& address : own_addresses(self)) {
      const auto is_alike = [&](const Block& subnet) { return is_ipv4(subnet.first) == is_ipv4(address); };
      const auto setting = bar_to_forwarding(!is_ipv4(address));
      if (!setting || (!self.access_point && std::ranges::none_of(self.household.subnets, is_alike))) continue;
      log_line(fmt::format(
          "{} until you run: sysctl -w {}=1",
          self.access_point ? "nodes cannot reach the fixed network" : "the household cannot reach the mesh",
          *setting));
    }
  }

  void open_office() {
    const auto take_report = [this](Report report) {
      node_.on_report(boot_clock(), std::move(report));
      act();
    };
    desk_.emplace(io_, take_report, [this](const CrlRef& crl) {
      node_.on_crl(boot_clock(), crl);
      act();
    });
    desk_->set_staff(std::make_shared<OfficeDesk::Staff>(*loaded_));
  }

  Setup setup() {
    std::uint64_t seed = 0;
    for (const std::uint8_t byte : SecretKey::random().bytes) seed = seed << 8 | byte;
    const std::size_t threads = config().threads > 0
                                    ? config().threads
                                    : std::min<std::size_t>(std::thread::hardware_concurrency(), max_threads);
    return {.settings = config().settings,
            .admission = membership().admission,
            .certificate = membership().certificate,
            .identity = membership().identity,
            .signer = std::make_shared<Signer>(*loaded_->key),
            .keys = std::make_shared<KeyRing>(),
            .seed = seed,
            .boot_id = boot_id(),
            .stopwatch = monotonic_clock,
            .hashing = hashing_,
            .threads = threads > 1 ? std::make_shared<ThreadPool>(threads) : nullptr};
  }

  // For the widest link. A sender over TCP is told if its route is narrower.
  [[nodiscard]] std::size_t tun_mtu() const {
    const std::vector<Interface>& all = radio_.interfaces();
    return packet_mtu(all.empty() ? full_datagram : std::ranges::max(all, {}, &Interface::mtu).mtu,
                      config().settings.frame_overhead());
  }

  DaemonStatus status() {
    NodeStatus node = node_.status(boot_clock());
    if (!node.time) node.time = wall_clock();  // which at worst is unset, and then brings no warning
    if (desk_ && !desk_->crl_warning().empty()) node.warnings.push_back(desk_->crl_warning());
    for (const auto& more : {flaws_in(*loaded_), pages_->warnings()})
      node.warnings.insert(node.warnings.end(), more.begin(), more.end());
    return {.identity = membership().identity,
            .algorithm = tools::algorithm_name(*loaded_->key),
            .provider = signing_provider(*loaded_->key),
            .interfaces = radio_.interfaces(),
            .receive_overflows = radio_.overflows(),
            .send_failures = send_failures_,
            .node = std::move(node),
            .waiting_petitions = desk_ ? desk_->waiting_petitions() : 0,
            .reload_error = reload_error_};
  }

  // On any other thread.
  DaemonStatus status_from_afar(Pages::Reader reader) {
    std::packaged_task<DaemonStatus()> task{[this, reader] {
      if (reader == Pages::Reader::member && !desk_) node_.ask_for_history(boot_clock());
      if (reader == Pages::Reader::operator_page) node_.inquire(boot_clock());
      act();
      return status();
    }};
    std::future<DaemonStatus> answer = task.get_future();
    asio::post(io_, [task = std::move(task)]() mutable { task(); });
    if (answer.wait_for(2s) != std::future_status::ready) throw tools::Error("The daemon is busy or stopping.");
    return answer.get();
  }

  void await_signal() {
    signals_.async_wait([this](const asio::error_code&, int signal) { signal == SIGHUP ? reload() : io_.stop(); });
  }

  // Packets flow on while load() reads the files. finish() is then told why nothing has changed, or gets an empty text.
  void change_config(std::function<std::shared_ptr<const LoadedConfig>(const LoadedConfig&)> load,
                     std::function<void(const std::string&)> finish) {
    ++changes_under_way_;
    asio::post(disk_thread_, [this, load = std::move(load), finish = std::move(finish), current = loaded_,
                              earlier = desk_ ? desk_->staff() : nullptr] {
      std::shared_ptr<const LoadedConfig> next;
      std::shared_ptr<OfficeDesk::Staff> staff;
      std::string error;
      try {
        next = load(*current);
        if (earlier) staff = std::make_shared<OfficeDesk::Staff>(*next, earlier.get());
      } catch (const std::exception& failure) {
        error = failure.what();
      }
      asio::post(io_, [this, next, staff, finish, error] {
        --changes_under_way_;
        if (error.empty()) adopt(next, staff);
        finish(error);
      });
    });
  }

  void adopt(const std::shared_ptr<const LoadedConfig>& next, const std::shared_ptr<OfficeDesk::Staff>& staff) {
    loaded_ = next;
    pages_->follow(next);
    tun_.set_identity(membership().identity);
    restore_tun(/*quietly=*/true);
    node_.reconfigure(boot_clock(), setup());
    if (staff) desk_->set_staff(staff);
    scan_kernel();
    log_flaws();
  }

  // A signal that comes meanwhile waits its turn.
  void reload() {
    notify_service_manager("RELOADING=1\nMONOTONIC_USEC=" + std::to_string(monotonic_clock() / 1us));
    change_config(&LoadedConfig::reread, [this](const std::string& error) {
      reload_error_ = error;
      log_line(error.empty() ? "reloaded" : "not reloaded, and the earlier config stays in force: " + error);
      notify_service_manager("READY=1");
      await_signal();
    });
  }

  // It comes with every answer until it is taken up, so one that is passed over is not lost.
  void renew(Bytes certificate) {
    if (changes_under_way_ > 0 || boot_clock() < next_renewal_) return;
    change_config(
        [certificate = std::move(certificate)](const LoadedConfig& current) { return current.renewed(certificate); },
        [this](const std::string& error) {
          next_renewal_ = boot_clock() + (error.empty() ? 0min : 1min);
          if (!error.empty()) return renewal_failures_.failed(error);
          renewal_failures_.succeeded();
          log_line("took up a renewed certificate, which ends at " + time_text(membership().identity.not_after));
        });
  }

  void relist(std::vector<Listing> members) {
    members_ = std::move(members);
    route_to_members();
    asio::post(disk_thread_, [this, copy = members_] { hosts_.set(copy); });
  }

  void route_to_members() {
    routes_may_differ_ = false;
    try {
      tun_.route_to(members_, netlink_);
      route_failures_.succeeded();
    } catch (const tools::Error& error) {
      route_failures_.failed(error.what());
    }
  }

  void read_frames() {
    const Instant now = boot_clock();
    radio_.receive(batch, [&](const Link& from, ByteView datagram) { node_.on_datagram(now, from, datagram); });
    // The kernel answers a ping or a TCP segment at once, and that need not wait for another round of events.
    perform_actions() ? read_packets() : schedule_tick();
  }

  void read_packets() {
    const Instant now = boot_clock();
    std::size_t malformed = tun_.read(batch, [&](Buffer packet) { node_.on_packet(now, std::move(packet)); });
    while (malformed-- > 0) node_.count(Drop::malformed);
    act();
  }

  // Changes come in bunches, and another program may be undoing this one's.
  void on_kernel_change() {
    netlink_.clear_changes();
    routes_may_differ_ = true;
    if (std::exchange(scan_is_due_, true)) return;
    scan_timer_.expires_after(50ms);
    scan_timer_.async_wait([this](const asio::error_code&) {
      scan_is_due_ = false;
      scan_kernel();
    });
  }

  void scan_kernel() {
    next_scan_ = boot_clock() + 2s;  // since settings and routing rules change with no word on netlink
    scan_interfaces();
    restore_tun();
    if (routes_may_differ_ && route_checks_.admit(Rate{1, 3}, boot_clock())) route_to_members();
    scan_exits();
    act();
  }

  // The node goes on relaying even if the kernel refuses.
  void restore_tun(bool quietly = false) {
    const bool was_deleted = tun_.recreate();
    try {
      tun_.set_mtu(tun_mtu(), netlink_);
      const std::vector<std::string> restored = tun_.restore(netlink_);
      tun_failures_.succeeded();
      if (quietly || restored.empty() || !restorations_.admit(Rate{1, 5}, boot_clock())) return;
      log_line(fmt::format("{} was changed from outside; restored {}{}", config().tun,
                           was_deleted ? "the device, " : "", tools::first_few(restored, ", ")));
    } catch (const tools::Error& error) {
      tun_failures_.failed(error.what());
    }
  }

  void scan_interfaces() {
    std::vector<Interface> interfaces = netlink_.interfaces(config().interfaces);
    std::string names;
    for (Interface& each : interfaces) {
      const std::string name = interface_name(each.interface);
      if (config().link_costs.contains(name)) each.cost = config().link_costs.at(name);
      names += ' ' + name;
    }
    if (interfaces == radio_.interfaces()) return;
    log_line("interfaces in use:" + (interfaces.empty() ? " none" : names));
    radio_.set_interfaces(interfaces);
    node_.set_interfaces(boot_clock(), std::move(interfaces));
  }

  void scan_exits() {
    if (!desk_) return;
    const auto exit_for = [this](bool ipv6) {
      if (!membership().identity.network_for(ip_from(Bytes(ipv6 ? 16 : 4)))) return Exit{false, false};
      if (config().exits) return ipv6 ? config().exits->ipv6 : config().exits->ipv4;
      return Exit{true, !bar_to_forwarding(ipv6) && netlink_.has_default_route(ipv6)};
    };
    node_.set_exits(boot_clock(), {exit_for(false), exit_for(true)});
  }

  void tick() {
    const Instant now = boot_clock();
    if (desk_) node_.on_wall_clock(now, wall_clock());
    node_.tick(now);
    if (now >= next_scan_) scan_kernel();
    drop_log_.update(now, node_.counters());
    act();
  }

  void act() {
    perform_actions();
    schedule_tick();
  }

  // True if any packet was delivered.
  bool perform_actions() {
    node_.take_actions(actions_);
    for (Action& action : actions_) {
      if (auto* frame = std::get_if<Transmit>(&action)) frames_.push_back(std::move(*frame));
      if (auto* delivery = std::get_if<Deliver>(&action)) tun_.write(std::move(delivery->packet));
      if (auto* request = std::get_if<Consult>(&action)) consult(std::move(*request));
      if (auto* request = std::get_if<Review>(&action)) desk_->review(std::move(*request));
      if (auto* changes = std::get_if<Save>(&action)) save(std::move(*changes));
      if (const auto* line = std::get_if<Log>(&action)) log_line(line->text);
      if (auto* renewal = std::get_if<Renewal>(&action)) renew(std::move(renewal->certificate));
      if (auto* roster = std::get_if<Relist>(&action)) relist(std::move(roster->listings));
    }
    send_failures_ += tun_.flush();
    send_failures_ += radio_.send(frames_);
    frames_.clear();
    return std::ranges::any_of(actions_, [](const Action& each) { return std::holds_alternative<Deliver>(each); });
  }

  void schedule_tick() {
    const Instant due = node_.next_tick();
    if (tick_due_ && *tick_due_ <= due) return;
    tick_due_ = due;
    timer_.expires_after(due - boot_clock());
    timer_.async_wait([this](const asio::error_code& cancelled) {
      if (cancelled) return;
      tick_due_.reset();
      tick();
    });
  }

  void consult(Consult request) {
    if (!desk_->consult(std::move(request))) node_.count(Drop::table_full);
  }

  void save(Save changes) {
    asio::post(disk_thread_, [this, changes = std::move(changes)]() mutable {
      hosts_.flush();
      try {
        records_.store(std::move(changes));
        save_failures_.succeeded();
      } catch (const tools::Error& error) {
        save_failures_.failed(error.what());
      }
    });
  }

  void save_and_stop() {
    notify_service_manager("STOPPING=1");
    node_.flush(boot_clock());
    act();
    disk_thread_.join();
    records_.store({});  // throws if anything is still unwritten
    log_line("stopped");
  }

  std::shared_ptr<const LoadedConfig> loaded_;
  tools::Descriptor lock_;
  RecordStore records_;
  Netlink netlink_;
  Radio radio_;
  Tun tun_;
  HashTimes hashing_ = time_hashes();
  Node node_;
  // They keep their memory from one batch to the next.
  Actions actions_;
  std::vector<Transmit> frames_;

  std::string reload_error_;
  DropLog drop_log_;
  FailureLog save_failures_{"saving claims"};
  std::uint64_t send_failures_ = 0;
  std::optional<Instant> tick_due_;
  bool scan_is_due_ = false;
  Instant next_scan_;
  RateLimit restorations_;  // that are logged
  FailureLog tun_failures_{"keeping the TUN device in order"};
  std::vector<Listing> members_;
  bool routes_may_differ_ = false;
  RateLimit route_checks_;
  FailureLog route_failures_{"routing to the members' subnets"};
  HostsFile hosts_{config().hosts_dir};  // for the disk's thread
  int changes_under_way_ = 0;
  Instant next_renewal_;
  FailureLog renewal_failures_{"taking up a renewed certificate"};

  asio::io_context io_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGHUP};
  asio::steady_timer timer_{io_};
  asio::steady_timer scan_timer_{io_};
  // Last, so that they end before what they use.
  asio::thread_pool disk_thread_{1};
  std::optional<OfficeDesk> desk_;  // at an access point
  std::optional<Pages> pages_;
};

}  // namespace

void run_daemon(const Config& config) {
  std::signal(SIGPIPE, SIG_IGN);  // a log reader that goes away must not take the node with it
  Daemon{config}.run();
}

}  // namespace meshcrypt::scpd
