// The one encoding of every message and stored record (docs/scpd-protocol.md). A structure takes part by listing its
// members in `fields`; each value has exactly one encoding, so what was signed can be rebuilt from what was parsed.
#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <variant>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

template <class T>
concept Structure = requires(T& value) { T::fields(value); };

template <class T>
concept ByteString = std::same_as<T, Bytes> || std::same_as<T, ByteView> || std::same_as<T, std::string>;

// The kind byte of an alternative.
template <class T, class Variant>
inline constexpr std::uint8_t index_in = []<class... Each>(std::variant<Each...>*) {
  std::uint8_t index = 0;
  static_cast<void>(((std::same_as<T, Each> || (++index, false)) || ...));
  return index;
}(static_cast<Variant*>(nullptr));

// A Sink has push(), for a byte, and append().
template <class Sink>
class BasicWriter : public Sink {
 public:
  using Sink::append;
  using Sink::Sink;

  template <std::unsigned_integral T>
  void put(T value) {
    for (std::size_t i = sizeof(T); i-- > 0;) this->push(static_cast<std::uint8_t>(value >> (8 * i)));
  }
  void put(Time time) { put(static_cast<std::uint64_t>(time.time_since_epoch().count())); }
  template <std::size_t N>
  void put(const std::array<std::uint8_t, N>& value) {
    append(value);
  }
  template <ByteString T>
  void put(const T& value) {
    put_count<std::uint16_t>(value.size());
    append({reinterpret_cast<const std::uint8_t*>(value.data()), value.size()});
  }
  template <class T>
    requires(!ByteString<std::vector<T>>)
  void put(const std::vector<T>& items) {
    put_count<std::uint8_t>(items.size());
    for (const T& item : items) put(item);
  }
  template <class... T>
  void put(const std::variant<T...>& choice) {
    put_count<std::uint8_t>(choice.index());
    std::visit([this](const auto& value) { this->put(value); }, choice);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <Structure T>
  void put(const T& value) {
    std::apply([&](const auto&... field) { (this->put(field), ...); }, T::fields(value));
  }

 private:
  template <class Count>
  void put_count(std::size_t count) {
    if (count > std::numeric_limits<Count>::max()) throw std::length_error("a field is too long to encode");
    put(static_cast<Count>(count));
  }
};

class GrowingSink {
 public:
  explicit GrowingSink(std::size_t capacity = 256) { bytes_.reserve(capacity); }

  void push(std::uint8_t byte) { bytes_.push_back(byte); }
  void append(ByteView bytes);
  [[nodiscard]] Bytes take() { return std::move(bytes_); }

 private:
  Bytes bytes_;
};
using Writer = BasicWriter<GrowingSink>;

// Fills memory that is large enough. Bytes that already lie in their place are left there.
class InPlaceSink {
 public:
  explicit InPlaceSink(std::span<std::uint8_t> memory) : rest_(memory) {}

  void push(std::uint8_t byte) { take(1).front() = byte; }
  void append(ByteView bytes) {
    const auto place = take(bytes.size());
    if (place.data() != bytes.data()) copy_bytes(bytes, place.data());
  }

 private:
  std::span<std::uint8_t> take(std::size_t size) {
    if (size > rest_.size()) throw std::length_error("no room to encode");
    return std::exchange(rest_, rest_.subspan(size)).first(size);
  }

  std::span<std::uint8_t> rest_;
};
using InPlaceWriter = BasicWriter<InPlaceSink>;

class Reader {
 public:
  explicit Reader(ByteView bytes) : rest_(bytes) {}

  template <std::unsigned_integral T>
  [[nodiscard]] bool get(T& value) {
    std::uint64_t wide = 0;
    if (!get_integer<sizeof(T)>(wide) || wide > std::numeric_limits<T>::max()) return false;
    value = static_cast<T>(wide);
    return true;
  }
  // Times are below 2^62, so that sums and differences of them cannot overflow.
  [[nodiscard]] bool get(Time& time);
  template <std::size_t N>
  [[nodiscard]] bool get(std::array<std::uint8_t, N>& value) {
    const auto bytes = take(N);
    if (bytes) copy_bytes(bytes->first(N), value.data());
    return bytes.has_value();
  }
  // A ByteView is left pointing into what is being read.
  template <ByteString T>
  [[nodiscard]] bool get(T& value) {
    std::uint16_t size = 0;
    const auto bytes = get(size) ? take(size) : std::nullopt;
    if (bytes) value = T(bytes->begin(), bytes->end());
    return bytes.has_value();
  }
  template <class T>
    requires(!ByteString<std::vector<T>>)
  [[nodiscard]] bool get(std::vector<T>& items) {
    std::uint8_t count = 0;
    if (!get(count)) return false;
    while (items.size() < count) {
      if (!get(items.emplace_back())) return false;
    }
    return true;
  }
  template <class... T>
  [[nodiscard]] bool get(std::variant<T...>& choice) {
    std::uint8_t kind = 0;
    std::size_t index = 0;
    return get(kind) && ((index++ == kind && get(choice.template emplace<T>())) || ...);
  }
  template <class T>
  [[nodiscard]] bool get(std::optional<T>& value) {
    bool is_there = false;
    return get(is_there) && (!is_there || get(value.emplace(T{})));
  }
  template <Structure T>
  [[nodiscard]] bool get(T& value) {
    const std::size_t before = rest_.size();
    if (!std::apply([&](auto&... field) { return (this->get(field) && ...); }, T::fields(value))) return false;
    if constexpr (requires { T::max_size; }) return before - rest_.size() <= T::max_size;
    return true;
  }

  [[nodiscard]] std::optional<ByteView> take(std::size_t size) {
    if (size > rest_.size()) return std::nullopt;
    return std::exchange(rest_, rest_.subspan(size)).first(size);
  }
  [[nodiscard]] ByteView rest() const { return rest_; }

 private:
  template <std::size_t size>
  bool get_integer(std::uint64_t& value) {
    if (rest_.size() < size) return false;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) value = value << 8 | rest_[i];
    rest_ = rest_.subspan(size);
    return true;
  }

  ByteView rest_;
};

template <class... T>
Bytes encode(const T&... values) {
  Writer out;
  (out.put(values), ...);
  return out.take();
}

// Trailing bytes are an error.
template <class T>
std::optional<T> decode(ByteView bytes) {
  Reader in{bytes};
  std::optional<T> value{std::in_place};
  if (!in.get(*value) || !in.rest().empty()) return std::nullopt;
  return value;
}

}  // namespace meshcrypt::scpd
