// What is peculiar to PostgreSQL: libpq's ways, and a pooler in front of the server.
#include <gtest/gtest.h>

#include <cstdlib>
#include <future>

#include "tools/common/error.hpp"
#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/ledger/sql/postgres_connection.hpp"

namespace meshcrypt::scpd {
namespace {

std::string server(const char* variable = "SCRATCH_POSTGRES") {
  const char* url = std::getenv(variable);
  if (!url) throw tools::Error("run this program through tests/ledger/with-postgres and with-pgbouncer");
  return url;
}

// Returns its name.
std::string new_database(const std::string& options = "") {
  std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
  PostgresConnection{server() + "postgres"}.script("CREATE DATABASE \"" + name + "\" " + options);
  return name;
}

std::string failure_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const tools::Error& error) {
    return error.what();
  }
  return "it succeeded";
}

#define EXPECT_FAILURE(text, ...) EXPECT_PRED_FORMAT2(testing::IsSubstring, text, failure_of([&] { __VA_ARGS__; }))

void credit(Ledger& ledger, const std::string& account) {
  ledger.write([&] { ledger.post(credit_booking({}, account, EntryKind::credit, 1, "")); });
}

std::unique_ptr<Engine> new_engine(const std::string& url) {
  return open_engine(url, Opening::create, [](Engine&) {});
}

TEST(Libpq, FailureAtALaterAddressIsReportedOnTheSameLine) {
  std::string url = server() + "absent";
  url.insert(url.find('@') + 1, "%2Fnowhere:5432,");
  const std::string message = failure_of([&] { PostgresConnection{url}.script(""); });
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "/nowhere", message);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\"absent\" does not exist", message);
  EXPECT_EQ(message.find_first_of("\n\t"), std::string::npos);
}

TEST(Libpq, NoLedgerIsMadeInAnEncodingThatLacksSomeNames) {
  const std::string url = server() + new_database("ENCODING LATIN1 TEMPLATE template0");
  EXPECT_FAILURE("encoding is LATIN1", Ledger(url, Opening::or_create).accounts());
}

TEST(Libpq, DatabaseWithoutAnEncodingHoldsAnyName) {
  Ledger ledger{server() + new_database("ENCODING SQL_ASCII TEMPLATE template0"), Opening::or_create};
  credit(ledger, "\u6e2f");
  EXPECT_EQ(ledger.accounts().back().name, "\u6e2f");
}

TEST(Libpq, WorkThatIgnoresAFailureIsNotCommittedInPart) {
  const auto engine = new_engine(server() + new_database());
  const auto careless = [&] {
    engine->query("INSERT INTO moved VALUES (1)", {});
    EXPECT_FAILURE("division by zero", engine->query("SELECT 1 / 0", {}));
    engine->query("INSERT INTO moved VALUES (2)", {});
  };
  EXPECT_FAILURE("rolled back", engine->transaction(Access::write, careless));
  EXPECT_TRUE(engine->query("SELECT * FROM moved", {}).empty());
}

TEST(Libpq, OnlyALongScriptOutlastsTheLimitOnSilence) {
  const std::string url = server() + "postgres";
  auto patient = std::async(std::launch::async, [&] { PostgresConnection{url}.long_script("SELECT pg_sleep(17)"); });
  EXPECT_FAILURE("does not answer", PostgresConnection{url}.script("SELECT pg_sleep(300)"));
  patient.get();
}

TEST(Libpq, DirectConnectionPreparesItsStatements) {
  EXPECT_EQ(PostgresConnection{server() + "postgres"}.query("SELECT name FROM pg_prepared_statements", {}).size(), 1U);
}

TEST(Pooled, ClientsThatStartTogetherLoseNoBooking) {
  const std::string url = server("SCRATCH_POOLER") + new_database();
  const auto book = [&] {
    Ledger ledger{url, Opening::or_create};
    for (int i = 0; i < 20; ++i) {
      credit(ledger, "alice");
      ledger.read([&] { EXPECT_EQ(ledger.account("alice").value().balance, -ledger.accounts().back().balance); });
      EXPECT_GT(ledger.account("alice").value().balance, i);
    }
  };
  std::array<std::future<void>, 4> clients;
  for (auto& client : clients) client = std::async(std::launch::async, book);
  for (auto& client : clients) client.get();
  EXPECT_EQ(Ledger(url, Opening::existing).account("alice").value().balance, 80);
}

TEST(Pooled, SettingsHoldInEachTransactionAndNothingIsLeftInTheSession) {
  const std::string name = new_database();
  const std::string url = server("SCRATCH_POOLER") + name;
  PostgresConnection{server() + name}.script("ALTER DATABASE \"" + name + "\" SET synchronous_commit = off");
  {
    const auto engine = new_engine(url);
    engine->transaction(Access::write, [&] {
      EXPECT_EQ(engine->query("SELECT current_setting('synchronous_commit')", {}), std::vector<Row>{{"on"}});
    });
    engine->query("SELECT * FROM moved", {});
  }
  // PgBouncer itself sets the two that the client's greeting names.
  const char* left =
      "SELECT name FROM pg_settings WHERE source = 'session' AND name NOT IN ('application_name', 'client_encoding') "
      "UNION SELECT statement FROM pg_prepared_statements";
  EXPECT_EQ(PostgresConnection{url}.query(left, {}), std::vector<Row>{});
}

}  // namespace
}  // namespace meshcrypt::scpd
