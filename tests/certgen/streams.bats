#!/usr/bin/env bats
# The file name -, which is standard input or output.

load helpers

teardown() { [[ ! -e - ]]; }

@test "every file that is read can be standard input" {
  echo sesame | certgen ca --dir sealed --name Sealed --passphrase-file -
  is_pair sealed/ca.crt sealed/ca.key -passin pass:sesame
  echo sesame | certgen crl --dir sealed --ca-passphrase-file -
  mv pki/ca.key offline.key
  certgen node --name a --ca-key - <offline.key
  mv offline.key pki/ca.key
  certgen request --name b
  certgen node --csr - <b.csr
  certgen renew a --csr - <b.csr
  is_pair pki/a.crt b.key
  printf '%s\n' name,csr c,b.csr | certgen node --csv -
  is_pair pki/c.crt b.key
  certgen revoke a
  same "$(field name - <pki/b.crt)" b
  same "$(verdict - <pki/b.crt)" valid
  same "$(verdict pki/a.crt --crl - <pki/crl.pem)" revoked
  exits 0 "b.crt: OK" verify --ca - pki/b.crt <pki/ca.crt
  refused "standard input is empty" node --csr - </dev/null
  refused "standard input is larger than the limit" node --csr - </dev/zero
  refused "standard input line 2: " node --csv - <<<$'name,ip\nd,1'
}

# only_pem FILE: the file is one PEM block and nothing else.
only_pem() { same "$(grep -n -- ----- "$1" | cut -d: -f1 | xargs)" "1 $(wc -l <"$1")"; }

@test "every file that is written can be standard output, which then holds nothing else" {
  umask 022
  certgen ca --dir one --name One --out-cert - >one.crt
  cmp one.crt one/ca.crt
  certgen ca --dir two --name Two --out-key - >two.key
  is_pair two/ca.crt two.key
  certgen node --name a --out-cert - >a.crt 2>said
  grep -q "^Issued 'a'.*standard output, pki/a.key" said
  is_pair a.crt pki/a.key
  certgen node --name b --out-key - >b.key
  is_pair pki/b.crt b.key
  certgen renew b --out-cert - >b.crt
  is_pair b.crt b.key
  certgen request --name c --out-csr - | certgen node --csr -
  is_pair pki/c.crt c.key
  certgen request --name d --out-key - >d.key
  certgen node --csr d.csr
  is_pair pki/d.crt d.key
  certgen revoke a --out-crl - >copy.pem
  cmp copy.pem pki/crl.pem
  certgen crl --out-crl - >copy.pem
  cmp copy.pem pki/crl.pem
  for file in two.key a.crt b.key b.crt d.key; do only_pem $file; done
  same "$(stat -c %a two.key b.key d.key a.crt | xargs)" "600 600 600 644"
  same "$(echo pki/[ab].* two/*)" "pki/a.key pki/b.crt two/ca.crt two/record.db"
}

@test "two files on one stream, a folder called - and --json with a printed file are refused" {
  refused "only one file can be -, which is standard input" node --csr - --ca-key - </dev/null
  refused "only one file can be -, which is standard input" verify --ca - - </dev/null
  refused "only one file can be -, which is standard input" show - - </dev/null
  refused "only one file can be -, which is standard output" node --name a --out-cert - --out-key -
  refused "--json and the file - cannot share" crl --out-crl - --json
  refused "--dir: .*cannot be a folder; write ./-" ca --dir - --name New
  refused "--out-dir: .*cannot be a folder" node --name a --out-dir -
  refused "--from: .*cannot be a folder" renew --all --from -
  refused "cannot be a folder" request --name a --dir -
}

@test "a file that is really called - is ./-, and a node may have that name" {
  certgen node --name - --out-cert ./-
  same "$(field name ./-) $(json '.certificates[0].name' show --dir pki -)" "- -"
  mv ./- kept
}

@test "a key that cannot be printed issues nothing" {
  local command
  for command in "ca --dir new" "node --out-dir new" "request --dir new"; do
    unchanged refuses "cannot write to standard output: No space" bash -c "certgen $command --name a --out-key - >/dev/full"
    unchanged refuses "standard output, which is closed" bash -c "certgen $command --name a --out-key - >&-"
  done
  unchanged refuses "No space" bash -c 'certgen request --name a --out-csr - >/dev/full'
  # A pipe whose only reader has gone.
  mkfifo pipe
  unchanged refuses "Broken pipe" bash -c 'exec 5<>pipe >pipe 5<&- && certgen node --name a --out-key -'
}

@test "a public file that cannot be printed can still be had, as the error says" {
  refuses "recorded, and .certgen renew. gives 'a' another" bash -c 'certgen node --name a --out-cert - >/dev/full'
  certgen renew a
  is_pair pki/a.crt pki/a.key
  refuses "the CRL is in 'pki/crl.pem'" bash -c 'certgen revoke a --out-crl - >/dev/full'
  same "$(verdict pki/a.crt --crl pki/crl.pem)" revoked
  refuses "the certificate is in 'new/ca.crt'" bash -c 'certgen ca --dir new --name New --out-cert - >/dev/full'
  is_pair new/ca.crt new/ca.key
}
