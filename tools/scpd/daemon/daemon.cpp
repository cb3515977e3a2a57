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
#include <cstring>

#ifdef MESHCRYPT_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

#include <fmt/core.h>

#include "tools/common/pki/keys.hpp"
#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/daemon/office_desk.hpp"
#include "tools/scpd/daemon/state.hpp"
#include "tools/scpd/daemon/thread_pool.hpp"
#include "tools/scpd/net/radio.hpp"
#include "tools/scpd/net/tun.hpp"
#include "tools/scpd/node.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/web/daemon_status.hpp"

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

void notify_service_manager([[maybe_unused]] const std::string& state) {
#ifdef MESHCRYPT_SYSTEMD
  const int result = sd_notify(/*unset_environment=*/0, state.c_str());
  if (result < 0) log_line(std::string{"cannot notify the service manager: "} + std::strerror(-result));
#else
  if (std::getenv("NOTIFY_SOCKET")) {
    log_line("cannot notify the service manager: this scpd was built without libsystemd, so its unit needs Type=exec");
  }
#endif
}

// The kernel's setting, if it keeps the mesh's packets from being forwarded.
std::optional<std::string> bar_to_forwarding(bool ipv6) {
  const std::string setting = ipv6 ? "net/ipv6/conf/all/forwarding" : "net/ipv4/ip_forward";
  const std::string path = "/proc/sys/" + setting;
  const bool is_off = tools::file_exists(path) && tools::read_file(path, 16).starts_with('0');
  return is_off ? std::optional{setting} : std::nullopt;
}

HashTimes time_hashes() {
  const Bytes frame(mesh_mtu);
  const auto best_time = [&](bool by_sha256) {
    std::chrono::nanoseconds best = 0xffff * 100ns;
    for (int i = 0; i < 32; ++i) {
      const auto start = monotonic_clock();
      packet_hash(frame, by_sha256);
      best = std::min(best, monotonic_clock() - start);
    }
    return static_cast<std::uint16_t>(best / 100ns);
  };
  return {has_blake2b() ? best_time(false) : HashTimes::lacking, best_time(true)};
}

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
    if (config().metrics_port != 0) {
      serve_http(io_, config().metrics_address, config().metrics_port,
                 [this](std::string_view path) { return metrics_page(path, [this] { return status(); }); });
    }
    const Watch frames{io_, radio_.descriptor(), [this] { read_frames(); }};
    const Watch packets{io_, tun_.descriptor(), [this] { read_packets(); }};
    const Watch changes{io_, netlink_.changes(), [this] { on_kernel_change(); }};

    const Principal& self = membership().identity;
    log_line(fmt::format("{} is {} on {}{}; {} through the {} provider", self.name, to_string(self.address),
                         config().tun, self.access_point ? ", an access point" : "",
                         tools::algorithm_name(*loaded_->key), signing_provider(*loaded_->key)));
    if (const auto setting = self.access_point ? bar_to_forwarding(!is_ipv4(self.address)) : std::nullopt) {
      log_line("nodes cannot reach the fixed network until you run: sysctl -w " + *setting + "=1");
    }
    scan_kernel();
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
            .hashing = time_hashes(),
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
    if (desk_ && !desk_->crl_warning().empty()) node.warnings.push_back(desk_->crl_warning());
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

  void await_signal() {
    signals_.async_wait([this](const asio::error_code&, int signal) { signal == SIGHUP ? reload() : io_.stop(); });
  }

  // Packets flow on while the files are read. A signal that comes meanwhile waits its turn.
  void reload() {
    notify_service_manager("RELOADING=1\nMONOTONIC_USEC=" + std::to_string(monotonic_clock() / 1us));
    asio::post(disk_thread_, [this, current = loaded_, earlier = desk_ ? desk_->staff() : nullptr] {
      try {
        const auto next = current->reread();
        asio::post(io_,
                   [this, next, staff = earlier ? std::make_shared<OfficeDesk::Staff>(*next, earlier.get()) : nullptr] {
                     loaded_ = next;
                     node_.reconfigure(boot_clock(), setup());
                     if (staff) desk_->set_staff(staff);
                     scan_kernel();
                     finish_reload("");
                   });
      } catch (const std::exception& error) {
        asio::post(io_, [this, reason = std::string{error.what()}] { finish_reload(reason); });
      }
    });
  }

  void finish_reload(const std::string& error) {
    reload_error_ = error;
    log_line(error.empty() ? "reloaded" : "not reloaded, and the earlier config stays in force: " + error);
    notify_service_manager("READY=1");
    await_signal();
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
    scan_exits();
    act();
  }

  // The node goes on relaying even if the kernel refuses.
  void restore_tun() {
    const bool was_deleted = tun_.recreate();
    try {
      tun_.set_mtu(tun_mtu(), netlink_);
      const std::vector<std::string> restored = tun_.restore(netlink_);
      tun_failures_.succeeded();
      if (restored.empty() || !restorations_.admit(Rate{1, 5}, boot_clock())) return;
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
    const auto detect = [this](bool ipv6) {
      return Exit{true, !bar_to_forwarding(ipv6) && netlink_.has_default_route(ipv6)};
    };
    node_.set_exits(boot_clock(), config().exits ? *config().exits : Exits{detect(false), detect(true)});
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

  asio::io_context io_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGHUP};
  asio::steady_timer timer_{io_};
  asio::steady_timer scan_timer_{io_};
  // Last, so that they end before what they use.
  asio::thread_pool disk_thread_{1};
  std::optional<OfficeDesk> desk_;  // at an access point
};

}  // namespace

void run_daemon(const Config& config) {
  std::signal(SIGPIPE, SIG_IGN);  // a log reader that goes away must not take the node with it
  Daemon{config}.run();
}

}  // namespace meshcrypt::scpd
