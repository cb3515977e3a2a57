// A signature or key-exchange context, which the key given at its last initialisation routes either to our
// implementation or to the next provider's. The static functions have the types of OpenSSL's dispatch entries.
#pragma once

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
  [[nodiscard]] bool route(const Key* key, auto... arguments) {
    if (key == nullptr) return true;
    if (!key->require_domain()) return false;
    if (key->curve() != nullptr) {
      drop_theirs();
    } else if (theirs == nullptr) {
      next_provider = &key->next();
      theirs = next().create(next_provider->context, arguments...);
    }
    return key->curve() != nullptr || theirs != nullptr;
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
