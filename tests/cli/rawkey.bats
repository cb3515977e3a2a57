#!/usr/bin/env bats
# The raw key types that sign, through the openssl command.

load helpers

types=(xtr170 xtr512 ntrusign127 ntrusign439 bls12381-minsig bls12381-minpk zss-bls12381)

# Each type's key is generated once.
setup_file() {
  export WITNESS_LOG=$BATS_FILE_TMPDIR/witness.log keys=$BATS_FILE_TMPDIR
  for type in "${types[@]}"; do
    ours genpkey -algorithm "$type" -out "$keys/$type.key"
    answered "$type" generate
    ours pkey -in "$keys/$type.key" -pubout -out "$keys/$type.pub"
  done
}

# issue NAME TYPE ISSUER ISSUER_TYPE: NAME.crt, for a CA, through req and x509.
issue() {
  ours req -new -key "$keys/$2.key" -subj "/CN=$1" -out "$1.csr"
  ours x509 -req -in "$1.csr" -CA "$3.crt" -CAkey "$keys/$4.key" -days 1 -out "$1.crt" \
    -extfile <(echo basicConstraints=critical,CA:true)
}

# One wrong passphrase in 256 gives good padding, and OpenSSL then reports that it cannot decode the key.
guess_twice() { ours pkey -in "$1" -passin pass:wrong || ours pkey -in "$1" -passin pass:other; }

@test "pkey converts, encrypts, checks and describes a key" {
  for type in "${types[@]}"; do
    ours pkey -in "$keys/$type.key" -aes128 -passout pass:secret -out sealed
    grep -q "BEGIN ENCRYPTED PRIVATE KEY" sealed
    refuses "decrypt" guess_twice sealed
    ours pkey -in sealed -passin pass:secret -outform DER -out key.der
    ours pkey -in key.der | cmp - "$keys/$type.key"
    prints "Key is valid" ours pkey -in key.der -check -noout
    prints "^$type Public-Key" ours pkey -pubin -in "$keys/$type.pub" -text -noout
  done
}

@test "a key file may have a BOM, CRLF and text above it" {
  { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$keys/xtr170.key"; } >windows.key
  ours pkey -in windows.key | cmp - "$keys/xtr170.key"
  cat message "$keys/ntrusign127.key" >noted.key
  ours pkey -in noted.key | cmp - "$keys/ntrusign127.key"
}

@test "a truncated key is refused" {
  ours pkey -in "$keys/ntrusign127.key" -outform DER | head -c 700 >short.der
  refuses "Could not" ours pkey -in short.der
  sed 3d "$keys/xtr512.pub" >short.pem
  refuses "Could not" ours pkey -pubin -in short.pem
}

@test "pkeyutl signs and verifies a message" {
  for type in "${types[@]}"; do
    ours pkeyutl -sign -rawin -inkey "$keys/$type.key" -in message -out signature
    answered "$type" sign
    ours pkeyutl -verify -rawin -pubin -inkey "$keys/$type.pub" -in message -sigfile signature
    answered "$type" verify
    refuses "Failure" ours pkeyutl -verify -rawin -pubin -inkey "$keys/$type.pub" -in signature -sigfile signature
  done
}

@test "dgst signs with XTR-DSA what pkeyutl verifies as a digest" {
  stock dgst -sha512 -binary -out digest message
  for type in xtr170 xtr512; do
    ours dgst -sha512 -sign "$keys/$type.key" -out signature message
    answered "$type" sign
    prints "Verified OK" ours dgst -sha512 -verify "$keys/$type.pub" -signature signature message
    ours pkeyutl -verify -pubin -inkey "$keys/$type.pub" -in digest -sigfile signature
  done
}

@test "a digest that a scheme cannot take is refused" {
  refuses "hashes the message itself" ours dgst -sha256 -sign "$keys/ntrusign127.key" message
  refuses "OID for SHA256 only" ours req -new -sha384 -key "$keys/xtr512.key" -subj /CN=node
}

@test "ca issues and revokes, and verify heeds its CRL" {
  printf '%s\n' '[ca]' default_ca=it '[it]' database=index new_certs_dir=. rand_serial=yes default_md=default \
    default_days=1 default_crl_days=1 policy=any '[any]' commonName=supplied >ca.cnf
  for type in "${types[@]}"; do
    : >index
    authority=(-config ca.cnf -cert root.crt -keyfile "$keys/$type.key")
    ours req -x509 -new -key "$keys/$type.key" -subj /CN=root -addext basicConstraints=critical,CA:true -out root.crt
    ours req -new -key "$keys/$type.key" -subj /CN=node -out node.csr
    ours ca "${authority[@]}" -batch -in node.csr -out node.crt
    answered "$type" verify sign
    prints "node.crt: OK" ours verify -CAfile root.crt node.crt
    ours ca "${authority[@]}" -revoke node.crt
    ours ca "${authority[@]}" -gencrl -out root.crl
    prints "verify OK" ours crl -in root.crl -CAfile root.crt -noout
    refuses "certificate revoked" ours verify -CAfile root.crt -CRLfile root.crl -crl_check node.crt
  done
}

@test "a chain mixes ECDSA, XTR-DSA and NTRUSign" {
  new_key "$keys/curve" sect283k1
  ours req -x509 -new -key "$keys/curve.key" -subj /CN=root -addext basicConstraints=critical,CA:true -out root.crt
  issue first xtr512 root curve
  issue second ntrusign439 first xtr512
  issue third xtr170 second ntrusign439
  cat first.crt second.crt >chain
  prints "third.crt: OK" ours verify -CAfile root.crt -untrusted chain third.crt
  answered ECDSA verify
  answered xtr512 verify
  answered ntrusign439 verify
  prints "Signature Algorithm: xtr512-with-SHA256" ours x509 -in second.crt -text -noout

  # OpenSSL's security levels see each key's real strength.
  issue leaf curve first xtr512
  prints "leaf.crt: OK" ours verify -auth_level 2 -CAfile root.crt -untrusted chain leaf.crt
  refuses "too weak" ours verify -auth_level 1 -CAfile root.crt -untrusted chain second.crt
  refuses "too weak" ours verify -auth_level 1 -CAfile root.crt -untrusted chain third.crt
}

@test "a certificate verifies when the application has its own names for our OIDs" {
  local arc
  ours req -x509 -new -key "$keys/xtr512.key" -subj /CN=root -days 1 -out root.crt
  arc=$(stock asn1parse -in "$keys/xtr512.pub" | sed -n 's/.*OBJECT *:\(.*\)\.1\.2$/\1/p')
  for names in "theirs = $arc.1.2" "theirs = Their long name, $arc.1.2" "xtr512 = $arc.1.2" "theirs = $arc.2.2"; do
    sed '/^\[openssl_init/a oid_section = oids' "$EXAMPLE_CONFIG" >oids.cnf
    printf '[oids]\n%s\n' "$names" >>oids.cnf
    export LOADING=config
    EXAMPLE_CONFIG=oids.cnf prints "root.crt: OK" ours verify -check_ss_sig -CAfile root.crt root.crt
    answered xtr512 verify
    EXAMPLE_CONFIG=oids.cnf ours pkey -in "$keys/xtr512.key" -pubout | cmp - "$keys/xtr512.pub"
  done
}
