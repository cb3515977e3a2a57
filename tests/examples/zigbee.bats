#!/usr/bin/env bats
# examples/zigbee, as a program. zigbee_test.cpp gives its parts the published examples.

load helpers

@test "both devices get the same link key in each suite, from meshcrypt" {
  ASAN_OPTIONS=detect_leaks=0 example "$BUILD/tests/witness" >printed # which keeps its tables to the end
  answered ECDSA sign
  answered ECDH derive
  sed -En 's/^(Suite [12]), .* link key ([0-9a-f]{32})$/\1 \2/p' printed | uniq -c | cut -c1-15 >pairs
  printf '%7d Suite %d\n' 2 1 2 2 | diff - pairs
}
