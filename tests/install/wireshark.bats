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
  export HOME=$PWD FRAMES=$PWD/frames MADE_UP=$PWD/made_up
  "$BUILD/tests/scpd_record_frames" >frames
  "$BUILD/tests/scpd_record_frames" made-up >made_up
  dissect frames -T json --no-duplicate-keys >frames.json
  dissect made_up -T json --no-duplicate-keys >made_up.json
}

# values FIELD [FRAMES...]: its distinct values in those frames, or in all of the mesh's.
values() {
  local files=("${2:-$FRAMES}" "${@:3}")
  jq -rs --arg field "$1" '[.. | objects | .[$field] // empty] | flatten | unique | join(" ")' "${files[@]/%/.json}"
}

# fields FRAMES FIELD...: a line for each frame, with semicolons between the fields.
fields() {
  local names=("${@:2}")
  dissect "$1" -T fields -E 'separator=;' "${names[@]/#/-escpd.}"
}

zeros() { printf ' 00%.0s' $(seq "$1"); }

@test "every frame is read to its last byte" {
  for file in "$FRAMES" "$MADE_UP"; do
    prints "^$(wc -l <"$file")$" jq '[.[]._source.layers.scpd // empty] | length' "$file.json"
    grep -E '"_ws\.(expert|lua\.error|malformed)' "$file.json" | diff /dev/null -
  done
}

@test "the frames have every kind of message" {
  prints '^128 129 130$' values scpd.wrapping "$FRAMES" "$MADE_UP"
  prints '^0 1 10 11 2 3 4 5 6 7 8 9$' values scpd.kind "$FRAMES" "$MADE_UP"
  prints '^0 1 10 11 12 13 14 2 3 4 5 6 7 8 9$' values scpd.envelope.kind "$FRAMES" "$MADE_UP"
  prints '^0 1 2$' values scpd.route_error.cause "$FRAMES" "$MADE_UP"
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
  prints '^0 1024$' values scpd.verdict.bytes_shared
  prints '^c1:a1$' values scpd.stored_claim
  prints '^1500$' values scpd.greeting.mtu
}

@test "the fields of the made-up frames have their values" {
  host='::ffff:10\.77\.9\.'
  prints '^1;345;678;1400;60;99;7,9;cafe,' fields "$MADE_UP" receipt.outdated outlook.{cost,loss,mtu,blake2b_time,sha256_time} \
    extension.{kind,value}
  prints "^110{30};220{30};3;44;55;${host}9;770{30}$" \
    fields "$MADE_UP" particulars.{ledger,ticket,secret,run,uptime,rival} route.ticket
  prints '^330{30};440{30};5566;1;880{62};4096$' \
    fields "$MADE_UP" statement.{ticket,salt,ciphertext} verdict.booked flow verdict.bytes_shared
  prints "^0;${host}8;140;3;4$" \
    fields "$MADE_UP" petition.wants_history link_report.{neighbour,cost,loss_out_percent,loss_in_percent}
  prints "^${host}7;17;5060;5070$" fields "$MADE_UP" exposure.{host,protocol,first_port,last_port}
  prints '^fd77::;::ffff:192\.168\.2\.0;120;ce47$' fields "$MADE_UP" ticket.second_address subnet.{first,length} answer.renewal
  prints '^0102030405060708$' fields "$MADE_UP" data.seal
  prints '^9;2048;a1a2;51;5e0{14};c40{30}$' fields "$MADE_UP" manifest.{sequence,bytes_sent,hashes,signature,seal,chain}
  prints '^f10{14};8;1;c1c2$' fields "$MADE_UP" listed.{flow,sequence,by_sha256,ciphertext}
  prints "^${host}1;1;0;${host}2,${host}3;250;${host}4$" \
    fields "$MADE_UP" query.{target,thrifty,thorough,guide} route_request.{cost,relay}
  prints '^260$' fields "$MADE_UP" route_reply.cost
  prints '^3;2;125000;9000;6$' fields "$MADE_UP" route_error.{position,cause,rate,backlog,serial}
  prints '^1;0;0;1;aa0{30};300;bb0{30};900;cc;1400;21$' fields "$MADE_UP" announcement.ipv{4,6}_exit.{allowed,routed} \
    route.ticket beacon.{cost,shorter.ticket,shorter_cost} greeting.{key,mtu,neighbours}
}

@test "notes, calls and acknowledgements have their values" {
  second='Jan  1, 1970 00:00:0'
  prints "^${second}1\.0+ UTC;14;990{30}$" fields "$MADE_UP" note.time envelope.kind note.seal
  prints "^${second}3\.0+ UTC;4;ab$" fields "$MADE_UP" call.time envelope.kind call.signature
  prints "^12;${second}2\.0+ UTC;78;34;560;65535,7;2,1;0807060504030201$" \
    fields "$MADE_UP" acknowledgement.{serial,time,clock,microseconds_held,cost,run.first,run.count,seal}
}

