#include "tools/certgen/csv_reader.hpp"

#include <csv.h>

#include <memory>

#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {

const char* CsvReader::read_row(Cells& cells) {
  constexpr std::size_t max_columns = 16'384;  // as many as a spreadsheet has: some save all their empty cells
  const auto add_cell = [](void* text, std::size_t size, void* row) {
    static_cast<Cells*>(row)->emplace_back(trim({static_cast<const char*>(text), size}));
  };
  cells.clear();
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner{&parser, csv_free};
  csv_set_delim(&parser, separator);

  for (bool ended = false; !ended && !rest.empty(); rest.remove_prefix(1)) {
    // Only a cell that starts with a quotation mark is read strictly: in any other, one is just a character.
    csv_set_opts(&parser, parser.quoted != 0 ? CSV_STRICT : 0);
    if (csv_parse(&parser, &rest.front(), 1, add_cell, nullptr, &cells) != 1) {
      return "text follows a closing quotation mark";
    }
    if (cells.size() > max_columns) return "more than 16384 columns";
    line += rest.front() == '\n';
    ended = rest.front() == '\n' && parser.quoted == 0;
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  return csv_fini(&parser, add_cell, nullptr, &cells) == 0 ? nullptr : "a quotation mark is never closed";
}

}  // namespace meshcrypt::certgen
