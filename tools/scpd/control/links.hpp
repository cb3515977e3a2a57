// The links to this node's neighbours: what each is like, which one to use, and the frames that wait for it. links.cpp
// moves the frames, and link_survey.cpp judges the links.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/path.hpp"
#include "tools/scpd/control/random.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/link/arrivals.hpp"
#include "tools/scpd/link/channel.hpp"
#include "tools/scpd/link/cost.hpp"
#include "tools/scpd/link/fair_queue.hpp"
#include "tools/scpd/link/reassembly.hpp"

namespace meshcrypt::scpd {

// An authenticated neighbour, as the origin of a control message.
struct Sender {
  Link link;
  TicketRef ticket;
  Time stamp;  // of the envelope
  Instant arrived;
};

class Links {
 public:
  using Backlog = FairQueue<FlowId>;

  // No link to the neighbour works any more, or its daemon is a new one.
  struct Failure {
    Ip neighbour;
    bool restarted;
  };

  Links(const NodeClock& clock, const Ip& own_address, Random& random, Actions& actions, DropCounts& drops);

  // This node

  void set_interfaces(std::vector<Interface> interfaces);
  [[nodiscard]] const std::vector<Interface>& interfaces() const { return interfaces_; }
  // Null unless it is up.
  [[nodiscard]] const Interface* interface(std::uint32_t index) const;
  [[nodiscard]] Greeting greeting(const Interface& own) const;
  // The time for an envelope or an acknowledgement.
  Time stamp();

  // What comes in

  // For an envelope that has been accepted.
  void hear(const Sender& sender);
  void on_greeting(const Sender& sender, const Greeting& greeting);
  // These two are false for want of the sender's greeting.
  [[nodiscard]] bool on_number(const Link& from, Numbering numbering);
  [[nodiscard]] bool on_acknowledgement(const Link& from, const Acknowledgement& acknowledgement);
  [[nodiscard]] bool is_sealed(const Link& from, const Note& note);
  std::optional<Bytes> reassemble(const Link& from, const Part& part, ByteView content);
  void forget(const Ip& neighbour);

  // What goes out

  // Once, with no number.
  void send_bare(std::uint32_t interface, const std::optional<Ip>& to, const Bytes& frame);
  // Ahead of all data, and again if it is lost. Without a link that may work, it goes bare.
  void send_control(const Link& to, const Bytes& frame);
  // Only over a link that is up.
  void send_note(const Link& to, Control message);
  Outcome send_data(const Ip& neighbour, const FlowId& flow, Backlog::Terms terms, Buffer frame);
  // The bytes for a burst of this node's own. None, unless it would soon be sent.
  [[nodiscard]] std::size_t room(const Ip& neighbour, const FlowId& flow) const;
  [[nodiscard]] std::optional<RouteError::Congested> congestion(const Ip& neighbour, const FlowId& flow) const;
  // Finds out now whether the link works.
  void challenge(const Link& link);
  // After a batch of input, so that one acknowledgement serves for all of it.
  void acknowledge();

  // What they are like

  // The one in use.
  [[nodiscard]] std::optional<Link> link_to(const Ip& neighbour) const;
  [[nodiscard]] std::optional<Ip> neighbour_at(const Link& link) const;
  [[nodiscard]] bool knows(const Link& link) const { return ends_.contains(link); }
  [[nodiscard]] bool is_up(const Link& link) const;
  [[nodiscard]] bool has_failed(const Link& link) const;
  [[nodiscard]] bool is_broken(const Ip& neighbour) const;
  [[nodiscard]] Duration silence_of(const Ip& neighbour) const;
  // Whether the envelope is no recording: its link is up and, by the clock in that link's acknowledgements, the
  // envelope had only just been sent when it came.
  [[nodiscard]] bool is_live(const Sender& sender) const;
  // Whether an acknowledgement may yet show that it is.
  [[nodiscard]] bool is_in_doubt(const Sender& sender) const;

