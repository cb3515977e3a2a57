#pragma once

#include "tools/scpd/control/path.hpp"
#include "tools/scpd/control/status.hpp"

namespace meshcrypt::scpd {

// Makes and checks signatures on one thread, and times them for the status.
class Notary {
 public:
  Notary(const std::shared_ptr<KeyRing>& keys, Stopwatch stopwatch, SignatureTimes& times)
      : keys_(keys), stopwatch_(stopwatch), times_(times) {}

  template <class Body>
  Signed<Body> sign(Signer& key, Body body) {
    return timed(times_.sign, [&] { return scpd::sign(key, std::move(body)); });
  }
  template <class Body>
  [[nodiscard]] bool verify(Verifier& key, const Signed<Body>& message) {
    return timed(times_.verify, [&] { return scpd::verify(key, message); });
  }
  template <class Body>
  [[nodiscard]] bool verify(const KnownTicket& signer, const Signed<Body>& message) {
    return keys_->verify(signer.id, signer.key, [&](Verifier& key) { return verify(key, message); });
  }

 private:
  template <class Work>
  std::invoke_result_t<Work> timed(Timing& timing, Work work) {
    const auto start = stopwatch_();
    auto result = work();
    ++timing.count;
    timing.total += stopwatch_() - start;
    return result;
  }

  const std::shared_ptr<KeyRing>& keys_;
  Stopwatch stopwatch_;
  SignatureTimes& times_;
};

}  // namespace meshcrypt::scpd
