#!/usr/bin/env bats
# The system under test is what its name says, so that the other files prove something.

load helpers
load ../cli/module/elf

module=$BUILD/ossl-modules/meshcrypt.so

lacks_binary_curves() {
  stock genpkey -algorithm EC -pkeyopt group:P-256 -out prime.key
  refuses "unknown group|invalid curve" stock genpkey -algorithm EC -pkeyopt group:sect283k1
  reference_key a sect283k1
  refuses "Could not" stock pkey -in a.key
}

is_openssl4() {
  prints "Library: OpenSSL 4\.0\." stock version
  for file in "$module" "$BUILD"/bin/{certgen,scpd}; do
    prints "NEEDED.*\[libcrypto\.so\.4\]" readelf --dynamic "$file"
  done
}

is_musl() {
  prints "interpreter: /lib/ld-musl-" readelf --segments "$SYSTEM_PREFIX/bin/openssl"
  prints "NEEDED.*\[libc\.so\]" readelf --dynamic "$module"
  lacks_binary_curves
}

is_armel() {
  for file in "$module" "$SYSTEM_PREFIX/bin/openssl"; do
    prints "soft-float ABI" readelf --file-header "$file"
  done
  prints "backend portable" ours list -providers -verbose
  MESHCRYPT_BACKEND=neon LOADING=flags refuses "this CPU cannot run it" ours dgst message
}

is_no_ec2m() {
  lacks_binary_curves
  for file in "$module" "$BUILD"/bin/{certgen,scpd}; do
    on-system ldd "$file" | grep -F "libcrypto.so.3 => $SYSTEM_PREFIX/lib/"
  done
}

@test "the system is $SYSTEM" {
  "is_${SYSTEM//-/_}"
}

@test "the module exports one symbol, and needs only libcrypto and libc" {
  symbols_exported "$module" | diff - <(echo OSSL_provider_init)
  libraries_needed "$module" | diff - <(printf '%s\n' libc libcrypto)
}
