#include "tools/scpd/protocol/messages.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

template <class AnyFrame>
std::optional<AnyFrame> parse(ByteView bytes) {
  Reader in{bytes};
  std::uint8_t version = 0;
  if (bytes.size() > max_frame_size || !in.get(version) || version != protocol_version) return std::nullopt;
  return decode<AnyFrame>(in.rest());
}

}  // namespace

Bytes encode_frame(const Frame& frame) { return encode(protocol_version, frame); }
std::optional<Frame> parse_frame(ByteView bytes) { return parse<Frame>(bytes); }
std::optional<FrameView> view_frame(ByteView bytes) { return parse<FrameView>(bytes); }

Bytes encode_data(const DataView& data) {
  Writer out{sizeof data + data.ciphertext.size() + data.signature.size()};  // a little more than it takes
  out.put(protocol_version);
  out.put(FrameView{data});
  return out.take();
}

Bytes labelled(std::string_view label, ByteView bytes, std::uint8_t version) {
  const std::array<std::uint8_t, 4> protocol{'s', 'c', 'p', version};
  Writer out;
  out.put(protocol);
  out.put(std::string{label});
  out.append(bytes);
  return out.take();
}

}  // namespace meshcrypt::scpd
