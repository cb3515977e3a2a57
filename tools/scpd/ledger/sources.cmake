scpd_group(scpd_core ledger ledger/audit.cpp ledger/judge.cpp ledger/ledger.cpp ledger/office.cpp ledger/schema.cpp
  ledger/sqlite_ledger.cpp)
