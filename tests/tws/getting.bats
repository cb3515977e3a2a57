#!/usr/bin/env bats
# What `tws get` accepts, and the cause that it names when it does not.

load helpers

url='' # of the last server started

@test "a record made by the manual's rules is read, and its text stays text" {
  relay "$(record_of 7 1900000000 $'21.5 "C"\e[2J')"
  same "$(get)" '21.5 "C"\x1B[2J'
  same "$(get --json | jq -c '[.status, .name, .algorithm, .counter, .time, .new, .reading]')" \
    '["valid","roof","sect283k1",7,"2030-03-17T17:46:40Z",false,"21.5 \"C\"\u001b[2J"]'
  url=${url#http://}/reading get
}

@test "a replayed record is refused" {
  relay "$(record_of 8 0 later)"
  get --new
  get
  refused replayed "counter 8 has been seen" --new
  relay "$(record_of 7 0 earlier)"
  refused replayed "its counter is 7, and 8 has been seen"
  get --state another-client
  relay "$(record_of 8 0 different)"
  refused replayed "counter 8 has been seen"

  for file in .local/state/tws/*.seen; do echo eight >"$file"; done
  exits 2 "is damaged" get
}

@test "an altered record is refused, and does not move the counter" {
  record=$(record_of 7 0 21.5)
  # In the counter, the time, the reading and the signature.
  for at in 18 49 55 $((${#record} - 1)); do
    relay "${record:0:at}$(printf %x $((0x${record:at:1} ^ 1)))${record:at+1}"
    refused altered "signature is wrong"
  done
  relay "01ffffffffffffffff${record:18}"
  refused unknown_key "No certificate has that key"
  relay "$record"
  get
}

@test "an old record is refused, and one with no time or from the future" {
  relay "$(record_of 1 $(($(date +%s) - 7200)) a)"
  refused old "too old: .* 2 hours ago" --max-age 1h
  get --max-age 3h
  relay "$(record_of 2 0 a)"
  refused old "clock was not set" --max-age 1y
  relay "$(record_of 3 $(($(date +%s) + 7200)) a)"
  refused future "one clock is wrong" --max-age 1h
}

@test "a revoked node is refused, also after its name is issued again, and an earlier CRL does not undo that" {
  cp pki/crl.pem earlier.pem
  serve_reading 21.5
  get
  certgen revoke roof
  refused revoked "revoked at" --crl pki/crl.pem
  soon refused revoked "revoked at"
  get --no-crl
  certgen node --name roof
  cp earlier.pem pki/crl.pem
  soon refused stale_crl "is number 1, and 2 has been seen"
  certgen crl
  soon refused revoked "revoked at"
  rm pki/crl.pem
  soon refused bad_crl "certgen crl"
}

@test "another node, another CA and a weak key are refused" {
  serve_reading 21.5
  name=cellar refused wrong_node "that of 'roof', not 'cellar'"
  certgen ca --dir other --name Harbour
  exits 1 "wrong CA" tws get "$url" --ca other/ca.crt --name roof
  relay "$(record_of 1 0 a pki/ca.key)"
  name=Harbour refused wrong_node "wrong node"

  certgen node --name small --algorithm secp160r1 --allow-insecure
  relay "$(record_of 1 0 a pki/small.key)"
  name=small refused weak_key "80 bits"
  name=small get --allow-insecure
}

@test "the key server may be another, and is not trusted" {
  record=$(record_of 1 0 a)
  start /dev/null tws serve --port 0 --dir pki
  keys=$url
  exits 2 "no reading yet" get
  mkdir -p site/cert
  unhex <<<"$record" >site/reading
  openssl x509 -in pki/ca.crt -outform DER -out "site/cert/${record:2:16}"
  start /dev/null python3 "$BATS_TEST_DIRNAME/bad_server.py" site
  get --key-server "$keys"
  refused unknown_key "is not a certificate of"
  head -c 29 <(unhex <<<"$record") >site/short && mv site/short site/reading
  refused altered "signature" --key-server "$keys"
  echo "<html>" >site/reading
  refused malformed "version 60"
}

@test "a server cannot fill the client or hold it up" {
  start /dev/null python3 "$BATS_TEST_DIRNAME/bad_server.py" .
  url=$url/headers exits 2 "over the limit" get
  url=$url/body exits 2 "over the limit of 67610 bytes" get
  url=$url/trickle exits 2 "timed out" get --timeout 1s
  url=$url/noise exits 2 "is not HTTP" get
  stop_servers
  exits 2 "Connection refused" get
  url=https://127.0.0.1 exits 2 "not of the form" get
  url=127.0.0.1:99999 exits 2 '"error":".*not of the form' get --json
}
