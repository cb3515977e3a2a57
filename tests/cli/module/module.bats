#!/usr/bin/env bats
# The modules as files, and on CPUs that lack the extensions. This also runs on cross builds: CMake sets ARCH and STRIP.

load ../helpers
load elf

module=$BUILD/ossl-modules/meshcrypt.so
legacy=$BUILD/ossl-modules/meshcrypt-legacy.so
modules=("$module" "$legacy")

@test "each module exports OSSL_provider_init alone" {
  for file in "${modules[@]}"; do symbols_exported "$file" | diff - <(echo OSSL_provider_init); done
}

@test "each module needs only libcrypto and libc" {
  for file in "${modules[@]}"; do libraries_needed "$file" | diff - <(printf '%s\n' libc libcrypto); done
}

@test "neither module makes its host's stack executable" {
  for file in "${modules[@]}"; do prints "GNU_STACK .* RW +0x" readelf --wide --segments "$file"; done
}

@test "neither module carries the other's code" {
  readelf --wide --syms --demangle "$module" >main
  readelf --wide --syms --demangle "$legacy" >second
  grep -q meshcrypt::ec:: main
  grep -q meshcrypt::legacy:: second
  refuses '^0$' grep -c meshcrypt::legacy:: main
  refuses '^0$' grep -c meshcrypt::ec:: second
}

@test "the stripped module is under 2.2 MiB" {
  "$STRIP" -o stripped.so "$module"
  (($(wc -c <stripped.so) < 2250 * 1024))
}

# on_cpu BACKEND NEXT_BACKEND EMULATOR...: the module chooses the first, refuses the second, and runs every algorithm.
on_cpu() {
  command -v "$3" >/dev/null || skip "$3 is not installed"
  export OPENSSL_CONF=/dev/null OPENSSL_MODULES=$BUILD/ossl-modules
  prints "^$1 " "${@:3}" "$BUILD/bin/evp_probe" about
  MESHCRYPT_BACKEND=$2 refuses "this CPU cannot run" "${@:3}" "$BUILD/bin/evp_probe" about
  prints "verified by meshcrypt" "${@:3}" "$BUILD/bin/example_sign"
  # The probe fails unless meshcrypt answers, and each signature and tag is accepted. Not every back end offers the
  # ciphers unless it is forced.
  for job in "ecdh sect283k1" "verify-new sect163r2" "verify-new secp256k1" "open:1400 AES-128-GCM" \
    "open:1400 AES-128-CCM" "open:1400 AES-128-OCB" "verify xtr170" "verify ntrusign127" "sign bls12381-minpk"; do
    MESHCRYPT_BACKEND=$1 "${@:3}" "$BUILD/bin/evp_probe" trace "${job% *}" "${job#* }" meshcrypt
  done
  "${@:3}" "$BUILD/bin/evp_probe" trace open:1400 AES-128-SGCM-PROVISIONAL meshcrypt-legacy
}

case $ARCH in
  x86-64) cpus=("portable x86-clmul qemu-x86_64 -cpu qemu64" "x86-clmul x86-vaes qemu-x86_64 -cpu Westmere"
    "x86-clmul x86-vaes qemu-x86_64 -cpu Westmere,+xsave,+avx") ;;
  armv7) cpus=("portable neon qemu-arm -cpu cortex-a9,neon=off" "neon armv8-crypto qemu-arm -cpu cortex-a9") ;;
  *) cpus=() ;;
esac

# bats test_tags=not-arm64
@test "the module runs on CPUs without the extensions" {
  ((${#cpus[@]} > 0)) || skip "QEMU emulates no $ARCH CPU without them"
  for cpu in "${cpus[@]}"; do
    echo "$cpu"
    read -ra words <<<"$cpu"
    on_cpu "${words[@]}"
  done
}
