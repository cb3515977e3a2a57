// The protocol's constructions: names, the keyed hash chain, and the keys of flows and registrations.
#pragma once

#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {

// A signed thing is named by its body alone, since anyone can turn an ECDSA signature into another valid one.
template <class Body>
Digest id_of(const Body& body) {
  return hash(signed_bytes(body));
}
TicketId ticket_id(const Ticket& ticket);
IssuerId issuer_id(const PublicKey& key);

// The size of the inner packet, if that is within bounds.
std::optional<std::size_t> payload_size(const DataView& data);
Signed<Voucher> voucher_of(const DataView& data);

// Known to a ticket's holder and to the operator.
class ChainKey {
 public:
  explicit ChainKey(const SecretKey& key) : mac_(key) {}

  Tag start(const Voucher& voucher);
  Tag extend(const Tag& chain);
  // What a relay files to be paid when another node has spoilt the chain.
  Tag prove(const Voucher& voucher);

 private:
  Mac mac_;
};

SecretKey chain_key_for(const SecretKey& operator_secret, const TicketId& ticket);

// Fills in the rest of a grant that has its ticket. False if the petitioner's ephemeral key is bad.
[[nodiscard]] bool seal_chain_key(Grant& grant, const Digest& petition, const Join& join, const SecretKey& chain_key);
std::optional<SecretKey> open_chain_key(const Ephemeral& own, const Digest& petition, const Grant& grant);

class FlowCipher {
 public:
  // The flow's name covers the source's ephemeral key, and `reply_key` is the destination's.
  static std::optional<FlowCipher> agree(const Ephemeral& own, ByteView peer, const FlowId& flow,
                                         const Bytes& reply_key);

  // For data that has its flow and counters.
  void seal(Data& data, ByteView packet);
  std::optional<Bytes> open(const DataView& data);

 private:
  explicit FlowCipher(const SecretKey& key) : cipher_(key) {}

  Cipher cipher_;
};

}  // namespace meshcrypt::scpd
