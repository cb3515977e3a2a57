// ECDH's dispatch table.
#include "provider/ecdsa/evp/agreement.hpp"
#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/routed_context.hpp"

namespace meshcrypt::ecdsa {
namespace {

using Context = RoutedContext<Agreement, NextProvider::ExchangeFunctions>;

void* new_context(void* provider) { return create<Context>(as<Provider>(provider), as<Provider>(provider)); }

int init(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Context>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs a key");
  const Key& key = as<Key>(key_data);
  const auto make = [&](const NextProvider& next) {
    return self.next.reset(&next.exchange, next.exchange.create(next.context));
  };
  if (!self.route(&key, make)) return 0;
  return self.next ? self.next->init(self.next.get(), key.twin(), params) : self.ours.start(key, params);
}

int set_peer(void* context, void* key_data) {
  auto& self = as<Context>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs the peer's key");
  const Key& peer = as<Key>(key_data);
  if (!self.next) return self.ours.set_peer(peer);
  return peer.twin() != nullptr ? self.next->set_peer(self.next.get(), peer.twin())
                                : self.provider.fail(Reason::other_domain, "the peer's key is on another curve");
}

int derive(void* context, std::uint8_t* out, std::size_t* size, std::size_t room) {
  auto& self = as<Context>(context);
  return self.next ? self.next->derive(self.next.get(), out, size, room) : self.ours.derive(out, *size, room);
}

}  // namespace

const OSSL_DISPATCH exchange_functions[] = {
    entry<OSSL_FUNC_keyexch_newctx_fn>(OSSL_FUNC_KEYEXCH_NEWCTX, new_context),
    entry<OSSL_FUNC_keyexch_freectx_fn>(OSSL_FUNC_KEYEXCH_FREECTX, destroy<Context>),
    entry<OSSL_FUNC_keyexch_dupctx_fn>(OSSL_FUNC_KEYEXCH_DUPCTX, Context::duplicate),
    entry<OSSL_FUNC_keyexch_init_fn>(OSSL_FUNC_KEYEXCH_INIT, init),
    entry<OSSL_FUNC_keyexch_set_peer_fn>(OSSL_FUNC_KEYEXCH_SET_PEER, set_peer),
    entry<OSSL_FUNC_keyexch_derive_fn>(OSSL_FUNC_KEYEXCH_DERIVE, derive),
    entry<OSSL_FUNC_keyexch_get_ctx_params_fn>(OSSL_FUNC_KEYEXCH_GET_CTX_PARAMS, Context::get_params),
    entry<OSSL_FUNC_keyexch_set_ctx_params_fn>(OSSL_FUNC_KEYEXCH_SET_CTX_PARAMS, Context::set_params),
    entry<OSSL_FUNC_keyexch_gettable_ctx_params_fn>(OSSL_FUNC_KEYEXCH_GETTABLE_CTX_PARAMS, Context::gettable_params),
    entry<OSSL_FUNC_keyexch_settable_ctx_params_fn>(OSSL_FUNC_KEYEXCH_SETTABLE_CTX_PARAMS, Context::settable_params),
    end_of_dispatch,
};

}  // namespace meshcrypt::ecdsa
