#pragma once

#include <functional>

namespace meshcrypt::scpd {

// What a shell may lend a node.
class Threads {
 public:
  using Task = std::function<void(std::size_t task, std::size_t thread)>;

  virtual ~Threads() = default;
  // With the caller's, which is number 0.
  [[nodiscard]] virtual std::size_t count() const = 0;
  // Returns when all are done, and throws what any has thrown.
  virtual void run(std::size_t tasks, const Task& task) = 0;
};

}  // namespace meshcrypt::scpd
