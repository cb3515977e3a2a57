#include "tools/scpd/ledger/audit.hpp"

#include "tools/common/text/printable.hpp"
#include "tools/scpd/ledger/archive.hpp"
#include "tools/scpd/ledger/judge.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/format1.hpp"

namespace meshcrypt::scpd {
namespace {

class Auditor {
 public:
  Auditor(Ledger& ledger, const Admission& admission) : ledger_(ledger), admission_(admission), judge_(ledger) {}

  Audit run(const std::vector<std::string>& archives) {
    check_closings(archives);
    ledger_.each_booking(std::nullopt, [&](const Booking& booking) {
      ++result_.bookings;
      if (const char* problem = booking.evidence ? check_traffic(booking) : check_credit(booking)) {
        fault("booking " + std::to_string(booking.number) + ": " + problem);
      }
      for (const Entry& entry : booking.entries) {
        accounts_.try_emplace(entry.account, Account{entry.account}).first->second.add(entry);
        if (booking.evidence) flows_[booking.evidence->flow].add(entry);
      }
    });
    check_totals();
    return result_;
  }

 private:
  void fault(std::string text) {
    if (++result_.fault_count <= max_listed_faults) result_.faults.push_back(std::move(text));
  }

  void check_closings(const std::vector<std::string>& paths) {
    std::vector<std::shared_ptr<Archive>> given;
    given.reserve(paths.size());
    for (const std::string& path : paths) given.push_back(std::make_shared<Archive>(path));
    for (const Closing& closing : read_closings(ledger_)) {
      const std::string period = "the period until " + tools::format_time(floor<tools::Duration>(closing.until)) + ": ";
      if (!closing.seal) {
        fault(period + "closing it was cut short; run `scpd close` again");
      } else if (closing.seal != seal_of(ledger_, closing)) {
        fault(period + "its bookings have changed since it was closed");
      }
      std::shared_ptr<Archive>& archive = archives_[closing.until];
      const auto is_its = [&](const auto& each) { return each->is_of(ledger_.id(), closing); };
      try {
        const auto found = std::ranges::find_if(given, is_its);
        if (found != given.end()) archive = *found;
        if (!archive && !closing.archive.empty()) archive = std::make_shared<Archive>(closing.archive);
        if (archive && !is_its(archive)) throw tools::Error(tools::in_quotes(closing.archive) + " is another's");
      } catch (const tools::Error& error) {
        fault(period + "its archive is not there (" + error.what() + "); name the file with --archive");
        archive = nullptr;
        missing_archives_.insert(closing.until);
      }
    }
  }

  static const char* check_credit(const Booking& booking) {
    const char* problem = "it has no evidence, and is not a credit from the operator";
    if (booking.entries.empty()) return problem;
    const Entry& first = booking.entries.front();
    if (!is_payment(first.kind)) return problem;
    if (first.amount == std::numeric_limits<Money>::min()) return problem;
    return booking.entries == credit_booking({}, first.account, first.kind, first.amount, "").entries ? nullptr
                                                                                                      : problem;
  }

  const char* check_traffic(const Booking& booking) {
    Evidence evidence = *booking.evidence;
    if (const auto period = archives_.upper_bound(booking.time); evidence.claim.empty() && period != archives_.end()) {
      if (missing_archives_.contains(period->first)) return nullptr;  // one fault stands for all
      if (period->second) evidence.claim = period->second->claim(booking.number);
    }
    const auto claim = claim_in(evidence);
    if (!claim) return "its claim is malformed";
    const auto finding = judge_.examine(*claim);
    if (!finding) return "its claim does not verify, or a ticket on its route is missing or altered";
    if (!std::ranges::all_of(finding->route, [&](const TicketId& id) { return is_genuine(id); })) {
      return "a ticket on its route is altered, or not from an access point of a trusted CA";
    }
    if (finding->flow != evidence.flow || finding->source.account != evidence.source ||
        finding->destination.account != evidence.destination) {
      return "its claim is for another flow";
    }
    return finding->entries(flows_[evidence.flow]) == booking.entries ? nullptr : "its entries differ from its claim";
  }

  bool is_genuine(const TicketId& id) {
    if (genuine_.contains(id)) return true;
    const auto issued = ledger_.ticket(id);
    if (!issued) return false;
    const auto [issuer, added] = issuers_.try_emplace(issued->issuer_certificate);
    if (const auto identity = added ? admission_.check(issuer->first) : std::nullopt;
        identity && identity->access_point) {
      issuer->second = Verifier::from(identity->key);
    }
    std::optional<Verifier>& key = issuer->second;
    const auto is_signed = [&](const auto& ticket) {
      return ticket && ticket_id(ticket->body) == id && verify(*key, *ticket);
    };
    if (!key) return false;
    const bool genuine = issued->format == version_of<Ticket>
                             ? is_signed(decode<Signed<Ticket>>(issued->ticket))
                             : is_signed(decode<Signed<format1::Ticket>>(issued->ticket));
    return genuine && genuine_.insert(id).second;
  }

  void check_totals() {
    for (const Account& account : ledger_.accounts()) {
      const auto sums = accounts_.extract(account.name);
      if (account != (sums ? sums.mapped() : Account{account.name})) {
        fault("account " + tools::in_quotes(account.name) + ": its totals are not the sums of its entries");
      }
    }
    for (const auto& [name, sums] : accounts_) fault("account " + tools::in_quotes(name) + ": it is missing");
    for (const auto& [flow, progress] : flows_) {
      ++result_.flows;
      result_.bytes += progress.charged;
    }
  }

  Ledger& ledger_;
  const Admission& admission_;
  Judge judge_;
  std::map<Bytes, std::optional<Verifier>> issuers_;
  std::set<TicketId> genuine_;
  std::map<Time, std::shared_ptr<Archive>> archives_;  // by the end of each closed period; null where it has none
  std::set<Time> missing_archives_;
  std::map<std::string, Account> accounts_;
  std::map<FlowId, Progress> flows_;
  Audit result_;
};

}  // namespace

Audit audit(Ledger& ledger, const Admission& admission, const std::vector<std::string>& archives) {
  Audit result;
  ledger.read([&] { result = Auditor{ledger, admission}.run(archives); });
  return result;
}

}  // namespace meshcrypt::scpd
