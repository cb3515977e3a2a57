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
  ours dgst -sha256 -sign a.key -out signature message
  answered ECDSA sign
  reference dgst -sha256 -verify a.pub -signature signature message
  reference dgst -sha256 -sign a.key -out signature message
  ours dgst -sha256 -verify a.pub -signature signature message
  answered ECDSA verify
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

@test "P-256 is handed on" {
  reference_key a P-256
  reference_key b P-256
  ecdsa_and_ecdh
}

gcm() {
  local secret=(-binary -secretkey 000102030405060708090a0b0c0d0e0f -secretkeyid 01)
  echo "$MESHCRYPT_BACKEND"
  ours cms -encrypt -aes-128-gcm "${secret[@]}" -in payload -out ours.cms
  answered AES-128-GCM cipher
  reference cms -decrypt "${secret[@]}" -in ours.cms | cmp - payload
  reference cms -encrypt -aes-256-gcm "${secret[@]}" -in payload -out reference.cms
  ours cms -decrypt "${secret[@]}" -in reference.cms | cmp - payload
  answered AES-256-GCM cipher
}

@test "AES-GCM messages cross to and from the reference" {
  reference rand -out payload 1401
  on_each_backend gcm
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
