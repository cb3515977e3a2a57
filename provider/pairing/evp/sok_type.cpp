#include "provider/pairing/evp/sok_type.hpp"

namespace meshcrypt::pairing {
namespace {

constexpr OSSL_PARAM seed_or_identity[] = {
    seed_param, OSSL_PARAM_octet_string(MESHCRYPT_PKEY_PARAM_IDENTITY, nullptr, 0), OSSL_PARAM_END};

constexpr std::size_t longest_public_key = G1::size + SokType::max_identity_size;

constexpr rawkey::TypeFacts sok_facts =
    describe(MESHCRYPT_KEY_SOK, MESHCRYPT_OID("4.4"),
             {longest_public_key, Sok::shares_size + longest_public_key, SokType::secret_size},
             "SOK key agreement on BLS12-381, unreviewed. The authority can compute every key.", seed_or_identity);
static_assert(rawkey::Key::can_hold(sok_facts));

}  // namespace

SokType::SokType(Provider& provider, const PairingFamily& family)
    : ScalarKeyType(provider, this, family, sok_facts, sok_exchange()) {}

bool SokType::allows_size(rawkey::Part part, std::size_t size) const {
  const bool is_private = part == rawkey::Part::private_key;
  const std::size_t of_authority = is_private ? scalar_size : G1::size;
  const std::size_t longest = is_private ? private_key_size : public_key_size;
  const std::size_t shortest = longest - max_identity_size + 1;
  return size == of_authority || (size >= shortest && size <= longest) ||
         provider().fail(Reason::bad_key_length, "a %s key of %s has %zu bytes, or a node's %zu to %zu, not %zu",
                         is_private ? "private" : "public", name, of_authority, shortest, longest, size);
}

bool SokType::allows_identity(Bytes identity) const {
  return (!identity.empty() && identity.size() <= max_identity_size) ||
         provider().fail(Reason::bad_parameter, "an identity has 1 to %zu bytes, not %zu", max_identity_size,
                         identity.size());
}

bool SokType::expand(Bytes identity, Sok::Identity& out) const {
  TextExpander expander{provider()};
  return expander.expand(identity, first_tag, out.first) && expander.expand(identity, second_tag, out.second);
}

bool SokType::generate(const rawkey::Recipe& recipe, rawkey::PrivatePart& key) const {
  const Bytes authority = recipe.parent.get();
  if (!recipe.identity && authority.empty()) return ScalarKeyType::generate(recipe, key);
  if (!recipe.identity || recipe.seed || authority.size() != scalar_size) {
    return provider().fail(Reason::bad_parameter,
                           "a node's key takes a context made on its authority's private key, 'identity', and no seed");
  }
  const Bytes identity = recipe.identity->get();
  const Curve* curve = scheme.curve();
  Sok::Identity expanded;
  if (curve == nullptr || !allows_identity(identity) || !expand(identity, expanded)) return false;
  const MutableBytes out = key.resize(Sok::shares_size + G1::size + identity.size());
  Sok{*curve}.extract(authority, expanded, out.first(Sok::shares_size));
  curve->derive_public_key<G1>(authority, out.subspan(Sok::shares_size, G1::size));
  std::ranges::copy(identity, out.last(identity.size()).begin());
  return true;
}

bool SokType::derive_public_key(Bytes private_key, rawkey::PublicPart& key) const {
  if (private_key.size() == scalar_size) return ScalarKeyType::derive_public_key(private_key, key);
  key.assign(private_key.subspan(Sok::shares_size));
  ct::declassify(key.get().data(), key.get().size());  // it is the public key
  Sok::Identity identity;
  if (!validate_public_key(key) || !expand(key.get().subspan(G1::size), identity)) return false;
  const auto& authority = key.prepared.as<KeyPoint<G1>>();
  const Fault fault = Sok{authority.curve}.check(private_key.first(Sok::shares_size), authority.point, identity);
  return fault == nullptr || provider().fail(Reason::bad_key, "this %s key is invalid: a secret point %s", name, fault);
}

}  // namespace meshcrypt::pairing
