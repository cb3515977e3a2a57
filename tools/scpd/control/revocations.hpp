// The latest CRL of each trusted CA. An earlier one never takes its place, even after a restart.
#pragma once

#include <utility>

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

class Revocations {
 public:
  struct Change {
    CrlRef from;  // or null
    CrlRef to;
  };

  Revocations(const std::shared_ptr<const Admission>& admission, Actions& actions)
      : admission_(admission), actions_(actions) {}

  [[nodiscard]] const RevocationList::Entry* find(const CertificateId& certificate) const {
    for (const CrlRef& list : lists_) {
      if (const auto entry = list->entries.find(certificate); entry != list->entries.end()) return &entry->second;
    }
    return nullptr;
  }

  [[nodiscard]] const std::vector<CrlRef>& lists() const { return lists_; }
  [[nodiscard]] CrlRef list_of(const IssuerId& ca) const {
    const auto found = std::ranges::find(lists_, ca, subject_of);
    return found == lists_.end() ? nullptr : *found;
  }

  [[nodiscard]] bool wants(const Edition& edition) const {
    const CrlRef held = list_of(edition.subject);
    return admission_->trusts(edition.subject) && (!held || edition.is_later_than(held->edition));
  }

  void take(const CrlRef& list) {
    if (!wants(list->edition)) return;
    changes_.push_back({list_of(list->edition.subject), list});
    std::erase(lists_, changes_.back().from);
    lists_.push_back(list);
    actions_.emplace_back(Save{{{encode(record::crl, list->edition.subject), list->bytes}}});
  }

  // False if it is not a trusted CA's CRL.
  bool take(ByteView der) {
    const CrlRef list = admission_->check_crl(der);
    if (list) take(list);
    return list != nullptr;
  }

  void restore(ByteView saved) {
    if (CrlRef list = admission_->check_crl(saved)) lists_.push_back(std::move(list));
  }

  [[nodiscard]] bool has_changes() const { return !changes_.empty(); }
  std::vector<Change> take_changes() { return std::exchange(changes_, {}); }

  void describe(NodeStatus& status) const {
    for (const CrlRef& list : lists_) status.crls.push_back({list->edition, list->entries.size()});
  }

 private:
  static const IssuerId& subject_of(const CrlRef& list) { return list->edition.subject; }

  const std::shared_ptr<const Admission>& admission_;
  Actions& actions_;
  std::vector<CrlRef> lists_;
  std::vector<Change> changes_;
};

}  // namespace meshcrypt::scpd
