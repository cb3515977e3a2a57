// Puts our decoders ahead of the default provider's, so that we see each key first and can refuse it.
//
// OpenSSL 3.0 ignores properties when it picks a decoder. It stores each provider's decoders when it first needs them,
// and tries the last that it stored first. A provider that is listed first, as we must be, would never be asked. So
// before we hand ours over, we have OpenSSL store everybody else's.
#pragma once

#include <pthread.h>

#include <atomic>

#include "provider/glue/provider.hpp"

namespace meshcrypt {

class DecoderOrder {
 public:
  enum class Answer {
    nothing,   // the question is our own
    for_once,  // the list, which OpenSSL must not store yet
    for_good,
  };

  DecoderOrder();
  DecoderOrder(const DecoderOrder&) = delete;
  DecoderOrder& operator=(const DecoderOrder&) = delete;
  ~DecoderOrder() { pthread_mutex_destroy(&mutex_); }

  // What to say when OpenSSL asks for our decoders.
  Answer answer(const Provider& provider);

 private:
  std::atomic<bool> settled_{false};
  pthread_mutex_t mutex_{};  // recursive
  bool asking_ = false;
};

}  // namespace meshcrypt
