#!/usr/bin/env bats
# Dates, on every architecture: time_t ends in January 2038 on ARMv7.

load helpers

@test "certificates and CRLs work past 2038, past 2049 and past 2106" {
  certgen ca --dir long --name Long --lifetime 9999-12-31T23:59:59Z
  certgen node --dir long --name a --lifetime "2110-03-01 12:30+02:00"
  certgen crl --dir long --lifetime 2045-01-01
  same "$(openssl x509 -in long/ca.crt -noout -enddate)" "notAfter=Dec 31 23:59:59 9999 GMT"
  same "$(openssl x509 -in long/a.crt -noout -enddate)" "notAfter=Mar  1 10:30:00 2110 GMT"
  prints "UTCTIME +:450101000000Z" openssl asn1parse -in long/crl.pem
  stock_accepts long -attime "$(date -d 2040-01-01 +%s)" long/a.crt

  exits 0 "OK, valid until 2110-03-01T10:30:00Z" verify --ca long/ca.crt --crl long/crl.pem --at 2040-01-01 long/a.crt
  exits 1 "stale CRL" verify --ca long/ca.crt --crl long/crl.pem --at 2046-01-01 long/a.crt
  exits 1 "expired.*2110-03-01T10:30:01Z" verify --ca long/ca.crt --at 2110-03-01T10:30:01Z long/a.crt
  exits 1 "not yet valid" verify --ca long/ca.crt --at 1970-01-01 long/a.crt
  same "$(json '[.certificates[].not_after]' list --dir long --expires-within 2111-01-01)" '["2110-03-01T10:30:00Z"]'
  same "$(json '.certificates' list --dir long --expires-within 2110-01-01)" '[]'
}

@test "files dated past 2038 are seen" {
  touch -d 2040-01-01 pki/a.key pki/ca.key
  refused "already exists" node --name a
}

@test "a record dated past 2038 works, or is refused clearly" {
  touch -d 2040-01-01 pki/record.db
  certgen list || refused "32-bit time_t, and cannot use files dated past 2038" list
}

@test "each way to write a time" {
  certgen node --name a
  for text in 2041-05-01T12:30:00Z "2041/5/1 12:30" "2041-05-01t12:30:00.999 UTC" "2041-05-01 14:00+01:30" \
    "2041-04-30T23:30:00 -13:00" @2251024200; do
    same "$(json '.certificates[0].checked_at' verify --ca pki/ca.crt --at "$text" pki/a.crt)" 2041-05-01T12:30:00Z
  done
}

@test "lifetimes that are not times" {
  for text in 90 2031-02-29 01/05/2031 "3 months" 99999999999999999999d 10000-01-01 2041-05-0112:30 \
    "2041-05-01 12:75" "2041-05-01 12:30:60" "2041-05-01 12:30 CET" 2041-05-01T12:30/02:00; do
    refused "neither a duration such as .* nor a date" node --name a --lifetime "$text"
  done
  refused "already over" node --name a --lifetime 2001-01-01
  refused "past the year 9999" ca --dir new --name New --lifetime 8000y
}
