// The ephemeral keys of one run of MQV. A function that returns false has raised an error.
#pragma once

#include "provider/ecdsa/evp/key.hpp"

namespace meshcrypt::ecdsa {

class EphemeralKeys {
 public:
  [[nodiscard]] bool is_empty() const { return !ours_ && !theirs_; }

  // Takes ours and the peer's, if the list has them.
  [[nodiscard]] bool set_params(const Key& key, const OSSL_PARAM params[]);

  // Gives our point if the list asks for it, after making a key if there is none.
  [[nodiscard]] bool get_params(const Key& key, OSSL_PARAM params[]);

  // Uses up our ephemeral key. The static keys are valid.
  [[nodiscard]] bool agree(const Key& key, const BasePoint& peer, bool one_pass, MutableBytes secret);

 private:
  struct Pair {
    ct::Secret<Scalar> scalar;
    AffinePoint point;
  };

  std::optional<Pair> ours_;
  std::optional<AffinePoint> theirs_;
};

}  // namespace meshcrypt::ecdsa
