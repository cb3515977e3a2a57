// ECDH's dispatch table.
#include "provider/ecdsa/evp/agreement.hpp"
#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/routed_context.hpp"

namespace meshcrypt::ecdsa {
namespace {

using Exchange = RoutedContext<Agreement, &NextProvider::exchange>;

void* new_exchange(void* provider) { return create<Exchange>(as<Provider>(provider), as<Provider>(provider)); }

int start_exchange(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Exchange>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs a key");
  const Key& key = as<Key>(key_data);
  if (!self.route(&key)) return 0;
  return self.theirs != nullptr ? self.next().init(self.theirs, key.twin(), params) : self.ours.start(key, params);
}

int set_peer(void* context, void* key_data) {
  auto& self = as<Exchange>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs the peer's key");
  const Key& peer = as<Key>(key_data);
  if (self.theirs == nullptr) return self.ours.set_peer(peer);
  return peer.twin() != nullptr ? self.next().set_peer(self.theirs, peer.twin())
                                : self.provider.fail(Reason::other_domain, "the peer's key is on another curve");
}

int derive(void* context, std::uint8_t* out, std::size_t* size, std::size_t room) {
  auto& self = as<Exchange>(context);
  return self.theirs != nullptr ? self.next().derive(self.theirs, out, size, room) : self.ours.derive(out, *size, room);
}

}  // namespace

const DispatchTable<ExchangeFunctions> exchange_table{{
    .create = new_exchange,
    .free = destroy<Exchange>,
    .dup = Exchange::duplicate,
    .init = start_exchange,
    .set_peer = set_peer,
    .derive = derive,
    .get_params = Exchange::call<&ExchangeFunctions::get_params, &Agreement::get_params>,
    .set_params = Exchange::call<&ExchangeFunctions::set_params, &Agreement::set_params>,
    .gettable_params = Exchange::list<&ExchangeFunctions::gettable_params, Agreement::gettable_params>,
    .settable_params = Exchange::list<&ExchangeFunctions::settable_params, Agreement::settable_params>,
}};

}  // namespace meshcrypt::ecdsa
