// The protocol's constructions: names, the keyed hash chain, and the keys of flows and registrations.
#pragma once

#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {

// A signed thing is named by its body alone, since anyone can turn an ECDSA signature into another valid one.
template <class Body>
Digest id_of(const Body& body) {
  return hash(signed_bytes(body));
}
template <std::size_t N>
std::array<std::uint8_t, N> first_bytes(ByteView bytes) {
  std::array<std::uint8_t, N> part;
  std::copy_n(bytes.begin(), N, part.begin());
  return part;
}
template <class AnyTicket>
TicketId ticket_id(const AnyTicket& ticket) {
  return first_bytes<16>(id_of(ticket));
}
IssuerId issuer_id(const PublicKey& key);
// By its serial number, as a CRL names it. A hash of the whole would change with a re-encoded signature.
CertificateId certificate_id(const IssuerId& ca, const std::string& serial);
AccountId account_id(const std::string& account);
LedgerId ledger_id(Time made, const SecretKey& first_secret);

inline FlowHandle handle_of(const FlowId& flow) { return first_bytes<sizeof(FlowHandle)>(flow); }

// Of the whole frame of a Listed. That starts with the version and its kind, and so needs no label to set it apart.
inline PacketHash packet_hash(ByteView frame, bool by_sha256) {
  return first_bytes<sizeof(PacketHash)>(by_sha256 ? hash(frame) : blake2b("scp2 listed", frame));
}
template <class Field>
Signed<Voucher> voucher_of(const BasicData<Field>& data) {
  return {{data.flow, data.sequence, data.sent, hash(labelled("data", {}), data.ciphertext)}, to_bytes(data.signature)};
}
template <class Field>
Signed<Voucher> voucher_of(const BasicManifest<Field>& manifest) {
  return {{manifest.flow, manifest.sequence, manifest.sent, hash(labelled("manifest", {}), manifest.hashes)},
          to_bytes(manifest.signature)};
}

// Known to a ticket's holder and to the operator.
class ChainKey {
 public:
  explicit ChainKey(const SecretKey& key, std::uint8_t version = protocol_version) : mac_(key), version_(version) {}

  Tag start(const Voucher& voucher);
  Tag extend(const Tag& chain);
  // What a relay files to be paid when another node has spoilt the chain.
  Tag prove(const Voucher& voucher);

 private:
  Mac mac_;
  std::uint8_t version_;
};

SecretKey chain_key_for(const SecretKey& operator_secret, const TicketId& ticket,
                        std::uint8_t version = protocol_version);

// Fills in the rest of a grant that has its ticket. False if the petitioner's ephemeral key is bad.
[[nodiscard]] bool seal_chain_key(Grant& grant, const Digest& petition, const Join& join, const SecretKey& chain_key);
std::optional<SecretKey> open_chain_key(const Ephemeral& own, const Digest& petition, const Grant& grant);

// Neighbours hear every answer, and a node's books are its own affair.
SealedStatement seal_statement(const Statement& statement, const TicketId& ticket, const SecretKey& chain_key);
std::optional<Statement> open_statement(const SealedStatement& sealed, const SecretKey& chain_key);

// Known to two neighbours, for as long as both their daemons run.
class LinkKey {
 public:
  // The addresses are the mesh's.
  static std::optional<LinkKey> agree(const Ephemeral& own, ByteView peer, const Ip& own_address,
                                      const Ip& peer_address);

  // These addresses are the link's.
  Seal seal_of(const Acknowledgement& acknowledgement, const Ip& from, const Ip& to);
  Tag seal_of(const Note& note, const Ip& from, const Ip& to);
  template <class Message>
  [[nodiscard]] bool is_sealed(const Message& message, const Ip& from, const Ip& to) {
    return CRYPTO_memcmp(seal_of(message, from, to).data(), message.seal.data(), message.seal.size()) == 0;
  }

 private:
  explicit LinkKey(const SecretKey& key) : mac_(key) {}

  Mac mac_;
};

class FlowCipher {
 public:
  // The flow's name covers the source's ephemeral key, and `reply_key` is the destination's.
  static std::optional<FlowCipher> agree(const Ephemeral& own, ByteView peer, const FlowId& flow,
                                         const Bytes& reply_key);

  // Both work in place. The packet grows by its tag, and the ciphertext keeps its own.
  void encrypt(std::uint32_t sequence, Buffer& packet);
  [[nodiscard]] bool decrypt(std::uint32_t sequence, std::span<std::uint8_t> ciphertext);

  // It shows the destination that the voucher is the source's, for less than the signature does.
  Seal seal_of(const Signed<Voucher>& voucher);
  [[nodiscard]] bool is_sealed(const Signed<Voucher>& voucher, const Seal& seal);

 private:
  explicit FlowCipher(const SecretKey& key);

  Cipher cipher_;
  Mac sealer_;
};

}  // namespace meshcrypt::scpd
