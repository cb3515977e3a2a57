// The stop list: the accounts that have no credit left. Any of the ledger's access points may sign it, and the highest
// number counts. With none in reach the last list stays in force.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

class Stops {
 public:
  using Accounts = std::vector<AccountId>;  // in rising order
  struct List : Bulletin {
    Accounts accounts;
    CertificateId author;
    Time expires;  // with the author's certificate, after which no node would take it
  };

  Stops(const NodeClock& clock, const Self& self, const Revocations& revocations, const Home& home,
        Directory& directory, Actions& actions)
      : clock_(clock), self_(self), revocations_(revocations), home_(home), directory_(directory), actions_(actions) {}

  [[nodiscard]] bool has(const std::string& account) const {
    return list_ && std::ranges::binary_search(list_->accounts, account_id(account));
  }
  [[nodiscard]] bool has_own() const { return has_own_; }
  [[nodiscard]] const std::optional<List>& list() const { return list_; }

  [[nodiscard]] bool wants(const Edition& edition) const {
    return edition.subject == home_.ledger() && (!list_ || edition.is_later_than(list_->edition));
  }

  // False if it is not an access point's stop list.
  bool take(Bytes bytes) {
    auto list = read(std::move(bytes));
    if (!list || !wants(list->edition)) return list.has_value();
    actions_.emplace_back(Save{{{{record::stop_list}, list->bytes}}});
    adopt(std::move(list));
    return true;
  }

  // At a registered access point. The time makes a good number even if the mesh's latest is not known here yet.
  void publish(const Accounts& accounts) {
    Writer ids;
    for (const AccountId& id : accounts) ids.put(id);
    const Bytes tail = ids.take();
    const auto time = static_cast<std::uint64_t>(clock_.time().time_since_epoch().count());
    const std::uint64_t number = std::max(time, list_ ? list_->edition.number + 1 : 0);
    Writer out;
    out.put(self_.sign_as_certified(StopList{self_.certificate, self_.ticket()->terms.ledger, number, hash(tail)}));
    out.append(tail);
    take(out.take());
  }

  void restore(ByteView saved) { adopt(read(to_bytes(saved))); }

  // Forgets a list whose author is revoked, however high its number, and that of a ledger that this node has left.
  void check_again() {
    if (list_ && (revocations_.find(list_->author) || list_->edition.subject != home_.ledger())) adopt(std::nullopt);
    has_own_ = has(self_.identity.paying_account());
  }

  void tick() {
    if (list_ && self_.registered() && list_->expires <= clock_.time()) adopt(std::nullopt);
  }

  [[nodiscard]] bool has_changed() const { return changed_; }
  bool take_change() { return std::exchange(changed_, false); }

 private:
  std::optional<List> read(Bytes bytes) {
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
    return List{
        {edition, std::move(bytes)}, std::move(accounts), author->identity.certificate, author->identity.not_after};
  }

  void adopt(std::optional<List> list) {
    list_ = std::move(list);
    has_own_ = has(self_.identity.paying_account());
    changed_ = true;
  }

  const NodeClock& clock_;
  const Self& self_;
  const Revocations& revocations_;
  const Home& home_;
  Directory& directory_;
  Actions& actions_;
  std::optional<List> list_;
  bool has_own_ = false;
  bool changed_ = false;
};

}  // namespace meshcrypt::scpd
