// Puts our decoders ahead of the default provider's, so that we see each key first and can refuse it.
//
// OpenSSL 3.0 ignores properties when it picks a decoder. It stores each provider's decoders when it first needs them,
// and tries the last that it stored first. A provider that is listed first, as we must be, would never be asked. So
// before we hand ours over, we have OpenSSL store everybody else's.
#pragma once

#include <openssl/decoder.h>
#include <openssl/err.h>
#include <pthread.h>

#include <atomic>

#include "provider/glue/dispatch.hpp"
#include "provider/glue/provider.hpp"

namespace meshcrypt {

class DecoderOrder {
 public:
  enum class Answer {
    nothing,   // the question is our own
    for_once,  // the list, which OpenSSL must not store yet
    for_good,
  };

  DecoderOrder() {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&mutex_, &attributes);
    pthread_mutexattr_destroy(&attributes);
  }

  DecoderOrder(const DecoderOrder&) = delete;
  DecoderOrder& operator=(const DecoderOrder&) = delete;
  ~DecoderOrder() { pthread_mutex_destroy(&mutex_); }

  // What to say when OpenSSL asks for our decoders.
  Answer answer(const Provider& provider) {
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

 private:
  // Returns whether there are any to get ahead of: the default provider may be loaded later.
  static bool store_other_decoders(const Provider& provider) {
    bool found = false;
    const auto note = [](OSSL_DECODER* /*decoder*/, void* flag) { as<bool>(flag) = true; };
    ERR_set_mark();
    OSSL_DECODER_do_all_provided(provider.library(), note, &found);
    ERR_pop_to_mark();
    return found;
  }

  std::atomic<bool> settled_{false};
  pthread_mutex_t mutex_{};  // recursive
  bool asking_ = false;
};

}  // namespace meshcrypt
