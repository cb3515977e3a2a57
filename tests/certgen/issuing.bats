#!/usr/bin/env bats
# What ca and node put into certificates, and what they refuse.

load helpers

@test "stock OpenSSL strictly accepts a node and an access point, and sees their identity" {
  certgen node --dir pki --name alice
  certgen node --dir pki --name quay --account harbour --ip 10.77.3.4 --access-point
  certgen crl --dir pki
  stock_accepts pki pki/alice.crt pki/quay.crt
  is_pair pki/alice.crt pki/alice.key
  same "$(nodes)" "alice alice 10.77.0.1 false|quay harbour 10.77.3.4 true"
  same "$(json '.certificates[] | [.name, .account, .address, .access_point]' show pki/alice.crt pki/quay.crt)" \
    $'["alice","alice","10.77.0.1",false]\n["quay","harbour","10.77.3.4",true]'
  local arc=1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320
  prints "IP Address:10.77.3.4, othername: $arc.3.3::?harbour$" openssl x509 -in pki/quay.crt -noout -text
  prints "Client Authentication, $arc.3.1$" openssl x509 -in pki/quay.crt -noout -text
  prints "IP:10.77.0.0/255.255.0.0" openssl x509 -in pki/ca.crt -noout -text
  prints "ASN1 OID: sect283k1" openssl x509 -in pki/alice.crt -noout -text
}

@test "an IPv6 mesh" {
  certgen ca --dir six --name Six --network fd77:1::/61
  certgen node --dir six --name a
  certgen node --dir six --name b --ip FD77:1:0:7:0::00FF
  certgen crl --dir six
  stock_accepts six six/a.crt six/b.crt
  same "$(nodes --dir six)" "a a fd77:1::1 false|b b fd77:1:0:7::ff false"
  same "$(field network six/ca.crt)" fd77:1::/61
  refused "outside the CA's network fd77:1::/61" node --dir six --name c --ip fd77:1:0:8::1
  refused "outside" node --dir six --name c --ip 10.77.0.1
  refused "taken by 'b'" node --dir six --name c --ip fd77:1:0:7::ff
}

@test "the next free address skips taken ones, and reuses a revoked one last" {
  certgen ca --dir small --name Small --network 192.168.1.248/29
  certgen node --dir small --name a
  certgen node --dir small --name b --ip 192.168.1.250
  certgen revoke --dir small a
  printf '%s\n' name c d e f g >five.csv
  same "$(json '[.certificates[].address[-3:]] | join(" ")' node --dir small --csv five.csv)" "251 252 253 254 249"
  refused "no free address" node --dir small --name h
}

@test "bad addresses and networks" {
  certgen node --name alice --ip 10.77.0.2
  refused "10.77.0.2 is already taken by 'alice'" node --name bob --ip 10.77.0.2
  refused "outside the CA's network 10.77.0.0/16" node --name bob --ip 10.78.0.2
  refused "network or broadcast" node --name bob --ip 10.77.0.0
  refused "network or broadcast" node --name bob --ip 10.77.255.255
  refused "not an IP address" node --name bob --ip 10.77.0.010
  refused "the network is 10.1.0.0/16" ca --dir new --name New --network 10.1.2.3/16
  refused "not a network" ca --dir new --name New --network 10.1.0.0
  refused "longer than" ca --dir new --name New --network 10.1.0.0/33
  refused "no room" ca --dir new --name New --network 10.1.0.0/31
  for network in 127.1.0.0/16 0.0.0.0/0 239.1.0.0/16 fe80::/64 ::ffff:10.1.0.0/112; do
    refused "cannot be routed to a node" ca --dir new --name New --network "$network"
  done
}

