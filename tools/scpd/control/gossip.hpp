// Spreads bulletins from neighbour to neighbour. Each node offers those that it holds, with every beacon and, after a
// change, by themselves. A node whose ticket or clock is wrong can still fetch one: it may have been misled by the very
// access point that the CRL revokes.
#pragma once

#include "tools/scpd/control/neighbours.hpp"
#include "tools/scpd/control/roster.hpp"
#include "tools/scpd/control/stops.hpp"
#include "tools/scpd/control/warnings.hpp"

namespace meshcrypt::scpd {

class Gossip {
 public:
  Gossip(const NodeClock& clock, Revocations& revocations, Stops& stops, Roster& roster, Links& links,
         Neighbours& neighbours, Warnings& warnings)
      : clock_(clock),
        revocations_(revocations),
        stops_(stops),
        roster_(roster),
        links_(links),
        neighbours_(neighbours),
        warnings_(warnings) {}

  // For a beacon, which saves the offer that would follow once all is quiet.
  Offer offer_with_beacon() {
    if (pause_ == limits::longest_offer_pause) next_offer_ = clock_.now + pause_;
    return offer();
  }

  // After a change.
  void hurry() {
    pause_ = {};
    next_offer_ = clock_.now;
  }

  // Each neighbour has a download of its own, so one that lies or dawdles keeps nothing from this node. A stolen access
  // point can make any number of neighbours, so the room for them goes by issuer.
  void on_offer(const Sender& sender, const Offer& offer) {
    const Supplier supplier = supplier_of(sender);
    const Download* running = downloads_.find(supplier);
    if (running ? std::ranges::count(offer.editions, running->editions.back()) > 0 : !has_room_for(supplier)) return;
    Download download{sender.link, offer.editions, {}, 0, clock_.now, clock_.now};
    if (!select(download)) return;
    ask(downloads_.put(supplier, std::move(download)));
  }

  Outcome on_fetch(const Link& from, const Fetch& fetch) {
    for (const Bulletin* bulletin : held()) {
      if (bulletin->edition != fetch.edition) continue;
      ByteView rest = ByteView{bulletin->bytes}.subspan(std::min(fetch.offset, fetch.edition.size));
      for (std::size_t i = 0; i < limits::pieces_per_fetch && !rest.empty(); ++i) {
        const auto offset = static_cast<std::uint32_t>(bulletin->bytes.size() - rest.size());
        const ByteView piece = rest.first(std::min(rest.size(), limits::piece_size));
        neighbours_.send(from, Piece{{fetch.edition, offset}, to_bytes(piece)});
        rest = rest.subspan(piece.size());
      }
      return handled;
    }
    return Drop::stale;
  }

  // Pieces are taken in order, so a lost one is fetched again with those after it.
  Outcome on_piece(const Sender& sender, const Piece& piece) {
    const Edition& edition = piece.place.edition;
    Download* found = downloads_.find(supplier_of(sender));
    if (!found || found->editions.back() != edition || piece.place.offset != found->bytes.size()) return handled;
    Download& download = *found;
    if (piece.bytes.size() != std::min(limits::piece_size, edition.size - download.bytes.size()))
      return Drop::malformed;
    download.bytes.insert(download.bytes.end(), piece.bytes.begin(), piece.bytes.end());
    download.progressed = clock_.now;
    if (download.bytes.size() < edition.size) {
      if (download.bytes.size() == download.asked_to) ask(download);
      return handled;
    }

    const bool forged = !take(edition, std::exchange(download.bytes, {}));
    download.editions.pop_back();
    if (select(download)) {
      ask(download);
    } else {
      downloads_.erase(supplier_of(sender));
    }
    return forged ? Drop::untrusted : handled;
  }

  void tick() {
    downloads_.erase_if([&](const Supplier&, Download& download) {
      if (!select(download) || clock_.now - download.progressed > limits::download_stall) return true;
      const Duration pause = limits::message_retry + 2 * links_.round_trip(download.link);
      if (clock_.now - std::max(download.asked, download.progressed) >= pause) ask(download);
      return false;
    });

    for (const Bulletin* bulletin : held()) {
      if (bulletin->bytes.size() <= limits::bulletin_size) continue;
      warnings_.raise(Warnings::Kind::oversize, bulletin->edition.subject, [] {
        return "a CRL, the stop list or the roster is larger than " + std::to_string(limits::bulletin_size) +
               " bytes, so it counts here but does not reach the other nodes";
      });
    }
    if (clock_.now < next_offer_) return;
    pause_ = std::clamp(2 * pause_, limits::offer_pause, limits::longest_offer_pause);
    next_offer_ = clock_.now + pause_;
    if (const Offer own = offer(); !own.editions.empty()) neighbours_.broadcast(own);
  }

