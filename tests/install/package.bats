#!/usr/bin/env bats
# The Debian packages of a native build. As root, this installs them, and purges them again.

load installed

setup_file() {
  cd "$BATS_FILE_TMPDIR" || return
  make_packages
  PROVIDER=$(realpath meshcrypt-provider_*_"$(dpkg --print-architecture)".deb)
  TOOLS=$(realpath meshcrypt-tools_*.deb)
  export PROVIDER TOOLS
}

teardown() {
  [[ -z ${installed:-} ]] || dpkg --purge meshcrypt-tools meshcrypt-provider
  [[ -z ${new_user:-} ]] || ! id scpd || userdel scpd
}

@test "the provider's package is small, and needs only libc and libssl" {
  prints '^libc6 libssl3$' depends_on "$PROVIDER"
  (($(dpkg-deb --field "$PROVIDER" Installed-Size) < 2048))
}

@test "the tools' package needs its libraries, and the provider of the same version" {
  prints '^libc6 .*libmnl0 .*libsqlite3-0 libssl3 libstdc\+\+6 meshcrypt-provider$' depends_on "$TOOLS"
  prints "meshcrypt-provider \(= $(dpkg-deb --field "$PROVIDER" Version)\)" dpkg-deb --field "$TOOLS" Depends
}

@test "the tools are hardened" {
  dpkg-deb --extract "$TOOLS" root
  tools_are_hardened root
}

@test "all three programs run from the installed packages, and a purge removes every file" {
  ((EUID == 0)) || skip "only root can install packages"
  needs_namespaces
  needs systemd-sysusers tshark
  ! dpkg --status meshcrypt-provider &>/dev/null || skip "meshcrypt is installed already"
  installed=yes
  id scpd &>/dev/null || new_user=yes
  dpkg --no-triggers --install "$PROVIDER" "$TOOLS" # the purge runs them

  all_three_run /usr
  prints "name: meshcrypt" without_trees openssl list -providers -provider meshcrypt
  id scpd
  prints "Secure Charging Protocol" tshark -G protocols
  for page in meshcrypt.7 certgen.1 scpd.8 scpd.toml.5; do
    prints "/usr/share/man/man${page##*.}/$page.gz" dpkg --listfiles meshcrypt-provider meshcrypt-tools
  done

  dpkg --listfiles meshcrypt-provider meshcrypt-tools | grep -E 'meshcrypt|certgen|scpd' >files
  dpkg --purge meshcrypt-tools meshcrypt-provider
  while read -r file; do [[ ! -e $file ]] || fail "$file is left"; done <files
}
