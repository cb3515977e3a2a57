#!/usr/bin/env bats
# SOK authorities, and their nodes' keys.

load helpers

export WITNESS_LOG=$BATS_TEST_TMPDIR/witness.log

agreed() { ours pkeyutl -derive -inkey "$1" -peerkey "$2" -hexdump; }

# bats test_tags=loads-the-module
@test "two nodes of an authority agree on a key, and nodes of two do not" {
  prints "can compute every key" certgen sok-authority
  same "$(json '.keys[0] | [.identity, .key_file, .public_key_file] | join(" ")' sok-extract --name alice)" \
    "alice pki/alice.sok.key pki/alice.sok.pub"
  certgen sok-extract --name "Zoë's boat" --out-dir boat
  same "$(stat -c %a pki/sok-authority.key pki/alice.sok.key | xargs)" "600 600"
  secret=$(agreed pki/alice.sok.key boat/*.sok.pub)
  answered sok-bls12381 derive
  same "$(agreed boat/*.sok.key pki/alice.sok.pub)" "$secret"

  certgen sok-authority --dir other
  certgen sok-extract --dir other --name bob
  refuses "different authorities" agreed pki/alice.sok.key other/bob.sok.pub
}

@test "an authority's key may be encrypted and kept elsewhere" {
  echo secret >passphrase
  authority=$(json '.keys[0].authority' sok-authority --passphrase-file passphrase --out-key stick.key)
  grep -q "BEGIN ENCRYPTED PRIVATE KEY" stick.key
  refused "--authority-key names a key that is kept elsewhere" sok-extract --name a
  extract=(sok-extract --name a --authority-key stick.key --authority-passphrase-file)
  refused "wrong passphrase" "${extract[@]}" pki/ca.crt
  same "$(json '.keys[0].authority' "${extract[@]}" passphrase)" "$authority"
  certgen "${extract[@]}" passphrase --out-key - --out-pub again.pub | cmp - pki/a.sok.key
}

@test "nothing is overwritten, and no other key passes for an authority's" {
  certgen sok-authority
  certgen sok-extract --name alice
  refused "already exists" sok-authority
  refused "already exists" sok-extract --name alice
  refused "would escape" sok-extract --name ../alice
  refused "not a SOK authority's" sok-extract --name bob --authority-key pki/ca.key --out-dir new
  refused "not a SOK authority's" sok-extract --name bob --authority-key pki/alice.sok.key
  refused "cannot sign" node --name bob --algorithm sok-bls12381
}
