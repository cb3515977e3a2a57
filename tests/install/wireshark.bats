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

# fields FRAMES FIELD...: a line for each frame, with semicolons between the fields.
fields() {
  local names=("${@:2}")
  dissect "$1" -T fields -E 'separator=;' "${names[@]/#/-escpd.}"
}

zeros() { printf ' 00%.0s' $(seq "$1"); }

@test "every frame is read to its last byte" {
  prints "^$(wc -l <"$FRAMES")$" jq '[.[]._source.layers.scpd // empty] | length' "$FRAMES.json"
  grep -E '"_ws\.(expert|lua\.error|malformed)' "$FRAMES.json" | diff /dev/null -
}

@test "the frames have every kind of message" {
  prints '^0 1 2 3 4 5 6$' values scpd.kind
  prints '^0 1 10 11 12 13 2 3 4 5 6 7 8 9$' values scpd.envelope.kind
  prints '^0 1 2$' values scpd.petition.kind
  prints '^0 1 2$' values scpd.answer.kind
  prints '^0 1$' values scpd.claim.kind
}

@test "the fields have the values that the mesh was given" {
  prints '^alice bjørn broke harbour relay$' values scpd.ticket.name
  prints '^alice bjørn broke operator relay$' values scpd.ticket.account
  prints '^(::ffff:10\.77\.0\.[1-5] ?){5}$' values scpd.ticket.address
  prints '^sect283k1$' values scpd.ticket.curve
  prints '^Jan  1, 2030 00:00:00\.0' values scpd.ticket.issued
  prints '^Jan  2, 2030 00:00:00\.0' values scpd.ticket.expires
  prints '^200$' values scpd.terms.send_price
  prints '^100$' values scpd.terms.receive_price
  prints '^60$' values scpd.terms.relay_percent
  prints '^0$' values scpd.terms.secret
  prints '^0 1$' values scpd.order.free
  prints '^1 2$' values scpd.data.sequence
  prints '^1024 2048$' values scpd.data.bytes_sent
  prints '^1024$' values scpd.receipt.bytes_received
  prints '^0 1$' values scpd.verdict.booked
  prints '^c1:a1$' values scpd.stored_claim
}

@test "the fields of the made-up frames have their values" {
  tail -n4 "$FRAMES" >made_up
  prints '^1;7,9;cafe,' fields made_up receipt.outdated extension.{kind,value}
  prints '^110{30};220{30};3;44;55;::ffff:10\.77\.9\.9$' \
    fields made_up particulars.{ledger,ticket,secret,run,uptime,rival}
  prints '^330{30};440{30};5566$' fields made_up statement.{ticket,salt,ciphertext}
  prints '^0102030405060708$' fields made_up data.seal
}

@test "a CRL is offered, fetched and sent in pieces, and so is the ledger's stop list" {
  fields "$FRAMES" kind envelope.kind edition.{number,subject,time,size} {fetch,piece}.offset piece.bytes >rows
  IFS=';' read -r _ _ _ ca _ size _ < <(grep -m1 '^6;;7;' rows)
  crl="7;$ca;Jan  1, 2030 00:00:[0-9]{2}\.0+ UTC;$size"
  prints "^6;;$crl;0;;$" cat rows
  prints "^2;12;[0-9]+,7;[0-9a-f]{32},$ca;" cat rows
  for ((offset = 0; offset < size; offset += 768)); do grep -Em1 "^2;13;$crl;;$offset;" rows | cut -d';' -f9; done | tr -d '\n' >hex
  tr a-f A-F <hex | basenc --base16 -d >crl.der
  prints "^$size$" stat -c%s crl.der
  prints '^crlNumber=0x07$' openssl crl -inform DER -in crl.der -noout -crlnumber
  prints "^2;13;[0-9]+;$(values scpd.terms.ledger | tr -d :);" cat rows
}

@test "an echo names a probe's sender and time" {
  fields "$FRAMES" envelope.kind ticket.address envelope.time echo.{prober,probe} >rows
  echoed=$(grep -m1 '^11;' rows | cut -d';' -f4,5)
  grep -Fx "0;$echoed;;" rows
}

@test "a statement is sealed to the ticket that the petition names" {
  fields "$FRAMES" petition.kind answer.kind particulars.ticket statement.{ticket,ciphertext} >rows
  ticket=$(grep -m1 '^2;' rows | cut -d';' -f3)
  prints "^;2;;$ticket;[0-9a-f]{68}$" cat rows
}

@test "extensions may take 512 bytes and no more" {
  # A receipt of zeros, whose one extension has 508 bytes or 509.
  receipt="000000 02 01$(zeros 107) 01 07 01"
  printf '%s\n' "$receipt fc$(zeros 510)" "$receipt fd$(zeros 511)" >long
  dissect long -T fields -e _ws.expert.message >reasons
  printf '%s\n' "" "The extensions are too long" | diff - reasons
}

@test "a frame that scpd would not parse is marked, with the reason" {
  data=$(grep -m1 '^000000 02 00' "$FRAMES")
  envelope=$(grep -m1 '^000000 02 02' "$FRAMES")
  printf '%s\n' "${data% *}" "${envelope:0:201}" "000000 02 00" "$data 00" "000000 0"{1,3}" 05" "000000 02 07" >bad
  dissect bad -T fields -e _ws.expert.message >reasons
  printf '%s\n' "The frame is cut short"{,,} "Trailing bytes" "Unknown version"{,} "Unknown kind" | diff - reasons
}
