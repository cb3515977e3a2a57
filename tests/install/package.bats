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
  [[ -z ${installed:-} ]] || with_private_config dpkg --purge meshcrypt-tools meshcrypt-provider
  [[ -z ${new_user:-} ]] || ! id scpd || userdel scpd
}

@test "the provider's package is small, and needs only libc and libssl" {
  prints '^libc6 libssl3$' depends_on "$PROVIDER"
  (($(dpkg-deb --field "$PROVIDER" Installed-Size) < 3072))
}

@test "the tools' package needs its libraries, and the provider of the same version" {
  prints "$TOOLS_NEED" depends_on "$TOOLS"
  prints "meshcrypt-provider \(= $(dpkg-deb --field "$PROVIDER" Version)\)" dpkg-deb --field "$TOOLS" Depends
}

@test "every program that the unit names is ours, essential, or in a package that we depend on" {
  dpkg-deb --extract "$TOOLS" root
  programs=$(sed -n 's/^Exec[A-Za-z]*=[-@:+!"]*\([^ "]*\).*/\1/p' root/usr/lib/systemd/system/scpd.service)
  [[ $programs ]]
  for program in $programs; do
    [[ ! -x root$program ]] || continue
    # dpkg may know a file of /usr/bin by its name in /bin.
    file=$(realpath "$program")
    owner=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null | sed -n '/^diversion/!s/:.*//p')
    essential=$(dpkg-query --show --showformat='${Essential}' "$owner")
    [[ $essential == yes || " $(depends_on "$TOOLS") " == *" $owner "* ]] || fail "$program is from $owner"
  done
}

@test "the tools are hardened" {
  for package in "$PROVIDER" "$TOOLS"; do dpkg-deb --extract "$package" root; done
  tools_are_hardened root
}

# maintainer_script NAME ARGUMENT...: runs it from the unpacked provider's package, on the stand-in for the system's config.
maintainer_script() {
  [[ -d provider ]] || dpkg-deb --raw-extract "$PROVIDER" provider
  PATH=$PWD/provider/usr/bin:$PATH with_private_config "provider/DEBIAN/$1" "${@:2}"
}

@test "installing turns nothing on, upgrading converts the old include line, and only removing disables" {
  ((EUID == 0)) || skip "in a user namespace, the folders above the module belong to a stranger"
  needs_namespaces
  original=$SOURCE_TREE/tests/meshcrypt/configs/own-root-section.cnf
  private_config "$original"
  maintainer_script postinst configure
  cmp "$original" ssl/openssl.cnf

  echo ".include $PWD/provider/usr/share/meshcrypt/openssl.cnf" >>ssl/openssl.cnf
  OPENSSL_CONF=ssl/openssl.cnf prints "^floor lower" "$BUILD/tests/config_report"
  maintainer_script prerm upgrade 0.2.0
  maintainer_script postinst configure 0.1.0
  for line in "^ec meshcrypt" "^floor TLSv1.3"; do
    OPENSSL_CONF=ssl/openssl.cnf prints "$line" "$BUILD/tests/config_report"
  done

  cp ssl/openssl.cnf converted
  maintainer_script prerm upgrade 0.3.0
  maintainer_script postinst configure 0.2.0
  cmp converted ssl/openssl.cnf
  maintainer_script prerm remove
  cmp "$original" ssl/openssl.cnf
}

@test "an upgrade that cannot convert the include line leaves it, says why, and succeeds" {
  needs_namespaces
  printf '%s\n' 'openssl_conf = a' '[a]' 'alg_section = b' '[b]' 'default_properties = fips=yes' \
    ".include $PWD/provider/usr/share/meshcrypt/openssl.cnf" >original
  private_config original
  prints "was not changed: .*FIPS" maintainer_script postinst configure 0.1.0
  cmp original ssl/openssl.cnf
}

@test "all programs run from the installed packages, and a purge disables and removes every file" {
  ((EUID == 0)) || skip "only root can install packages"
  needs_namespaces
  needs systemd-sysusers tshark
  ! dpkg --status meshcrypt-provider &>/dev/null || skip "meshcrypt is installed already"
  private_config "$SOURCE_TREE/tests/meshcrypt/configs/debian.cnf"
  installed=yes
  id scpd &>/dev/null || new_user=yes
  with_private_config dpkg --no-triggers --install "$PROVIDER" "$TOOLS" # the purge runs them

  all_programs_run /usr
  prints "name: meshcrypt" without_trees openssl list -providers -provider meshcrypt
  id scpd
  prints "Secure Charging Protocol" tshark -G protocols
  for page in meshcrypt.1 meshcrypt.7 certgen.1 scpd.8 scpd.toml.5 tws.1; do
    prints "/usr/share/man/man${page##*.}/$page.gz" dpkg --listfiles meshcrypt-provider meshcrypt-tools
  done

  dpkg --listfiles meshcrypt-provider meshcrypt-tools | grep -E 'meshcrypt|certgen|scpd|tws' >files
  with_private_config /usr/bin/meshcrypt enable
  prints "name: meshcrypt" with_private_config openssl list -providers
  with_private_config dpkg --purge meshcrypt-tools meshcrypt-provider
  cmp "$SOURCE_TREE/tests/meshcrypt/configs/debian.cnf" ssl/openssl.cnf
  while read -r file; do [[ ! -e $file ]] || fail "$file is left"; done <files
}
