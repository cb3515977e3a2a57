// A petition's first hop, and its answer's last. A node that has no ticket yet has no link, and so nothing repeats what
// is lost there. Instead it repeats the petition, and its neighbour meets each repeat with the answer, once it has
// that.
#pragma once

#include "tools/scpd/control/links.hpp"

namespace meshcrypt::scpd {

class Doorstep {
 public:
  Doorstep(const NodeClock& clock, Links& links) : clock_(clock), links_(links) {}

  // At the petitioner

  void hand_in(const Digest& petition, const Link& to, Bytes frame) {
    if (links_.is_up(to)) return links_.send_control(to, frame);
    links_.send_bare(to.interface, to.address, frame);
    own_.put(petition, {to, std::move(frame), clock_.now});
  }

  [[nodiscard]] bool has_handed_in(const Digest& petition) const { return own_.find(petition); }

  void stop_repeating(const Digest& petition) {
    if (Kept* kept = own_.find(petition)) kept->repeats = limits::petition_repeats;
  }

  // At its neighbour

  // For a petition that has been checked and passed on.
  void expect_repeats(const Digest& petition, const Link& from) { others_.put(petition, {from, {}, clock_.now}); }

  // False if it is none that is expected.
  bool on_repeat(const Digest& petition, const Link& from) {
    Kept* kept = others_.find(petition);
    if (!kept || kept->link != from || kept->repeats == limits::petition_repeats || has_lapsed(*kept)) return false;
    ++kept->repeats;
    if (!kept->frame.empty()) links_.send_bare(from.interface, from.address, kept->frame);
    return true;
  }

  void hand_out(const Digest& petition, const Link& to, const Bytes& answer) {
    if (Kept* kept = others_.find(petition)) kept->frame = answer;
    links_.send_control(to, answer);
  }

  void tick() {
    others_.erase_if([&](const Digest&, const Kept& kept) { return has_lapsed(kept); });
    own_.erase_if([&](const Digest&, Kept& kept) {
      if (kept.repeats < limits::petition_repeats &&
          clock_.now - kept.since >= limits::message_retry * (kept.repeats + 1)) {
        ++kept.repeats;
        links_.send_bare(kept.link.interface, kept.link.address, kept.frame);
      }
      return has_lapsed(kept);
    });
  }

  [[nodiscard]] bool busy() const { return !own_.empty(); }

 private:
  struct Kept {
    Link link;
    Bytes frame;
    Instant since;
    int repeats = 0;
  };

  [[nodiscard]] bool has_lapsed(const Kept& kept) const {
    return clock_.now - kept.since > 2 * limits::petition_repeats * limits::message_retry;
  }

  const NodeClock& clock_;
  Links& links_;
  Table<Digest, Kept> own_{limits::repeated_petitions};
  Table<Digest, Kept> others_{limits::repeated_petitions};
};

}  // namespace meshcrypt::scpd
