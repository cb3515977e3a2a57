// The kinds of frame that the packet fuzzer starts from. Every control message counts as one in an envelope, since
// the input chooses its wrapping.
#pragma once

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

template <class Message>
const Message* enveloped(const Frame& frame) {
  const auto* envelope = std::get_if<Signed<Envelope>>(&frame);
  return envelope ? std::get_if<Message>(&envelope->body.message) : nullptr;
}

// What sends frames of one kind through different code.
enum class Trait {
  none,
  free,
  stored_claim,
  no_verdicts,
  stop_list,
  extended,
  guided,
  thorough,
  unpaid,
  congested,
  shorter,
  no_certificate,
};

struct Kind {
  std::size_t frame;
  std::size_t content = 0;  // the message, request or outcome
  Trait trait = Trait::none;
  auto operator<=>(const Kind&) const = default;
};

using Request = decltype(Petition::request);
using Result = decltype(Answer::outcome);
template <class T>
constexpr std::size_t frame_of = index_in<T, Frame>;
template <class Message, Trait trait = Trait::none>
constexpr Kind envelope_with{frame_of<Signed<Envelope>>, index_in<Message, Control>, trait};
template <Trait trait = Trait::none>
constexpr Kind answer_with_verdicts{frame_of<Signed<Answer>>, index_in<std::vector<Verdict>, Result>, trait};

// From the variants' sizes, so that a kind that is added to the protocol has to be added to the scene.
inline std::vector<Kind> all_kinds() {
  static_assert(std::variant_size_v<RouteError::Cause> == 3, "each cause but the first needs a trait");
  std::vector<Kind> kinds{{frame_of<Data>, 0, Trait::free},
                          {frame_of<ReturningReceipt>, 0, Trait::free},
                          {frame_of<Signed<Petition>>, index_in<std::vector<AnyClaim>, Request>, Trait::stored_claim},
                          {frame_of<Fetch>, 0, Trait::stop_list},
                          answer_with_verdicts<Trait::no_verdicts>,
                          envelope_with<Signed<Order>, Trait::free>,
                          envelope_with<Probe, Trait::extended>,
                          envelope_with<Piece, Trait::stop_list>,
                          envelope_with<RouteRequest, Trait::guided>,
                          envelope_with<RouteRequest, Trait::thorough>,
                          envelope_with<Signed<RouteError>, Trait::unpaid>,
                          envelope_with<Signed<RouteError>, Trait::congested>,
                          envelope_with<Beacon, Trait::shorter>,
                          envelope_with<Beacon, Trait::no_certificate>};
  std::vector<std::size_t> contents(std::variant_size_v<Frame>, 1);
  contents[frame_of<Signed<Envelope>>] = std::variant_size_v<Control>;
  contents[frame_of<Signed<Petition>>] = std::variant_size_v<Request>;
  contents[frame_of<Signed<Answer>>] = std::variant_size_v<Result>;
  contents[frame_of<Note>] = contents[frame_of<Signed<Call>>] = 0;
  for (std::size_t frame = 0; frame < contents.size(); ++frame) {
    for (std::size_t content = 0; content < contents[frame]; ++content) kinds.push_back({frame, content});
  }
  return kinds;
}

}  // namespace meshcrypt::scpd
