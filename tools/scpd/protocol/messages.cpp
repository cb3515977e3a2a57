#include "tools/scpd/protocol/messages.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

// Leaves the reader at the kind.
bool opens_frame(Reader& in) {
  std::uint8_t version = 0;
  return in.rest().size() <= max_frame_size && in.get(version) && version == protocol_version;
}

template <class... Kinds>
[[gnu::flatten]] bool is_one_of(ByteView frame) {
  Reader in{frame};
  std::uint8_t kind = 0;
  return opens_frame(in) && in.get(kind) && ((kind == index_in<Kinds, Frame>) || ...);
}

// Measures what an encoding has before and after one of its fields.
class MarginSink {
 public:
  explicit MarginSink(const std::uint8_t* field) : field_(field) {}

  void push(std::uint8_t /*byte*/) { ++margins.after; }
  void append(ByteView bytes) {
    if (bytes.data() == field_) margins = {margins.after, 0};
    if (bytes.data() != field_) margins.after += bytes.size();
  }

  Margins margins;

 private:
  const std::uint8_t* field_;
};

template <class View>
void wrap_field(Buffer& body, std::uint8_t kind, View& view, ByteView& field) {
  const auto put_frame = [&](auto out) {
    out.put(std::array{protocol_version, kind});
    out.put(view);
    return out;
  };
  field = body;
  const Margins margins = put_frame(BasicWriter<MarginSink>{body.data()}).margins;
  body.widen(margins);
  field = body.span().subspan(margins.before, field.size());
  put_frame(InPlaceWriter{body.span()});
}

}  // namespace

Bytes encode_frame(const Frame& frame) { return encode(protocol_version, frame); }

std::optional<Frame> parse_frame(ByteView bytes) {
  Reader in{bytes};
  return opens_frame(in) ? decode<Frame>(in.rest()) : std::nullopt;
}

bool is_cargo(ByteView frame) { return is_one_of<Data, Manifest, Listed>(frame); }

bool is_manifest(ByteView frame) { return is_one_of<Manifest>(frame); }

[[gnu::flatten]] bool view_cargo(ByteView frame, CargoView& view) {
  Reader in{frame};
  std::uint8_t kind = 0;
  return opens_frame(in) && in.get(kind) &&
         ((kind == index_in<Listed, Frame> && in.get(view.emplace<ListedView>())) ||
          (kind == index_in<Manifest, Frame> && in.get(view.emplace<ManifestView>())) ||
          (kind == index_in<Data, Frame> && in.get(view.emplace<DataView>()))) &&
         in.rest().empty();
}

void wrap(Buffer& body, DataView data) { wrap_field(body, index_in<Data, Frame>, data, data.ciphertext); }

void wrap(Buffer& body, ManifestView manifest) {
  wrap_field(body, index_in<Manifest, Frame>, manifest, manifest.hashes);
}

void wrap(Buffer& body, ListedView listed) { wrap_field(body, index_in<Listed, Frame>, listed, listed.ciphertext); }

Bytes labelled(std::string_view label, ByteView bytes, std::uint8_t version) {
  const std::array<std::uint8_t, 4> protocol{'s', 'c', 'p', version};
  Writer out;
  out.put(protocol);
  out.put(std::string{label});
  out.append(bytes);
  return out.take();
}

}  // namespace meshcrypt::scpd
