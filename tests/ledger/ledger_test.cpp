// The ledger in both engines, with a real server.
#include <atomic>
#include <future>

#include "tests/ledger/books_fixture.hpp"
#include "tools/common/store/files.hpp"
#include "tools/scpd/ledger/copy.hpp"

namespace meshcrypt::scpd {
namespace {

INSTANTIATE_TEST_SUITE_P(, Books, testing::Values("sqlite", "postgres"), [](const auto& each) { return each.param; });

TEST_P(Books, ClaimsFiledAtTwoAccessPointsAtOnceAreBookedOnce) {
  Ledger same{location, Opening::existing};
  Office second = workload.office(same);
  for (const Claim& claim : rising_claims(40)) {
    auto elsewhere = std::async(std::launch::async, [&] { workload.file(second, {&claim, 1}); });
    workload.file(office, {&claim, 1});
    elsewhere.get();
  }
  EXPECT_EQ(audited(location), 40 * Workload::step);
  EXPECT_EQ(ledger.account("0")->balance, Policy{}.opening_balance() - 40 * 200);
  EXPECT_EQ(same.account("1")->balance, Policy{}.opening_balance() + 40 * 30);
}

TEST_P(Books, ClaimRepeatedWithinOneCommitIsBookedOnce) {
  const std::uint64_t before = ledger.commits();
  const std::vector claims{workload.claim(0, 2), workload.claim(0, 2), workload.claim(0, 1), workload.claim(0, 5)};
  workload.file(office, claims);
  workload.file(office, claims);
  EXPECT_EQ(ledger.commits(), before + 1);
  EXPECT_EQ(audited(location), 5 * Workload::step);
  EXPECT_EQ(ledger.account("2")->relayed, 5 * Workload::step);
}

TEST_P(Books, LaterClaimsExtendOneBookingForFifteenMinutes) {
  const auto bytes_by_booking = [&] {
    std::vector<std::uint64_t> bytes;
    for (const Booking& booking : ledger.bookings_of(id_of(workload.claim(0, 1).order.body))) {
      Progress progress;
      progress.add(booking);
      bytes.push_back(progress.charged);
    }
    return bytes;
  };
  workload.file(office, std::vector{workload.claim(0, 1)});
  workload.wait(15min - 1s);
  workload.file(office, std::vector{workload.claim(0, 3)});
  EXPECT_EQ(bytes_by_booking(), std::vector{3 * Workload::step});
  EXPECT_EQ(audited(location), 3 * Workload::step);

  workload.wait(1s);
  workload.file(office, std::vector{workload.claim(0, 4)});
  workload.file(office, std::vector{workload.claim(0, 8)});
  EXPECT_EQ(bytes_by_booking(), (std::vector{3 * Workload::step, 5 * Workload::step}));
  EXPECT_EQ(audited(location), 8 * Workload::step);
  EXPECT_EQ(ledger.account("0")->balance, Policy{}.opening_balance() - 8 * 200);
}

// A day is too slow to file, so what its bookings take and what its claims leave behind are measured apart.
TEST_P(Books, PingEachSecondAddsAtMostAMegabyteADay) {
  constexpr Duration flow_life = Workload::flow_life;
  forbid_vacuum(location);
  const std::int64_t empty = size_on_disk(location);
  workload.ping_for(office, flow_life * (24h / flow_life + 1), flow_life / 2);
  const std::int64_t bookings = size_on_disk(location) - empty;

  // Claims that only extend bookings, counted once the pages have filled with dead rows.
  constexpr Duration pace = 500ms;
  constexpr Duration settling = 100 * pace;
  workload.ping_for(office, settling, pace);
  const std::int64_t settled = size_on_disk(location);
  workload.ping_for(office, flow_life - settling, pace);
  const std::int64_t claims =
      (size_on_disk(location) - settled) * (24h / limits::claim_delay) / ((flow_life - settling) / pace);

  EXPECT_GT(bookings, 0);
  EXPECT_LE(bookings + claims, 1'000'000) << claims << " of them for the claims";
  EXPECT_GT(audited(location), 0U);
}

TEST_P(Books, FailedTransactionLeavesNothing) {
  const auto before = ledger.accounts();
  EXPECT_FAILURE("would not fit", ledger.write([&] {
    ledger.post(credit_booking({}, "1", EntryKind::credit, 5, ""));
    ledger.post(credit_booking({}, "0", EntryKind::credit, std::numeric_limits<Money>::max(), ""));
  }));
  ledger.write([] {});
  EXPECT_EQ(ledger.accounts(), before);
}

TEST_P(Books, NamesStayTextAndSortByTheirBytes) {
  const std::vector<std::string> added{"Zo\u00eb", "a'); DROP TABLE entries; --", "b\\x00 $1", "\u00e9"};
  ledger.write([&] {
    for (const std::string& name : added) ledger.post(credit_booking({}, name, EntryKind::credit, -7, name));
  });
  std::vector<std::string> names;
  for (const Account& account : ledger.accounts()) {
    if (account.balance == -7) names.push_back(account.name);
  }
  EXPECT_EQ(names, added);
  names.clear();
  ledger.each_booking(added[1], [&](const Booking& booking) { names.push_back(booking.note); });
  EXPECT_EQ(names, std::vector{added[1]});
}

TEST_P(Books, MoveThereAndBackKeepsEverythingAndClosesTheOriginal) {
  // More than a page of bookings and of entries.
  std::vector<Claim> claims(120);
  for (std::uint32_t flow = 0; flow < claims.size(); ++flow) claims[flow] = workload.claim(flow, 1);
  workload.file(office, claims);
  const std::string there = new_location(other_engine());
  const std::string back = new_location(GetParam());
  EXPECT_EQ(move_ledger(location, there).bookings, 124U);
  EXPECT_EQ(move_ledger(there, back).tickets, 4U);
  Ledger returned{back, Opening::existing};
  EXPECT_EQ(returned.accounts(), ledger.accounts());

  const std::vector next{workload.claim(0, 2)};
  EXPECT_FAILURE("has been moved", workload.file(office, next));
  EXPECT_FAILURE("has been moved", office.review({}, workload.admission(), {}));
  EXPECT_FAILURE("already been moved", move_ledger(location, new_location("sqlite")));
  Office reopened = workload.office(returned);
  workload.file(reopened, next);
  EXPECT_EQ(audited(back), 121 * Workload::step);
}

TEST_P(Books, MoveOntoALedgerChangesNeither) {
  const std::string taken = new_location(other_engine());
  const auto accounts = Ledger{taken, Opening::or_create}.accounts();
  EXPECT_FAILURE(GetParam() == std::string_view{"sqlite"} ? "already holds" : "exists", move_ledger(location, taken));
  EXPECT_THROW(move_ledger(location, location), tools::Error);
  EXPECT_EQ(Ledger(taken, Opening::existing).accounts(), accounts);
  workload.file(office, rising_claims(1));
}

TEST_P(Books, BackupsMadeWhileBookingAreConsistent) {
  const auto claims = rising_claims(150);
  std::atomic<std::uint64_t> acknowledged = 0;
  auto booking = std::async(std::launch::async, [&] {
    for (const Claim& claim : claims) {
      workload.file(office, {&claim, 1});
      acknowledged += Workload::step;
    }
  });
  for (int i = 0; i < 4; ++i) {
    const std::uint64_t before = acknowledged;
    const std::string backup = new_location("sqlite");
    back_up_ledger(location, backup);
    EXPECT_FALSE(tools::file_exists(backup + "-wal"));
    EXPECT_GE(audited(backup), before);
  }
  booking.get();
}

TEST_P(Books, ReaderSeesOneMomentAndKeepsNoWriterWaiting) {
  Ledger reader{location, Opening::existing};
  reader.read([&] {
    const auto before = reader.accounts();
    workload.file(office, rising_claims(1));
    EXPECT_EQ(reader.accounts(), before);
  });
  EXPECT_EQ(reader.account("0")->sent, Workload::step);
}

TEST_P(Books, FailedBackupLeavesNoFile) {
  sql("DROP TABLE sightings");
  const std::string backup = new_location("sqlite");
  EXPECT_FAILURE("sightings", back_up_ledger(location, backup));
  EXPECT_FALSE(tools::file_exists(backup));
}

TEST(Postgres, CopyThatReadsBackDifferentlyIsDiscarded) {
  const std::string from = new_location("sqlite");
  const std::string to = new_location("postgres");
  Ledger original{from, Opening::or_create};
  PostgresConnection{to}.script(R"(
    CREATE FUNCTION spoil() RETURNS event_trigger LANGUAGE plpgsql AS
      'BEGIN CREATE OR REPLACE RULE lose AS ON INSERT TO scpd.accounts DO INSTEAD NOTHING; END';
    CREATE EVENT TRIGGER spoil ON ddl_command_end WHEN TAG IN ('CREATE INDEX') EXECUTE FUNCTION public.spoil())");
  EXPECT_FAILURE("differs in its accounts", move_ledger(from, to));
  EXPECT_FAILURE("there is no ledger", Ledger(to, Opening::existing).accounts());
  original.write([] {});
}

TEST(Postgres, AccessPointsThatStartTogetherMakeOneLedger) {
  const std::string url = new_location("postgres");
  const auto start = [&] { return Ledger{url, Opening::or_create}.id(); };
  auto other = std::async(std::launch::async, start);
  const auto secret = start();
  EXPECT_EQ(secret, other.get());
}

TEST(Postgres, LaterOrVanishedLedgerIsRefused) {
  const std::string url = new_location("postgres");
  Ledger ledger{url, Opening::or_create};
  ledger.write([] {});
  PostgresConnection{url}.script("UPDATE scpd.format SET version = 3");
  EXPECT_FAILURE("format version", Ledger(url, Opening::or_create).accounts());
  PostgresConnection{url}.script("DROP SCHEMA scpd CASCADE");
  EXPECT_FAILURE("does not exist", ledger.write([] {}));
  EXPECT_FAILURE("there is no ledger", ledger.write([] {}));
}

TEST(Postgres, AccessPointThatFallsSilentLosesItsTurn) {
  const std::string url = new_location("postgres");
  Ledger silent{url, Opening::or_create};
  Ledger other{url, Opening::existing};
  EXPECT_FAILURE("PostgreSQL", silent.write([&] {
    silent.post(credit_booking({}, "alice", EntryKind::credit, 1, ""));
    other.write([&] { other.post(credit_booking({}, "alice", EntryKind::credit, 2, "")); });
  }));
  EXPECT_EQ(silent.account("alice").value().balance, 2);
}

TEST(Postgres, MistypedUrlIsRefusedWithoutItsPassword) {
  for (const char* url :
       {"postgresql://u:hun@ter2@db/x", "postgresql://u:hun/ter2@db/x", "postgresql://u:hunter2%@db/x",
        "postgresql://db?password=hun@ter2", "postgresql://db/x?password=hun&ter2", "postgresql://u:hunter2@[::1/x",
        "postgres:/u:hunter2@db/x", "Postgresql://u:hunter2@db/x", "host=db password=hunter2"}) {
    const std::string message = failure_of([&] { check_location(url); });
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "not of the form", message) << url;
    EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "ter2", message);
  }
  check_location("postgres://u:hun%40ter2@db:5433/x?sslmode=verify-full");
}

}  // namespace
}  // namespace meshcrypt::scpd
