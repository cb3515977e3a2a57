// Reads a list of nodes as spreadsheets save it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/certgen/options.hpp"

namespace meshcrypt::certgen {

struct NodeRow {
  std::string place;  // "'nodes.csv' line 7: ", to put before a message
  NodeOptions node;
};

using Warn = std::function<void(const std::string&)>;

// A cell that is empty or missing takes its value from `defaults`. The list is never empty.
std::vector<NodeRow> read_node_list(const std::string& path, const NodeOptions& defaults, const Warn& warn);

}  // namespace meshcrypt::certgen
