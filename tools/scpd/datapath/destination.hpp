// The receiving end of flows: answers orders, decrypts, and signs receipts.
#pragma once

#include "tools/scpd/control/registration.hpp"
#include "tools/scpd/datapath/border.hpp"
#include "tools/scpd/datapath/orders.hpp"

namespace meshcrypt::scpd {

class Destination {
 public:
  Destination(Context& context, Directory& directory, Neighbours& neighbours, Routes& routes,
              Registration& registration, Orders& orders, Claims& claims, Wallet& wallet, Border& border)
      : context_(context),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        registration_(registration),
        orders_(orders),
        claims_(claims),
        wallet_(wallet),
        border_(border) {}

  Outcome on_order(const Sender& sender, const Signed<Order>& order, const Place& place);
  Outcome on_data(const Data& data);

  void tick();
  [[nodiscard]] bool busy() const { return !flows_.empty(); }
  void describe(NodeStatus& status) const;

 private:
  struct Witness {
    Signed<Voucher> voucher;
    Tag chain;
  };

  struct Flow : InboundFlow {
    using InboundFlow::InboundFlow;

    std::optional<Signed<OrderReply>> reply;
    std::optional<FlowCipher> cipher;  // none if the order was refused
    std::uint64_t received = 0;
    std::uint64_t receipted = 0;

    // The cipher authenticates packets, so a voucher is verified only when it goes into a receipt.
    std::optional<Data> unverified;  // only if it is for more bytes than the verified one
    std::optional<Witness> verified;

    std::uint32_t receipt_serial = 0;
    std::uint32_t since_receipt = 0;  // packets
    int retries_left = 0;
    std::optional<Instant> receipt_due;

    // The most bytes that a voucher in hand is for.
    [[nodiscard]] std::uint64_t vouched() const {
      if (unverified) return unverified->sent;
      return verified ? verified->voucher.body.sent : 0;
    }
  };

  [[nodiscard]] static Money cost(const Flow& flow, std::uint64_t more_bytes);
  void answer(Flow& flow);
  void send_receipt(Flow& flow);

  Context& context_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Registration& registration_;
  Orders& orders_;
  Claims& claims_;
  Wallet& wallet_;
  Border& border_;
  Table<FlowId, Flow> flows_{limits::flows};
  // Sources of a bad voucher. Each of their packets is verified first, or every new flow would give them a free bundle.
  Table<Ip, std::monostate> suspects_{limits::suspects};
};

}  // namespace meshcrypt::scpd
