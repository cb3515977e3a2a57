#!/usr/bin/env bats
# ECDSA and ECDH through genpkey, dgst, pkeyutl and speed, against stock in both directions.

load helpers

sign_both_ways() {
  ours genpkey -algorithm EC -pkeyopt "group:$1" -out a.key
  answered EC generate
  prints "Key is valid" stock pkey -in a.key -check -noout
  stock pkey -in a.key -pubout -out a.pub
  signatures_cross stock
}

agree() {
  same_as_stock pkeyutl -derive -inkey a.key -peerkey b.pub "$@"
  answered ECDH derive
  stock pkeyutl -derive -inkey b.key -peerkey a.pub "$@" | cmp - ours.out
}

@test "every binary curve makes keys, signs, verifies and agrees" {
  for curve in sect{113r1,113r2,131r1,131r2,163k1,163r1,163r2,193r1,193r2} \
    sect{233k1,233r1,239k1,283k1,283r1,409k1,409r1,571k1,571r1} K-283 B-163; do
    echo "$curve"
    sign_both_ways "$curve"
    new_key b "$curve"
    agree
  done
}

@test "the prime curves do too, and so do those that stock knows only by their numbers" {
  curves=(P-256 P-384 secp256k1 brainpoolP256r1)
  # Version 4.0 reads no curve that it has no name for.
  if [[ $(stock version) == "OpenSSL 3."* ]]; then curves+=(opf192 curve2251); fi
  for curve in "${curves[@]}"; do
    echo "$curve"
    sign_both_ways "$curve"
    served a.key
    key_from ours b "$curve"
    agree
  done
}

@test "curves that are handed on work as before" {
  for curve in P-521 c2pnb163v1 c2tnb239v1 wap-wsg-idm-ecid-wtls1; do
    echo "$curve"
    sign_both_ways "$curve"
    new_key b "$curve"
    agree
  done
}

@test "dgst takes digests shorter and longer than the order" {
  new_key a sect283k1
  for digest in sha1 sha224 sha384 sha512 sha3-256; do
    ours dgst "-$digest" -sign a.key -out signature message
    answered ECDSA sign
    stock dgst "-$digest" -verify a.pub -signature signature message
    stock dgst "-$digest" -sign a.key -out signature message
    ours dgst "-$digest" -verify a.pub -signature signature message
    answered ECDSA verify
  done
}

@test "pkeyutl signs and verifies a digest, and a message" {
  new_key a sect283k1
  stock dgst -sha256 -binary -out digest message
  for input in "-in digest" "-in digest -pkeyopt digest:sha256" "-in message -rawin -digest sha256"; do
    read -ra options <<<"$input"
    ours pkeyutl -sign -inkey a.key "${options[@]}" -out signature
    answered ECDSA sign
    stock dgst -sha256 -verify a.pub -signature signature message
    stock dgst -sha256 -sign a.key -out signature message
    ours pkeyutl -verify -pubin -inkey a.pub "${options[@]}" -sigfile signature
    answered ECDSA verify
  done
}

@test "a signature by another key, or with a byte after it, is refused" {
  new_key a sect283k1
  new_key b sect283k1
  ours dgst -sha256 -sign a.key -out signature message
  answered ECDSA sign
  refuses "Verification [Ff]ailure" ours dgst -sha256 -verify b.pub -signature signature message
  printf '\0' >>signature
  refuses "bytes follow the signature" ours pkeyutl -verify -pubin -inkey a.pub -rawin -digest sha256 -in message \
    -sigfile signature
}

@test "ECDH has cofactor mode and the X9.63 KDF" {
  for curve in sect283k1 sect163r2 P-256; do
    new_key a "$curve"
    new_key b "$curve"
    agree -pkeyopt ecdh_cofactor_mode:1
    agree -pkeyopt kdf-type:X963KDF -pkeyopt kdf-digest:SHA256 -pkeyopt kdf-outlen:48 -pkeyopt hexkdf-ukm:0102
  done
}

@test "ECDH refuses a peer on another curve" {
  new_key a sect283k1
  new_key b sect283k1
  agree
  for curve in sect283r1 P-256; do
    new_key b "$curve"
    refuses "[Ee]rror" ours pkeyutl -derive -inkey a.key -peerkey b.pub
  done
}

@test "signatures differ each time, unless nonce-type:1 asks for RFC 6979" {
  new_key named sect283k1
  stock pkey -in named.key -ec_param_enc explicit -out explicit.key
  ours dgst -sha256 -sign named.key -out first message
  ours dgst -sha256 -sign named.key -out second message
  refuses differ cmp first second

  ours dgst -sha256 -sign named.key -sigopt nonce-type:1 -out first message
  answered ECDSA sign
  stock dgst -sha256 -verify named.pub -signature first message
  ours pkeyutl -sign -inkey named.key -rawin -digest sha256 -pkeyopt nonce-type:1 -in message | cmp - first
  # OpenSSL 3.0 has no RFC 6979, so there this also shows that explicit parameters are recognised, not handed on.
  ours dgst -sha256 -sign explicit.key -sigopt nonce-type:1 message | cmp - first
}

# bats test_tags=newer-openssl
@test "nonce-type:1 gives the signature that stock gives" {
  [[ $(stock version) != "OpenSSL 3."[01].* ]] || skip "stock has RFC 6979 from OpenSSL 3.2"
  for curve in sect163k1 sect283k1 sect571r1 P-256; do
    new_key a "$curve"
    for digest in sha1 sha256 sha512; do
      same_as_stock dgst "-$digest" -sign a.key -sigopt nonce-type:1 message
      answered ECDSA sign
    done
  done
}

# bats test_tags=newer-openssl
@test "HPKE's secret gives the key that stock derives from it" {
  [[ $(stock version) != "OpenSSL 3."[01].* ]] || skip "stock has HPKE from OpenSSL 3.2"
  same_as_stock genpkey -algorithm EC -pkeyopt group:P-256 -pkeyopt "dhkem-ikm:$(printf '%032d' 7)"
  answered EC generate
  cp ours.out a.key
  ours pkeyutl -encap -inkey a.key -kemop DHKEM -secret sent -out capsule
  stock pkeyutl -decap -inkey a.key -kemop DHKEM -in capsule -secret received
  cmp sent received
}

@test "speed measures meshcrypt" {
  prints 'ecdh \((nistk283|sect283k1)\) .* [1-9]' ours speed -seconds 1 ecdsak283 ecdhk283
  answered ECDSA sign verify
  # Version 4.0 does not apply -propquery to ECDH.
  if [[ $LOADING == flags && $(stock version) == "OpenSSL 4."* ]]; then return; fi
  answered ECDH derive
}
