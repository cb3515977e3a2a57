#!/usr/bin/env bats
# Issuing a name again after it was revoked.

load helpers

# aside FILE [CERTIFICATE]: the name that the file will get, if that is the last certificate of its node.
aside() {
  local serial
  serial=$(field serial "${2:-pki/a.crt}")
  echo "$1.revoked-${serial:2:8}"
}

@test "the old files are moved aside each time, by every way of issuing" {
  printf '%s\n' name a >list.csv
  certgen request --name a --dir device
  certgen node --name a
  local way certificate key
  for way in "--name a" "--name a --access-point" "--csv list.csv" "--csr device/a.csr"; do
    cp pki/a.crt pki/a.key .
    certificate=$(aside pki/a.crt) key=$(aside pki/a.key)
    certgen revoke a
    # shellcheck disable=SC2086 # several words
    same "$(json '.certificates[0].moved_aside | join(" ")' node $way)" "$key $certificate"
    cmp a.crt "$certificate"
    cmp a.key "$key"
    same "$(verdict pki/a.crt --crl pki/crl.pem)" valid
  done
  is_pair pki/a.crt device/a.key
  same "$(find pki -name 'a.*' | wc -l)" 9
  [[ ! -e pki/a.key ]]
}

@test "files at chosen places and encrypted keys are moved too, and a name that is taken is not used" {
  echo sesame >passphrase
  local options=(--name a --out-cert a.pem --out-key a.secret --passphrase-file passphrase) key
  certgen node "${options[@]}"
  cp a.secret old.secret
  key=$(aside a.secret a.pem)
  echo mine >"$key"
  certgen revoke a
  exits 0 "moved aside: $key-2, a.pem.revoked-" node "${options[@]}"
  cmp old.secret "$key-2"
  same "$(<"$key")" mine
}

@test "a key that is certified again stays, and one from before a change of key goes" {
  certgen node --name a
  openssl req -new -key pki/a.key -subj /CN=a -out same.csr
  certgen revoke a
  certgen node --csr same.csr
  is_pair pki/a.crt pki/a.key

  certgen request --name a
  certgen renew a --csr a.csr
  certgen revoke a
  certgen node --name a
  is_pair pki/a.crt pki/a.key
  same "$(find pki -name 'a.key.revoked-*' | wc -l)" 1
}

@test "no other file is moved, and a refused command moves none" {
  echo sesame >passphrase
  certgen node --name a
  certgen node --name b
  certgen node --name sealed --passphrase-file passphrase
  certgen revoke a
  refused "'pki/b.crt' already exists" node --name a --out-cert pki/b.crt
  for key in b sealed ca; do refused "'pki/$key.key' already exists" node --name a --out-key pki/$key.key; done
  printf '%s\n' name a b >list.csv
  refused "line 3: .*already exists" node --csv list.csv
  echo notes >pki/a.key
  refused "'pki/a.key' already exists.*--out-dir" node --name a
}
