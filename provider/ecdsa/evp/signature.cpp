// ECDSA's dispatch table.
#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/routed_context.hpp"
#include "provider/ecdsa/evp/signer.hpp"

namespace meshcrypt::ecdsa {
namespace {

using Next = NextProvider::SignatureFunctions;
using Context = RoutedContext<Signer, Next>;

void* new_context(void* provider, const char* properties) {
  Owned<Context> context{create<Context>(as<Provider>(provider), as<Provider>(provider))};
  return context && context->ours.digest().set_properties(properties) ? context.release() : nullptr;
}

bool route(Context& self, const Key* key) {
  return self.route(key, [&](const NextProvider& next) {
    return self.next.reset(&next.signature, next.signature.create(next.context, self.ours.digest().properties()));
  });
}

template <auto Next::* Init>
int init(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Context>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!route(self, key)) return 0;
  return self.next ? (self.next.functions().*Init)(self.next.get(), twin_or_null(key), params)
                   : self.ours.start(key, false, nullptr, params);
}

template <auto Next::* Init>
int digest_init(void* context, const char* digest, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Context>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!route(self, key)) return 0;
  return self.next ? (self.next.functions().*Init)(self.next.get(), digest, twin_or_null(key), params)
                   : self.ours.start(key, true, digest, params);
}

template <auto Next::* Update>
int digest_update(void* context, const std::uint8_t* data, std::size_t size) {
  auto& self = as<Context>(context);
  return self.next ? (self.next.functions().*Update)(self.next.get(), data, size)
                   : self.ours.digest().update({data, size});
}

int sign(void* context, std::uint8_t* out, std::size_t* size, std::size_t room, const std::uint8_t* digest,
         std::size_t digest_size) {
  auto& self = as<Context>(context);
  return self.next ? self.next->sign(self.next.get(), out, size, room, digest, digest_size)
                   : self.ours.sign(out, *size, room, {digest, digest_size});
}

int verify(void* context, const std::uint8_t* der, std::size_t size, const std::uint8_t* digest,
           std::size_t digest_size) {
  auto& self = as<Context>(context);
  return self.next ? self.next->verify(self.next.get(), der, size, digest, digest_size)
                   : self.ours.verify({der, size}, {digest, digest_size});
}

int digest_sign_final(void* context, std::uint8_t* out, std::size_t* size, std::size_t room) {
  auto& self = as<Context>(context);
  return self.next ? self.next->digest_sign_final(self.next.get(), out, size, room)
                   : self.ours.sign_message(out, *size, room);
}

int digest_verify_final(void* context, const std::uint8_t* der, std::size_t size) {
  auto& self = as<Context>(context);
  return self.next ? self.next->digest_verify_final(self.next.get(), der, size) : self.ours.verify_message({der, size});
}

int get_digest_params(void* context, OSSL_PARAM params[]) {
  auto& self = as<Context>(context);
  if (self.next) return self.next->get_digest_params(self.next.get(), params);
  return self.ours.digest().state() != nullptr && EVP_MD_CTX_get_params(self.ours.digest().state(), params) == 1;
}

int set_digest_params(void* context, const OSSL_PARAM params[]) {
  auto& self = as<Context>(context);
  if (self.next) return self.next->set_digest_params(self.next.get(), params);
  return self.ours.digest().state() != nullptr && EVP_MD_CTX_set_params(self.ours.digest().state(), params) == 1;
}

const OSSL_PARAM* gettable_digest_params(void* context) {
  auto& self = as<Context>(context);
  return self.next ? self.next->gettable_digest_params(self.next.get())
                   : EVP_MD_gettable_ctx_params(self.ours.digest().algorithm());
}

const OSSL_PARAM* settable_digest_params(void* context) {
  auto& self = as<Context>(context);
  return self.next ? self.next->settable_digest_params(self.next.get())
                   : EVP_MD_settable_ctx_params(self.ours.digest().algorithm());
}

}  // namespace

const OSSL_DISPATCH signature_functions[] = {
    entry<OSSL_FUNC_signature_newctx_fn>(OSSL_FUNC_SIGNATURE_NEWCTX, new_context),
    entry<OSSL_FUNC_signature_freectx_fn>(OSSL_FUNC_SIGNATURE_FREECTX, destroy<Context>),
    entry<OSSL_FUNC_signature_dupctx_fn>(OSSL_FUNC_SIGNATURE_DUPCTX, Context::duplicate),
    entry<OSSL_FUNC_signature_sign_init_fn>(OSSL_FUNC_SIGNATURE_SIGN_INIT, init<&Next::sign_init>),
    entry<OSSL_FUNC_signature_sign_fn>(OSSL_FUNC_SIGNATURE_SIGN, sign),
    entry<OSSL_FUNC_signature_verify_init_fn>(OSSL_FUNC_SIGNATURE_VERIFY_INIT, init<&Next::verify_init>),
    entry<OSSL_FUNC_signature_verify_fn>(OSSL_FUNC_SIGNATURE_VERIFY, verify),
    entry<OSSL_FUNC_signature_digest_sign_init_fn>(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT,
                                                   digest_init<&Next::digest_sign_init>),
    entry<OSSL_FUNC_signature_digest_sign_update_fn>(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE,
                                                     digest_update<&Next::digest_sign_update>),
    entry<OSSL_FUNC_signature_digest_sign_final_fn>(OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL, digest_sign_final),
    entry<OSSL_FUNC_signature_digest_verify_init_fn>(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT,
                                                     digest_init<&Next::digest_verify_init>),
    entry<OSSL_FUNC_signature_digest_verify_update_fn>(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE,
                                                       digest_update<&Next::digest_verify_update>),
    entry<OSSL_FUNC_signature_digest_verify_final_fn>(OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL, digest_verify_final),
    entry<OSSL_FUNC_signature_get_ctx_params_fn>(OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS, Context::get_params),
    entry<OSSL_FUNC_signature_set_ctx_params_fn>(OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, Context::set_params),
    entry<OSSL_FUNC_signature_gettable_ctx_params_fn>(OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS,
                                                      Context::gettable_params),
    entry<OSSL_FUNC_signature_settable_ctx_params_fn>(OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS,
                                                      Context::settable_params),
    entry<OSSL_FUNC_signature_get_ctx_md_params_fn>(OSSL_FUNC_SIGNATURE_GET_CTX_MD_PARAMS, get_digest_params),
    entry<OSSL_FUNC_signature_set_ctx_md_params_fn>(OSSL_FUNC_SIGNATURE_SET_CTX_MD_PARAMS, set_digest_params),
    entry<OSSL_FUNC_signature_gettable_ctx_md_params_fn>(OSSL_FUNC_SIGNATURE_GETTABLE_CTX_MD_PARAMS,
                                                         gettable_digest_params),
    entry<OSSL_FUNC_signature_settable_ctx_md_params_fn>(OSSL_FUNC_SIGNATURE_SETTABLE_CTX_MD_PARAMS,
                                                         settable_digest_params),
    end_of_dispatch,
};

}  // namespace meshcrypt::ecdsa
