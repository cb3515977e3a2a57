// Which outside hosts a gateway's nodes have lately sent to. They outlast a restart, as the nodes' connections do.
#pragma once

#include <set>

#include "tools/scpd/control/actions.hpp"
#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/ip.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

class Contacts {
 public:
  Contacts(const NodeClock& clock, Actions& actions) : clock_(clock), actions_(actions) {}

  [[nodiscard]] bool has(const Endpoints& outbound) const {
    const Time* until = contacts_.find(outbound);
    return until && clock_.time() < *until;
  }

  // A contact's end is put off in steps, so that one in use is seldom written.
  void note(const Endpoints& outbound) {
    const Time wanted = clock_.time() + limits::gateway_contact_life;
    const Time* until = contacts_.use(outbound);
    if (until && *until >= wanted) return;
    put(outbound, wanted + limits::contact_precision);
    changed_.insert(outbound);
    tick();
  }

  // The first change after a pause is saved at once, and those that follow it together.
  void tick() {
    if (changed_.empty() || clock_.now - saved_ < limits::contact_save_pause) return;
    Save changes;
    take_changes(changes);
    actions_.emplace_back(std::move(changes));
  }

  void restore(ByteView key, ByteView saved) {
    const auto outbound = decode<Endpoints>(key);
    const auto until = decode<Time>(saved);
    if (outbound && until) put(*outbound, *until);
  }

  // Also forgets those that have ended.
  void save(Save& changes) {
    contacts_.erase_if([&](const Endpoints& outbound, Time until) {
      if (clock_.time() >= until) changed_.insert(outbound);
      return clock_.time() >= until;
    });
    take_changes(changes);
  }

 private:
  void put(const Endpoints& outbound, Time until) {
    if (contacts_.full() && !contacts_.find(outbound)) changed_.insert(contacts_.begin()->first);
    contacts_.put(outbound, until);
  }

  void take_changes(Save& changes) {
    if (!changed_.empty()) saved_ = clock_.now;
    for (const Endpoints& outbound : std::exchange(changed_, {})) {
      const Time* until = contacts_.find(outbound);
      changes.records.push_back(
          {encode(record::contact, outbound), until ? std::optional{encode(*until)} : std::nullopt});
    }
  }

  const NodeClock& clock_;
  Actions& actions_;
  Table<Endpoints, Time> contacts_{limits::gateway_contacts};  // to when they end
  std::set<Endpoints> changed_;
  Instant saved_;
};

}  // namespace meshcrypt::scpd
