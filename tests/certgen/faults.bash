# Kills and full disks, which strace injects at every call of a kind in turn.

# Every file in pki/ is whole, and every certificate is in the record. On a stick, a file may also be empty.
nothing_half_done() {
  local recorded serial
  find pki -name '*.key' ! -empty -exec sh -c 'tail -n 1 "$1" | grep -q "END PRIVATE KEY" || echo "$1"' sh {} \; >partial
  same "$(<partial)" "" || return
  [[ -n ${SHIM:-} ]] || same "$(find pki -empty \( -name '*.key' -o -name '*.crt' \))" "" || return
  recorded=$(certgen list --all) && find pki -name '*.crt' ! -empty -exec certgen show {} + >shown || return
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
      strace -qq -o trace -E "LD_PRELOAD=${SHIM:-}" -e "trace=$call" -e "inject=$call:${1%+}:when=$count${1//[^+]/}" \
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
  case $(cd pki && shopt -s dotglob && echo *) in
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

saw_both_outcomes() { [[ $outcomes == *n* && $outcomes == *b* ]]; }

# Issues a and revokes it, keeping copies of its files.
revoke_and_copy() {
  certgen node --name a
  cp pki/a.crt pki/a.key .
  certgen revoke a
}

# Whatever became of the first attempt, the name ends up issued, and its old files are still there.
issued_again_with_nothing_lost() {
  certgen node --name a || exits 2 "named 'a' already exists" node --name a
  is_pair pki/a.crt pki/a.key
  same "$(verdict pki/a.crt --crl pki/crl.pem)" valid
  cat pki/a.crt.revoked-* | cmp - a.crt
  cat pki/a.key.revoked-* | cmp - a.key
  same "$(find pki -name '.tmp*')" ""
}
