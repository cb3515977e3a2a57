// The files that a revoked node leaves in the way of the next node of its name.
#pragma once

#include "tools/certgen/authority.hpp"

namespace meshcrypt::certgen {

// Has the workspace move the old certificate and key aside, and returns their new paths. Any other file stays, for
// Batch::check() to refuse. `request_key` is null if the order's key is made here.
std::vector<std::string> move_old_files_aside(Workspace& workspace, const Batch::Order& order, const Options& options,
                                              const EVP_PKEY* request_key);

}  // namespace meshcrypt::certgen
