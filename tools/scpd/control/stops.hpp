// The stop list: the accounts that have no credit left. Any of the ledger's access points may sign it, and the highest
// number counts. With none in reach the last list stays in force.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

class Stops {
 public:
  using Accounts = std::vector<AccountId>;  // in rising order

  Stops(const NodeClock& clock, const Self& self, const Revocations& revocations, const Home& home,
        Directory& directory, Actions& actions)
      : clock_(clock), self_(self), revocations_(revocations), home_(home), directory_(directory), actions_(actions) {}

  [[nodiscard]] bool has(const std::string& account) const {
    return !accounts_.empty() && std::ranges::binary_search(accounts_, account_id(account));
  }
  [[nodiscard]] bool has_own() const { return has_own_; }
  [[nodiscard]] const Accounts& accounts() const { return accounts_; }
  [[nodiscard]] const std::optional<Bulletin>& bulletin() const { return bulletin_; }

  [[nodiscard]] bool wants(const Edition& edition) const {
    return edition.subject == home_.ledger() && (!bulletin_ || edition.is_later_than(bulletin_->edition));
  }

  // False if it is not an access point's stop list.
  bool take(Bytes bytes) {
    auto list = read(std::move(bytes));
    if (!list || !wants(list->bulletin.edition)) return list.has_value();
    actions_.emplace_back(Save{{{{record::stop_list}, list->bulletin.bytes}}});
    adopt(std::move(list));
    return true;
  }

  // At a registered access point. The time makes a good number even if the mesh's latest is not known here yet.
  void publish(const Accounts& accounts) {
    Writer ids;
    for (const AccountId& id : accounts) ids.put(id);
    const Bytes tail = ids.take();
    const auto time = static_cast<std::uint64_t>(clock_.time().time_since_epoch().count());
    const std::uint64_t number = std::max(time, bulletin_ ? bulletin_->edition.number + 1 : 0);
    Writer out;
    out.put(self_.sign_as_certified(StopList{self_.certificate, self_.ticket()->terms.ledger, number, hash(tail)}));
    out.append(tail);
    take(out.take());
  }

  void restore(ByteView saved) { adopt(read(to_bytes(saved))); }

  // Forgets a list whose author is revoked, however high its number, and that of a ledger that this node has left.
  void check_again() {
    if (bulletin_ && (revocations_.find(author_) || bulletin_->edition.subject != home_.ledger())) adopt(std::nullopt);
    has_own_ = has(self_.identity.paying_account());
  }

  // No node would take a list whose author's certificate has expired.
  [[nodiscard]] Time expires() const { return expires_; }
  void tick() {
    if (self_.registered() && expires_ <= clock_.time()) adopt(std::nullopt);
  }

  [[nodiscard]] bool has_changed() const { return changed_; }
  bool take_change() { return std::exchange(changed_, false); }

 private:
  struct Parsed {
    Bulletin bulletin;
    Accounts accounts;
    CertificateId author;
    Time expires;
  };

  std::optional<Parsed> read(Bytes bytes) {
    Reader in{bytes};
    Signed<StopList> list;
    if (!in.get(list) || hash(in.rest()) != list.body.accounts) return std::nullopt;
    const Directory::HolderRef author = directory_.author(list);
    if (!author || (self_.registered() && author->identity.not_after <= clock_.time())) return std::nullopt;
    Accounts accounts;
    while (!in.rest().empty()) {
      if (!in.get(accounts.emplace_back())) return std::nullopt;
    }
    if (!std::ranges::is_sorted(accounts)) return std::nullopt;
    const Edition edition{list.body.ledger, list.body.number, {}, static_cast<std::uint32_t>(bytes.size())};
    return Parsed{
        {edition, std::move(bytes)}, std::move(accounts), author->identity.certificate, author->identity.not_after};
  }

  void adopt(std::optional<Parsed> list) {
    bulletin_ = list ? std::optional{std::move(list->bulletin)} : std::nullopt;
    accounts_ = list ? std::move(list->accounts) : Accounts{};
    author_ = list ? list->author : CertificateId{};
    expires_ = list ? list->expires : Time::max();
    has_own_ = has(self_.identity.paying_account());
    changed_ = true;
  }

  const NodeClock& clock_;
  const Self& self_;
  const Revocations& revocations_;
  const Home& home_;
  Directory& directory_;
  Actions& actions_;
  std::optional<Bulletin> bulletin_;
  Accounts accounts_;
  CertificateId author_{};
  Time expires_ = Time::max();
  bool has_own_ = false;
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
