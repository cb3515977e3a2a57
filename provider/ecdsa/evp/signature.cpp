// ECDSA's dispatch table.
#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/routed_context.hpp"
#include "provider/ecdsa/evp/signer.hpp"

namespace meshcrypt::ecdsa {
namespace {

using Signing = RoutedContext<Signer, &NextProvider::signature>;

void* new_signing(void* provider, const char* properties) {
  Owned<Signing> context{create<Signing>(as<Provider>(provider), as<Provider>(provider))};
  return context && context->ours.digest().set_properties(properties) ? context.release() : nullptr;
}

void* twin_or_null(const Key* key) { return key == nullptr ? nullptr : key->twin(); }

template <auto SignatureFunctions::* Init>
int plain_init(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!self.route(key, self.ours.digest().properties())) return 0;
  return self.theirs != nullptr ? (self.next().*Init)(self.theirs, twin_or_null(key), params)
                                : self.ours.start(key, false, nullptr, params);
}

template <auto SignatureFunctions::* Init>
int digest_init(void* context, const char* digest, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!self.route(key, self.ours.digest().properties())) return 0;
  return self.theirs != nullptr ? (self.next().*Init)(self.theirs, digest, twin_or_null(key), params)
                                : self.ours.start(key, true, digest, params);
}

template <auto SignatureFunctions::* Update>
int digest_update(void* context, const std::uint8_t* data, std::size_t size) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? (self.next().*Update)(self.theirs, data, size)
                                : self.ours.digest().update({data, size});
}

int sign(void* context, std::uint8_t* out, std::size_t* size, std::size_t room, const std::uint8_t* digest,
         std::size_t digest_size) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().sign(self.theirs, out, size, room, digest, digest_size)
                                : self.ours.sign(out, *size, room, {digest, digest_size});
}

int verify(void* context, const std::uint8_t* der, std::size_t size, const std::uint8_t* digest,
           std::size_t digest_size) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().verify(self.theirs, der, size, digest, digest_size)
                                : self.ours.verify({der, size}, {digest, digest_size});
}

int digest_sign_final(void* context, std::uint8_t* out, std::size_t* size, std::size_t room) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().digest_sign_final(self.theirs, out, size, room)
                                : self.ours.sign_message(out, *size, room);
}

int digest_verify_final(void* context, const std::uint8_t* der, std::size_t size) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().digest_verify_final(self.theirs, der, size)
                                : self.ours.verify_message({der, size});
}

int get_digest_params(void* context, OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  if (self.theirs != nullptr) return self.next().get_digest_params(self.theirs, params);
  return self.ours.digest().state() != nullptr && EVP_MD_CTX_get_params(self.ours.digest().state(), params) == 1;
}

int set_digest_params(void* context, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  if (self.theirs != nullptr) return self.next().set_digest_params(self.theirs, params);
  return self.ours.digest().state() != nullptr && EVP_MD_CTX_set_params(self.ours.digest().state(), params) == 1;
}

const OSSL_PARAM* gettable_digest_params(void* context) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().gettable_digest_params(self.theirs)
                                : EVP_MD_gettable_ctx_params(self.ours.digest().algorithm());
}

const OSSL_PARAM* settable_digest_params(void* context) {
  auto& self = as<Signing>(context);
  return self.theirs != nullptr ? self.next().settable_digest_params(self.theirs)
                                : EVP_MD_settable_ctx_params(self.ours.digest().algorithm());
}

}  // namespace

const DispatchTable<SignatureFunctions> signature_table{{
    .create = new_signing,
    .free = destroy<Signing>,
    .dup = Signing::duplicate,
    .sign_init = plain_init<&SignatureFunctions::sign_init>,
    .sign = sign,
    .verify_init = plain_init<&SignatureFunctions::verify_init>,
    .verify = verify,
    .digest_sign_init = digest_init<&SignatureFunctions::digest_sign_init>,
    .digest_sign_update = digest_update<&SignatureFunctions::digest_sign_update>,
    .digest_sign_final = digest_sign_final,
    .digest_verify_init = digest_init<&SignatureFunctions::digest_verify_init>,
    .digest_verify_update = digest_update<&SignatureFunctions::digest_verify_update>,
    .digest_verify_final = digest_verify_final,
    .get_params = Signing::call<&SignatureFunctions::get_params, &Signer::get_params>,
    .set_params = Signing::call<&SignatureFunctions::set_params, &Signer::set_params>,
    .gettable_params = Signing::list<&SignatureFunctions::gettable_params, Signer::gettable_params>,
    .settable_params = Signing::list<&SignatureFunctions::settable_params, Signer::settable_params>,
    .get_digest_params = get_digest_params,
    .set_digest_params = set_digest_params,
    .gettable_digest_params = gettable_digest_params,
    .settable_digest_params = settable_digest_params,
}};

}  // namespace meshcrypt::ecdsa
