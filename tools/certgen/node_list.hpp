// Reads a list of nodes as spreadsheets save it.
#pragma once

#include <string>
#include <vector>

#include "tools/certgen/options.hpp"
#include "tools/certgen/report.hpp"

namespace meshcrypt::certgen {

struct NodeRow {
  std::string place;  // "'nodes.csv' line 7: ", to put before a message
  NodeOptions node;
};

// A cell that is empty or missing takes its value from `defaults`. The list is never empty.
std::vector<NodeRow> read_node_list(const std::string& path, const NodeOptions& defaults, Report& report);

}  // namespace meshcrypt::certgen
