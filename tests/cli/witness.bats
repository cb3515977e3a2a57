#!/usr/bin/env bats
# The other files prove with `answered` that meshcrypt did the work. These tests show that the proof can fail.

load helpers

@test "the witness sees what meshcrypt does, and nothing else" {
  new_key a sect283k1
  ours dgst -sha256 -sign a.key -out signature message
  answered ECDSA sign
  refuses "did not verify" answered ECDSA verify
  refuses "did not sign" answered ECDH sign
}

@test "the proof fails when the default provider does the work" {
  new_key a sect283k1
  sed 's/^default_properties.*/default_properties = provider=default/' "$EXAMPLE_CONFIG" >prefer-default.cnf
  LOADING=config EXAMPLE_CONFIG=prefer-default.cnf prints meshcrypt ours list -providers
  LOADING=config EXAMPLE_CONFIG=prefer-default.cnf ours dgst -sha256 -sign a.key -out signature message
  refuses "did not sign" answered ECDSA sign
}

@test "the proof fails without the provider, whatever an earlier command did" {
  new_key a sect283k1
  ours dgst -sha256 -sign a.key -out signature message
  LOADING=config EXAMPLE_CONFIG=/dev/null ours dgst -sha256 -sign a.key -out signature message
  refuses "did not sign" answered ECDSA sign
}

@test "a signature that is refused does not count as verified" {
  new_key a sect283k1
  stock dgst -sha256 -sign a.key -out signature a.pub
  refuses "Verification [Ff]ailure" ours dgst -sha256 -verify a.pub -signature signature message
  refuses "did not verify" answered ECDSA verify
}
