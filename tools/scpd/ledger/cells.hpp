// The ledger's values as cells of its tables, and back. A cell of the wrong type or shape throws BadRow.
#pragma once

#include "tools/common/error.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/format1.hpp"

namespace meshcrypt::scpd {

// A fault in what one booking needs, rather than in the database.
class BadRow : public tools::Error {
 public:
  using Error::Error;
};

inline Cell integer(std::uint64_t value) { return static_cast<std::int64_t>(value); }
inline Cell integer(Time time) { return time.time_since_epoch().count(); }

[[noreturn]] inline void throw_malformed() { throw BadRow("the ledger is damaged: a stored value is malformed"); }

template <class T>
const T& as(const Cell& cell) {
  if (!std::holds_alternative<T>(cell)) throw_malformed();
  return std::get<T>(cell);
}

template <class T>
T decoded(const Cell& cell) {
  auto value = decode<T>(as<Bytes>(cell));
  if (!value) throw_malformed();
  return std::move(*value);
}

inline std::uint64_t as_count(const Cell& cell) { return static_cast<std::uint64_t>(as<std::int64_t>(cell)); }
inline Time as_time(const Cell& cell) { return Time{Duration{as<std::int64_t>(cell)}}; }

inline std::uint8_t as_format(const Cell& cell) {
  if (as_count(cell) != version_of<format1::Claim> && as_count(cell) != protocol_version) throw_malformed();
  return static_cast<std::uint8_t>(as_count(cell));
}

// For a statement that ends in "IN ".
inline std::vector<Row> query_in(Engine& engine, const std::string& sql, const Row& values, const char* rest = "") {
  return values.empty() ? std::vector<Row>{} : engine.query(sql + placeholders(1, values.size()) + rest, values);
}

}  // namespace meshcrypt::scpd
