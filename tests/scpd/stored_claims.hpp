// Claims in format 1, which no node makes any more, for the packet and document fuzzers.
#pragma once

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/format1.hpp"
#include "tools/scpd/sim/mesh.hpp"

namespace meshcrypt::scpd {

class StoredClaims {
 public:
  // Gives each station on the route a ticket in format 1, from station 0, and enters it and its account in the ledger.
  StoredClaims(Mesh& mesh, Ledger& ledger, const std::vector<std::size_t>& route) {
    constexpr std::uint8_t version = version_of<format1::Claim>;
    const Setup& issuer = mesh[0].setup;
    format1::Order& order = sound_.order.body;
    order.expires = mesh.time() + limits::order_life;
    ledger.write([&] {
      for (const std::size_t station : route) {
        const Setup& holder = mesh[station].setup;
        format1::Ticket ticket;
        ticket.issuer = issuer_id(issuer.identity.key);
        ticket.key = holder.identity.key;
        ticket.account = holder.identity.paying_account();
        ticket.address = holder.identity.address;
        ticket.access_point = holder.identity.access_point;
        ticket.issued = mesh.time();
        ticket.expires = mesh.time() + Policy{}.ticket_life;
        ticket.order_limit = Policy{}.order_limit;
        ticket.terms.tariff = Policy{}.tariff;
        const TicketId id = ticket_id(ticket);
        ledger.add_ticket(id, {version, encode(sign(*issuer.signer, ticket)), issuer.certificate});
        if (!ledger.account(ticket.account)) {
          ledger.post(credit_booking(mesh.time(), ticket.account, EntryKind::opening, Policy{}.opening_balance(), ""));
        }
        order.route.push_back(id);
        holders_.emplace(id, Holder{holder.signer, ChainKey{chain_key_for(*ledger.secret(0), id, version), version}});
      }
    });
    sound_.receipt.body.voucher.body.sent = sound_.receipt.body.received = 4096;
    sound_.position = 1;
    complete(sound_);
  }

  [[nodiscard]] const format1::Claim& sound() const { return sound_; }

  // For an edited copy of sound(). Works out each name, MAC and signature anew, unless the edits were to that itself.
  void complete(format1::Claim& claim) {
    const Route& route = claim.order.body.route;
    if (route.empty() || !std::ranges::all_of(route, [&](const TicketId& id) { return holders_.contains(id); })) return;
    const auto holder = [&](std::size_t position) -> Holder& { return holders_.at(route[position]); };
    const auto sign_again = [](Holder& signer, auto& message, const auto& sound) {
      if (message.signature == sound.signature) message.signature = signer.signer->sign(signed_bytes(message.body));
    };
    format1::Receipt& receipt = claim.receipt.body;
    format1::Voucher& voucher = receipt.voucher.body;
    if (voucher.flow == sound_.receipt.body.voucher.body.flow) voucher.flow = id_of(claim.order.body);
    if (receipt.chain == sound_.receipt.body.chain) {
      receipt.chain = holder(0).chain_key.start(voucher);
      for (std::size_t i = 1; i + 1 < route.size(); ++i) receipt.chain = holder(i).chain_key.extend(receipt.chain);
    }
    if (claim.proof == sound_.proof && claim.position < route.size()) {
      claim.proof = holder(claim.position).chain_key.prove(voucher);
    }
    sign_again(holder(0), claim.order, sound_.order);
    sign_again(holder(0), receipt.voucher, sound_.receipt.body.voucher);
    sign_again(holder(route.size() - 1), claim.receipt, sound_.receipt);
  }

 private:
  struct Holder {
    std::shared_ptr<Signer> signer;
    ChainKey chain_key;
  };

  std::map<TicketId, Holder> holders_;
  format1::Claim sound_;
};

}  // namespace meshcrypt::scpd
