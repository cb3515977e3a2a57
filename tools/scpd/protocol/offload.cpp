#include "tools/scpd/protocol/offload.hpp"

#include <netinet/ip.h>

#include "tools/scpd/protocol/checksum.hpp"

namespace meshcrypt::scpd {
namespace {

// Where fields lie in their headers.
namespace ipv4 {
constexpr std::size_t length = 2, id = 4, fragment = 6, protocol = 9, checksum = 10, addresses = 12, size = 20;
}
namespace ipv6 {
constexpr std::size_t length = 4, protocol = 6, addresses = 8, size = 40;
}
namespace tcp {
constexpr std::size_t sequence = 4, acknowledgement = 8, offset = 12, flags = 13, window = 14, checksum = 16, size = 20;
constexpr std::uint8_t fin = 0x01, push = 0x08, ack = 0x10, window_reduced = 0x80;
}  // namespace tcp

// A TCP packet that is long enough for its headers.
struct Layout {
  bool is_ipv4;
  std::size_t tcp;
  std::size_t payload;

  static std::optional<Layout> of(ByteView packet, std::size_t start) {
    if (start + tcp::size > packet.size()) return std::nullopt;
    const bool is_ipv4 = packet[0] >> 4 == 4;
    const std::size_t payload = start + (packet[start + tcp::offset] >> 4) * 4U;
    const bool follows_ip =
        is_ipv4 ? start >= ipv4::size && start == (packet[0] & 15U) * 4 : packet[0] >> 4 == 6 && start >= ipv6::size;
    if (!follows_ip || payload < start + tcp::size || payload > packet.size()) return std::nullopt;
    return Layout{is_ipv4, start, payload};
  }

  // Only where TCP directly follows an IP header with no options.
  static std::optional<Layout> of_plain(ByteView packet) {
    if (packet.empty()) return std::nullopt;
    const auto layout = of(packet, packet[0] >> 4 == 4 ? ipv4::size : ipv6::size);
    if (!layout || packet[layout->is_ipv4 ? ipv4::protocol : ipv6::protocol] != IPPROTO_TCP) return std::nullopt;
    return layout;
  }

  [[nodiscard]] std::uint32_t sequence(ByteView packet) const {
    return std::uint32_t{word_at(packet, tcp + tcp::sequence)} << 16 | word_at(packet, tcp + tcp::sequence + 2);
  }

  void set_size(std::span<std::uint8_t> headers, std::size_t size) const {
    if (!is_ipv4) return set_word(headers, ipv6::length, size - ipv6::size);
    set_word(headers, ipv4::length, size);
    set_checksum(headers.first(tcp), ipv4::checksum);
  }

  // Of a plain one, with this size.
  [[nodiscard]] std::uint16_t pseudo_header(ByteView headers, std::size_t size) const {
    const ByteView addresses = headers.first(tcp).subspan(is_ipv4 ? ipv4::addresses : ipv6::addresses);
    return fold(sum_of(addresses) + IPPROTO_TCP + size - tcp);
  }

  // Whether a plain one is whole and undamaged. A checksum of all ones is as good as 0, but would not come back.
  [[nodiscard]] bool is_sound(ByteView packet) const {
    if (word_at(packet, tcp + tcp::checksum) == 0xffff) return false;
    const bool has_sound_ip =
        is_ipv4 ? word_at(packet, ipv4::length) == packet.size() && (word_at(packet, ipv4::fragment) & ~IP_DF) == 0 &&
                      word_at(packet, ipv4::checksum) != 0xffff && sum_of(packet.first(tcp)) == 0xffff
                : word_at(packet, ipv6::length) == packet.size() - ipv6::size;
    return has_sound_ip && fold(pseudo_header(packet, packet.size()) + sum_of(packet.subspan(tcp))) == 0xffff;
  }

