#!/usr/bin/env bats
# Anybody can sign for the public key at infinity, and OpenSSL accepts the signature. With meshcrypt it must not.
# The files in infinity/ were made with `forge key CURVE | forge sign CURVE` of tests/certgen.

load helpers

# One that we serve, and one for each way of handing on.
curves=(sect283k1 prime256v1 brainpoolP256r1)
forged=$BATS_TEST_DIRNAME/infinity

# Cuts the request on that curve into a key file, a point, and a message with its signature.
take_apart() {
  stock req -in "$forged/$1.csr" -outform DER -out request.der
  stock asn1parse -inform DER -in request.der | awk -F: '/d=1/ || /d=2.*SEQUENCE/ { print $1 + 0 }' >offsets
  local body key signature
  read -r body _ key _ signature < <(paste -s offsets)
  stock asn1parse -inform DER -in request.der -strparse "$body" -noout -out message
  stock asn1parse -inform DER -in request.der -strparse "$signature" -noout -out signature
  stock asn1parse -inform DER -in request.der -strparse "$key" -noout -out key.der
  { echo "-----BEGIN PUBLIC KEY-----" && stock base64 -in key.der && echo "-----END PUBLIC KEY-----"; } >key.pub
  printf '\0' >point
}

# key_paths CONFIG CURVE, on the libcrypto of $OPENSSL.
key_paths() {
  OPENSSL_CONF=$1 OPENSSL_MODULES=$BUILD/ossl-modules LD_LIBRARY_PATH=$(libraries) \
    "$BUILD/tests/key_paths" "$2" key.pub point signature message | paste -s -d ' '
}

@test "in a key file" {
  for curve in "${curves[@]}"; do
    take_apart "$curve"
    prints "Verified OK" stock dgst -sha256 -verify key.pub -signature signature message
    refuses "Could not" ours dgst -sha256 -verify key.pub -signature signature message
    refuses "Could not" ours pkeyutl -verify -pubin -inkey key.der -rawin -in message -sigfile signature
  done
}

@test "in a certificate" {
  for curve in "${curves[@]}"; do
    prints ": OK" stock verify -check_ss_sig -CAfile "$forged/$curve.crt" "$forged/$curve.crt"
    refuses "decode error" ours verify -check_ss_sig -CAfile "$forged/$curve.crt" "$forged/$curve.crt"
  done
}

@test "in a request" {
  new_identity ca P-256
  for curve in "${curves[@]}"; do
    prints "verify OK" stock req -in "$forged/$curve.csr" -verify -noout
    refuses "decode error" ours x509 -req -in "$forged/$curve.csr" -CA ca.crt -CAkey ca.key -set_serial 1
  done
}

@test "in each way that a program can make a key, with meshcrypt first or last" {
  sed '/^default = /d; /^meshcrypt = /i default = default_sect' "$EXAMPLE_CONFIG" >last.cnf
  for curve in "${curves[@]}"; do
    new_key key "$curve"
    stock pkey -in key.key -pubout -outform DER | tail -c "$([[ $curve == sect* ]] && echo 73 || echo 65)" >point
    stock dgst -sha256 -sign key.key -out signature message
    for config in "$EXAMPLE_CONFIG" last.cnf; do
      diff <(key_paths "$config" "$curve") - <<<"pem der x509_pubkey decoder store fromdata encoded_point"
    done

    take_apart "$curve"
    prints "der x509_pubkey" key_paths /dev/null "$curve"
    for config in "$EXAMPLE_CONFIG" last.cnf; do diff <(key_paths "$config" "$curve") - <<<""; done
  done
}
