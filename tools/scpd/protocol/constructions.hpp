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

// The size of the inner packet, if that is within bounds.
std::optional<std::size_t> payload_size(const DataView& data);
Signed<Voucher> voucher_of(const DataView& data);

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

  // For data that has its flow and counters.
  void encrypt(Data& data, ByteView packet);
  std::optional<Bytes> decrypt(const DataView& data);

  // The signature covers the cipher's tag, so the tag cannot cover the signature. The seal does.
  Seal seal_of(const DataView& data);
  [[nodiscard]] bool is_sealed(const DataView& data);

 private:
  explicit FlowCipher(const SecretKey& key);

  Cipher cipher_;
  Mac sealer_;
};

}  // namespace meshcrypt::scpd
