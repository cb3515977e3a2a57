// All that an application can see of an EC key, for comparing ours with the default provider's.
#pragma once

#include <map>

#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {

using Description = std::map<std::string, std::string>;

// The encoding, or "refused".
std::string encoded(const Pkey& key, int selection, const char* output, const char* structure);

// Every gettable parameter, asked for alone, and every encoding.
Description describe(const Pkey& key);

// Tells a curve that we serve from one that we hand on, by an error that only our own code gives.
bool is_served(const Evp& evp, const Pkey& key);

}  // namespace meshcrypt::test
