#include "tools/scpd/protocol/buffer.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr std::size_t block_step = 64;
constexpr std::size_t largest_spare = 10 << 10;

// AddressSanitizer can only see the misuse of a block that has really been freed.
#ifdef MESHCRYPT_NO_SPARE_BLOCKS
constexpr std::size_t most_spare_bytes = 0;
#else
constexpr std::size_t most_spare_bytes = 4 << 20;
#endif

struct Spare {
  Spare* next;
};

// It has no destructor, since a static object may give blocks back after its thread's own objects have gone.
thread_local struct {
  std::array<Spare*, largest_spare / block_step + 1> by_steps;
  std::size_t bytes;
  bool are_unwanted;
} spares;

std::size_t steps_in(std::size_t size) { return (std::max(size, sizeof(Spare)) + block_step - 1) / block_step; }

// Sizes come and go with the traffic, and those of the past must not keep the room.
void free_spares() {
  for (Spare*& first : spares.by_steps) {
    while (first) ::operator delete(std::exchange(first, first->next));
  }
  spares.bytes = 0;
}

}  // namespace

void* take_block(std::size_t size) {
  const std::size_t steps = steps_in(size);
  if (size > largest_spare) return ::operator new(size);
  if (Spare*& first = spares.by_steps[steps]; first) {
    spares.bytes -= steps * block_step;
    __builtin_prefetch(first->next, /*rw=*/1);
    return std::exchange(first, first->next);
  }
  if (spares.bytes > most_spare_bytes / 4 * 3) free_spares();
  return ::operator new(most_spare_bytes > 0 ? steps * block_step : size);
}

void keep_no_blocks() {
  spares.are_unwanted = true;
  free_spares();
}

void give_block(void* block, std::size_t size) noexcept {
  const std::size_t steps = steps_in(size);
  if (spares.are_unwanted || size > largest_spare || spares.bytes + steps * block_step > most_spare_bytes)
    return ::operator delete(block);
  spares.bytes += steps * block_step;
  spares.by_steps[steps] = new (block) Spare{spares.by_steps[steps]};
}

}  // namespace meshcrypt::scpd
