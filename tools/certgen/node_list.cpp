#include "tools/certgen/node_list.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/columns.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

using namespace tools;

constexpr std::size_t max_list_bytes = 32 << 20;
constexpr std::size_t max_rows = 100'000;
constexpr std::size_t max_header_line = 50;
constexpr std::size_t max_header_bytes = 64 << 10;
constexpr std::size_t max_heading_bytes = 32;  // a longer one names no column of ours
constexpr std::size_t max_lines = 1'048'576;   // as many as a spreadsheet has
constexpr std::size_t max_columns = 16'384;    // likewise: some save all their empty cells

// RFC 4180, with any separator and spaces allowed round a quoted cell. Lines end in \n.
struct CsvReader {
  std::string_view rest;
  char separator;
  std::size_t line;  // on which the rest starts

  // Returns null, or else what is wrong. It does not throw, because the search for a header meets many bad rows.
  [[nodiscard]] const char* read_row(Cells& cells) {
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
      if (rest.front() == separator && parser.quoted == 0 && cells.size() >= max_columns)
        return "more than 16384 columns";
      line += rest.front() == '\n';
      ended = rest.front() == '\n' && parser.quoted == 0;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser, add_cell, nullptr, &cells) == 0 ? nullptr : "a quotation mark is never closed";
  }
};

// "Access Point", "access_point" and "access-point?" are one word.
std::string squeeze(std::string_view text) {
  std::string word = ascii_lowercase(text);
  std::erase_if(word, [](char c) { return std::string_view(" \t\n-_.?*:\xC2\xA0").find(c) != std::string_view::npos; });
  return word;
}

struct Column {
  std::string_view headings;
  std::string NodeOptions::* text;  // null for the role
};
constexpr std::array<Column, 10> known_columns{{{"name nodename", &NodeOptions::name},
                                                {"account accountname", &NodeOptions::account},
                                                {"ip address ipaddress meshaddress", &NodeOptions::ip},
                                                {"secondaddress", &NodeOptions::second_ip},
                                                {"subnet subnets", &NodeOptions::subnets},
                                                {"accesspoint role ap", nullptr},
                                                {"algorithm", &NodeOptions::algorithm},
                                                {"lifetime", &NodeOptions::lifetime},
                                                {"subject", &NodeOptions::subject},
                                                {"csr", &NodeOptions::csr}}};

const Column* find_column(std::string_view heading) {
  if (heading.empty() || heading.size() > max_heading_bytes) return nullptr;
  const std::string word = squeeze(heading);
  for (const Column& column : known_columns) {
    if (is_one_of(word, column.headings)) return &column;
  }
  return nullptr;
}

// What people and databases put in a cell that has no value.
bool is_placeholder(std::string_view cell) { return is_one_of(cell, "- -- \u2013 \u2014 ? n/a N/A NULL"); }

// Spreadsheets write TRUE and FALSE in their user's language.
bool parse_role(const std::string& cell) {
  const std::string word = squeeze(cell);
  if (is_one_of(word, "yes y true t 1 x accesspoint ap wahr vrai verdadero vero waar")) return true;
  if (is_placeholder(cell) || is_one_of(word, "no n false f 0 node falsch faux falso onwaar")) return false;
  throw Error(in_quotes(cell) + " does not say whether this is an access point; write yes or no");
}

// How many different known columns a row names, or 0 if the name is not among them.
std::size_t header_score(CsvReader reader) {
  std::array<bool, known_columns.size()> seen{};
  Cells cells;
  if (reader.read_row(cells) != nullptr) return 0;  // a title, or the wrong separator
  for (const std::string& cell : cells) {
    if (const Column* column = find_column(cell)) seen.at(column - known_columns.data()) = true;
  }
  return seen[0] ? std::count(seen.begin(), seen.end(), true) : 0;
}

