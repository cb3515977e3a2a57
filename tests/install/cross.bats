#!/usr/bin/env bats
# The Debian packages of a cross build, unpacked in a root of their own with Debian's openssl, and run under QEMU.
# CMake sets ARCH and EMULATOR.

load installed

setup_file() {
  cd "$BATS_FILE_TMPDIR" || return
  make_packages
  export ROOT=$PWD/root
  cp -r "$UNPACKED/openssl-$ARCH" root
  for package in *.deb; do dpkg-deb --extract "$package" root; done
}

# on_board PROGRAM ARGUMENT...: QEMU looks for each file in that root first.
on_board() {
  local emulator
  read -ra emulator <<<"${EMULATOR:?}"
  "${emulator[@]}" -L "$ROOT" "$ROOT/usr/bin/$1" "${@:2}"
}

@test "the provider's package is for that architecture, and needs only libc and libssl" {
  package=$(echo "$BATS_FILE_TMPDIR"/meshcrypt-provider_*.deb)
  prints "^$ARCH$" dpkg-deb --field "$package" Architecture
  prints '^libc6 libssl3$' depends_on "$package"
}

@test "Debian's openssl loads the module through the config" {
  OPENSSL_CONF=/usr/share/meshcrypt/openssl.cnf prints "backend armv8-crypto" on_board openssl list -providers -verbose
}

@test "the meshcrypt command turns the provider on for Debian's openssl, and off again" {
  original=$SOURCE_TREE/tests/meshcrypt/configs/own-root-section.cnf
  cp "$original" a.cnf
  on_board meshcrypt enable --config a.cnf
  OPENSSL_CONF=a.cnf prints "backend armv8-crypto" on_board openssl list -providers -verbose
  on_board meshcrypt disable --config a.cnf
  cmp "$original" a.cnf
}

@test "Debian's openssl finds the module by itself, and native stock verifies what it signs" {
  new_key a sect283k1
  stock dgst -sha256 -binary -out digest message
  for backend in neon armv8-crypto; do
    MESHCRYPT_BACKEND=$backend OPENSSL_CONF=/dev/null on_board openssl pkeyutl -provider meshcrypt -provider default \
      -propquery '?provider=meshcrypt' -sign -pkeyopt digest:sha256 -pkeyopt nonce-type:1 -inkey a.key -in digest \
      -out "$backend"
    stock dgst -sha256 -verify a.pub -signature "$backend" message
  done
  # Stock 3.0 has no deterministic nonces.
  cmp neon armv8-crypto
}

@test "the tools are hardened, and find the module" {
  [[ -e $ROOT/usr/bin/scpd ]] || skip "this build has no tools"
  prints "$TOOLS_NEED" depends_on "$BATS_FILE_TMPDIR"/meshcrypt-tools_*.deb
  tools_are_hardened "$ROOT"
  on_board certgen request --name node --algorithm xtr512
  prints xtr512 on_board scpd simulate --nodes 2 --seconds 1 --algorithm xtr512
}
