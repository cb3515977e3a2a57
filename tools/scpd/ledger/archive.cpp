#include "tools/scpd/ledger/archive.hpp"

#include "tools/common/store/writing.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr tools::Schema archive_schema{.description = "an archive of scpd's ledger",
                                       .program = "scpd",
                                       .application_id = 0x73637041,  // "scpA"
                                       .version = 1,
                                       .is_live = false,
                                       .tables = R"(
  CREATE TABLE period (name BLOB NOT NULL) STRICT;
  CREATE TABLE claims (booking INTEGER PRIMARY KEY, claim BLOB NOT NULL) STRICT;
)"};

Bytes name_of_period(const LedgerId& ledger, const Closing& closing) { return encode(ledger, closing.until); }

// The period's claims that the ledger still has, as pages of rows of a booking and a claim. No transaction is needed,
// since nothing else changes them.
void each_page_of_claims(Ledger& ledger, const Closing& closing,
                         const std::function<void(const std::vector<Row>&)>& visit) {
  constexpr std::size_t page_size = 500;
  Row numbers;
  const auto flush = [&] {
    visit(query_in(ledger.engine(), "SELECT booking, claim FROM evidence WHERE length(claim) > 0 AND booking IN ",
                   std::exchange(numbers, {})));
  };
  ledger.each_bare_booking(closing.span(), std::nullopt, [&](const Booking& booking) {
    numbers.emplace_back(booking.number);
    if (numbers.size() == page_size) flush();
  });
  flush();
}

void write_archive(Ledger& ledger, const Closing& closing, const std::string& path) {
  if (!tools::file_exists(path)) tools::write_file({path, "", tools::Readers::owner});
  // One that was cut short has no tables, and is filled like a new one.
  tools::open_database(path, tools::IfAbsent::create, archive_schema, [&](SQLite::Database& database) {
    const auto bind = [](SQLite::Statement& statement, int index, const Bytes& bytes) {
      statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
    };
    SQLite::Statement name{database, "INSERT INTO period VALUES (?)"};
    bind(name, 1, name_of_period(ledger.id(), closing));
    name.exec();
    SQLite::Statement add{database, "INSERT INTO claims VALUES (?, ?)"};
    each_page_of_claims(ledger, closing, [&](const std::vector<Row>& page) {
      for (const Row& row : page) {
        add.bind(1, as<std::int64_t>(row[0]));
        bind(add, 2, as<Bytes>(row[1]));
        add.exec();
        add.reset();
      }
    });
  });
  tools::flush_folder(tools::parent_folder(path));
}

}  // namespace

Archive::Archive(const std::string& path)
    : database_(tools::open_database(path, tools::IfAbsent::refuse, archive_schema)) {
  tools::naming_file(path, [&] {
    period_ = to_bytes(database_.execAndGet("SELECT name FROM period").getString());
    lookup_.emplace(database_, "SELECT claim FROM claims WHERE booking = ?");
  });
}

bool Archive::is_of(const LedgerId& ledger, const Closing& closing) const {
  return period_ == name_of_period(ledger, closing);
}

Bytes Archive::claim(std::int64_t booking) {
  Bytes found;
  tools::naming_file(database_.getFilename(), [&] {
    lookup_->tryReset();
    lookup_->bind(1, booking);
    if (lookup_->executeStep()) found = to_bytes(lookup_->getColumn(0).getString());
  });
  return found;
}

std::uint64_t move_to_archive(Ledger& ledger, const Closing& closing, const std::string& path) {
  if (closing.archive.empty()) {
    write_archive(ledger, closing, path);
  } else if (!tools::file_exists(path)) {
    throw tools::Error("this period's evidence has already gone to " + tools::in_quotes(closing.archive));
  }
  Archive archive{path};
  if (!archive.is_of(ledger.id(), closing)) {
    throw tools::Error(tools::in_quotes(path) + " is the archive of another period; give a new file");
  }
  ledger.write([&] {
    ledger.engine().query("UPDATE closings SET archive = $1 WHERE ending = $2",
                          {tools::resolve_path(path), integer(closing.until)});
  });
  std::uint64_t count = 0;
  each_page_of_claims(ledger, closing, [&](const std::vector<Row>& page) {
    Row numbers;
    for (const Row& row : page) {
      if (archive.claim(as<std::int64_t>(row[0])) != as<Bytes>(row[1])) {
        throw tools::Error(tools::in_quotes(path) + " differs from the ledger, which keeps the rest of its evidence");
      }
      numbers.push_back(row[0]);
    }
    if (numbers.empty()) return;
    ledger.write([&] {
      query_in(ledger.engine(), "UPDATE evidence SET claim = substr(claim, 1, 0) WHERE booking IN ", numbers);
    });
    count += numbers.size();
  });
  return count;
}

}  // namespace meshcrypt::scpd