// The header is the first of the rows that name the most columns, and that also decides the separator.
CsvReader find_header(std::string_view text, const std::string& path) {
  CsvReader best{text, ',', 1};
  std::size_t best_score = 0;
  for (std::size_t line = 1; line <= max_header_line && !text.empty(); ++line) {
    for (const char separator : {',', ';', '\t', '|'}) {
      const std::size_t score = header_score({text.substr(0, max_header_bytes), separator, line});
      if (score > best_score) {
        best = {text, separator, line};
        best_score = score;
      }
    }
    take_line(text);
  }
  if (best_score > 0) return best;
  throw Error(input_name(path) + " has no header row with a column called name in its first " +
              std::to_string(max_header_line) + " lines; a header is like: name,account,ip,access-point");
}

std::string read_text(const std::string& path, const Warn& warn) {
  std::string text = decode_text(read_input(path, max_list_bytes), input_name(path));
  if (text.starts_with("PK\3\4") || text.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(input_name(path) + " is a workbook; save it as CSV");
  }
  if (utf8_length(text)) return text;
  warn(input_name(path) + " is not UTF-8 and was read as Windows-1252; check the names with accents");
  return from_windows_1252(text, input_name(path));
}

// Null for a column that is ignored.
std::vector<const Column*> read_header(const Cells& headings, const Warn& warn) {
  std::vector<const Column*> columns;
  std::vector<std::string> ignored;
  for (const std::string& heading : headings) {
    const Column* column = find_column(heading);
    if (column == nullptr && !heading.empty()) ignored.push_back(in_quotes(heading));
    if (column != nullptr && std::count(columns.begin(), columns.end(), column) != 0) {
      throw Error("the column " + in_quotes(heading) + " repeats an earlier one; delete or rename one of them");
    }
    columns.push_back(column);
  }
  if (!ignored.empty()) warn("ignoring these columns of the list: " + first_few(ignored, ", "));
  return columns;
}

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view decimal_digits = "0123456789";

bool is_filled(const std::string& cell) { return cell.find_first_not_of("-=+:|` ") != npos; }

// "Total", "Grand total: 3", "3 nodes", "(3 rows)". Not "sum1" or "Total Eclipse".
bool is_total(std::string_view cell) {
  const std::string lower = ascii_lowercase(cell);
  bool has_word = false;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" :=(),."));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    if (word.find_first_not_of(decimal_digits) == npos) continue;
    if (!is_one_of(word, "total totals subtotal grand sum count nodes rows records gesamt summe totale totaal")) {
      return false;
    }
    has_word = true;
  }
  return has_word;
}

// "#N/A" and the like, which a spreadsheet saves for a formula that failed.
bool is_formula_error(std::string_view cell) {
  return is_one_of(cell, "#N/A #REF! #VALUE! #NAME? #DIV/0! #NULL! #NUM! #SPILL! #ERROR!");
}

enum class RowKind {
  blank,    // also a rule of dashes, or Markdown's fence
  comment,  // "# spare", but not "#12"
  remark,   // "Total: 3" or "Exported: 1 May", which could also be an odd name
  node,
};

// Tells the nodes from what people and programs put among and below them. Takes the rows below the header, in order.
class RowSorter {
 public:
  RowKind sort(const Cells& cells) {
    const auto first = std::ranges::find_if(cells, is_filled);
    if (first == cells.end()) {
      after_gap_ = has_nodes_;
      return RowKind::blank;
    }
    if (first == cells.begin() && first->starts_with('#') && first->find_first_of(decimal_digits) != 1 &&
        !is_formula_error(*first)) {
      return RowKind::comment;
    }

    const auto is_sum = [](const std::string& cell) { return cell.find_first_not_of(decimal_digits) == npos; };
    if (is_total(*first) && std::all_of(first + 1, cells.end(), is_sum)) return RowKind::remark;

    const bool alone = std::none_of(first + 1, cells.end(), is_filled);
    const bool is_labelled = first->ends_with(':') || first->find(": ") != npos;
    // Three words or more, set apart from a table in which no other name stands alone.
    const bool is_sentence = after_gap_ && !has_lone_names_ && std::ranges::count(*first, ' ') >= 2;
    if (alone && (is_labelled || is_sentence)) return RowKind::remark;

    after_gap_ = false;
    has_nodes_ = true;
    has_lone_names_ |= alone;
    return RowKind::node;
  }

