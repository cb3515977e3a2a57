#!/usr/bin/env bats
# req, x509, ca, crl, verify, cms and pkcs12. Each story is told twice: meshcrypt writes and stock reads, then the
# reverse.

load helpers

# did SIDE ALGORITHM VERB...: as `answered`, when the side is ours.
did() { [[ $1 == stock ]] || answered "${@:2}"; }

new_ca() {
  "$1" req -x509 -newkey ec -pkeyopt "group:$2" -noenc -keyout ca.key -subj /CN=ca -days 2 \
    -addext basicConstraints=critical,CA:TRUE -out ca.crt
  did "$1" EC generate
  did "$1" ECDSA sign
}

new_request() {
  "$1" req -new -newkey ec -pkeyopt "group:$2" -noenc -keyout node.key -subj /CN=node -out node.csr
  did "$1" ECDSA sign
}

# issue WRITER READER CA_CURVE NODE_CURVE
issue() {
  new_ca "$1" "$3"
  new_request "$2" "$4"
  prints "verify OK" "$1" req -in node.csr -verify -noout
  did "$1" ECDSA verify
  "$1" x509 -req -in node.csr -CA ca.crt -CAkey ca.key -set_serial 7 -days 1 -sha384 -out node.crt
  did "$1" ECDSA verify sign
  prints "node.crt: OK" "$2" verify -check_ss_sig -auth_level 2 -CAfile ca.crt node.crt
  did "$2" ECDSA verify
  prints "ecdsa-with-SHA384" "$2" x509 -in node.crt -text -noout

  new_ca "$1" "$3"
  refuses "verification failed" "$2" verify -CAfile ca.crt node.crt
}

@test "req, x509 and verify, also in chains that mix curves" {
  for curves in "sect283k1 sect283k1" "sect409r1 P-256" "P-256 sect233k1"; do
    issue ours stock "${curves% *}" "${curves#* }"
    issue stock ours "${curves% *}" "${curves#* }"
  done
}

revoke() {
  mkdir "$1" && cd "$1" && touch index
  cat >ca.cnf <<END
[ca]
default_ca = mesh
[mesh]
database = index
new_certs_dir = .
rand_serial = yes
certificate = ca.crt
private_key = ca.key
default_md = sha256
default_days = 1
default_crl_days = 1
policy = policy
[policy]
commonName = supplied
END
  new_ca "$1" sect283k1
  new_request "$2" sect283k1
  "$1" ca -config ca.cnf -batch -notext -in node.csr -out node.crt
  did "$1" ECDSA verify sign
  "$1" ca -config ca.cnf -gencrl -out crl.pem
  did "$1" ECDSA sign
  prints "verify OK" "$2" crl -in crl.pem -CAfile ca.crt -noout
  did "$2" ECDSA verify
  "$2" verify -crl_check -CRLfile crl.pem -CAfile ca.crt node.crt
  did "$2" ECDSA verify

  "$1" ca -config ca.cnf -revoke node.crt
  "$1" ca -config ca.cnf -gencrl -out crl.pem
  refuses "certificate revoked" "$2" verify -crl_check -CRLfile crl.pem -CAfile ca.crt node.crt
  cd ..
}

@test "ca issues and revokes, and crl and verify check the list" {
  revoke ours stock
  revoke stock ours
}

cms_sign() {
  "$1" cms -sign -binary -signer a.crt -inkey a.key -in message -out signed.cms -outform DER "${@:3}"
  did "$1" ECDSA sign
  "$2" cms -verify -binary -CAfile a.crt -inform DER -in signed.cms -content message | cmp - message
  did "$2" ECDSA verify
  refuses "[Vv]erif.* failure" "$2" cms -verify -binary -CAfile a.crt -inform DER -in signed.cms -content a.pub
}

@test "cms signs" {
  for curve in sect283k1 P-256; do
    new_identity a "$curve"
    cms_sign ours stock
    cms_sign stock ours
    cms_sign ours stock -noattr
    cms_sign stock ours -noattr
  done
}

cms_encrypt() {
  "$1" cms -encrypt -binary -aes128 -in message -out sealed.cms -recip a.crt "${@:3}"
  did "$1" ECDH derive
  "$2" cms -decrypt -binary -in sealed.cms -recip a.crt -inkey a.key | cmp - message
  did "$2" ECDH derive
}

@test "cms encrypts by ECDH, plain and in cofactor mode" {
  for curve in sect283k1 P-256; do
    new_identity a "$curve"
    cms_encrypt ours stock
    cms_encrypt stock ours
    cms_encrypt ours stock -keyopt ecdh_cofactor_mode:1 -keyopt ecdh_kdf_md:sha256
    cms_encrypt stock ours -keyopt ecdh_cofactor_mode:1 -keyopt ecdh_kdf_md:sha256
  done
}

bundle() {
  new_ca "$1" sect283k1
  "$1" pkcs12 -export -in ca.crt -inkey ca.key -passout pass:secret -out ca.p12
  "$2" pkcs12 -in ca.p12 -passin pass:secret -nocerts -noenc | stock pkey | diff - ca.key
  "$2" dgst -sha256 -sign ca.p12 -keyform P12 -passin pass:secret -out signature message
  did "$2" ECDSA sign
  "$1" dgst -sha256 -prverify ca.key -signature signature message
  did "$1" ECDSA verify
}

@test "pkcs12 carries a key that then signs, and refuses the wrong key" {
  bundle ours stock
  bundle stock ours
  new_key other sect283k1
  refuses "matches private key" ours pkcs12 -export -in ca.crt -inkey other.key -passout pass:secret -out wrong.p12
}