@test "subject, serial number and output files can be given" {
  certgen node --name alice --subject '/O=Fish \/ Chips, Ltd/c=NO' --serial 4711 --out-cert a.pem --out-key a.secret
  same "$(openssl x509 -in a.pem -noout -subject -serial -nameopt RFC2253)" \
    $'subject=CN=alice,C=NO,O=Fish / Chips\\, Ltd\nserial=1267'
  is_pair a.pem a.secret
  [[ ! -e pki/alice.crt && ! -e pki/alice.key ]]

  certgen node --name bob --subject 'O=Harbour, CN=The Ferry' --out-dir boats/new
  same "$(json '.certificates[0] | [.name, .account, .subject]' show boats/new/bob.crt)" \
    '["bob","bob","O=Harbour,CN=The Ferry"]'

  certgen ca --dir other --name Other --subject O=Port --serial 0xAB --out-key offline.key
  same "$(json '.certificates[0] | [.subject, .serial]' show other/ca.crt)" '["O=Port,CN=Other","0xAB"]'
  refused "other/ca.key.*No such file" node --dir other --name a
  refused "used already" node --dir other --ca-key offline.key --name a --serial 171
  refused "'other/ca.key' is needed" node --dir other --ca-key offline.key --name ca --out-cert ca.pem
  certgen node --dir other --ca-key offline.key --name a
}

@test "the CA's certificate and the CRL can go to other files too, which replace only that CA's CRL" {
  same "$(json '.certificates[0].certificate_file' ca --dir new --name New --out-cert root.pem)" root.pem
  cmp root.pem new/ca.crt
  refused "'root.pem' already exists" ca --dir newer --name Newer --out-cert root.pem
  certgen ca --dir newer --name Newer --out-cert ./newer/ca.crt

  certgen node --name a
  certgen crl --out-crl public.crl
  certgen revoke a --out-crl public.crl
  cmp public.crl pki/crl.pem
  refused "'public.crl' already exists" crl --dir new --out-crl public.crl
  cat root.pem >>public.crl
  refused "'public.crl' already exists" crl --out-crl public.crl
  refused "'missing/crl': No such file" crl --out-crl missing/crl
}

@test "bad subjects and serial numbers" {
  certgen node --name alice --serial 4711
  refused "used already" node --name bob --serial 12:67
  for serial in 0 0x-5 12g "0x8$(printf %039d 0)"; do refused "from 1 to 2\^159" node --name bob --serial "$serial"; done
  refused "' Chips' in the subject is not an attribute" node --name bob --subject 'O=Fish, Chips'
  refused "more than one CN" node --name bob --subject /CN=a/CN=b
  refused "'Norway' as the subject's C" node --name bob --subject /C=Norway
  refused "same name and subject as its CA" node --name "harbour mesh"
  refused "cannot differ" ca --dir new --name New --subject /CN=Old
}

@test "nothing is overwritten" {
  certgen node --name alice
  refused "CA already exists" ca --name Again
  refused "'ALICE' already exists" node --name ALICE
  refused "'pki/ca.crt' already exists" node --name ca
  refused "'pki/alice.key' already exists" node --name bob --out-key pki/alice.key
  refused "needed for another file" node --name bob --out-key both --out-cert ./both
  refused "needed for another file" node --name bob --out-key pki/crl.pem
  refused "'missing/bob.crt': No such file" node --name bob --out-cert missing/bob.crt
  ln -s ../elsewhere pki/bob.key
  refused "'pki/bob.key' already exists" node --name bob
  mkdir foreign
  cp pki/ca.crt foreign
  refused "'foreign/ca.crt' already exists" ca --dir foreign --name New
}

@test "names stay text" {
  local name file
  while IFS='|' read -r name file; do
    certgen node --name="$name" --account="$name 2"
    same "$(json '.certificates[0] | .name + "|" + .account' show "pki/$file.crt")" "$name|$name 2"
    same "$(openssl x509 -in "pki/$file.crt" -noout -subject -nameopt utf8,sep_multiline)" $'subject=\n    CN='"$name"
  done <<'END'
Zoë Ångström 港|Zoë Ångström 港
x/O=Evil,CN=y+OU=z|x%2FO=Evil,CN=y+OU=z
x%2FO=Evil,CN=y+OU=z|x%252FO=Evil,CN=y+OU=z
'); DROP TABLE ca; --"|'); DROP TABLE ca; --"
.hidden|%2Ehidden
-rf|%2Drf
END
  certgen ca --dir odd --name 'Ærø / A=B, C'
  same "$(field name odd/ca.crt)" 'Ærø / A=B, C'
}