 private:
  bool after_gap_ = false;
  bool has_nodes_ = false;
  bool has_lone_names_ = false;
};

NodeOptions read_node(const Cells& cells, const std::vector<const Column*>& columns, NodeOptions node) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string& cell = cells[i];
    if (cell.empty()) continue;
    if (i >= columns.size()) {
      throw Error(in_quotes(cell) + " is beyond the last column; put a value with a separator in quotation marks");
    }
    if (columns[i] == nullptr) continue;
    if (is_formula_error(cell)) throw Error(in_quotes(cell) + " is a spreadsheet's error, not a value");
    if (columns[i]->text == nullptr) {
      node.access_point = parse_role(cell);
    } else if (!is_placeholder(cell)) {
      // Undoes csv_field(), so that the output of `list --csv` can be read back.
      const bool guarded = cell.starts_with('\'') && cell.find_first_of("=+-@") == 1;
      node.*columns[i]->text = cell.substr(guarded ? 1 : 0);
    }
  }
  return node;
}

}  // namespace

std::vector<NodeRow> read_node_list(const std::string& path, const NodeOptions& defaults, const Warn& warn) {
  const std::string text = read_text(path, warn);
  const std::string file = input_name(path);
  Cells headings;
  std::vector<const Column*> columns;
  RowSorter sorter;
  std::vector<NodeRow> rows;
  std::vector<std::string> first_skips;
  std::size_t skips = 0;
  std::string first_remark;
  bool has_node_below_remark = false;

  const auto add_row = [&](const Cells& cells, const std::string& place) {
    if (headings.empty()) {
      headings = cells;
      columns = read_header(headings, warn);
    }
    const RowKind kind = cells == headings ? RowKind::blank : sorter.sort(cells);
    if (kind == RowKind::node) {
      if (rows.size() == max_rows) throw Error(fmt::format("a list has at most {} nodes; split it", max_rows));
      NodeOptions node = read_node(cells, columns, defaults);
      if (!node.csr.empty()) node.csr = path_from(parent_folder(path), node.csr);
      rows.push_back({place, std::move(node)});
      has_node_below_remark = !first_remark.empty();
    } else if (kind != RowKind::blank) {
      const std::string what = place + in_quotes(*std::ranges::find_if_not(cells, &std::string::empty));
      if (kind == RowKind::remark && first_remark.empty()) first_remark = what;
      if (++skips <= max_cases_shown) first_skips.push_back(what);
    }
  };
  for (CsvReader reader = find_header(text, path); !reader.rest.empty();) {
    const std::string place = fmt::format("{} line {}: ", file, reader.line);
    try {
      if (reader.line > max_lines) throw Error(fmt::format("a list has at most {} lines; split it", max_lines));
      Cells cells;
      if (const char* fault = reader.read_row(cells)) throw Error(fault);
      add_row(cells, place);
    } catch (const Error& error) {
      throw Error(place + error.what());
    }
  }

  // A remark below the last node is a footer. Higher up it may as well be a node, or head a group with other settings.
  if (has_node_below_remark) {
    throw Error(first_remark + " reads as a total or a note, but nodes follow it; delete the row or start it with " +
                "#, or, if it is a node, fill in its account");
  }
  for (const std::string& what : first_skips) warn(what + " was skipped as a total or a note");
  if (skips > max_cases_shown) warn(fmt::format("and so were {} more", skips - max_cases_shown));
  if (rows.empty()) throw Error(file + " has no nodes under its header");
  return rows;
}

}  // namespace meshcrypt::certgen
