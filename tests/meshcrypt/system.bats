#!/usr/bin/env bats
# The meshcrypt command among real programs and file systems.

load helpers
load private_config
load ../cli/module/elf

@test "the tool needs only libcrypto and libc" {
  libraries_needed "$BUILD/bin/meshcrypt" | diff - <(printf '%s\n' libc libcrypto)
}

@test "a copy of this machine's config" {
  cp "$(openssl info -configdir)/openssl.cnf" a.cnf
  meshcrypt disable --config a.cnf || skip "this machine's config loads meshcrypt by its own lines"
  round_trip a.cnf
}

# handshake CONFIG OPTION: a client with that option meets a server under that config.
handshake() {
  OPENSSL_CONF=$1 serve openssl -cert server.crt -key server.key -www
  stock s_client -connect "${address:?}" -brief "$2" </dev/null
}

@test "a server under own-root-section.cnf still refuses TLS 1.2" {
  new_identity server P-256
  meshcrypt enable --config own-root-section.cnf
  refuses "alert protocol version" handshake own-root-section.cnf -tls1_2
  prints "Protocol version: TLSv1.3" handshake own-root-section.cnf -tls1_3
  meshcrypt enable --config debian.cnf
  prints "Protocol version: TLSv1.2" handshake debian.cnf -tls1_2
}

@test "under second-provider.cnf, openssl works on P-256 and gets meshcrypt's ECDSA and GCM" {
  export WITNESS_MODULE=$BUILD/ossl-modules/meshcrypt.so OPENSSL_CONF=$PWD/second-provider.cnf
  sed -i "/^\[tpm2_sect/a module = $BUILD/tests/mock/tpm2.so" second-provider.cnf
  OPENSSL_MODULES=$BUILD/tests/witness meshcrypt enable
  for curve in P-256 sect283k1; do
    : >"$WITNESS_LOG"
    openssl req -x509 -newkey ec -pkeyopt "group:$curve" -noenc -keyout a.key -subj /CN=a -config /dev/null -out a.crt
    answered ECDSA sign
    stock verify -check_ss_sig -CAfile a.crt a.crt
  done
  MESHCRYPT_BACKEND=portable openssl mac -cipher AES-128-GCM -macopt "hexkey:$(printf '%032d' 0)" \
    -macopt "hexiv:$(printf '%024d' 0)" -in a.crt GMAC
  answered AES-128-GCM cipher
}

