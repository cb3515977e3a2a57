// A signature or key-exchange context, which the key given at its last initialisation routes either to our
// implementation or to the next provider's. The static functions have the types of OpenSSL's dispatch entries.
#pragma once

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {

template <class Ours, class Functions>
struct RoutedContext {
  explicit RoutedContext(const Provider& owner) : provider(owner), ours(owner) {}

  // Sets the route, unless `key` is null. make(next_provider) gives `next` its context.
  template <class Make>
  [[nodiscard]] bool route(const Key* key, Make make) {
    if (key == nullptr) return true;
    if (!key->require_domain()) return false;
    return key->curve() != nullptr ? !next.reset() : next || make(key->next());
  }

  static void* duplicate(void* context) {
    const auto& source = as<RoutedContext>(context);
    Owned<RoutedContext> copy{create<RoutedContext>(source.provider, source.provider)};
    return copy && copy->next.copy_from(source.next) && copy->ours.copy_from(source.ours) ? copy.release() : nullptr;
  }

  static int get_params(void* context, OSSL_PARAM params[]) {
    const auto& self = as<RoutedContext>(context);
    return self.next ? self.next->get_params(self.next.get(), params) : self.ours.get_params(params);
  }

  static int set_params(void* context, const OSSL_PARAM params[]) {
    auto& self = as<RoutedContext>(context);
    return self.next ? self.next->set_params(self.next.get(), params) : self.ours.set_params(params);
  }

  static const OSSL_PARAM* gettable_params(void* context, void* /*provider*/) {
    const auto* self = static_cast<const RoutedContext*>(context);
    if (self == nullptr || !self->next) return Ours::gettable_params();
    return self->next->gettable_params(self->next.get(), self->provider.ec_state->next()->context);
  }

  static const OSSL_PARAM* settable_params(void* context, void* /*provider*/) {
    const auto* self = static_cast<const RoutedContext*>(context);
    if (self == nullptr || !self->next) return Ours::settable_params();
    return self->next->settable_params(self->next.get(), self->provider.ec_state->next()->context);
  }

  const Provider& provider;
  Ours ours;
  NextContext<Functions> next;
};

inline void* twin_or_null(const Key* key) { return key == nullptr ? nullptr : key->twin(); }

}  // namespace meshcrypt::ecdsa