@test "an acknowledgement names the number that data came under" {
  fields "$FRAMES" kind number acknowledgement.run.{first,count} >rows
  number=$(grep -m1 '^0;' rows | cut -d';' -f2)
  # shellcheck disable=SC2016
  prints '^held$' awk -F';' -v number="$number" '$1 == "7" && (number - $3 + 65536) % 65536 < +$4 { print "held" }' rows
}

@test "a numbered datagram may have no frame" {
  printf '%s\n' "000000 02 81 01 02" "000000 02 80 ff ff 00 00 00" >empty
  dissect empty -T fields -E 'separator=;' -e_ws.col.Info -escpd.{wrapping,number,filling} >rows
  printf '%s\n' "Poll;129;258;" "Filling;128;65535;000000" | diff - rows
}

@test "parts are put together in any order, in one pass or two" {
  tail -n3 "$MADE_UP" | tac >parts
  ciphertext=$(printf 'dd%.0s' {1..3000})
  printf '%s\n' "Part "{3,2}" of 3;128,130;4321;" "Part 1 of 3, Data;128,130;4321;$ciphertext" >expected
  for passes in "" -2; do
    dissect parts $passes -T fields -E 'separator=;' -e_ws.col.Info -escpd.{wrapping,part.whole,data.ciphertext} >rows
    diff expected rows
  done
}

@test "a beacon has the certificate whose hash it announces" {
  IFS=';' read -r hash der < <(fields "$FRAMES" announcement.certificate{_hash,} | grep -v '^;' | sed -n 1p)
  tr a-f A-F <<<"$der" | basenc --base16 -d >certificate.der
  prints harbour openssl x509 -inform DER -in certificate.der -noout -subject
  prints "^$hash " sha256sum certificate.der
}

@test "a CRL is offered, fetched and sent in pieces, and so are the ledger's lists" {
  fields "$FRAMES" kind envelope.kind edition.{number,subject,time,size} {fetch,piece}.offset piece.bytes >rows
  IFS=';' read -r _ _ _ ca _ size _ < <(grep -m1 '^6;;7;' rows)
  crl="7;$ca;Jan  1, 2030 00:00:[0-9]{2}\.0+ UTC;$size"
  prints "^6;;$crl;0;;$" cat rows
  prints "^2;12;[0-9]+,[0-9]+,7;[0-9a-f]{32},[0-9a-f]{32},$ca;" cat rows
  for ((offset = 0; offset < size; offset += 768)); do grep -Em1 "^2;13;$crl;;$offset;" rows | cut -d';' -f9; done | tr -d '\n' >hex
  tr a-f A-F <hex | basenc --base16 -d >crl.der
  prints "^$size$" stat -c%s crl.der
  prints '^crlNumber=0x07$' openssl crl -inform DER -in crl.der -noout -crlnumber
  prints "^2;13;[0-9]+;$(values scpd.terms.ledger | tr -d :);" cat rows
}

@test "a node greets with one key in its probes, echoes and beacons" {
  fields "$FRAMES" envelope.kind ticket.name greeting.key >rows
  key=$(grep -m1 '^3;alice;' rows | cut -d';' -f3)
  prints '^04[0-9a-f]{144}$' echo "$key"
  grep -E '^(0|3|11);alice;' rows | sort -u >greetings
  printf '%s\n' {0,11,3}";alice;$key" | diff - greetings
}

@test "a statement is sealed to the ticket that the petition names" {
  fields "$FRAMES" petition.kind answer.kind particulars.ticket statement.{ticket,ciphertext} >rows
  ticket=$(grep -m1 '^2;' rows | cut -d';' -f3)
  prints "^;2;;$ticket;[0-9a-f]{70}$" cat rows
}

@test "extensions may take 512 bytes and no more" {
  # A receipt of zeros, whose one extension has 508 bytes or 509.
  receipt="000000 02 01$(zeros 107) 01 07 01"
  printf '%s\n' "$receipt fc$(zeros 522)" "$receipt fd$(zeros 523)" >long
  dissect long -T fields -e _ws.expert.message >reasons
  printf '%s\n' "" "The extensions are too long" | diff - reasons
}

@test "a frame that scpd would not parse is marked, with the reason" {
  data=$(grep -m1 '^000000 02 00' "$MADE_UP")
  envelope=$(grep -m1 '^000000 02 02' "$FRAMES")
  printf '%s\n' "${data% *}" "${envelope:0:201}" "000000 02 00" "$data 00" "000000 0"{1,3}" 05" "000000 02 0c" >bad
  dissect bad -T fields -e _ws.expert.message >reasons
  printf '%s\n' "The frame is cut short"{,,} "Trailing bytes" "Unknown version"{,} "Unknown kind" | diff - reasons
}

@test "so is a wrapping" {
  printf '000000 02 %s\n' "80 00" "82 00 00 00 01" "82 00 00 "{"02 02","00 0f"}" 01" "82 00 00 00 02$(zeros 1223)" \
    "80 00 00 02 80 00 00" "80 00 00 00 01" >bad
  dissect bad -T fields -e _ws.expert.message >reasons
  printf '%s\n' "The frame is cut short"{,} "A part's index or count is out of range"{,} "The part is too long" \
    "Unknown kind" "Unknown version" | diff - reasons
}
