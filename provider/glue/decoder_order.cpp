#include "provider/glue/decoder_order.hpp"

#include <openssl/decoder.h>
#include <openssl/err.h>

#include "provider/glue/dispatch.hpp"

namespace meshcrypt {
namespace {

// Returns whether there are any to get ahead of: the default provider may be loaded later.
bool store_other_decoders(const Provider& provider) {
  bool found = false;
  const auto note = [](OSSL_DECODER* /*decoder*/, void* flag) { as<bool>(flag) = true; };
  ERR_set_mark();
  OSSL_DECODER_do_all_provided(provider.library(), note, &found);
  ERR_pop_to_mark();
  return found;
}

}  // namespace

DecoderOrder::DecoderOrder() {
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&mutex_, &attributes);
  pthread_mutexattr_destroy(&attributes);
}

DecoderOrder::Answer DecoderOrder::answer(const Provider& provider) {
  if (settled_.load(std::memory_order_acquire)) return Answer::for_good;
  // The store of an application with its own libcrypto is out of our reach. Its first search fills it.
  if (!provider.shares_libcrypto()) return settled_.exchange(true) ? Answer::for_good : Answer::for_once;

  // OpenSSL holds no lock while it asks. Other threads wait here, so only this one can find asking_ set.
  pthread_mutex_lock(&mutex_);
  const bool is_our_question = asking_;
  if (!is_our_question && !settled_) {
    asking_ = true;
    settled_ = store_other_decoders(provider);
    asking_ = false;
  }
  pthread_mutex_unlock(&mutex_);
  if (is_our_question) return Answer::nothing;
  return settled_ ? Answer::for_good : Answer::for_once;
}

}  // namespace meshcrypt
