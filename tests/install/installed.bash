# What the tests of installation share, on top of tests/cli's helpers.
#
#   BUILD=build-native bats tests/install/FILE.bats

load ../cli/helpers
load ../meshcrypt/private_config

SOURCE_TREE=$(realpath "$BATS_TEST_DIRNAME/../..")
export SOURCE_TREE UNPACKED=$SOURCE_TREE/.cache/debian PATH=$PATH:/usr/sbin:/sbin
unset OPENSSL_CONF OPENSSL_MODULES DESTDIR

needs() {
  local program
  for program; do command -v "$program" >/dev/null || skip "no $program, which scripts/test provides"; done
}

# Sets $PREFIX, which has a space in it, and is not the one that the build was configured for.
install_to_prefix() {
  export PREFIX="$BATS_FILE_TMPDIR/any prefix"
  cmake --install "$BUILD" --prefix "$PREFIX" "$@"
}

# Makes the packages in the current folder.
make_packages() { cpack -G DEB --config "$BUILD/CPackConfig.cmake" -B "$PWD"; }

# depends_on PACKAGE_FILE: the names of its dependencies, on one line.
depends_on() { dpkg-deb --field "$1" Depends | sed 's/ ([^)]*)//g; s/, /\n/g' | sort | paste -sd' '; }

# tools_are_hardened ROOT: in the unpacked packages, as Debian builds its programs.
tools_are_hardened() {
  local tool mark
  for tool in meshcrypt certgen scpd tws; do
    readelf --wide --segments --dynamic --dyn-syms "$1/usr/bin/$tool" >elf
    for mark in GNU_RELRO 'Flags: NOW PIE' __stack_chk_fail '__[a-z]+_chk@'; do
      grep -Eq "$mark" elf || fail "$tool lacks $mark" || return
    done
  done
}

# without_trees COMMAND...: runs it where the source and build folders are empty.
without_trees() {
  # shellcheck disable=SC2016
  unshare --map-root-user --mount sh -ec 'mount -t tmpfs gone "$1"; mount -t tmpfs gone "$2"; shift 2; exec "$@"' \
    sh "$BUILD" "$SOURCE_TREE" "$@"
}

# all_programs_run PREFIX: certgen makes a key of a type that only the provider has, and openssl and scpd use it.
all_programs_run() {
  without_trees "$1/bin/certgen" ca --dir pki --name Harbour
  without_trees "$1/bin/certgen" node --dir pki --name node --algorithm xtr512 --access-point
  refuses "Could not read" stock pkey -in pki/node.key -noout
  OPENSSL_CONF=$1/share/meshcrypt/openssl.cnf without_trees openssl pkey -in pki/node.key -noout
  : >enabled.cnf
  without_trees "$1/bin/meshcrypt" enable --config enabled.cnf
  OPENSSL_CONF=enabled.cnf without_trees openssl pkey -in pki/node.key -noout
  sed "s|/var/lib/scpd|state|" "$1/share/meshcrypt/scpd.toml" >pki/scpd.toml
  without_trees "$1/bin/scpd" check --config pki/scpd.toml
  refuses "nothing to serve" without_trees "$1/bin/tws" serve
  prints xtr512 without_trees "$1/bin/scpd" simulate --nodes 3 --seconds 1 --algorithm xtr512
}

# What depends_on prints for the package of tools, which may also need libgcc and libpq.
export TOOLS_NEED='^libc6 libcctz2 libcpp-httplib0.11 libcsv3 libfmt9 .*libmnl0 .*libprometheus-cpp-core1.0 libsqlite3-0 '
TOOLS_NEED+='libssl3 libstdc\+\+6 libsystemd0 libtomlplusplus3 meshcrypt-provider$'
