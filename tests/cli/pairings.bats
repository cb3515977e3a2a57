#!/usr/bin/env bats
# What only the pairing's algorithms have, through the openssl command. rawkey.bats has their keys and certificates.

load helpers

answers=$BATS_TEST_DIRNAME/../pairing/known_answers.txt

# answer NAME: the first value of that name.
answer() { sed -n "s/^$1 = //p" "$answers" | head -n 1; }

hex() { od -An -v -tx1 "$@" | tr -d ' \n'; }

# raw_public KEY SIZE
raw_public() { ours pkey -in "$1" -pubout -outform DER | tail -c "$2" | hex; }

@test "genpkey takes a seed, and pkeyutl signs the known answer" {
  ours genpkey -algorithm bls12381-minsig -pkeyopt "hexseed:$(answer Seed)" -out a.key
  answered bls12381-minsig generate
  [[ $(raw_public a.key 96) == "$(answer PublicKeyG2)" ]]
  printf abc >abc
  [[ $(ours pkeyutl -sign -rawin -inkey a.key -in abc | hex) == "$(answer Sig0)" ]]
  answered bls12381-minsig sign
}

@test "kdf adds signatures, and pkeyutl verifies the aggregate" {
  echo "another message" >second
  for name in a b; do ours genpkey -algorithm bls12381-minpk -out $name.key; done
  ours pkeyutl -sign -rawin -inkey a.key -pkeyopt scheme:aug -in message -out a.sig
  ours pkeyutl -sign -rawin -inkey b.key -pkeyopt scheme:aug -in second -out b.sig
  ours kdf -keylen 96 -kdfopt "hexpoints:$(hex a.sig b.sig)" -binary -out sum BLS12381-SUM
  answered BLS12381-SUM derive
  ours kdf -keylen 96 -kdfopt "hexpoints:$(hex a.sig)" -kdfopt "hexpoints:$(hex b.sig)" -binary BLS12381-SUM | cmp - sum

  verify=(pkeyutl -verify -rawin -inkey a.key -pkeyopt scheme:aug -in message -sigfile sum)
  cosigners=$(raw_public b.key 48)$(printf %08x "$(wc -c <second)")$(hex second)
  ours "${verify[@]}" -pkeyopt "hexcosigners:$cosigners"
  answered bls12381-minpk verify
  refuses Failure ours "${verify[@]}"
}

# OpenSSL 3.5's pkeyutl cannot read an empty file.
@test "dgst makes and checks a proof of possession" {
  ours genpkey -algorithm bls12381-minsig -out a.key
  ours dgst -sign a.key -sigopt scheme:proof -out proof /dev/null
  ours dgst -prverify a.key -sigopt scheme:proof -signature proof /dev/null
  answered bls12381-minsig verify
  refuses "[Ff]ailure" ours dgst -prverify a.key -sigopt scheme:pop -signature proof /dev/null
  refuses "basic only" ours req -new -key a.key -sigopt scheme:pop -subj /CN=a
}

# sok_key FILE HEX: the raw key in PKCS#8.
sok_key() {
  printf '%s\n' asn1=SEQUENCE:key '[key]' version=INTEGER:0 algorithm=SEQUENCE:algorithm "raw=FORMAT:HEX,OCTETSTRING:$2" \
    '[algorithm]' oid=OID:1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320.4.4 >key.cnf
  stock asn1parse -genconf key.cnf -noout -out "$1"
}

@test "pkeyutl derives SOK's known answer" {
  sok_key a.der "$(answer NodeA)"
  sok_key b.der "$(answer NodeB)"
  ours pkey -in b.der -pubout -out b.pub
  [[ $(ours pkeyutl -derive -inkey a.der -peerkey b.pub | hex) == "$(answer Key)" ]]
  answered sok-bls12381 derive
  prints "can compute every key" ours pkey -pubin -in b.pub -text -noout
}
