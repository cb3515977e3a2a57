#!/usr/bin/env bats
# Loading the module, and choosing its back end.

load helpers

# with_config SETTING COMMAND...: the module itself, without the witness, with one more line in its config section.
with_config() {
  sed "/^\[meshcrypt_provider\]/a $1" "$EXAMPLE_CONFIG" >custom.cnf
  OPENSSL_CONF=custom.cnf OPENSSL_MODULES=${modules:-$BUILD/ossl-modules} "$OPENSSL" "${@:2}"
}

# A back end of another architecture.
if [[ $(uname -m) == x86_64 ]]; then foreign=neon; else foreign=x86-clmul; fi

@test "list shows the provider, its back end and its algorithms" {
  prints "backend (portable|neon|armv8-crypto|x86-clmul|x86-vaes)" ours list -providers -verbose
  prints "ECDSA.* @ meshcrypt" ours list -signature-algorithms
  prints "ECDH.* @ meshcrypt" ours list -key-exchange-algorithms
}

@test "the environment forces a back end" {
  export MESHCRYPT_BACKEND=portable
  prints "backend portable" ours list -providers -verbose
  new_key a sect283k1
  ours dgst -sha256 -sign a.key -out signature message
  answered ECDSA sign
  stock dgst -sha256 -verify a.pub -signature signature message
}

@test "the config file forces a back end, and the environment overrides it" {
  prints "backend portable" with_config "backend = portable" list -providers -verbose
  MESHCRYPT_BACKEND=portable prints "backend portable" with_config "backend = $foreign" list -providers -verbose
}

@test "a back end that is unknown, or that the CPU lacks, is an error" {
  export LOADING=flags
  MESHCRYPT_BACKEND=$foreign refuses "back end '$foreign': this CPU cannot run it" ours dgst message
  MESHCRYPT_BACKEND=fastest refuses "back end 'fastest': .*portable, neon" ours dgst message
}

# OpenSSL discards the errors of a provider that a config file activates, and carries on without it.
@test "a config file that asks for a back end that the CPU lacks gets a message, and no other back end" {
  with_config "backend = $foreign" list -providers 2>errors | grep -E '^  [a-z]' >loaded
  diff - loaded <<<"  default"
  prints "back end '$foreign': this CPU cannot run it" cat errors
}

@test "the config file can name the module" {
  modules=$PWD prints "name: meshcrypt" with_config "module = $BUILD/ossl-modules/meshcrypt.so" list -providers
}

@test "what meshcrypt lacks still comes from the default provider" {
  for algorithm in ED25519 RSA; do
    ours genpkey -algorithm "$algorithm" -out a.key
    same_as_stock pkeyutl -sign -rawin -inkey a.key -in message
  done
}
