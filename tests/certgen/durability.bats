#!/usr/bin/env bats
# Two certgens at once, kills and full disks.

load helpers
load faults

@test "a kill at any point of a list issues all of it or none" {
  printf '%s\n' name a b >list.csv
  at_every_call signal=KILL both_or_neither "write linkat fdatasync" node --csv list.csv
  saw_both_outcomes
}

@test "a disk that fills at any point of a list issues all of it or none" {
  printf '%s\n' name a b >list.csv
  at_every_call error=ENOSPC+ both_or_neither "write fsync linkat fdatasync" node --csv list.csv
  saw_both_outcomes
}

crl_agrees_with_record() {
  openssl crl -in pki/crl.pem -noout -CAfile pki/ca.crt
  certgen node --name other
  same "$(verdict pki/a.crt --crl pki/crl.pem)" "$(json '.certificates[0].status' list)"
}

@test "a kill during revocation leaves a whole CRL, which the next command brings up to date" {
  certgen node --name a
  certgen crl
  at_every_call signal=KILL crl_agrees_with_record "fsync linkat /^unlink" revoke a
}

ca_can_be_made_again() {
  certgen ca --dir pki/new --name New || exits 2 "CA already exists" ca --dir pki/new --name New
  certgen node --dir pki/new --name a
}

@test "a kill while a CA is made does not spoil the folder" {
  at_every_call signal=KILL ca_can_be_made_again "linkat /^unlink" ca --dir pki/new --name New
}

@test "a kill while a revoked name is issued again loses none of its old files" {
  revoke_and_copy
  at_every_call signal=KILL issued_again_with_nothing_lost "renameat2 linkat" node --name a
}

@test "a full disk leaves no new folder or record, and puts a revoked name's files back" {
  local full=(strace -qq -o trace -e inject=write:error=ENOSPC:when=1 "$BUILD/bin/certgen")
  unchanged refuses "No space left" "${full[@]}" ca --dir new/deep --name New
  unchanged refuses "No space left" "${full[@]}" request --dir new/deep --name a
  revoke_and_copy
  refuses "No space left" "${full[@]}" node --name a
  refuses "No space left" "${full[@]}" node --name b --out-dir new/deep
  same "$(echo pki/a.* new*)" "pki/a.crt pki/a.key new*"
  cmp a.key pki/a.key
}

@test "a full disk is named, and tidying up spares a file that is not certgen's" {
  refuses "cannot write 'pki/a.key': No space left" \
    strace -qq -o trace -e inject=write:error=ENOSPC:when=1 "$BUILD/bin/certgen" node --name a
  refuses "record.db': database or disk is full" \
    strace -qq -o trace -e inject=pwrite64:error=ENOSPC "$BUILD/bin/certgen" node --name a
  run strace -qq -o trace -e inject=linkat:signal=KILL "$BUILD/bin/certgen" node --name a
  echo mine >pki/a.key
  exits 0 "unfinished command issued nothing" crl
  same "$(<pki/a.key)" mine
}

@test "a file that can no longer be written does not block the CA" {
  mkdir stick
  run strace -qq -o trace -e inject=linkat:signal=KILL:when=2 "$BUILD/bin/certgen" node --name a --out-cert stick/a.crt
  rmdir stick
  exits 0 "still missing.*stick/a.crt.*certgen renew" crl
  exits 0 "^Renewed" renew a
  is_pair pki/a.crt pki/a.key
}

@test "many certgens at once repeat no address, name or serial number" {
  local i jobs=() failures=0
  for i in {1..8}; do
    certgen node --name "node$i" 3>&- &
    jobs+=($!)
    certgen node --name rival --out-dir "out$i" 3>&- &
    jobs+=($!)
  done
  for i in "${jobs[@]}"; do wait "$i" || ((++failures)); done
  same $failures 7
  same "$(json '[.certificates | ., (map(.serial), map(.address) | unique) | length]' list --all)" "[9,9,9]"
  same "$(json '[.certificates[].serial] | sort' list)" "$(json '[.certificates[].serial] | sort' show pki/node*.crt out*/*.crt)"
}
