// What frames carry as plain bytes: CRLs, stop lists, rosters, statements and stored claims. The input is parsed as one
// of them, and is also read as edits to a sound one, which is signed again so that it reaches the code behind the
// signature.
#include <openssl/err.h>

#include <cstdlib>

#include "tests/scpd/frame_edits.hpp"
#include "tests/scpd/stored_claims.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/control/roster.hpp"
#include "tools/scpd/control/stops.hpp"

namespace meshcrypt::scpd {
namespace {

void expect(bool holds) {
  if (!holds) std::abort();
}

template <class T>
std::optional<T> decode_canonical(ByteView bytes) {
  auto value = decode<T>(bytes);
  expect(!value || std::ranges::equal(encode(*value), bytes));
  return value;
}

// Nothing that an input changes outlasts it.
class Documents {
 public:
  Documents() {
    home_.settle(ledger_.id(), issuer_.identity);
    directory_.add_issuer(issuer_.certificate);
    // Only a registered node knows the time, and so looks at the dates of a stop list's author.
    KnownTicket own{};
    own.expires = Time::max();
    self_.adopt(std::make_shared<KnownTicket>(own), {});
    clock_.offset = mesh_.time().time_since_epoch();
  }

  void feed(ByteView input) {
    Reader in{input};
    std::uint8_t which = 0;
    if (!in.get(which)) return;
    if (which % 5 == 0) try_crl(in);
    if (which % 5 == 1) try_stop_list(in);
    if (which % 5 == 2) try_statement(in.rest());
    if (which % 5 == 3) try_stored_claim(in);
    if (which % 5 == 4) try_roster(in);
    actions_.clear();
  }

 private:
  enum Member : std::size_t { harbour, first, last, alice };

  const Setup& add_members() {
    for (const char* name : {"harbour", "first", "last", "alice"}) mesh_.add(name, mesh_.size() == harbour);
    return mesh_[harbour].setup;
  }

  // Each edit is a place in the DER and the bits to flip there.
  void try_crl(Reader& in) {
    expect(!mesh_.admission->check_crl(in.rest()));
    Bytes der = crl_->bytes;
    std::uint16_t at = 0;
    for (std::uint8_t bits = 0; in.get(at) && in.get(bits);) der[at % der.size()] ^= bits;
    // Only the signature's own encoding can change without the CA's key.
    if (const CrlRef forged = mesh_.admission->check_crl(der)) {
      expect(forged->edition == crl_->edition && forged->entries.size() == crl_->entries.size());
    }

    const tools::Crl parsed = tools::crl_from_der(as_text(der));
    const bool is_signed = parsed && X509_CRL_sign(parsed.get(), mesh_.ca_key.get(), EVP_sha256()) > 0;
    ERR_clear_error();
    if (!is_signed) return;
    Revocations revocations{mesh_.admission, actions_};
    revocations.take(crl_);
    const bool taken = revocations.take(as_bytes(tools::to_der(i2d_X509_CRL, *parsed)));
    expect(taken || der != crl_->bytes);
    const CrlRef held = revocations.list_of(crl_->edition.subject);
    expect(held == crl_ || held->edition.is_later_than(crl_->edition));
    // It goes into every beacon, and the neighbours would drop one with a time that they cannot read.
    expect(decode<Edition>(encode(held->edition)) == held->edition);
  }

  struct ListDraft {
    StopList head;
    Stops::Items accounts;
    Bytes tail;
    static auto fields(auto& m) { return std::tie(m.head, m.accounts, m.tail); }
  };

  void try_stop_list(Reader& in) {
    Stops stops{clock_, self_, revocations_, home_, directory_, actions_};
    expect(!stops.take(to_bytes(in.rest())));
    ListDraft draft{{{issuer_.certificate, ledger_.id(), 1}}, {{0x10}, account_id("alice"), {0xf0}}, {}};
    std::ranges::sort(draft.accounts);
    apply_edits(in, draft);

    Writer ids;
    for (const AccountId& id : draft.accounts) ids.put(id);
    ids.append(draft.tail);
    const Bytes tail = ids.take();
    const bool hashed = draft.head.items == Digest{};
    if (hashed) draft.head.items = hash(tail);
    Bytes bytes = encode(sign(*issuer_.signer, draft.head));
    bytes.insert(bytes.end(), tail.begin(), tail.end());

    const bool taken = stops.take(bytes);
    expect(stops.list().has_value() == (taken && draft.head.ledger == ledger_.id()));
    if (draft.head.certificate == issuer_.certificate && draft.tail.empty()) {
      const bool fits = encode(draft.head.extensions).size() <= Extensions::max_size;
      expect(taken == (hashed && fits && std::ranges::is_sorted(draft.accounts)));
    }
    if (!stops.list()) return;
    expect(stops.list()->bytes == bytes && stops.list()->items.size() * sizeof(AccountId) == tail.size());
    expect(stops.has_own() == (std::ranges::count(stops.list()->items, account_id("alice")) > 0));
  }

