#!/usr/bin/env bats
# certgen and scpd, on sect283k1.

load helpers

make_mesh() {
  witnessed certgen ca --dir pki --name "Harbour Mesh"
  answered EC generate
  witnessed certgen node --dir pki --name quay --access-point
  witnessed certgen node --dir pki --name alice
  answered ECDSA sign
}

@test "certgen issues, verifies and revokes, and the reference agrees" {
  make_mesh
  prints "ASN1 OID: sect283k1" reference x509 -in pki/alice.crt -text -noout
  reference pkey -in pki/alice.key -pubout | diff - <(reference x509 -in pki/alice.crt -pubkey -noout)
  witnessed certgen revoke --dir pki alice
  answered ECDSA sign

  witnessed certgen verify --ca pki/ca.crt --crl pki/crl.pem pki/quay.crt
  answered ECDSA verify
  refuses revoked witnessed certgen verify --ca pki/ca.crt --crl pki/crl.pem pki/alice.crt
  check=(reference verify -x509_strict -crl_check -CAfile pki/ca.crt -CRLfile pki/crl.pem)
  prints "quay.crt: OK" "${check[@]}" pki/quay.crt
  refuses "certificate revoked" "${check[@]}" pki/alice.crt
}

@test "certgen certifies the reference's request" {
  make_mesh
  reference req -new -newkey ec -pkeyopt group:sect283k1 -noenc -keyout bob.key -subj /CN=bob -out bob.csr
  witnessed certgen node --dir pki --csr bob.csr
  answered ECDSA verify sign
  prints "bob.crt: OK" reference verify -CAfile pki/ca.crt pki/bob.crt
  prints sect283k1 witnessed certgen show pki/bob.crt
}

# config CERTIFICATE KEY
config() {
  printf '%s\n' "certificate = 'pki/$1.crt'" "key = 'pki/$2.key'" "ca = 'pki/ca.crt'" "interfaces = ['wlan0']" \
    "state_dir = 'state'" >scpd.toml
}

@test "scpd reads its config and credentials, and refuses another node's key" {
  make_mesh
  config alice alice
  witnessed scpd check --config scpd.toml --json >answer
  answered ECDSA verify
  jq --exit-status '[.name, .algorithm, .provider] == ["alice", "sect283k1", "meshcrypt"]' answer
  config alice quay
  refuses "key" witnessed scpd check --config scpd.toml
}

@test "scpd carries and books traffic in a simulated mesh" {
  witnessed scpd simulate --nodes 3 --seconds 2 --algorithm sect283k1 --json >answer
  answered ECDSA sign verify
  answered ECDH derive
  jq --exit-status '.runs[0] | .delivery.delivered_percent > 90 and
    .books.booked_bytes > 0 and .books.audit_passed' answer
}
