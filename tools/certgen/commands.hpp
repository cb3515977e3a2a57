// One function for each subcommand. Each fills in the report, or throws Error.
#pragma once

#include "tools/certgen/options.hpp"

namespace meshcrypt::certgen {

void run_ca(const Options& options, Report& report);
void run_request(const Options& options, Report& report);
void run_node(const Options& options, Report& report);
void run_renew(const Options& options, Report& report);
void run_revoke(const Options& options, Report& report);
void run_crl(const Options& options, Report& report);
void run_list(const Options& options, Report& report);
void run_show(const Options& options, Report& report);
void run_verify(const Options& options, Report& report);

}  // namespace meshcrypt::certgen
