// A signature or key-exchange context, which the key given at its last initialisation routes either to our
// implementation or to the next provider's. The static functions have the types of OpenSSL's dispatch entries.
#pragma once

#include <meshcrypt.h>

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {

template <class Ours, auto NextProvider::* Operation>
struct RoutedContext {
  explicit RoutedContext(const Provider& owner) : provider(owner), ours(owner) {}
  RoutedContext(const RoutedContext&) = delete;
  RoutedContext& operator=(const RoutedContext&) = delete;
  ~RoutedContext() { drop_theirs(); }

  // The next provider's functions, while there is a context of theirs.
  [[nodiscard]] const auto& next() const { return next_provider->*Operation; }

  // Sets the route, unless `key` is null. The arguments are for making the next provider's context.
  [[nodiscard]] bool route(const Key* key, const OSSL_PARAM params[], auto... arguments) {
    if (key == nullptr) return theirs == nullptr || may_hand_on(params);
    if (!key->require_domain()) return false;
    if (key->curve() != nullptr) {
      drop_theirs();
      return true;
    }
    if (!may_hand_on(params)) return false;
    if (theirs == nullptr) {
      next_provider = &key->next();
      theirs = next().create(next_provider->context, arguments...);
    }
    return theirs != nullptr;
  }

  // The next provider would ignore a scheme, and use the standard one.
  [[nodiscard]] bool may_hand_on(const OSSL_PARAM params[]) const {
    const char* scheme = ours.scheme_name();
    return ParamReader{provider, params}.read(MESHCRYPT_PARAM_SCHEME, scheme) &&
           (strcasecmp(scheme, Ours::standard_scheme) == 0 ||
            provider.fail(Reason::missing_algorithm, "%.50s needs a curve that meshcrypt serves itself", scheme));
  }

  static int set_params(void* context, const OSSL_PARAM params[]) {
    auto& self = as<RoutedContext>(context);
    if (self.theirs == nullptr) return self.ours.set_params(params);
    return self.may_hand_on(params) ? self.next().set_params(self.theirs, params) : 0;
  }

  void drop_theirs() {
    if (theirs != nullptr) next().free(std::exchange(theirs, nullptr));
  }

  static void* duplicate(void* context) {
    const auto& source = as<RoutedContext>(context);
    Owned<RoutedContext> copy{create<RoutedContext>(source.provider, source.provider)};
    if (!copy) return nullptr;
    copy->next_provider = source.next_provider;
    if (source.theirs != nullptr) copy->theirs = source.next().dup(source.theirs);
    const bool routed_alike = (copy->theirs == nullptr) == (source.theirs == nullptr);
    return routed_alike && copy->ours.copy_from(source.ours) ? copy.release() : nullptr;
  }

  // Calls the next provider's function in that slot, or else our member function, which takes the same arguments.
  template <auto Theirs, auto Member, class Result, class... Arguments>
  static Result call(void* context, Arguments... arguments) {
    auto& self = as<RoutedContext>(context);
    if (self.theirs != nullptr) return (self.next().*Theirs)(self.theirs, arguments...);
    return (self.ours.*Member)(arguments...);
  }

  template <auto Theirs, const OSSL_PARAM* List>
  static const OSSL_PARAM* list(void* context, void* /*provider*/) {
    const auto* self = static_cast<const RoutedContext*>(context);
    if (self == nullptr || self->theirs == nullptr) return List;
    return (self->next().*Theirs)(self->theirs, self->next_provider->context);
  }

  const Provider& provider;
  Ours ours;
  const NextProvider* next_provider = nullptr;
  void* theirs = nullptr;
};

}  // namespace meshcrypt::ecdsa