  // In all but what segmenting changes.
  [[nodiscard]] bool has_same_headers(ByteView one, ByteView other) const {
    const auto same = [&](std::size_t from, std::size_t to) {
      return std::memcmp(one.data() + from, other.data() + from, to - from) == 0;
    };
    const bool same_ip = is_ipv4 ? same(0, ipv4::length) && same(ipv4::fragment, ipv4::checksum)
                                 : same(0, ipv6::length) && same(ipv6::protocol, ipv6::addresses);
    return same_ip && same(is_ipv4 ? ipv4::addresses : ipv6::addresses, tcp + tcp::sequence) &&
           same(tcp + tcp::acknowledgement, tcp + tcp::flags) && same(tcp + tcp::window, tcp + tcp::checksum) &&
           same(tcp + tcp::checksum + 2, payload);
  }
};

// The field holds the sum of the pseudo-header. UDP takes a checksum of 0 for none, and TCP takes either.
bool finish_checksum(const OffloadHeader& header, std::span<std::uint8_t> packet) {
  if (std::size_t{header.checksum_start} + header.checksum_offset + 2 > packet.size()) return false;
  const auto covered = packet.subspan(header.checksum_start);
  const std::uint16_t sum = sum_of(covered);
  set_word(covered, header.checksum_offset, sum == 0xffff ? sum : 0xffffU - sum);
  return true;
}

}  // namespace

bool segment(const OffloadHeader& header, ByteView packet, const std::function<void(Buffer)>& take) {
  const bool needs_checksum = (header.flags & OffloadHeader::needs_checksum) != 0;
  if (header.segmenting == OffloadHeader::none) {
    Buffer whole{packet, packet_margins};
    if (needs_checksum && !finish_checksum(header, whole.span())) return false;
    take(std::move(whole));
    return true;
  }

  const auto layout = Layout::of(packet, header.checksum_start);
  if (!layout || !needs_checksum || header.checksum_offset != tcp::checksum || header.segment_size == 0 ||
      header.segmenting != (layout->is_ipv4 ? OffloadHeader::tcp_in_ipv4 : OffloadHeader::tcp_in_ipv6) ||
      packet.size() > max_offloaded || packet.size() == layout->payload) {
    return false;
  }
  const ByteView headers = packet.first(layout->payload);
  const ByteView payload = packet.subspan(layout->payload);
  // The pseudo-header, less its length. Extension headers may have changed its addresses, so it is not made anew.
  const std::size_t start = layout->tcp;
  const std::uint64_t pseudo_header = word_at(packet, start + tcp::checksum) + 0xffff - (packet.size() - start);

  for (std::size_t offset = 0, index = 0; offset < payload.size(); offset += header.segment_size, ++index) {
    const ByteView slice = payload.subspan(offset, std::min<std::size_t>(header.segment_size, payload.size() - offset));
    Buffer piece{headers.size() + slice.size(), packet_margins};
    copy_bytes(slice, copy_bytes(headers, piece.data()));
    if (layout->is_ipv4) set_word(piece.span(), ipv4::id, word_at(packet, ipv4::id) + index);
    layout->set_size(piece.span(), piece.size());

    const auto segment = piece.span().subspan(start);
    const auto sequence = static_cast<std::uint32_t>(layout->sequence(packet) + offset);
    set_word(segment, tcp::sequence, sequence >> 16);
    set_word(segment, tcp::sequence + 2, sequence);
    if (offset > 0) segment[tcp::flags] &= static_cast<std::uint8_t>(~tcp::window_reduced);
    if (slice.end() != payload.end()) segment[tcp::flags] &= static_cast<std::uint8_t>(~(tcp::fin | tcp::push));
    set_checksum(segment, tcp::checksum, pseudo_header + segment.size());
    take(std::move(piece));
  }
  return true;
}

void Coalescer::add(Buffer packet) {
  constexpr std::size_t searched_groups = 16;
  const auto header = parse_packet(packet);
  const Connection connection = header ? header->connection() : Connection{};
  const std::size_t index = segments_.size();
  const auto recent = std::span{groups_}.last(std::min(groups_.size(), searched_groups));
  const auto group =
      std::find_if(recent.rbegin(), recent.rend(), [&](auto& each) { return each.connection == connection; });
  if (header && header->is_tcp && group != recent.rend() && continues(*group, packet)) {
    segments_[std::exchange(group->last, index)].next = index;
    group->size += packet.size() - Layout::of_plain(packet)->payload;
    ++group->count;
  } else {
    groups_.push_back({connection, index, index, packet.size()});
  }
  segments_.push_back({std::move(packet)});
}

bool Coalescer::continues(const Group& group, ByteView packet) const {
  const ByteView first = segments_[group.first].packet;
  const ByteView last = segments_[group.last].packet;
  const auto layout = Layout::of_plain(packet);
  if (!layout || packet.size() == layout->payload || packet.size() > first.size() || last.size() < first.size() ||
      group.size + packet.size() - layout->payload > max_offloaded || group.count == most_pieces ||
      !layout->has_same_headers(first, packet)) {
    return false;
  }
  const std::size_t flags = layout->tcp + tcp::flags;
  return last[flags] == tcp::ack && (packet[flags] & ~tcp::push) == tcp::ack &&
         layout->sequence(packet) ==
             static_cast<std::uint32_t>(layout->sequence(last) + last.size() - layout->payload) &&
         (!layout->is_ipv4 || word_at(packet, ipv4::id) == static_cast<std::uint16_t>(word_at(last, ipv4::id) + 1)) &&
         layout->is_sound(packet) && (group.count > 1 || layout->is_sound(first));
}

void Coalescer::flush(const Output& write) {
  for (const Group& group : groups_) {
    const ByteView first = segments_[group.first].packet;
    group.count == 1 ? write({}, {&first, 1}) : join(group, write);
  }
  groups_.clear();
  segments_.clear();
}

// The first segment's headers become those of the whole.
void Coalescer::join(const Group& group, const Output& write) const {
  const std::span first = segments_[group.first].packet.span();
  const Layout layout = *Layout::of_plain(first);
  layout.set_size(first, group.size);
  first[layout.tcp + tcp::flags] = segments_[group.last].packet.span()[layout.tcp + tcp::flags];
  set_word(first, layout.tcp + tcp::checksum, layout.pseudo_header(first, group.size));

  std::array<ByteView, most_pieces> pieces{first};
  for (std::size_t i = 1, at = group.first; i < group.count; ++i) {
    at = segments_[at].next;
    pieces[i] = segments_[at].packet.span().subspan(layout.payload);
  }
  const OffloadHeader header{OffloadHeader::needs_checksum,
                             layout.is_ipv4 ? OffloadHeader::tcp_in_ipv4 : OffloadHeader::tcp_in_ipv6,
                             static_cast<std::uint16_t>(layout.payload),
                             static_cast<std::uint16_t>(first.size() - layout.payload),
                             static_cast<std::uint16_t>(layout.tcp),
                             tcp::checksum};
  write(header, std::span{pieces}.first(group.count));
}

}  // namespace meshcrypt::scpd
