#include "tools/scpd/ledger/copy.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "tools/common/error.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"

namespace meshcrypt::scpd {
namespace {

struct CopiedTable {
  const char* name;
  const char* key;  // its first columns
};

// Each comes after those that it refers to. Only `moved` is left behind.
constexpr auto copied_tables = std::to_array<CopiedTable>({{"secrets", "number"},
                                                           {"issuers", "id"},
                                                           {"tickets", "id"},
                                                           {"accounts", "name"},
                                                           {"bookings", "number"},
                                                           {"evidence", "booking"},
                                                           {"entries", "booking, line"},
                                                           {"crls", "ca"},
                                                           {"sightings", "address"},
                                                           {"members", "address"},
                                                           {"renewals", "address"},
                                                           {"revision", "value"},
                                                           {"presences", "address"},
                                                           {"unopened", "account"},
                                                           {"payments", "booking"},
                                                           {"closings", "ending"}});

// The rows that follow `previous` in the order of the key, so that a ledger may be larger than memory.
std::vector<Row> next_page(Engine& engine, const CopiedTable& table, const std::vector<Row>& previous) {
  const std::string key = table.key;
  std::string sql = std::string{"SELECT * FROM "} + table.name;
  Row after;
  if (!previous.empty()) {
    after.assign(previous.back().begin(), previous.back().begin() + std::ranges::count(key, ',') + 1);
    sql += " WHERE (" + key + ") > " + placeholders(1, after.size());
  }
  return engine.query(sql + " ORDER BY " + key + " LIMIT 512", after);
}

void copy_table(Engine& from, Engine& to, const CopiedTable& table) {
  for (auto page = next_page(from, table, {}); !page.empty(); page = next_page(from, table, page)) {
    insert(to, table.name, page);
  }
}

// Returns the number of rows.
std::uint64_t compare_table(Engine& from, Engine& to, const CopiedTable& table) {
  std::uint64_t count = 0;
  std::vector<Row> page;
  do {
    const auto copied = next_page(to, table, page);
    page = next_page(from, table, page);
    if (copied != page) throw tools::Error(std::string{"the copy of the ledger differs in its "} + table.name);
    count += page.size();
  } while (!page.empty());
  return count;
}

CopySize copy_ledger(Engine& from, const std::string& destination) {
  std::map<std::string_view, std::uint64_t> rows;
  open_engine(destination, Opening::create, [&](Engine& to) {
    for (const CopiedTable& table : copied_tables) copy_table(from, to, table);
    for (const CopiedTable& table : copied_tables) rows[table.name] = compare_table(from, to, table);
  });
  return {rows["accounts"], rows["bookings"], rows["tickets"]};
}

}  // namespace

CopySize back_up_ledger(const std::string& from, const std::string& to) {
  const auto original = open_engine(from, Opening::existing, {});
  CopySize size;
  original->transaction(Access::read, [&] { size = copy_ledger(*original, to); });
  return size;
}

CopySize move_ledger(const std::string& from, const std::string& to) {
  const auto original = open_engine(from, Opening::existing, {});
  std::optional<CopySize> size;
  try {
    original->transaction(Access::long_write, [&] {
      if (!original->query("SELECT * FROM moved", {}).empty()) throw tools::Error("the ledger has already been moved");
      original->query("INSERT INTO moved SELECT coalesce(max(number), 0) FROM bookings", {});
      size = copy_ledger(*original, to);
    });
  } catch (const tools::Error& error) {
    if (!size) throw;
    throw tools::Error(
        std::string{"the copy is whole, but the original could not be closed and may take more bookings: "} +
        error.what());
  }
  return *size;
}

}  // namespace meshcrypt::scpd
