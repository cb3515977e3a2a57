#!/usr/bin/env bats
# Keys and certificates on our curves are made, written, read and verified as the reference does it, on a system
# whose libcrypto lacks those curves.

load helpers

@test "a new key is written as PKCS#8, in PEM and DER and as text" {
  for curve in sect283k1 B-163 sect571r1; do
    ours genpkey -algorithm EC -pkeyopt "group:$curve" -text -out a.key
    answered EC generate
    prints "Key is valid" reference pkey -in a.key -check -noout
    reference pkey -in a.key -text | diff - a.key
  done
  ours genpkey -algorithm EC -pkeyopt group:sect283k1 -outform DER -out a.der
  reference pkey -inform DER -in a.der -outform DER | cmp - a.der
}

@test "an encrypted key crosses in both directions" {
  ours genpkey -algorithm EC -pkeyopt group:sect283k1 -aes128 -pass pass:secret -out ours.key
  answered EC generate
  grep -q "BEGIN ENCRYPTED PRIVATE KEY" ours.key
  reference pkey -in ours.key -passin pass:secret -aes256 -passout pass:other -out reference.key
  same_as_reference pkey -in reference.key -passin pass:other
  refuses "decrypt|Could not" ours pkey -in reference.key -passin pass:wrong
}

@test "a SEC 1 key is written and read, plain and encrypted" {
  reference_key a sect283k1
  same_as_reference ec -in a.key
  grep -q "BEGIN EC PRIVATE KEY" ours.out
  cp ours.out sec1.key
  same_as_reference pkey -in sec1.key
  ours ec -in a.key -aes128 -passout pass:secret -out sealed.key
  grep -q "Proc-Type: 4,ENCRYPTED" sealed.key
  same_as_reference pkey -in sealed.key -passin pass:secret
  reference ec -in a.key -no_public -outform DER -out bare.der
  ours pkey -inform DER -in bare.der -pubout | diff - a.pub
}

@test "a public key is written and read, in each point format" {
  reference_key a sect283k1
  ours pkey -in a.key -pubout | diff - a.pub
  reference dgst -sha256 -sign a.key -out signature message
  for form in uncompressed compressed hybrid; do
    same_as_reference ec -in a.key -pubout -conv_form "$form"
    cp ours.out form.pub
    same_as_reference pkey -pubin -in form.pub -text
    ours dgst -sha256 -verify form.pub -signature signature message
    answered ECDSA verify
  done
}

@test "a stored key is checked" {
  reference_key a sect283k1
  prints "Key is valid" ours pkey -in a.key -check -noout
  prints "Key is valid" ours pkey -pubin -in a.pub -pubcheck -noout
}

@test "parameters are written and read, and give a key" {
  same_as_reference genpkey -genparam -algorithm EC -pkeyopt group:sect283k1 -text
  answered EC generate
  cp ours.out parameters.pem
  same_as_reference pkeyparam -in parameters.pem -text
  ours genpkey -paramfile parameters.pem -out a.key
  prints "ASN1 OID: sect283k1" reference pkey -in a.key -check -text -noout
  ours ecparam -name sect283k1 -genkey -out b.key
  answered EC generate
  prints "ASN1 OID: sect283k1" reference pkey -in b.key -check -text -noout
}

# issue CA_SIDE NODE_SIDE: ca.crt, and node.crt from a request.
issue() {
  "$1" req -config /dev/null -x509 -newkey ec -pkeyopt group:sect409k1 -noenc -keyout ca.key -subj /CN=ca -days 2 \
    -addext basicConstraints=critical,CA:TRUE -out ca.crt
  "$2" req -config /dev/null -new -newkey ec -pkeyopt group:sect283k1 -noenc -keyout node.key -subj /CN=node \
    -out node.csr
  "$1" x509 -req -in node.csr -CA ca.crt -CAkey ca.key -set_serial 7 -days 1 -out node.crt
}

@test "the reference verifies our certificates" {
  issue ours reference
  answered ECDSA verify sign
  prints "node.crt: OK" reference verify -check_ss_sig -auth_level 2 -CAfile ca.crt node.crt
}

@test "we verify the reference's certificates, and not under another CA of the same name" {
  issue reference ours
  answered ECDSA sign
  prints "node.crt: OK" ours verify -check_ss_sig -auth_level 2 -CAfile ca.crt node.crt
  answered ECDSA verify
  same_as_reference x509 -in node.crt -pubkey -noout
  prints "ASN1 OID: sect283k1" ours x509 -in node.crt -text -noout
  mv node.crt first.crt
  issue reference reference
  refuses "signature failure" ours verify -CAfile ca.crt first.crt
}
