// Tells the nodes of a list from what people and programs put among and below them.
#pragma once

#include "tools/certgen/csv_reader.hpp"

namespace meshcrypt::certgen {

enum class RowKind {
  blank,    // also a rule of dashes, or Markdown's fence
  comment,  // "# spare", but not "#12"
  remark,   // "Total: 3" or "Exported: 1 May", which could also be an odd name
  node,
};

// "#N/A" and the like, which a spreadsheet saves for a formula that failed.
bool is_formula_error(std::string_view cell);

// Takes the rows below the header, in order.
class RowSorter {
 public:
  RowKind sort(const Cells& cells);

 private:
  bool after_gap_ = false;
  bool has_nodes_ = false;
  bool has_lone_names_ = false;
};

}  // namespace meshcrypt::certgen