  // Whatever is taken must be fit for a hosts file and the routing table.
  void try_roster(Reader& in) {
    Roster roster{clock_, self_, revocations_, home_, directory_, actions_};
    const Ip host = ip_from(Bytes{192, 168, 2, 9});
    Roster::Items members{
        {"alice", reader_.identity.address, {Ip{0xfd, 0x77}, {{ip_from(Bytes{192, 168, 2, 0}), 120}}}}};
    const bool unedited = in.rest().empty();
    apply_edits(in, members);
    std::uint8_t letter = 0;
    if (!members.empty() && in.get(letter)) members.front().host += static_cast<char>(letter);
    Writer items;
    for (const Listing& member : members) items.put(member);
    const Bytes tail = items.take();
    Bytes bytes = encode(sign(*issuer_.signer, RosterHead{{issuer_.certificate, ledger_.id(), 1, hash(tail)}}));
    bytes.insert(bytes.end(), tail.begin(), tail.end());

    if (!roster.take(bytes)) return expect(!unedited);
    const Listing* holder = roster.holder_of(host);
    expect(holder ? answers_for(*holder, host) : !unedited);
    for (const Listing& member : roster.list()->items) {
      expect(member.host.find_first_of(" \t\n#") == std::string::npos);
      for (const Block& block : blocks_of(member)) expect(Block::from(block.prefix()) == block);
    }
  }

  // It is so short that plain bytes do as well as edits.
  static void try_statement(ByteView bytes) {
    const SecretKey key;
    expect(!open_statement({{}, {}, to_bytes(bytes)}, key));
    const auto statement = decode_canonical<Statement>(bytes);
    if (!statement) return;
    const auto opened = open_statement(seal_statement(*statement, {}, key), key);
    expect(opened && std::ranges::equal(encode(*opened), bytes));
  }

  void try_stored_claim(Reader& in) {
    decode_canonical<format1::Claim>(in.rest());
    expect(!judge_.examine(StoredClaim{to_bytes(in.rest())}));
    const bool unedited = in.rest().empty();
    format1::Claim claim = claims_.sound();
    apply_edits(in, claim);
    claims_.complete(claim);

    const auto finding = judge_.examine(StoredClaim{encode(claim)});
    if (unedited) expect(finding && finding->proven == std::set<std::string>{"first", "last"});
    if (!finding) return;
    const format1::Receipt& receipt = claim.receipt.body;
    expect(finding->bytes <= std::min({receipt.received, receipt.voucher.body.sent, Policy{}.order_limit}));
    // The relays never get more than the ends pay.
    for (const Entry& entry : finding->entries({})) expect(entry.kind != EntryKind::margin || entry.amount >= 0);
  }

  // The provider has fuzzers of its own. OpenSSL's is not instrumented, and so is faster here.
  tools::Providers providers_{tools::ProviderChoice::default_only};
  Ledger ledger_{":memory:", Opening::or_create};
  Mesh mesh_{{.seed = 1, .algorithm = "prime256v1", .policy = {}}, ledger_};  // for its keys: it never runs
  const Setup& issuer_ = add_members();
  const Setup& reader_ = mesh_[alice].setup;
  const CrlRef crl_ = mesh_.make_crl(1, {first, last});
  StoredClaims claims_{mesh_, ledger_, {alice, last, first, harbour}};
  Judge judge_{ledger_};

  NodeClock clock_{};
  Actions actions_;
  SignatureTimes times_;
  Notary notary_{reader_.keys, reader_.stopwatch, times_};
  Self self_{reader_.certificate, reader_.identity, reader_.signer, clock_, notary_};
  Revocations revocations_{mesh_.admission, actions_};
  Home home_{clock_, revocations_, actions_};
  Directory directory_{clock_, mesh_.admission, revocations_, home_, notary_};
};

}  // namespace
}  // namespace meshcrypt::scpd

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  meshcrypt::scpd::add_default_flags(count, arguments);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static meshcrypt::scpd::Documents documents;
  documents.feed({data, size});
  return 0;
}
