// The JSON fields and phrases that several commands share.
#pragma once

#include "tools/certgen/record.hpp"
#include "tools/certgen/report.hpp"

namespace meshcrypt::certgen {

// With a 0x, so that it can be pasted into --serial.
inline std::string shown_serial(const std::string& serial) { return "0x" + serial; }

Fields fields_of(const NodeEntry& entry);
// Of any certificate: a CA's, a node's, or one from elsewhere.
Fields fields_of(X509& certificate);
Fields fields_of(X509_REQ& request);
Fields fields_of(X509_CRL& crl);

// "2031-05-01T12:30:00Z (in 90 days)"
std::string time_with_distance(Time time, Time now);

}  // namespace meshcrypt::certgen
