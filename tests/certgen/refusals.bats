#!/usr/bin/env bats
# A refusal names the way forward, leaves nothing behind, and is short.

load helpers

@test "a request that cannot name its node points to --name, or to the list's column" {
  openssl req -new -newkey ed25519 -noenc -keyout a.key -out a.csr -subj /O=Harbour
  refused "'a.csr' cannot name the node: it has no CN; give a name with --name" node --csr a.csr
  printf '%s\n' name,csr ,a.csr >list.csv
  refused "line 2: .*no CN; give a name with the column name" node --csv list.csv
  openssl req -new -key a.key -out odd.csr -subj /CN=..
  refused "escape the folder; give a name with --name" node --csr odd.csr
  certgen node --csr a.csr --name a
}

@test "other refusals name the way forward" {
  certgen node --name a --serial 5
  certgen request --name a
  certgen ca --dir offline --name Offline --out-key offline.key --network 10.9.0.0/30
  refused "certgen renew.*certgen revoke.*--name" node --csr a.csr
  refused "taken by 'a'; give another with --ip" node --name b --ip 10.77.0.1
  refused "without --serial" node --name b --serial 5
  refused "shorter --lifetime" node --name b --lifetime 20y
  refused "another with --account" node --name operator
  refused "another --name or --subject" node --name "Harbour Mesh"
  refused "exists.*--out-key names another" node --name b --out-key a.key
  refused "exists.*--out-dir names another" request --name a
  refused "make its folder first" crl --out-crl missing/crl.pem
  refused "--dir names another" ca --name Again
  refused "--ca-key names a key that is kept elsewhere" crl --dir offline
  refused "the same --network" renew --dir offline --ca-key offline.key --from pki --all
  refused "certgen list" revoke b
  refused "certgen list --all" revoke --serial 6
  refused "with --dir, a node is shown by its name" show a
}

@test "no folder, record or journal is left behind" {
  mkdir empty
  touch taken
  local folder
  for folder in new/deep empty; do
    refused "already exists" ca --dir $folder --name New --out-key taken
    refused "'missing': No such file" ca --dir $folder --name New --passphrase-file missing
    refused "needed for another file" ca --dir $folder --name New --out-key $folder/crl.pem
    refused "'missing': No such file" request --dir $folder --name a --passphrase-file missing
    refused "not an IP address" node --out-dir $folder --name a --ip 1
    refused "no node named" renew --out-dir $folder a
  done
  refused "File name too long" node --name a --out-dir "new/$(printf %0300d 0)"
  unchanged certgen renew --out-dir new --expires-within 1d
}

# briefly STATUS PATTERN ARGUMENT...: as `exits`, in less than a screenful.
briefly() {
  local text status=0
  text=$(certgen "${@:3}" 2>&1) || status=$?
  ((status == $1 && ${#text} < 2000)) || fail "exit status $status and ${#text} characters" || return
  [[ $text =~ $2 ]] || fail "no '$2' in: $text"
}

@test "many cases are given as the first few and a count" {
  printf 'name,%s\na\n' "$(seq -s , -f column%g 5000)" >list.csv
  briefly 0 "'column1', .*'column5', and 4995 more" node --csv list.csv
  (echo name,ip && seq -f n%g,1 1000) >list.csv
  briefly 2 "line 2: .*line 6: .*and 995 more" node --csv list.csv
  (echo name,algorithm && seq -f n%g,rsa1024 1000) >list.csv
  briefly 2 "line 2: rsa1024 .*and 995 more" node --csv list.csv
  (echo name && echo b && seq -f '# note %g' 1000) >list.csv
  briefly 0 "line 7: '# note 5' was skipped.*and so were 995 more" node --csv list.csv
  briefly 2 "not expected: '1', .*'5', and 4995 more" crl {1..5000}
  (echo name,algorithm && printf '%s\n' sect{113r1,113r2,131r1,131r2,163k1,163r1,163r2} secp{112r1,128r1,160k1,160r1} \
    secp{160r2,192k1,192r1} | sed 's/.*/&,&/') >list.csv
  same "$(json '.warnings | [length, last]' node --csv list.csv --allow-insecure)" '[13,"and 2 more"]'
}

@test "long input is quoted in part" {
  local long
  long=$(printf %050000d 0)
  briefly 2 "0\.\.\." node --name "$long"
  briefly 2 "0\.\.\." node --name a --algorithm "$long"
  briefly 2 "0\.\.\." node --name "--ip=$long"
  briefly 2 "0\.\.\." list "--$long"
}
