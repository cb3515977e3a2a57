#pragma once

#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/control/notary.hpp"

namespace meshcrypt::scpd {

// What one thread signs and checks packets with. OpenSSL's contexts cannot be shared between threads, and a set for
// each flow would cost too much memory, so they are kept here, as a cache of what the flows' terms hold.
class PacketCrypto {
 public:
  explicit PacketCrypto(const Notary& notary) : notary_(notary) {}

  template <class Body>
  Signed<Body> sign(const OpenOrder& flow, Body body) {
    return notary_.sign(own(flow).signer, std::move(body));
  }
  ChainKey& chain(const OpenOrder& flow) { return own(flow).chain; }
  Tag prove(const OpenOrder& flow, const Signed<Receipt>& receipt) {
    return chain(flow).prove(receipt.body.voucher.body);
  }

  [[nodiscard]] bool verify(const OpenOrder& flow, const Signed<Voucher>& voucher) {
    return notary_.verify(flow.source(), voucher);
  }
  // A node that is to claim by a receipt needs the voucher in it checked as well.
  [[nodiscard]] bool verify(const OpenOrder& flow, const Signed<Receipt>& receipt, bool with_voucher) {
    return notary_.verify(flow.destination(), receipt) && (!with_voucher || verify(flow, receipt.body.voucher));
  }

 private:
  struct Contexts {
    Signer signer;
    ChainKey chain;
  };

  Contexts& own(const OpenOrder& flow) {
    const auto& [ticket, chain_key, signer] = *flow.place.credential;
    Contexts* known = own_.use(ticket->id);
    return known ? *known : own_.put(ticket->id, {Signer{signer->key()}, ChainKey{chain_key}});
  }

  Notary notary_;
  Table<TicketId, Contexts> own_{limits::own_tickets};
};

}  // namespace meshcrypt::scpd
