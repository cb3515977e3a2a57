#!/usr/bin/env bats
# Schnorr, MQV and AES-MMO through the openssl command, as the manual shows them.

load helpers

@test "pkeyutl signs and verifies by each of Schnorr's schemes, which stock refuses" {
  new_key a secp256k1
  for scheme in ecsdsa ecsdsa-opt ecfsdsa bip340; do
    options=(-rawin -digest SHA256 -pkeyopt "scheme:$scheme" -in message)
    ours pkeyutl -sign -inkey a.key "${options[@]}" -out signature
    answered ECDSA sign
    prints "Verified Successfully" ours pkeyutl -verify -pubin -inkey a.pub "${options[@]}" -sigfile signature
  done
  refuses "Verification Failure" ours pkeyutl -verify -pubin -inkey a.pub "${options[@]}" -in a.pub -sigfile signature
  refuses "scheme" stock pkeyutl -sign -inkey a.key "${options[@]}" -out signature
}

@test "no certificate is signed by Schnorr, and a curve that is handed on takes no scheme" {
  new_key a sect283k1
  refuses "no identifier for certificates" ours req -x509 -new -key a.key -subj /CN=a -sigopt scheme:ecsdsa
  new_key a P-521
  refuses "scheme" served a.key
}

@test "pkeyutl agrees by MQV in one pass" {
  new_key a P-256
  new_key b P-256
  generator=036b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296
  printf '%064d\n' 1 >k.hex
  ours pkeyutl -derive -inkey a.key -peerkey b.pub -pkeyopt scheme:mqv-one-pass \
    -pkeyopt_passin hexmqv-ephemeral-priv:file:k.hex -out secret
  answered ECDH derive
  ours pkeyutl -derive -inkey b.key -peerkey a.pub -pkeyopt scheme:mqv-one-pass \
    -pkeyopt "hexmqv-peer-ephemeral:$generator" | cmp - secret
  stock pkeyutl -derive -inkey a.key -peerkey b.pub -out plain
  refuses differ cmp plain secret
}

@test "dgst has AES-MMO" {
  printf '\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c' >counting
  prints 3ef02c344cb836f76abcfacdc80c5ed4 ours dgst -AES-MMO counting
}
