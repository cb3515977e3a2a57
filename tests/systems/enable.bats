#!/usr/bin/env bats
# The tool that turns the provider on, with a scratch config.

load helpers
load ../cli/module/elf

meshcrypt() { on-system "$BUILD/bin/meshcrypt" "$@" --config openssl.cnf; }

@test "enable turns the provider on for the system's openssl, and disable gives the bytes back" {
  printf '%s\n' 'openssl_conf = init' '[init]' 'ssl_conf = tls' '[tls]' 'system_default = policy' '[policy]' \
    'Ciphersuites = TLS_AES_256_GCM_SHA384' >openssl.cnf
  cp openssl.cnf before.cnf
  refuses "meshcrypt is off" meshcrypt status

  meshcrypt enable
  meshcrypt status --json >answer
  jq --exit-status '.enabled and .ec == "meshcrypt" and .providers == ["meshcrypt", "default"]' answer
  # The default provider has no XTR.
  OPENSSL_CONF=openssl.cnf system-openssl genpkey -algorithm xtr170 -out a.key
  OPENSSL_CONF=openssl.cnf prints '^TLS_AES_256_GCM_SHA384$' system-openssl ciphers -s -tls1_3

  meshcrypt disable
  cmp before.cnf openssl.cnf
  refuses "meshcrypt is off" meshcrypt status
}

@test "the tool needs only libcrypto and libc" {
  libraries_needed "$BUILD/bin/meshcrypt" | diff - <(printf '%s\n' libc libcrypto)
}
