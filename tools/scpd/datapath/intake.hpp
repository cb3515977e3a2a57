// Gathers the packets and manifests of a batch of input, sorts them by flow, has them examined, and hands them on.
#pragma once

#include "tools/scpd/datapath/crew.hpp"
#include "tools/scpd/datapath/destination.hpp"
#include "tools/scpd/datapath/relay.hpp"

namespace meshcrypt::scpd {

class Intake {
 public:
  Intake(Relay& relay, Destination& destination, Crew& crew, DropCounts& drops)
      : relay_(relay), destination_(destination), crew_(crew), drops_(drops) {}

  Outcome add(const Link& from, ByteView frame) {
    if (batch_.emplace_back(from, frame).parse()) return handled;
    batch_.pop_back();
    return Drop::malformed;
  }

  void process() {
    sort();
    crew_.run(lanes_, [this](const Lane& lane, PacketCrypto& crypto) {
      for (Cargo* cargo : lane.items) {
        cargo->fault = lane.relayed ? relay_.examine(*lane.relayed, *cargo, crypto)
                                    : destination_.examine(*lane.ending, *cargo, crypto);
      }
    });
    for (const Lane& lane : lanes_) {
      lane.relayed ? relay_.accept(*lane.relayed, lane.items) : destination_.accept(*lane.ending, lane.items);
    }
    batch_.clear();
  }

 private:
  struct Lane {
    Relay::Flow* relayed;  // or it is
    Destination::Flow* ending;
    std::size_t weight = 0;
    std::size_t count = 0;
    std::span<Cargo*> items{};
  };

  // Null if its flow is not known.
  Lane* lane_for(const Cargo& cargo) {
    Relay::Flow* relayed = relay_.flow_of(cargo);
    Destination::Flow* ending = relayed ? nullptr : destination_.flow_of(cargo);
    if (!relayed && !ending) return nullptr;
    const auto known = std::find_if(lanes_.rbegin(), lanes_.rend(),
                                    [&](const Lane& lane) { return lane.relayed == relayed && lane.ending == ending; });
    return known == lanes_.rend() ? &lanes_.emplace_back(Lane{relayed, ending}) : &*known;
  }

  void sort() {
    lanes_.clear();
    lanes_.reserve(batch_.size());  // so that none moves
    places_.clear();
    for (const Cargo& cargo : batch_) {
      const bool is_like_last =
          !places_.empty() && (&cargo - 1)->flow == cargo.flow && (&cargo - 1)->is_listed() == cargo.is_listed();
      Lane* lane = places_.emplace_back(is_like_last ? places_.back() : lane_for(cargo));
      if (!lane) {
        tally(drops_, Drop::unknown_flow);
        continue;
      }
      ++lane->count;
      lane->weight += cargo.frame.size() + (cargo.is_listed() ? 0 : Crew::signature_weight);
    }
    sorted_.resize(batch_.size());
    std::span rest{sorted_};
    for (Lane& lane : lanes_) lane.items = std::exchange(rest, rest.subspan(lane.count)).first(lane.count);
    for (std::size_t i = batch_.size(); i-- > 0;) {
      if (Lane* lane = places_[i]) lane->items[--lane->count] = &batch_[i];
    }
  }

  Relay& relay_;
  Destination& destination_;
  Crew& crew_;
  DropCounts& drops_;
  // They keep their memory from one batch to the next.
  std::vector<Cargo> batch_;
  std::vector<Lane> lanes_;
  std::vector<Lane*> places_;
  std::vector<Cargo*> sorted_;
};

}  // namespace meshcrypt::scpd