@test "a symbolic link stays one, and the file keeps its mode, owner and attributes" {
  mkdir real
  mv debian.cnf real
  ln -s real/debian.cnf link.cnf
  chmod 640 real/debian.cnf
  ((EUID != 0)) || chown 1234:5678 real/debian.cnf || true
  python3 -c 'import os; os.setxattr("link.cnf", "user.note", b"kept\0")' || skip "no extended attributes here"
  metadata() { stat -c '%F %a %u %g' link.cnf real/* && python3 -c 'import os; print(os.getxattr("link.cnf", "user.note"))'; }
  metadata >kept
  round_trip link.cnf
  metadata | diff kept -
}

@test "a second run does not write" {
  meshcrypt enable --config debian.cnf
  ln debian.cnf same
  meshcrypt enable --config debian.cnf
  [[ debian.cnf -ef same ]]
}

@test "runs at the same time take turns" {
  cp debian.cnf original
  runs=()
  for command in {,,,}{enable,disable}; do
    meshcrypt "$command" --config debian.cnf 3>&- &
    runs+=($!)
  done
  for process in "${runs[@]}"; do wait "$process"; done
  meshcrypt disable --config debian.cnf
  cmp original debian.cnf
}

@test "an edit made during the trial is not overwritten" {
  mkfifo pipe
  echo ".include $PWD/pipe" >a.cnf
  # Opening the pipe holds this up until the tool has read a.cnf.
  timeout 30 sh -c 'exec 4>pipe; echo "x = 1" >>a.cnf; rm pipe' 3>&- &
  refuses "another program changed it" meshcrypt enable --config a.cnf
  [[ $(tail -1 a.cnf) == "x = 1" ]]
}

@test "a kill before the rename leaves the old file, and the next run clears up" {
  command -v strace >/dev/null || skip "no strace"
  cp debian.cnf original
  run strace -o /dev/null -e inject=fsync:signal=KILL meshcrypt enable --config debian.cnf
  cmp original debian.cnf
  [[ -e .meshcrypt-draft ]]
  meshcrypt enable --config debian.cnf
  [[ ! -e .meshcrypt-draft ]]
}

# on_small_disk SCRIPT: runs enable on a disk of its own, after the script. Exits with 199 if the disk has changed.
on_small_disk() {
  mkdir -p disk
  unshare --map-root-user --mount sh -ec "mount -t tmpfs -o size=16k small disk; cp debian.cnf disk; $1; ls -A disk >listed
    meshcrypt enable --config disk/debian.cnf || { ls -A disk | cmp - listed && cmp debian.cnf disk/debian.cnf || exit 199; exit 1; }"
}

@test "a full disk and a read-only one lose nothing" {
  needs_namespaces
  refuses "No space left" on_small_disk "cat /dev/zero >disk/filler 2>/dev/null || true"
  refuses "Read-only file system" on_small_disk "mount -o remount,bind,ro disk"
}

@test "a file that may not be written, or an include that may not be read, is refused" {
  needs_namespaces
  as_user=(unshare --map-user=1 --map-group=1)
  chmod a-w debian.cnf
  untouched "write to it: Permission denied" debian.cnf "${as_user[@]}"
  chmod a-r fedora-policy.config
  untouched "includes.*fedora-policy.config.*Permission denied" fedora.cnf "${as_user[@]}"
}

@test "a kernel in FIPS mode is refused" {
  needs_namespaces
  untouched "kernel is in FIPS mode" debian.cnf unshare --map-root-user --mount sh -ec \
    'mount -t tmpfs fake /proc/sys; mkdir /proc/sys/crypto; echo 1 >/proc/sys/crypto/fips_enabled; exec "$@"' sh
}

@test "a module in OpenSSL's own folder goes by name, in the system's config by default" {
  needs_namespaces
  private_config debian.cnf
  unset OPENSSL_CONF OPENSSL_MODULES
  mkdir bin
  cp "$BUILD/bin/meshcrypt" bin
  # shellcheck disable=SC2016
  prints "name: meshcrypt" with_private_config sh -ec \
    'mount --bind "$BUILD/ossl-modules" "$(openssl info -modulesdir)"; bin/meshcrypt enable; openssl list -providers'
  [[ $(<ssl/openssl.cnf) == *meshcrypt_provider::activate* && $(<ssl/openssl.cnf) != *meshcrypt.so* ]]
}

@test "the system's config never names a module that another user can replace" {
  needs_namespaces
  private_config debian.cnf
  unset OPENSSL_CONF
  mkdir -m 777 open
  cp "$BUILD/ossl-modules/meshcrypt.so" open
  OPENSSL_MODULES=open refuses "/open', which another user can change" with_private_config meshcrypt enable
  mkdir closed
  ln -s ../open/meshcrypt.so closed
  OPENSSL_MODULES=closed refuses "/open', which another user can change" with_private_config meshcrypt enable
  if ((EUID == 0)) && chgrp 5678 open; then
    chmod o-w open
    OPENSSL_MODULES=open refuses "/open', which another user can change" with_private_config meshcrypt enable
  fi
  cmp debian.cnf ssl/openssl.cnf
}

@test "the manual's recipe for one program keeps the system's policy, and follows it" {
  needs_namespaces
  private_config own-root-section.cnf
  sed -n '/^### For one program/,/^```$/p' "$BATS_TEST_DIRNAME/../../docs/install.md" | sed '1,/^```sh/d; $d' >recipe
  mkdir bin
  ln -s "$BUILD/tests/config_report" bin/nginx
  PATH=$PWD/bin:$PATH with_private_config sh -e recipe >shown
  grep -x "ec meshcrypt" shown
  grep -x "floor TLSv1.3" shown
  cmp own-root-section.cnf ssl/openssl.cnf
  sed -i s/TLSv1.3/TLSv1.2/ ssl/openssl.cnf
  PATH=$PWD/bin:$PATH prints "^floor TLSv1.2" with_private_config sh -c "$(tail -1 recipe)"
}

@test "certgen keeps the config's providers and properties" {
  [[ -x $BUILD/bin/certgen ]] || skip "this build has no certgen"
  # A mandatory clause that nothing meets shows whether the properties are still in force.
  with_properties 'mock.colour=green' >a.cnf
  OPENSSL_CONF=a.cnf refuses "unsupported" certgen request --name a
  with_properties '?provider=tpm2' >a.cnf
  OPENSSL_CONF=a.cnf certgen request --name b
  meshcrypt enable --config openwrt.cnf
  OPENSSL_CONF=openwrt.cnf certgen request --name c --algorithm xtr512
}
