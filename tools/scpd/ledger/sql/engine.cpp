#include "tools/scpd/ledger/sql/engine.hpp"

#include <algorithm>

namespace meshcrypt::scpd {

std::unique_ptr<Engine> open_engine(const std::string& location, Opening how, const Fill& fill) {
  return (names_server(location) ? open_postgres : open_sqlite)(location, how, fill);
}

void check_location(const std::string& location) {
  if (names_server(location)) open_postgres(location, Opening::existing, {});
}

std::string placeholders(std::size_t rows, std::size_t columns) {
  std::string text;
  for (std::size_t i = 0; i < rows * columns; ++i) {
    text += i == 0 ? "($" : i % columns == 0 ? "), ($" : ", $";
    text += std::to_string(i + 1);
  }
  return text + ')';
}

void insert(Engine& engine, std::string_view table, std::span<const Row> rows, std::string_view on_conflict) {
  constexpr std::size_t most_rows = 32;  // and so the most statements that are prepared for a table
  while (!rows.empty()) {
    const std::size_t count = std::min(rows.size(), most_rows);
    Row values;
    for (const Row& row : rows.first(count)) values.insert(values.end(), row.begin(), row.end());
    std::string sql = "INSERT INTO ";
    sql.append(table).append(" VALUES ").append(placeholders(count, rows.front().size())).append(on_conflict);
    engine.query(sql, values);
    rows = rows.subspan(count);
  }
}

}  // namespace meshcrypt::scpd
