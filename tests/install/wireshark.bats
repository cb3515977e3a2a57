#!/usr/bin/env bats
# The dissector, in tshark, on the frames of a simulated mesh (record_frames.cpp).

load installed

# dissect FRAMES TSHARK_OPTION...
dissect() {
  text2pcap -q -6 fe80::1,fe80::2 -u 61283,61283 "$1" capture 2>/dev/null
  tshark -n -X "lua_script:$BATS_TEST_DIRNAME/../../tools/wireshark/scpd.lua" -r capture "${@:2}"
}

setup_file() {
  cd "$BATS_FILE_TMPDIR" || return
  export HOME=$PWD FRAMES=$PWD/frames
  "$BUILD/tests/scpd_record_frames" >frames
  dissect frames -T json --no-duplicate-keys >frames.json
}

# values FIELD: its distinct values in all frames.
values() {
  jq -r --arg field "$1" '[.. | objects | .[$field] // empty] | flatten | unique | join(" ")' "$FRAMES.json"
}

@test "every frame is read to its last byte" {
  prints "^$(wc -l <"$FRAMES")$" jq '[.[]._source.layers.scpd // empty] | length' "$FRAMES.json"
  grep -E '"_ws\.(expert|lua\.error|malformed)' "$FRAMES.json" | diff /dev/null -
}

@test "the frames have every kind of message" {
  prints '^0 1 2 3 4 5$' values scpd.kind
  prints '^0 1 10 2 3 4 5 6 7 8 9$' values scpd.envelope.kind
  prints '^0 1$' values scpd.petition.kind
  prints '^0 1 2$' values scpd.answer.kind
}

@test "the fields have the values that the mesh was given" {
  prints '^alice bjørn operator relay$' values scpd.ticket.account
  prints '^(::ffff:10\.77\.0\.[1-4] ?){4}$' values scpd.ticket.address
  prints '^sect283k1$' values scpd.ticket.curve
  prints '^Jan  1, 2030 00:00:00\.0' values scpd.ticket.issued
  prints '^Jan  2, 2030 00:00:00\.0' values scpd.ticket.expires
  prints '^200$' values scpd.ticket.send_price
  prints '^100$' values scpd.ticket.receive_price
  prints '^60$' values scpd.ticket.relay_percent
  prints '^1 2$' values scpd.data.sequence
  prints '^1024 2048$' values scpd.data.bytes_sent
  prints '^1024$' values scpd.receipt.bytes_received
  prints '^60$' values scpd.verdict.reward
}

@test "a frame that scpd would not parse is marked, with the reason" {
  data=$(grep -m1 '^000000 01 00' "$FRAMES")
  envelope=$(grep -m1 '^000000 01 02' "$FRAMES")
  printf '%s\n' "${data% *}" "${envelope:0:201}" "000000 01 00" "$data 00" "000000 02 05" "000000 01 06" >bad
  dissect bad -T fields -e _ws.expert.message >reasons
  printf '%s\n' "The frame is cut short"{,,} "Trailing bytes" "Unknown version" "Unknown kind" | diff - reasons
}
