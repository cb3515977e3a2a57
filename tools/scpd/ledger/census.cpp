#include "tools/scpd/ledger/census.hpp"

#include <set>

#include "tools/common/text/words.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {
namespace {

// False, with nothing added, if any of them overlaps one that is there.
bool add_all(std::set<Block>& taken, const std::vector<Block>& blocks) {
  for (const Block& block : blocks) {
    const auto next = taken.lower_bound(block);
    if (next != taken.end() && next->overlaps(block)) return false;
    if (next != taken.begin() && std::prev(next)->overlaps(block)) return false;
  }
  taken.insert(blocks.begin(), blocks.end());
  return true;
}

// Names that need no change come first, so that no one takes another's with a name that only resembles it.
void give_host_names(const std::vector<Member*>& members) {
  std::set<std::string> given;
  for (const bool exactly : {true, false}) {
    for (Member* member : members) {
      const Principal& identity = *member->identity;
      std::string host = host_name_for(identity.name);
      if (!member->host.empty() || (exactly && (host != tools::ascii_lowercase(identity.name) || given.contains(host))))
        continue;
      for (std::string other = "node-" + tools::to_hex(as_text(bytes_of(identity.address)));
           host.empty() || given.contains(host); other += 'x') {
        host = host_name_for(other);
      }
      member->host = *given.insert(host).first;
    }
  }
}

}  // namespace

std::string host_name_for(const std::string& name) {
  std::vector<std::string> labels;
  for (std::string label : tools::split(tools::ascii_lowercase(name).substr(0, max_host_name), ".")) {
    std::ranges::replace_if(label, [](char c) { return host_name_characters.find(c) == std::string_view::npos; }, '-');
    if (const auto words = tools::split(label, "-"); !words.empty()) labels.push_back(tools::join(words, "-"));
  }
  return tools::join(labels, ".");
}

void Census::refresh(const Admission& admission) {
  Bytes revision = ledger_.revision();
  if (revision == revision_) return;
  revision_.reset();
  read_crls(admission);
  members_.clear();
  for (const Row& row : ledger_.engine().query("SELECT certificate, exposures FROM members", {})) {
    const PrincipalRef holder = holder_of(as<Bytes>(row[0]), admission);
    if (!holder) continue;
    members_[holder->address] = {holder,  true, revocation_of(*holder), "", decoded<std::vector<Exposure>>(row[1]),
                                 nullptr, {}};
  }
  for (const Row& row : ledger_.engine().query("SELECT certificate FROM renewals", {})) {
    const PrincipalRef holder = holder_of(as<Bytes>(row[0]), admission);
    if (!holder || !revocation_of(*holder).empty()) continue;
    Member& member = members_[holder->address];
    if (!member.identity) member.identity = holder;
    member.published = holder;
    member.published_certificate = as<Bytes>(row[0]);
  }
  call_roll();
  revision_ = std::move(revision);
}

void Census::read_crls(const Admission& admission) {
  for (const Edition& edition : ledger_.crl_editions()) {
    CrlRef& held = crls_[edition.subject];
    if (!held || edition.is_later_than(held->edition) || held->edition.is_later_than(edition)) {
      held = admission.check_crl(ledger_.crl(edition.subject));
    }
  }
}

void Census::call_roll() {
  std::vector<Member*> listed;
  for (auto& [address, member] : members_) {
    if (member.has_registered && member.revocation.empty()) listed.push_back(&member);
  }
  give_host_names(listed);
  // A subnet may since have gone to another, from a member whose certificate has expired.
  std::ranges::sort(listed, std::greater{},
                    [](const Member* each) { return std::pair{each->identity->not_after, each->identity->address}; });
  Roll roll;
  std::set<Block> taken;
  for (Member* member : listed) {
    const Principal& identity = *member->identity;
    if (!add_all(taken, blocks_of(identity))) {
      member->host.clear();
      continue;
    }
    roll.listings.push_back({member->host, identity.address, identity.household});
    roll.exposures.insert(roll.exposures.end(), member->exposures.begin(), member->exposures.end());
  }
  std::ranges::sort(roll.listings, {}, &Listing::address);
  std::ranges::sort(roll.exposures);
  roll_ = std::make_shared<const Roll>(std::move(roll));
}

std::string Census::revocation_of(const Principal& holder) const {
  for (const auto& [ca, crl] : crls_) {
    if (crl && crl->entries.contains(holder.certificate)) return crl->entries.at(holder.certificate).text;
  }
  return "";
}

PrincipalRef Census::holder_of(const Bytes& certificate, const Admission& admission) {
  const auto [known, is_new] = holders_.try_emplace(hash(certificate));
  if (auto holder = is_new ? admission.check(certificate) : std::nullopt) {
    known->second = std::make_shared<const Principal>(std::move(*holder));
  }
  return known->second;
}

std::optional<std::string> Census::clash_of(const Principal& holder, Time now) const {
  const std::vector<Block> wanted = blocks_of(holder);
  for (const auto& [address, member] : members_) {
    const Principal& other = *member.identity;
    if (address == holder.address || member.host.empty() || other.not_after <= now) continue;
    for (const Block& held : blocks_of(other)) {
      const auto own = std::ranges::find_if(wanted, [&](const Block& each) { return each.overlaps(held); });
      if (own == wanted.end()) continue;
      return "its " + own->prefix().to_string() + " overlaps " + held.prefix().to_string() + " of " +
             name_and_address(other.name, address);
    }
  }
  return std::nullopt;
}

void Census::enrol(const Principal& holder, const Bytes& certificate, std::vector<Exposure> exposures) {
  holders_.try_emplace(hash(certificate), std::make_shared<const Principal>(holder));
  std::erase_if(exposures, [&](const Exposure& each) { return !answers_for(holder, each.host); });
  if (const auto known = members_.find(holder.address); known != members_.end()) {
    const Member& member = known->second;
    if (member.has_registered && member.identity->certificate == holder.certificate && member.exposures == exposures)
      return;
  }
  ledger_.store(
      "members", {to_bytes(holder.address), certificate, encode(exposures)},
      " ON CONFLICT (address) DO UPDATE SET certificate = excluded.certificate, exposures = excluded.exposures");
  ledger_.revise();
}

}  // namespace meshcrypt::scpd
