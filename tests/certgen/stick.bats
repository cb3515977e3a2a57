#!/usr/bin/env bats
# A CA on a USB stick or a network mount, as stick.c and strace imitate them.

load helpers
load faults

export SHIM=$BUILD/tests/libcertgen_stick.so

@test "every command works on a stick, and leaves only its files" {
  certgen request --dir pki/device --name b
  certgen node --csr pki/device/b.csr
  certgen node --name a
  certgen renew a
  certgen revoke a --out-crl pki/copy.pem
  certgen node --name a
  certgen crl --out-crl pki/copy.pem
  stock_accepts pki pki/a.crt pki/b.crt
  is_pair pki/a.crt pki/a.key
  same "$(find pki -type f -printf '%f\n' | sed 's/-[0-9A-F]*$//' | sort | xargs)" \
    "a.crt a.crt.revoked a.key a.key.revoked b.crt b.csr b.key ca.crt ca.key copy.pem crl.pem record.db"
}

@test "links and RENAME_NOREPLACE may each be missing where O_TMPFILE is not" {
  local name=a missing
  for missing in /^link linkat,renameat2 /^link,renameat2; do
    strace -qq -o trace -e "inject=$missing:error=ENOSYS" "$BUILD/bin/certgen" node --name $name
    strace -qq -o trace -e "inject=$missing:error=EOPNOTSUPP" "$BUILD/bin/certgen" renew $name
    is_pair pki/$name.crt pki/$name.key
    same "$(stat -c %a pki/$name.key)" 600
    name+=a
  done
  same "$(find pki -name '.*')" ""
}

@test "a file that appears after it was checked for is not overwritten" {
  # certgen opens the pipe for its passphrase once it has checked its files.
  mkfifo pipe
  { echo mine >pki/a.key && echo sesame; } >pipe 3>&- &
  exits 2 "cannot write 'pki/a.key': File exists" node --name a --passphrase-file pipe
  same "$(<pki/a.key) $(nodes) $(find pki -name '.*')" "mine  "
}

@test "characters that the stick forbids are escaped there, and the name stays after a copy to another disk" {
  local file='pki/00%3A1b %22%2A%3C%3E%3F%7C'
  same "$(json '.certificates[0].certificate_file' node --name '00:1b "*<>?|')" "$file.crt"
  same "$(field name "$file.crt")" '00:1b "*<>?|'
  same "$(SHIM='' json '.certificates[0].certificate_file' renew --all)" "$file.crt"
  same "$(SHIM='' json '.certificates[0].certificate_file' node --name 00:1c)" pki/00:1c.crt
  same "$(json '.certificates[0].key_file' node --name Zoë:1)" pki/Zoë%3A1.key
  same "$(json '.certificates[0].key_file' node --name 港)" pki/%E6%B8%AF.key
  same "$(find pki -name '.*')" ""
}

@test "names that differ only in letter case are one file" {
  refused "'Both' is needed for another file" node --name a --out-cert both --out-key Both
  refused "'pki/CRL.pem' is needed for another file" node --name a --out-key pki/CRL.pem
  refused "'pki/Record.DB' is needed for another file" node --name a --out-cert pki/Record.DB
  certgen request --name a
  printf '%s\n' name,csr Ö,a.csr ö,a.csr >list.csv
  refused "'pki/ö.crt' for another of the new files" node --csv list.csv
  SHIM='' certgen node --csv list.csv
}

@test "a key that the stick cannot keep private is pointed out, unless it is encrypted" {
  umask 022
  exits 0 "warning: .*'pki' ignores mode 0600.*--encrypt" node --name a
  exits 0 "warning: .*ignores mode 0600" request --name b
  echo sesame >passphrase
  same "$(json .warnings node --name c --passphrase-file passphrase)" "[]"
}

@test "a kill at any point of a list on a stick issues all of it or none" {
  printf '%s\n' name a b >list.csv
  at_every_call signal=KILL both_or_neither "fsync /^rename" node --csv list.csv
  saw_both_outcomes
}

@test "a kill while a revoked name is issued again on a stick loses none of its old files" {
  revoke_and_copy
  at_every_call signal=KILL issued_again_with_nothing_lost /^rename node --name a
}
