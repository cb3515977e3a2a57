#!/usr/bin/env bats
# Each algorithm gives the right answer on each back end.

load helpers

# Runs the command once on each back end. On armel each has a CPU of its own, on which it must be the one chosen.
on_each_backend() {
  local backend pair
  if [[ $SYSTEM == armel ]]; then
    for pair in portable:arm946 neon:cortex-a9 armv8-crypto:max; do
      local -x LAUNCHER="$LAUNCHER -cpu ${pair#*:}" MESHCRYPT_BACKEND=
      prints "backend ${pair%:*}$" ours list -providers -verbose
      MESHCRYPT_BACKEND=${pair%:*} "$@"
    done
    return
  fi
  MESHCRYPT_BACKEND=portable "$@"
  for backend in neon armv8-crypto x86-clmul x86-vaes; do
    if MESHCRYPT_BACKEND=$backend LOADING=flags ours dgst message &>/dev/null; then
      MESHCRYPT_BACKEND=$backend "$@"
    fi
  done
}

ecdsa_and_ecdh() {
  echo "$MESHCRYPT_BACKEND"
  signatures_cross reference
  same_as_reference pkeyutl -derive -inkey a.key -peerkey b.pub
  answered ECDH derive
}

@test "ECDSA and ECDH agree with the reference" {
  for curve in sect283k1 sect163r2; do
    reference_key a "$curve"
    reference_key b "$curve"
    on_each_backend ecdsa_and_ecdh
  done
  refuses "Verification [Ff]ailure" ours dgst -sha256 -verify b.pub -signature signature message
}

@test "the prime curves agree with the reference, and P-521 is handed on" {
  for curve in P-256 secp384r1 P-521; do
    reference_key a "$curve"
    reference_key b "$curve"
    if [[ $curve == secp384r1 ]]; then on_each_backend ecdsa_and_ecdh; else ecdsa_and_ecdh; fi
  done
}

gcm() {
  echo "$MESHCRYPT_BACKEND"
  gcm_messages_cross reference 128 payload
}

@test "AES-GCM messages cross to and from the reference" {
  reference rand -out payload 1401
  on_each_backend gcm
}

ccm_and_ocb() {
  local cipher
  echo "$MESHCRYPT_BACKEND"
  for cipher in AES-192-CCM AES-256-OCB; do
    OPENSSL_CONF=$EXAMPLE_CONFIG witnessed seal_and_open "$cipher" <payload >ours.sealed
    answered "$cipher" cipher
    ./reference_seal "$cipher" <payload | cmp - ours.sealed
  done
}

@test "AES-CCM and AES-OCB seal as the reference does, and open again" {
  cc "$BATS_TEST_DIRNAME/seal_and_open.c" -o reference_seal -lcrypto
  reference rand -out payload 1401
  on_each_backend ccm_and_ocb
}

# Each back end verifies what the one before it signed.
verify_and_sign() {
  echo "$MESHCRYPT_BACKEND"
  ours pkeyutl -verify -rawin -inkey a.key -in message -sigfile signature
  answered "$1" verify
  ours pkeyutl -sign -rawin -inkey a.key -in message -out signature
  answered "$1" sign
}

@test "XTR-DSA and NTRUSign signatures cross between back ends" {
  for type in xtr170 ntrusign127; do
    ours genpkey -algorithm "$type" -out a.key
    answered "$type" generate
    ours pkeyutl -sign -rawin -inkey a.key -in message -out signature
    on_each_backend verify_and_sign "$type"
    ours pkeyutl -verify -rawin -inkey a.key -in message -sigfile signature
    refuses Failure ours pkeyutl -verify -rawin -inkey a.key -in signature -sigfile signature
  done
}

# first_answer NAME, of the pairing's.
first_answer() { sed -n "s/^$1 = //p" "$BATS_TEST_DIRNAME/../pairing/known_answers.txt" | head -n 1; }

bls_signature() {
  echo "$MESHCRYPT_BACKEND"
  ours pkeyutl -sign -rawin -inkey a.key -in abc -out signature
  [[ $(od -An -v -tx1 signature | tr -d ' \n') == "$(first_answer Sig0)" ]]
  ours pkeyutl -verify -rawin -inkey a.key -in abc -sigfile signature
  answered bls12381-minsig verify
}

@test "BLS gives the known signature, and its pairing accepts it" {
  printf abc >abc
  ours genpkey -algorithm bls12381-minsig -pkeyopt "hexseed:$(first_answer Seed)" -out a.key
  on_each_backend bls_signature
}
