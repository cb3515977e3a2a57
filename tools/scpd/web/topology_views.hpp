// The nodes and their links, for programs and as a picture.
#pragma once

#include "tools/scpd/ledger/overview.hpp"
#include "tools/scpd/web/html.hpp"
#include "tools/scpd/web/json.hpp"

namespace meshcrypt::scpd {

// What `scpd nodes` lists.
Json nodes_json(const Overview& overview);
// A NetworkGraph, which `scpd simulate --topology` can read.
Json netjson_of(const Overview& overview);

// "good", "fair" or "poor"
const char* quality_of(const Overview::Edge& edge);
// In SVG. Access points are on the left, and each node is one step to the right of its first hop.
Html map_of(const Overview& overview);

}  // namespace meshcrypt::scpd
