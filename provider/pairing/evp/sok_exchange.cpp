// SOK's key agreement as OpenSSL sees it.
#include "provider/glue/params.hpp"
#include "provider/pairing/evp/sok_type.hpp"

namespace meshcrypt::pairing {
namespace {

class SokExchange {
 public:
  explicit SokExchange(const SokType& type) : type_(type), key_(type) {}

  static ExchangeFunctions functions() {
    return {
        .create = +[](void* provider) -> void* {
          return create<SokExchange>(as<Provider>(provider), family<SokType>(as<Provider>(provider)));
        },
        .free = destroy<SokExchange>,
        .dup = +[](void* context) -> void* { return create<SokExchange>(self(context).provider(), self(context)); },
        .init = +[](void* context, void* key, const OSSL_PARAM params[]) -> int {
          return self(context).init(key) && self(context).set_params(params);
        },
        .set_peer = +[](void* context, void* key) -> int { return self(context).set_peer(key); },
        .derive = +[](void* context, std::uint8_t* out, std::size_t* size, std::size_t room) -> int {
          *size = SokType::secret_size;
          return out == nullptr || self(context).derive({out, room});
        },
        .set_params = +[](void* context, const OSSL_PARAM params[]) -> int { return self(context).set_params(params); },
        .settable_params = +[](void* /*context*/, void* /*provider*/) { return +settable_params; },
    };
  }

 private:
  static constexpr OSSL_PARAM settable_params[] = {
      OSSL_PARAM_octet_string(MESHCRYPT_EXCHANGE_PARAM_PEER_IDENTITY, nullptr, 0), OSSL_PARAM_END};

  static SokExchange& self(void* context) { return as<SokExchange>(context); }
  static Bytes authority_of(const rawkey::Key& key) { return key.public_key().first(G1::size); }
  static Bytes identity_of(const rawkey::Key& key) { return key.public_key().subspan(G1::size); }

  [[nodiscard]] const Provider& provider() const { return type_.provider(); }

  [[nodiscard]] bool is_of_a_node(const rawkey::Key& key, int part) const {
    return key.require(part) &&
           (!identity_of(key).empty() ||
            provider().fail(Reason::bad_key, "this %s key is an authority's, and only nodes agree on keys",
                            type_.name));
  }

  [[nodiscard]] bool has_key() const { return is_of_a_node(key_, OSSL_KEYMGMT_SELECT_PRIVATE_KEY); }

  bool init(const void* key) {
    peer_ = {};
    return key_.take(key) && has_key();
  }

  // A peer that is refused leaves none, so that a caller who goes on gets no key for the one before.
  bool choose_peer(Bytes identity) {
    peer_ = {};
    if (!has_key() || !type_.allows_identity(identity)) return false;
    if (std::ranges::equal(identity, identity_of(key_))) {
      return provider().fail(Reason::bad_key, "the peer's identity is this node's own");
    }
    peer_.assign(identity);
    return true;
  }

  bool set_peer(const void* given) {
    peer_ = {};
    rawkey::Key peer{type_};
    if (!has_key() || !peer.take(given) || !is_of_a_node(peer, OSSL_KEYMGMT_SELECT_PUBLIC_KEY)) return false;
    if (!std::ranges::equal(authority_of(peer), authority_of(key_))) {
      return provider().fail(Reason::other_domain, "the two %s keys come from different authorities", type_.name);
    }
    return choose_peer(identity_of(peer));
  }

  bool set_params(const OSSL_PARAM params[]) {
    std::optional<Bytes> identity;
    return ParamReader{provider(), params}.read(MESHCRYPT_EXCHANGE_PARAM_PEER_IDENTITY, identity) &&
           (!identity || choose_peer(*identity));
  }

  [[nodiscard]] bool pair(bool is_first, Sok::Secret& element) const {
    const Sok sok{point_of<G1>(key_).curve};
    const Bytes shares = key_.private_key().first(Sok::shares_size);
    TextExpander expander{provider()};
    Sok::Identity peer;
    if (is_first ? !expander.expand(peer_.get(), SokType::second_tag, peer.second)
                 : !expander.expand(peer_.get(), SokType::first_tag, peer.first)) {
      return false;
    }
    is_first ? sok.agree_as_first(shares, peer.second, element) : sok.agree_as_second(shares, peer.first, element);
    return true;
  }

  [[nodiscard]] bool derive(MutableBytes out) const {
    if (peer_.get().empty()) return provider().fail(Reason::missing_key, "there is no peer's key or 'peer-identity'");
    if (out.size() < SokType::secret_size) {
      return provider().fail(Reason::buffer_too_small, "the secret needs room for %zu bytes, not %zu",
                             SokType::secret_size, out.size());
    }
    const Bytes own = identity_of(key_);
    const bool is_first = std::ranges::lexicographical_compare(own, peer_.get());
    std::array<std::uint8_t, G1::size + 2 * (1 + SokType::max_identity_size)> info;
    auto* end = std::ranges::copy(authority_of(key_), info.data()).out;
    for (const Bytes identity : {is_first ? own : peer_.get(), is_first ? peer_.get() : own}) {
      *end++ = static_cast<std::uint8_t>(identity.size());
      end = std::ranges::copy(identity, end).out;
    }
    Sok::Secret element;
    return pair(is_first, element) && hkdf_sha256(provider(), bytes_of("MESHCRYPT-V01-SOK-KEY"), element,
                                                  {info.data(), end}, out.first(SokType::secret_size));
  }

  const SokType& type_;
  rawkey::Key key_;
  rawkey::Bounded<SokType::max_identity_size> peer_;
};

const DispatchTable<ExchangeFunctions> sok_table{SokExchange::functions()};

}  // namespace

rawkey::Operation sok_exchange() { return {OSSL_OP_KEYEXCH, sok_table.get()}; }

}  // namespace meshcrypt::pairing
