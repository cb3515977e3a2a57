// Takes the packets that are ready on each flow, pays for them, and sends them under one signature.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/crew.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/link/fair_queue.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

class Bursts {
 public:
  Bursts(const NodeClock& clock, const std::uint32_t& longest, ControlPlane& control, Crew& crew, Debts& debts,
         Traffic& sent, DropCounts& drops)
      : clock_(clock), longest_(longest), control_(control), crew_(crew), debts_(debts), sent_(sent), drops_(drops) {}

  // Takes at least one packet, and stops once it has `room` bytes. Returns about how many bytes its frames will have.
  // Until send() the flow must stay open, and gets no other burst.
  std::size_t form(SourceFlow& flow, FairQueue<Connection>& queue, std::size_t room) {
    // A gateway gives credit as a relay does, since there may be no relay to stop a destination that signs no receipts.
    const bool is_on_credit = flow.at_access_point() || flow.is_free();
    const std::uint64_t credit = is_on_credit ? debts_.credit(flow) : std::numeric_limits<std::uint64_t>::max();
    const std::size_t first = packets_.size();
    std::size_t bytes = 0;
    do {
      Buffer packet = queue.pop(clock_.now);
      const Outcome dropped = packet.size() > credit - bytes ? past_window(flow) : pay_for(flow, packet);
      tally(drops_, dropped);
      if (dropped) continue;
      bytes += packet.size();
      packets_.push_back(std::move(packet));
    } while (!queue.empty() && packets_.size() - first < longest_ && bytes < room && flow.has_room(clock_.time()));

    const std::size_t count = packets_.size() - first;
    if (count == 0) return 0;
    if (is_on_credit) debts_.add_forwarded(flow, bytes);
    bursts_.push_back({&flow, first, count, bytes + Crew::signature_weight});
    return bytes + usual_data_overhead + (count > 1 ? count * (Listed::overhead + sizeof(PacketHash)) : 0);
  }

  void send() {
    crew_.run(bursts_, [this](Burst& burst, PacketCrypto& crypto) {
      burst.manifest = burst.flow->seal(packets_of(burst), crypto);
    });
    for (Burst& burst : bursts_) {
      const SourceFlow& flow = *burst.flow;
      if (!burst.manifest.empty()) control_.send_data(flow, std::move(burst.manifest));
      for (Buffer& frame : packets_of(burst)) tally(drops_, control_.send_data(flow, std::move(frame)));
    }
    bursts_.clear();
    packets_.clear();
  }

 private:
  struct Burst {
    SourceFlow* flow;
    std::size_t first;
    std::size_t count;
    std::size_t weight;
    Buffer manifest{};
  };

  std::span<Buffer> packets_of(const Burst& burst) { return std::span{packets_}.subspan(burst.first, burst.count); }

  Outcome pay_for(SourceFlow& flow, ByteView packet) {
    const Money cost = flow.cost(packet.size());
    if (cost > control_.budget()) return Drop::spending_cap;
    if (!control_.meter_allows(flow)) return Drop::no_credit;
    if (flow.is_free() && !flow.may_carry(*parse_packet(packet))) return Drop::no_credit;
    flow.sent += packet.size();
    ++flow.sequence;
    control_.meter(flow, flow.billable());
    control_.spend(cost);
    sent_.add(packet.size());
    return handled;
  }

  const NodeClock& clock_;
  const std::uint32_t& longest_;
  ControlPlane& control_;
  Crew& crew_;
  Debts& debts_;
  Traffic& sent_;
  DropCounts& drops_;
  // They keep their memory from one round to the next.
  std::vector<Burst> bursts_;
  std::vector<Buffer> packets_;
};

}  // namespace meshcrypt::scpd
