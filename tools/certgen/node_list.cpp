#include "tools/certgen/node_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tools/certgen/few_cases.hpp"
#include "tools/certgen/list_rows.hpp"
#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/columns.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {
namespace {

constexpr std::size_t max_list_bytes = 32 << 20;
constexpr std::size_t max_rows = 100'000;
constexpr std::size_t max_header_line = 50;
constexpr std::size_t max_header_bytes = 64 << 10;
constexpr std::size_t max_heading_bytes = 32;  // a longer one names no column of ours
constexpr std::size_t max_lines = 1'048'576;   // as many as a spreadsheet has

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
constexpr std::array<Column, 8> known_columns{{{"name nodename", &NodeOptions::name},
                                               {"account accountname", &NodeOptions::account},
                                               {"ip address ipaddress meshaddress", &NodeOptions::ip},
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
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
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
  FewCases ignored;
  for (const std::string& heading : headings) {
    const Column* column = find_column(heading);
    if (column == nullptr && !heading.empty()) ignored.add(in_quotes(heading));
    if (column != nullptr && std::count(columns.begin(), columns.end(), column) != 0) {
      throw Error("the column " + in_quotes(heading) + " repeats an earlier one; delete or rename one of them");
    }
    columns.push_back(column);
  }
  if (!ignored.empty()) warn("ignoring these columns of the list: " + ignored.joined(", "));
  return columns;
}

NodeOptions read_row(const Cells& cells, const std::vector<const Column*>& columns, NodeOptions node) {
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

// Gathers the nodes from a list's rows, the header first.
class Gatherer {
 public:
  Gatherer(const std::string& path, const NodeOptions& defaults, const Warn& warn)
      : file_(input_name(path)), folder_(parent_folder(path)), defaults_(defaults), warn_(warn) {}

  [[nodiscard]] std::string place(std::size_t line) const { return fmt::format("{} line {}: ", file_, line); }

  void add(const Cells& cells, std::size_t line) {
    if (headings_.empty()) {
      headings_ = cells;
      columns_ = read_header(headings_, warn_);
    }
    if (cells == headings_) return;
    const RowKind kind = sorter_.sort(cells);
    if (kind == RowKind::blank) return;
    if (kind == RowKind::node) return add_node(cells, line);
    const std::string what = place(line) + in_quotes(*std::ranges::find_if_not(cells, &std::string::empty));
    if (kind == RowKind::remark && first_remark_.empty()) first_remark_ = what;
    skips_.add(what);
  }

  // A remark below the last node is a footer. Higher up it may as well be a node, or head a group with other settings.
  std::vector<NodeRow> finish() {
    if (has_node_below_remark_) {
      throw Error(first_remark_ + " reads as a total or a note, but nodes follow it; delete the row or start it with " +
                  "#, or, if it is a node, fill in its account");
    }
    for (const std::string& what : skips_.shown()) warn_(what + " was skipped as a total or a note");
    if (skips_.not_shown() != 0) warn_("and so were " + std::to_string(skips_.not_shown()) + " more");
    if (rows_.empty()) throw Error(file_ + " has no nodes under its header");
    return std::move(rows_);
  }

 private:
  void add_node(const Cells& cells, std::size_t line) {
    if (rows_.size() == max_rows) throw Error(fmt::format("a list has at most {} nodes; split it", max_rows));
    NodeOptions node = read_row(cells, columns_, defaults_);
    if (!node.csr.empty()) node.csr = path_from(folder_, node.csr);
    rows_.push_back({place(line), std::move(node)});
    has_node_below_remark_ = !first_remark_.empty();
  }

  std::string file_;
  std::string folder_;
  const NodeOptions& defaults_;
  const Warn& warn_;
  Cells headings_;
  std::vector<const Column*> columns_;
  RowSorter sorter_;
  std::vector<NodeRow> rows_;
  std::string first_remark_;
  bool has_node_below_remark_ = false;
  FewCases skips_;
};

}  // namespace

std::vector<NodeRow> read_node_list(const std::string& path, const NodeOptions& defaults, const Warn& warn) {
  const std::string text = read_text(path, warn);
  Gatherer gatherer{path, defaults, warn};
  for (CsvReader reader = find_header(text, path); !reader.rest.empty();) {
    const std::size_t line = reader.line;
    try {
      if (line > max_lines) throw Error(fmt::format("a list has at most {} lines; split it", max_lines));
      Cells cells;
      if (const char* fault = reader.read_row(cells)) throw Error(fault);
      gatherer.add(cells, line);
    } catch (const Error& error) {
      throw Error(gatherer.place(line) + error.what());
    }
  }
  return gatherer.finish();
}

}  // namespace meshcrypt::certgen
