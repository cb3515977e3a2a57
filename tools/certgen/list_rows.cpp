#include "tools/certgen/list_rows.hpp"

#include <algorithm>

namespace meshcrypt::certgen {
namespace {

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

}  // namespace

bool is_formula_error(std::string_view cell) {
  return is_one_of(cell, "#N/A #REF! #VALUE! #NAME? #DIV/0! #NULL! #NUM! #SPILL! #ERROR!");
}

RowKind RowSorter::sort(const Cells& cells) {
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

}  // namespace meshcrypt::certgen
