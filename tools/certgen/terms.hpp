// Serial numbers, subjects and lifetimes as the user types them.
#pragma once

#include <string>
#include <string_view>

#include "tools/certgen/options.hpp"
#include "tools/common/pki/issue.hpp"

namespace meshcrypt::certgen {

using namespace tools;

using Serial = Handle<ASN1_INTEGER, ASN1_INTEGER_free>;

// Decimal, or hexadecimal if it has a 0x, colons or a digit above 9. Null for empty text.
Serial parse_serial(std::string_view text);

// "/O=Harbour/C=NO" or "O=Harbour, C=NO", where a backslash protects the next character. The result has exactly one
// common name, which is `name` unless the text gives another.
Subject parse_subject(std::string_view text, std::string_view name);

// The time at which a command signs. Throws if the clock has plainly not been set.
Time signing_time();

// The lifetime that `text` asks for, or `usual` if it is empty.
Duration parse_lifetime(const std::string& text, Duration usual, Time now);

// --backdate before now.
Time start_of_validity(const Options& options, Time now);

}  // namespace meshcrypt::certgen