@test "names that would escape the folder, or are not plain text" {
  for name in ../evil .. /tmp/evil a/../../evil '..\evil'; do refused "escape the folder" node --name "$name"; done
  refused "escape the folder" request --name ../evil
  refused "'a\\\\x1B\[2J' has a control character" node --name $'a\e[2J'
  refused "account.*control character" node --name a --account $'b\u202Ec'
  refused "not UTF-8" node --name $'caf\xE9'
  refused "space" node --name 'a '
  refused "longer than 64" node --name "$(printf %065d 0)"
  certgen node --name "$(printf 'é%.0s' {1..64})"
}

@test "only an access point has the account that scpd keeps for the operator" {
  refused "the account 'operator' is the network's own" node --name operator
  certgen node --name operator --account staff
  certgen node --name quay --account operator --access-point
}

@test "options that do not apply" {
  refused "--network" node --name a --network 10.0.0.0/8
  refused "--access-point" ca --dir new --name New --access-point
  refused "excludes" node --csr a.csr --algorithm P-256
  refused "excludes" node --csv a.csv --ip 10.77.0.9
  refused "excludes" revoke alice --serial 5
  refused "only to the renewal of one node" renew --all --serial 5
  refused "--ip: the value is empty" node --name a --ip ""
  refused "--account: the value is missing before --access-point" node --name a --account --access-point
  refused "--name: the value is missing" node --name --ip=10.77.0.9
  refused "--name, --csr or --csv" node
  refused "subcommand"
}

@test "a folder that is not a whole CA" {
  refused "no CA in 'nowhere'" node --dir nowhere --name a
  certgen ca --dir other --name "Harbour Mesh"
  refused "'other/ca.key' does not match the CA" node --name a --ca-key other/ca.key
  cp pki/ca.crt other/ca.crt
  refused "does not match the CA that this folder's record" node --dir other --name a
  rm other/record.db
  refused "record.*is missing" node --dir other --name a
  echo "not a database, though long enough to be one" >other/record.db
  refused "record.db': file is not a database" list --dir other
  printf '\0\0\0\3' | dd of=pki/record.db bs=1 seek=60 conv=notrunc status=none # SQLite's user_version
  refused "format version 3, which needs a newer certgen" node --name a
}

@test "every command has help with an example, and JSON for its result and its errors" {
  for command in ca node request renew revoke crl list show verify; do
    exits 0 "--json.*Examples:.  certgen $command " "$command" --help
    same "$(json '[.version, (.error | test("--bogus|required"))]' "$command" --bogus)" '[1,true]'
  done
  same "$(json '.certificates[0] | [.kind, .key_file]' ca --dir new --name New)" '["ca","new/ca.key"]'
  same "$(json '.requests[0] | [.name, .request_file]' request --name a)" '["a","a.csr"]'
  same "$(json '.certificates[0] | [.certificate_file, .key_file]' node --csr a.csr)" '["pki/a.crt",null]'
  same "$(json '.certificates[0].address' renew a)" 10.77.0.1
  same "$(json '[(.certificates | length), (.crls[0].revoked | length)]' revoke a)" '[2,2]'
  same "$(json '.crls[0] | [.number, .crl_file]' crl)" '[2,"pki/crl.pem"]'
  same "$(json '[.requests[0].algorithm, .crls[0].number]' show a.csr pki/crl.pem)" '["sect283k1",2]'
  same "$(json . node --name ca)" \
    '{"version":1,"error":"'\''pki/ca.crt'\'' already exists, and certgen does not overwrite it; --out-dir names another place","warnings":[]}'
  unchanged refuses "cannot print the result" bash -c 'certgen list >/dev/full'
}
