#!/usr/bin/env bats
# Two certgens at once, kills and full disks. strace injects each fault at every call of a kind in turn.

load helpers

# Every file in pki/ is whole, and every certificate is in the record.
nothing_half_done() {
  local recorded serial
  find pki -name '*.key' -exec sh -c 'tail -n 1 "$1" | grep -q "END PRIVATE KEY" || echo "$1"' sh {} \; >partial
  same "$(<partial)" "" || return
  recorded=$(certgen list --all) && certgen show pki/*.crt >shown || return
  while read -r serial; do
    [[ $serial == "$ca_serial" || $recorded == *$serial* ]] || fail "$serial is not in the record" || return
  done < <(grep -o '0x[0-9A-F]*' shown)
}

# at_every_call FAULT CHECK CALLS ARGUMENT...: runs certgen on a fresh copy of pki/ with the fault at the first call,
# then the second and so on, and runs CHECK each time. A FAULT that ends in + goes on for all later calls.
at_every_call() {
  local call count
  ca_serial=$(field serial pki/ca.crt)
  mv pki original
  for call in $3; do
    for ((count = 1; ; count++)); do
      rm -rf pki
      cp -r original pki
      echo "$1 at $call $count"
      strace -qq -o trace -e "trace=$call" -e "inject=$call:${1%+}:when=$count${1//[^+]/}" \
        "$BUILD/bin/certgen" "${@:4}" >output 2>&1 && exit_status=0 || exit_status=$?
      grep -Eq 'INJECTED|killed by' trace || break
      "$2"
    done
    ((count > 1)) || fail "certgen never called $call: $(<output)"
  done
}

# After the next command, both nodes exist with their keys, or neither has left a trace.
both_or_neither() {
  nothing_half_done
  certgen crl
  case $(cd pki && echo *) in
    "ca.crt ca.key crl.pem record.db")
      ((exit_status != 0))
      same "$(certgen list --csv | wc -l)" 1
      outcomes+=n
      ;;
    "a.crt a.key b.crt b.key ca.crt ca.key crl.pem record.db")
      is_pair pki/b.crt pki/b.key
      same "$(certgen list --all --csv | wc -l)" 3
      outcomes+=b
      ;;
    *) fail "left behind: $(ls -A pki)" ;;
  esac
}

@test "a kill at any point of a list issues all of it or none" {
  printf '%s\n' name a b >list.csv
  at_every_call signal=KILL both_or_neither "write linkat fdatasync" node --csv list.csv
  [[ $outcomes == *n* && $outcomes == *b* ]]
}

@test "a disk that fills at any point of a list issues all of it or none" {
  printf '%s\n' name a b >list.csv
  at_every_call error=ENOSPC+ both_or_neither "write fsync linkat fdatasync" node --csv list.csv
  [[ $outcomes == *n* && $outcomes == *b* ]]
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
