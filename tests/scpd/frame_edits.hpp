// Changes to a message that leave it well formed, for the packet and document fuzzers.
#pragma once

#include <utility>

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// Calls visit() on every part of a value, and then on the value itself. A ticket is one part: only the operator, who is
// trusted, can sign one.
template <class T>
void each_part(T& value, const auto& visit) {
  if constexpr (Structure<T> && !std::same_as<T, Signed<Ticket>>) {
    std::apply([&](auto&... field) { (each_part(field, visit), ...); }, T::fields(value));
  } else if constexpr (requires { value.index(); }) {
    std::visit([&](auto& chosen) { each_part(chosen, visit); }, value);
  } else if constexpr (requires { value.has_value(); }) {
    if (value) each_part(*value, visit);
  } else if constexpr (!ByteString<T> && requires { value.clear(); }) {
    for (auto& item : value) each_part(item, visit);
  }
  visit(value);
}

struct Edit {
  std::uint8_t part = 0;  // counted in the order of each_part(), among those that change() takes
  std::uint8_t at = 0;
  std::uint8_t bits = 0;
  static auto fields(auto& m) { return std::tie(m.part, m.at, m.bits); }

  void apply(auto& message) const {
    // Each visitor costs seconds to compile, so one both counts the parts and changes the chosen one.
    std::size_t parts = 0;
    std::optional<std::size_t> chosen;
    const auto visit = [&](auto& value) {
      if constexpr (requires { change(value); }) {
        if (parts++ == chosen) change(value);
      }
    };
    each_part(message, visit);
    if (parts == 0) return;
    chosen = part % std::exchange(parts, 0);
    each_part(message, visit);
  }

  template <std::unsigned_integral T>
  void change(T& number) const {
    number = static_cast<T>(number ^ std::uint64_t{bits} << 8 * (at % sizeof(T)));
  }
  void change(Time& time) const {
    time = Time{Duration{time.time_since_epoch().count() ^ std::int64_t{bits} << at % 54}};  // stays below 2^62
  }
  template <std::size_t N>
  void change(std::array<std::uint8_t, N>& name) const {
    name[at % N] ^= bits;
  }
  void change(Signed<Ticket>& ticket) const { change(ticket.body.order_limit); }
  void change(Bytes& bytes) const {
    if (bits == 0 || bytes.empty()) return bytes.resize(at * at / 32);  // up to well past the MTU
    bytes[at % bytes.size()] ^= bits;
  }
  // Up to a little past their limit.
  void change(Extensions& extensions) const { extensions.entries.push_back({bits, Bytes(std::size_t{2} * at)}); }
  // Takes an item out, or repeats one somewhere.
  template <class T>
  void change(std::vector<T>& items) const {
    if (items.empty()) return items.resize(1);
    const auto chosen = items.begin() + at % std::ssize(items);
    if (bits == 0) {
      items.erase(chosen);
    } else {
      items.insert(items.begin() + bits % (std::ssize(items) + 1), T{*chosen});
    }
  }
};

// Reads edits for as long as there are whole ones, up to a limit.
inline void apply_edits(Reader& in, auto& message) {
  constexpr int max_edits = 8;
  Edit edit;
  for (int i = 0; i < max_edits && in.rest().size() >= 3 && in.get(edit); ++i) edit.apply(message);
}

// For a fuzzer whose input is edits. The command line overrides them.
inline void add_default_flags(int* count, char*** arguments) {
  static std::string flags[]{
      // The nodes keep state, which would set off a search of the whole heap after most inputs. There is one at exit.
      "-detect_leaks=0",
      // Weighing the inputs by their rare features would take longer than running them.
      "-entropic=0",
      // Room for several edits from the start.
      "-len_control=0",
      "-max_len=80",
  };
  static std::vector<char*> extended(*arguments, *arguments + *count + 1);
  for (std::string& flag : flags) extended.insert(extended.begin() + 1, flag.data());
  *count += std::size(flags);
  *arguments = extended.data();
}

}  // namespace meshcrypt::scpd
