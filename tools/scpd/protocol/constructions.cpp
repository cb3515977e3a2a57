#include "tools/scpd/protocol/constructions.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

std::array<std::uint8_t, 16> first_half(const Digest& digest) {
  std::array<std::uint8_t, 16> half;
  std::copy_n(digest.begin(), half.size(), half.begin());
  return half;
}

// The petition's name covers the petitioner's ephemeral key.
Bytes registration_info(const Digest& petition, const Grant& grant) {
  return labelled("registration key", encode(petition, grant.ephemeral));
}

Bytes associated_with(const DataView& data) { return encode(data.flow, data.sequence, data.sent); }

}  // namespace

TicketId ticket_id(const Ticket& ticket) { return first_half(id_of(ticket)); }

IssuerId issuer_id(const PublicKey& key) { return first_half(hash(labelled("issuer", encode(key)))); }

std::optional<std::size_t> payload_size(const DataView& data) {
  const std::size_t size = data.ciphertext.size();
  if (size <= Cipher::tag_size || size > mesh_mtu + Cipher::tag_size) return std::nullopt;
  return size - Cipher::tag_size;
}

Signed<Voucher> voucher_of(const DataView& data) {
  return {{data.flow, data.sequence, data.sent, hash(data.ciphertext)}, to_bytes(data.signature)};
}

Tag ChainKey::start(const Voucher& voucher) { return mac_.of(labelled("chain start", encode(voucher))); }

Tag ChainKey::extend(const Tag& chain) { return mac_.of(labelled("chain link", chain)); }

Tag ChainKey::prove(const Voucher& voucher) { return mac_.of(labelled("relay proof", encode(voucher))); }

SecretKey chain_key_for(const SecretKey& operator_secret, const TicketId& ticket) {
  return derive_key(operator_secret.bytes, labelled("chain key", ticket));
}

bool seal_chain_key(Grant& grant, const Digest& petition, const Join& join, const SecretKey& chain_key) {
  const Ephemeral own;
  grant.ephemeral = own.public_key();
  const auto key = own.agree(join.ephemeral, registration_info(petition, grant));
  if (key) grant.sealed_chain_key = Cipher{*key}.seal(0, ticket_id(grant.ticket.body), chain_key.bytes);
  return key.has_value();
}

std::optional<SecretKey> open_chain_key(const Ephemeral& own, const Digest& petition, const Grant& grant) {
  SecretKey chain_key;
  if (grant.sealed_chain_key.size() != chain_key.bytes.size() + Cipher::tag_size) return std::nullopt;
  const auto key = own.agree(grant.ephemeral, registration_info(petition, grant));
  auto opened = key ? Cipher{*key}.open(0, ticket_id(grant.ticket.body), grant.sealed_chain_key) : std::nullopt;
  if (!opened) return std::nullopt;
  std::ranges::copy(*opened, chain_key.bytes.begin());
  OPENSSL_cleanse(opened->data(), opened->size());
  return chain_key;
}

std::optional<FlowCipher> FlowCipher::agree(const Ephemeral& own, ByteView peer, const FlowId& flow,
                                            const Bytes& reply_key) {
  const auto key = own.agree(peer, labelled("flow key", encode(flow, reply_key)));
  return key ? std::optional{FlowCipher{*key}} : std::nullopt;
}

void FlowCipher::seal(Data& data, ByteView packet) {
  data.ciphertext = cipher_.seal(data.sequence, associated_with(data), packet);
}

std::optional<Bytes> FlowCipher::open(const DataView& data) {
  return cipher_.open(data.sequence, associated_with(data), data.ciphertext);
}

}  // namespace meshcrypt::scpd
