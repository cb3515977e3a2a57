// Invoices for people and for programs. Each is written piece by piece, since there may be thousands.
#pragma once

#include "tools/scpd/ledger/invoice.hpp"

namespace meshcrypt::scpd {

using TextSink = std::function<void(std::string_view)>;

// One document, with a page for each.
void write_invoices_as_html(const Invoices& invoices, const TextSink& out);
void write_invoices_as_csv(const Invoices& invoices, const TextSink& out);
void write_invoices_as_json(const Invoices& invoices, const TextSink& out);

}  // namespace meshcrypt::scpd
