#!/usr/bin/env bats
# TLS over loopback with a stock peer: meshcrypt is the server, and then the client. Both ends have certificates.

load helpers

# handshake CURVE DESCRIPTION_OF_KEY_EXCHANGE OPTION...
handshake() {
  new_identity server "$1"
  new_identity client "$1"
  served server.key
  for sides in "ours stock" "stock ours"; do
    echo "server and client: $sides"
    tls_transfer "${sides% *}" "${sides#* }" "${@:3}"
    prints "Verification: OK" cat client.log
    prints "$2" cat client.log
    answered ECDSA sign verify
    if [[ $2 == ECDH* ]]; then
      answered EC generate
      answered ECDH derive
    fi
  done
}

# groups SIDE: every group of TLS 1.2, from OpenSSL 3.5 on.
groups() { "$1" list -tls-groups -all-tls-groups -tls1_2 | tr : '\n' | sort -u; }

can_list_groups() { stock list -help 2>&1 | grep -q -- -tls-groups; }

# OpenSSL 4.0 leaves these out by default.
needs_binary_groups() {
  ! can_list_groups || groups stock | grep -qx sect283k1 || skip "this OpenSSL has no binary curves in TLS"
}

# bats test_tags=newer-openssl
@test "meshcrypt neither adds a group nor hides one" {
  can_list_groups || skip "this OpenSSL cannot list its groups"
  prints "name: meshcrypt" ours list -providers
  prints secp256r1 groups ours
  diff <(groups stock) <(groups ours)
}

# bats test_tags=binary-tls
@test "TLS 1.2 on sect283k1" {
  needs_binary_groups
  handshake sect283k1 "ECDH, sect283k1" -tls1_2 -groups sect283k1 -cipher ECDHE-ECDSA-AES128-GCM-SHA256
}

# bats test_tags=binary-tls
@test "TLS 1.2 on sect409r1" {
  needs_binary_groups
  handshake sect409r1 "ECDH, sect409r1" -tls1_2 -groups B-409
}

@test "TLS 1.2 on P-256" { handshake P-256 "ECDH, (prime256v1|P-256)" -tls1_2 -groups P-256; }

@test "TLS 1.3 on P-256" { handshake P-256 "ECDH, (prime256v1|P-256)" -tls1_3 -groups P-256; }

@test "TLS 1.3 on P-384" { handshake P-384 "ECDH, (secp384r1|P-384)" -tls1_3 -groups P-384; }

# bats test_tags=newer-openssl
@test "TLS 1.3 on P-256 together with ML-KEM" {
  [[ $(stock version) != "OpenSSL 3."[0-4].* ]] || skip "stock has ML-KEM from OpenSSL 3.5"
  handshake P-256 SecP256r1MLKEM768 -tls1_3 -groups SecP256r1MLKEM768
}

@test "TLS with OpenSSL's own choice of version and group" { handshake P-256 "X25519"; }
