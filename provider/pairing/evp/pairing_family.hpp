// What the algorithms on BLS12-381 share in one provider instance. It offers the sum of points itself.
#pragma once

#include "provider/glue/family.hpp"
#include "provider/glue/message_buffer.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/pairing/curve.hpp"
#include "provider/pairing/expander.hpp"

namespace meshcrypt::pairing {

// The most points in a sum, and the most signers in an aggregate.
inline constexpr std::size_t max_signers = 4096;

using TextExpander = Expander<MessageDigest>;

class PairingFamily final : public Family {
 public:
  PairingFamily(Provider& provider, const Arithmetic& arithmetic) : Family(provider, this), arithmetic_(arithmetic) {}
  ~PairingFamily() { delete curve_.load(); }

  bool offer(AlgorithmLists& lists) override;

  // Made on first use. Null, with an error raised, if memory runs out.
  [[nodiscard]] const Curve* curve() const;

 private:
  const Arithmetic& arithmetic_;
  mutable std::atomic<Curve*> curve_{};
};

// Replaces `list` with the octet strings of that name, end to end, if there are any. A command line gives one for each
// option, and none may be lost. Raises an error if it returns false.
[[nodiscard]] bool read_list(const Provider& provider, const OSSL_PARAM params[], const char* name,
                             std::size_t max_size, MessageBuffer& list);

}  // namespace meshcrypt::pairing
