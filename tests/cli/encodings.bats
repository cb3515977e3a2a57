#!/usr/bin/env bats
# With meshcrypt loaded, keys and parameters are written byte for byte as stock writes them.

load helpers

# Ours (Koblitz and not), a prime curve, an X9.62 curve, a WTLS twin of sect163k1, and SM2.
curves=(sect283k1 sect163r2 P-256 secp160k1 P-521 c2pnb163v1 wap-wsg-idm-ecid-wtls3 SM2)

# No two new keys are alike, so this compares the file and its text with what stock makes of it, and its form with a
# stock key's.
check_new_key() {
  ours genpkey -algorithm EC "$@" -text -out ours.key
  answered EC generate
  stock pkey -in ours.key -text | diff - ours.key
  stock genpkey -algorithm EC "$@" -out stock.key
  diff <(form_of stock.key) <(form_of ours.key)
}

# The ASN.1 structure and its lengths, and the first byte of the point without the bit that depends on the key.
form_of() {
  stock asn1parse -in "$1" | sed '$s/\[HEX DUMP\].*//'
  stock pkey -in "$1" -text_pub -noout | sed -n '/^pub:/{n;s/ *\(..\).*/\1/;y/37/26/;p}'
}

@test "genpkey writes each point format and parameter encoding" {
  for curve in "${curves[@]}"; do
    for option in point-format:{uncompressed,compressed,hybrid} ec_param_enc:explicit; do
      echo "$curve $option"
      check_new_key -pkeyopt "group:$curve" -pkeyopt "$option"
    done
  done
}

@test "genpkey takes a parameter file, named or explicit" {
  for curve in sect283k1 P-256 c2pnb163v1; do
    for encoding in named_curve explicit; do
      echo "$curve $encoding"
      same_as_stock genpkey -genparam -algorithm EC -pkeyopt "group:$curve" -pkeyopt "ec_param_enc:$encoding" -text
      answered EC generate
      cp ours.out parameters.pem
      ours genpkey -paramfile parameters.pem -out a.key
      answered EC generate
      stock ec -in a.key -param_out | diff - <(stock pkeyparam -in parameters.pem)
      ours dgst -sha256 -sign a.key -out signature message
      answered ECDSA sign
      stock dgst -sha256 -prverify a.key -signature signature message
    done
  done
}

@test "genpkey writes DER, and encrypts" {
  ours genpkey -algorithm EC -pkeyopt group:sect283k1 -outform DER -out a.der
  answered EC generate
  stock pkey -inform DER -in a.der -outform DER | cmp - a.der
  for curve in sect283k1 SM2; do
    ours genpkey -algorithm EC -pkeyopt "group:$curve" -aes128 -pass pass:secret -out a.key
    answered EC generate
    grep -q "BEGIN ENCRYPTED PRIVATE KEY" a.key
    prints "Key is valid" stock pkey -in a.key -passin pass:secret -check -noout
  done
}

@test "ecparam" {
  for curve in "${curves[@]}"; do
    same_as_stock ecparam -name "$curve" -text
    [[ $curve == SM2 ]] || answered EC generate # here SM2 is a key type of its own
    same_as_stock ecparam -name "$curve" -outform DER
    same_as_stock ecparam -name "$curve" -param_enc explicit -no_seed
    for form in uncompressed compressed hybrid; do
      same_as_stock ecparam -name "$curve" -param_enc explicit -conv_form "$form" -text
    done
  done
  prints "ok" ours ecparam -name sect283k1 -check -noout
  prints "ok" ours ecparam -name sect283k1 -param_enc explicit -check_named -noout
}

@test "ecparam -genkey" {
  for curve in sect283k1 P-256 c2pnb163v1; do
    for form in uncompressed compressed hybrid; do
      echo "$curve $form"
      ours ecparam -name "$curve" -conv_form "$form" -genkey -noout -out ours.key
      answered EC generate
      stock ec -in ours.key | diff - ours.key
      stock ecparam -name "$curve" -conv_form "$form" -genkey -noout -out stock.key
      [[ $(wc -c <ours.key) == $(wc -c <stock.key) ]]
    done
  done
}

@test "pkey, ec and pkcs8 convert a stored key" {
  prints "name: meshcrypt" ours list -providers
  for curve in "${curves[@]}"; do
    new_key a "$curve"
    same_as_stock pkey -in a.key -text
    same_as_stock pkey -pubin -in a.pub -text -outform PEM
    same_as_stock pkey -in a.key -outform DER
    same_as_stock pkcs8 -topk8 -nocrypt -in a.key
    same_as_stock ec -in a.key -no_public
    same_as_stock ec -in a.key -param_enc explicit -text
    same_as_stock ec -in a.key -conv_form compressed -pubout
    same_as_stock ec -in a.key -conv_form hybrid
  done
}

@test "keys in every stored form sign and verify" {
  for curve in sect283k1 P-256; do
    new_key a "$curve"
    for form in "-conv_form compressed" "-conv_form hybrid" "-param_enc explicit" "-no_public"; do
      echo "$curve $form"
      read -ra options <<<"$form"
      stock ec -in a.key "${options[@]}" -out form.key
      stock pkey -in form.key -pubout -out form.pub
      ours dgst -sha256 -sign form.key -out signature message
      answered ECDSA sign
      stock dgst -sha256 -verify a.pub -signature signature message
      ours dgst -sha256 -verify form.pub -signature signature message
      answered ECDSA verify
      prints "Key is valid" ours pkey -in form.key -check -noout
    done
  done
}

@test "an SM2 key still signs with SM2" {
  ours genpkey -algorithm EC -pkeyopt group:SM2 -out a.key
  answered EC generate
  ours pkeyutl -sign -inkey a.key -rawin -digest sm3 -in message -out signature
  stock pkeyutl -verify -inkey a.key -rawin -digest sm3 -in message -sigfile signature
}

@test "an unknown curve is an error" {
  ours genpkey -algorithm EC -pkeyopt group:sect283k1 -out a.key
  answered EC generate
  refuses "invalid curve|unknown group" ours genpkey -algorithm EC -pkeyopt group:sect284k1
}
