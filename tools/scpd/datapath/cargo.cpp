#include "tools/scpd/datapath/cargo.hpp"

namespace meshcrypt::scpd {

bool Cargo::parse() {
  const auto take = [this](const auto& content) {
    copy_bytes(content.flow, flow.data());
    sequence = content.sequence;
    if constexpr (requires { content.sent; }) sent = content.sent;
    if constexpr (requires { content.hashes; }) {
      hashes = content.hashes;
      return !hashes.empty() && hashes.size() % sizeof(PacketHash) == 0 && count() <= max_burst;
    } else {
      const std::size_t size = content.ciphertext.size();
      ciphertext = frame.span().subspan(content.ciphertext.data() - frame.data(), size);
      return size > Cipher::tag_size + sizeof(PacketHash) && size <= Cipher::tag_size + max_packet;
    }
  };
  return view_cargo(frame, view) && std::visit(take, view) && sequence >= count();
}

Signed<Voucher> Cargo::voucher() const {
  return is_manifest() ? voucher_of(std::get<ManifestView>(view)) : voucher_of(std::get<DataView>(view));
}

Seal Cargo::seal() const { return is_manifest() ? std::get<ManifestView>(view).seal : std::get<DataView>(view).seal; }

}  // namespace meshcrypt::scpd