  [[nodiscard]] bool busy() const { return !downloads_.empty() || pause_ < limits::longest_offer_pause; }

 private:
  using Supplier = std::pair<IssuerId, Ip>;  // by its ticket

  struct Download {
    Link link;
    std::vector<Edition> editions;  // the one under way last
    Bytes bytes;
    std::size_t asked_to;
    Instant asked;
    Instant progressed;
    bool has_roster_turn = false;
  };

  static Supplier supplier_of(const Sender& sender) { return {sender.ticket->issuer, sender.ticket->address}; }

  [[nodiscard]] bool has_room_for(const Supplier& supplier) const {
    const auto is_alike = [&](const auto& entry) { return entry.first.first == supplier.first; };
    return std::cmp_less(std::ranges::count_if(downloads_, is_alike), limits::downloads);
  }

  // False if it is forged.
  bool take(const Edition& edition, Bytes whole) {
    if (stops_.wants(edition)) return stops_.take(std::move(whole));
    if (!roster_.wants(edition)) return !revocations_.wants(edition) || revocations_.take(whole);
    if (!roster_.take(std::move(whole))) return false;
    if (!roster_.wants(edition)) roster_turns_ = 0;
    return true;
  }

  // The last that is offered is fetched first, and the roster is the least urgent.
  [[nodiscard]] std::vector<const Bulletin*> held() const {
    std::vector<const Bulletin*> all;
    if (roster_.list()) all.push_back(&*roster_.list());
    if (stops_.list()) all.push_back(&*stops_.list());
    for (const CrlRef& list : revocations_.lists()) all.push_back(list.get());
    return all;
  }

  [[nodiscard]] Offer offer() const {
    Offer own;
    for (const Bulletin* bulletin : held()) {
      const bool fits =
          bulletin->bytes.size() <= limits::bulletin_size && own.editions.size() < limits::offered_bulletins;
      if (fits) own.editions.push_back(bulletin->edition);
    }
    return own;
  }

  [[nodiscard]] bool is_wanted(const Edition& edition) const {
    return edition.size <= limits::bulletin_size &&
           (revocations_.wants(edition) || stops_.wants(edition) || roster_.wants(edition));
  }

  // The roster is long and not urgent, so it is fetched from one neighbour at a time, until a few have failed.
  bool takes_turn(Download& download) {
    if (download.has_roster_turn || !roster_.wants(download.editions.back())) return true;
    if (roster_turns_ < limits::roster_turns && clock_.now < next_roster_turn_) return false;
    roster_turns_ = std::min(roster_turns_ + 1, limits::roster_turns);
    next_roster_turn_ = clock_.now + limits::download_stall;
    return download.has_roster_turn = true;
  }

  // Moves on to an edition that is still wanted. False if there is none.
  bool select(Download& download) {
    while (!download.editions.empty() && !(is_wanted(download.editions.back()) && takes_turn(download))) {
      download.editions.pop_back();
      download.bytes.clear();
    }
    return !download.editions.empty();
  }

  void ask(Download& download) {
    download.asked = clock_.now;
    download.asked_to = download.bytes.size() + limits::pieces_per_fetch * limits::piece_size;
    const Fetch fetch{download.editions.back(), static_cast<std::uint32_t>(download.bytes.size())};
    links_.send_control(download.link, encode_frame(fetch));
  }

  const NodeClock& clock_;
  Revocations& revocations_;
  Stops& stops_;
  Roster& roster_;
  Links& links_;
  Neighbours& neighbours_;
  Warnings& warnings_;
  Table<Supplier, Download> downloads_{limits::downloads * limits::access_points};
  Duration pause_ = limits::longest_offer_pause;
  Instant next_offer_;
  int roster_turns_ = 0;
  Instant next_roster_turn_;
};

}  // namespace meshcrypt::scpd
