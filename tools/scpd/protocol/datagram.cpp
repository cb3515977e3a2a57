#include "tools/scpd/protocol/datagram.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

// In the place of a frame's kind.
constexpr std::uint8_t numbered_kind = 128;
constexpr std::uint8_t urgent_kind = 129;
constexpr std::uint8_t part_kind = 130;

bool skip_kind(Reader& in, std::uint8_t kind) {
  Reader ahead = in;
  std::array<std::uint8_t, 2> start{};
  if (!ahead.get(start) || start != std::array{protocol_version, kind}) return false;
  in = ahead;
  return true;
}

}  // namespace

[[gnu::flatten]] std::optional<Datagram> parse_datagram(ByteView bytes) {
  Reader in{bytes};
  Datagram datagram;
  if (const bool urgent = skip_kind(in, urgent_kind); urgent || skip_kind(in, numbered_kind)) {
    if (!in.get(datagram.numbering.emplace(Numbering{0, urgent}).number)) return std::nullopt;
    if (std::ranges::all_of(in.rest(), std::logical_not{})) return datagram;
  }
  if (skip_kind(in, part_kind)) {
    Part& part = datagram.part.emplace();
    const bool good = in.get(part) && part.index < part.count && part.count <= Part::most;
    if (!good || in.rest().size() > Part::largest) return std::nullopt;
  }
  datagram.content = in.rest();
  return datagram.content.empty() ? std::nullopt : std::optional{datagram};
}

[[gnu::flatten]] Buffer numbered(Numbering numbering, Buffer content) {
  static_assert(frame_margins.before == Numbering::size);
  content.widen(frame_margins);
  InPlaceWriter out{content.span()};
  out.put(protocol_version);
  out.put(numbering.urgent ? urgent_kind : numbered_kind);
  out.put(numbering.number);
  return content;
}

std::vector<Bytes> split(ByteView frame, std::uint16_t whole) {
  std::vector<Bytes> parts((frame.size() + Part::largest - 1) / Part::largest);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const ByteView slice = frame.first(frame.size() / (parts.size() - i));
    frame = frame.subspan(slice.size());
    Writer out{Part::size + slice.size()};
    out.put(protocol_version);
    out.put(part_kind);
    out.put(Part{whole, static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(parts.size())});
    out.append(slice);
    parts[i] = out.take();
  }
  return parts;
}

}  // namespace meshcrypt::scpd