  [[nodiscard]] Cost cost(const Link& link) const;
  [[nodiscard]] Cost cost_to(const Ip& neighbour) const;
  // Of the cheapest link that is up.
  [[nodiscard]] Cost least_cost() const { return least_cost_; }
  // Of data, after its repeats.
  [[nodiscard]] double loss_to(const Ip& neighbour) const;
  [[nodiscard]] std::size_t mtu_to(const Ip& neighbour) const;
  [[nodiscard]] Duration round_trip(const Link& link) const;
  // Those whose other end may well miss a broadcast. None where there are many links, and so many who repeat it.
  [[nodiscard]] std::vector<Link> lossy() const;
  // Whether so many neighbours share the air that this node should economise on control messages.
  [[nodiscard]] bool is_crowded() const { return heard_ > limits::few_neighbours; }
  [[nodiscard]] bool is_crowded(const Ip& neighbour) const;
  // Whether a neighbour has so few others that it may depend on this node for a flood.
  [[nodiscard]] bool has_dependant() const;

  std::vector<Failure> take_failures() { return std::exchange(failures_, {}); }
  void tick();
  [[nodiscard]] Instant deadline() const { return deadline_; }
  void describe(NodeStatus& status) const;

 private:
  struct End;

  struct Peer {
    Peer(const Ip& mesh_address, QueueBudget& budget) : address(mesh_address), backlog(budget) {}

    Ip address;
    std::vector<End*> ends;
    End* current = nullptr;
    Backlog backlog;
    std::optional<std::size_t> neighbours;  // by its greeting
    Bytes ephemeral;                        // from its greeting
    Time greeted;                           // the stamp of that
    std::optional<LinkKey> key;             // made when it is first needed
  };

  struct End {
    Link link;
    Peer* peer;
    Instant heard;  // in an envelope or an acknowledgement
    std::size_t peer_mtu = least_mtu;
    Cost peer_cost = 0;
    Arrivals arrivals{};
    std::unique_ptr<Channel> channel{};  // from its first use
    Time last_acknowledged{};            // the time in its latest acknowledgement
    Time stamp{};                        // in the latest that was for something on its way
    Instant stamp_arrived{};
    std::optional<Instant> failed_since{};
    std::optional<Instant> gauged{};
    Cost cost_at_gauging = hop_cost;
    std::optional<double> speed{};  // in bytes a second
    Instant speed_measured{};
    Duration speed_life = limits::speed_life;

    [[nodiscard]] Cost speed_cost() const { return speed ? cost_of_speed(*speed) : hop_cost; }
    [[nodiscard]] bool is_up() const { return channel && channel->is_up(); }
  };

  [[nodiscard]] const End* find(const Link& link) const;
  [[nodiscard]] End* find(const Link& link);
  [[nodiscard]] End* current(const Ip& neighbour) const;
  [[nodiscard]] bool make_room(const Ip& neighbour);
  void erase(End& end);
  LinkKey* key_of(Peer& peer);
  Channel& open(End& end);
  void pump(End& end);
  void note_state(End& end);
  void acknowledge(End& end);

  [[nodiscard]] std::size_t mtu(const End& end) const;
  [[nodiscard]] Cost own_cost(const End& end) const;
  [[nodiscard]] Cost cost(const End& end) const;
  void choose(Peer& peer);
  [[nodiscard]] Instant poll_due(const End& end) const;
  [[nodiscard]] Rate poll_rate() const { return is_crowded() ? limits::crowded_polls : limits::polls; }
  void poll_idle_links();
  [[nodiscard]] bool wants_train(const End& end) const;
  static void note_speed(End& end);
  void review_speed(End& end);
  void review();

  const NodeClock& clock_;
  const Ip& own_address_;
  Random& random_;
  Actions& actions_;
  DropCounts& drops_;
  const Ephemeral ephemeral_;
  std::vector<Interface> interfaces_;
  QueueBudget budget_;
  std::map<Ip, Peer> peers_;
  std::map<Link, End> ends_;
  Reassembly parts_{limits::parts};
  Reassembly strangers_parts_{limits::strangers_parts};
  std::uint16_t wholes_;
  Time last_stamp_;
  std::vector<Link> to_acknowledge_;
  std::vector<Failure> failures_;
  Instant deadline_;

  Cost least_cost_ = hop_cost;
  std::size_t heard_ = 0;                       // neighbours, lately
  std::map<std::uint32_t, Instant> last_busy_;  // when a window on the interface was last above its least
  RateLimit polls_;
  Instant next_review_;
};

}  // namespace meshcrypt::scpd
