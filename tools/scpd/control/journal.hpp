// Tells the log who and why, once, for each change in this node's standing and, at an access point, in its members'.
#pragma once

#include <fmt/core.h>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/control/gateways.hpp"
#include "tools/scpd/control/registration.hpp"

namespace meshcrypt::scpd {

class Journal {
 public:
  Journal(const NodeClock& clock, const Self& self, const Directory& directory, const Stops& stops, Gateways& gateways,
          const Registration& registration, Warnings& warnings, Actions& actions)
      : clock_(clock),
        self_(self),
        directory_(directory),
        stops_(stops),
        gateways_(gateways),
        registration_(registration),
        warnings_(warnings),
        actions_(actions) {}

  void tick() {
    watch_ticket();
    const std::string& denial = registration_.denial();
    if (gist(denial) != denial_ && !denial.empty()) log("registration denied: " + denial);
    denial_ = gist(denial);
    if (std::exchange(stopped_, stops_.has_own()) != stops_.has_own()) {
      const std::string account = tools::in_quotes(self_.identity.account);
      log(stopped_ ? "stopped: the account " + account + " has no credit left, so this node only relays"
                   : "resumed: the account " + account + " has credit again");
    }
    watch_gateway();
    watch_exit();
    watch_ending();
  }

  void on_change(const Revocations::Change& change) {
    const auto names = directory_.names();
    std::vector<std::string> strangers;
    for (const auto& [certificate, entry] : change.to->entries) {
      if (change.from && change.from->entries.contains(certificate)) continue;
      if (certificate == self_.identity.certificate) {
        log("this node's own certificate was " + entry.text);
      } else if (const auto name = names.find(certificate); name != names.end()) {
        log(name->second + " was " + entry.text);
      } else {
        strangers.push_back(entry.serial);
      }
    }
    log(fmt::format("CRL number {} is in force{}{}", change.to->edition.number,
                    strangers.empty() ? "" : "; also revoked are the serial numbers ",
                    tools::first_few(strangers, ", ")));
  }

  void on_event(const Event& event) {
    if (event.kind == Event::Kind::twin || event.kind == Event::Kind::copy) {
      const auto kind = event.kind == Event::Kind::twin ? Warnings::Kind::twin : Warnings::Kind::other_ledger;
      return warnings_.raise(kind, event.address, [&] { return event.text; });
    }
    if (event.kind == Event::Kind::ending) {
      if (event.address == self_.identity.address) return;
      return warnings_.raise(Warnings::Kind::members_ending, event.address, [&] { return event.text; });
    }
    if (event.kind == Event::Kind::rotated) return log(event.text);
    // Renewals and repeated denials are not news. A daemon that has started anew is.
    const std::string news =
        event.kind == Event::Kind::registered ? event.text + std::to_string(event.run) : gist(event.text);
    if (std::exchange(members_.use_or_add(event.address), news) != news) log(event.text);
  }

 private:
  // A reason may end with the time at which it was given.
  static std::string gist(const std::string& reason) { return reason.substr(0, reason.find(", and the time is")); }

  static std::string text_of(const Tariff& tariff) {
    return fmt::format("a KiB costs {} to send and {} to receive, and relays share {}%", tariff.send_price,
                       tariff.receive_price, tariff.relay_percent);
  }

  [[nodiscard]] std::string name_of(const IssuerId& issuer) const {
    const Principal& identity = directory_.issuer(issuer);
    return name_and_address(identity.name, identity.address);
  }

  void log(std::string text) { actions_.emplace_back(Log{std::move(text)}); }

  void watch_ticket() {
    const bool shut_out = self_.has_ticket() && directory_.is_shut_out(*self_.ticket());
    if (!self_.registered() || shut_out) {
      if (tariff_)
        log(shut_out ? "no longer a member: the ticket is void" : "no longer a member: the ticket has expired");
      return tariff_.reset();
    }
    const Ticket& ticket = *self_.ticket();
    if (!tariff_) {
      log("registered with " + name_of(ticket.issuer) + ": " + text_of(ticket.terms.tariff));
    } else if (*tariff_ != ticket.terms.tariff) {
      log("tariff changed by " + name_of(ticket.issuer) + ": " + text_of(ticket.terms.tariff) + "; before, " +
          text_of(*tariff_));
    }
    tariff_ = ticket.terms.tariff;
  }

  // Without a ticket the time is not known.
  void watch_ending() {
    const Principal& own = self_.identity;
    const auto ending = self_.has_ticket() ? own.ending(clock_.time()) : std::nullopt;
    if (std::exchange(ending_, ending) != ending) warnings_.withdraw(Warnings::Kind::ending);
    if (!ending) return;
    warnings_.raise(Warnings::Kind::ending, own.address, [&] {
      return "this node's certificate " + *ending +
             (own.not_after == own.ca_not_after ? ": the operator must rotate the CA" : ": the operator must renew it");
    });
  }

  void watch_exit() {
    const bool routed = gateways_.own_exit().routed;
    if (std::exchange(routed_, routed) != routed)
      log(routed ? "announcing a way out of the mesh" : "the way out of the mesh is gone");
  }

  void watch_gateway() {
    const Bearing* nearest = gateways_.best();
    if (nearest && directory_.is_shut_out(nearest->issuer)) return;  // it is about to be forgotten
    if (gateway_ ? nearest && nearest->address() == gateway_->address() : !nearest) return;
    std::string text =
        nearest ? fmt::format("{}, {} away", name_of(nearest->issuer), tools::count_of(nearest->hops, "hop")) : "none";
    if (!gateway_) {
      text = "the gateway is " + text;
    } else {
      const char* why =
          directory_.is_shut_out(gateway_->issuer) ? "is no longer trusted" : gateways_.fault_of(gateway_->address());
      text = fmt::format("gateway changed to {}: {} {}", text, to_string(gateway_->address()), why);
    }
    log(std::move(text));
    gateway_ = nearest ? std::optional{*nearest} : std::nullopt;
  }

  const NodeClock& clock_;
  const Self& self_;
  const Directory& directory_;
  const Stops& stops_;
  Gateways& gateways_;
  const Registration& registration_;
  Warnings& warnings_;
  Actions& actions_;
  // What has been told.
  std::optional<Tariff> tariff_;  // while registered
  std::string denial_;
  std::optional<std::string> ending_;
  bool stopped_ = false;
  bool routed_ = false;
  std::optional<Bearing> gateway_;
  Table<Ip, std::string> members_{limits::tickets};
};

}  // namespace meshcrypt::scpd
