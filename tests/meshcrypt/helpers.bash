# What the tests of the meshcrypt command share, on top of tests/cli's helpers. Each starts with copies of configs/.
#
#   BUILD=build-native bats tests/meshcrypt/FILE.bats

load ../cli/helpers

# OPENSSL_CONF is set so that a command without --config cannot reach the machine's own file.
export PATH=$BUILD/bin:$PATH OPENSSL_CONF=/dev/null
unset OPENSSL_CONF_INCLUDE

setup_file() {
  mkdir "$BATS_FILE_TMPDIR/modules"
  ln -s "$(openssl info -modulesdir)/legacy.so" "$BUILD/tests/mock/tpm2.so" "$BATS_FILE_TMPDIR/modules"
}

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  cp -r "$BATS_TEST_DIRNAME"/configs/* .
  sed -i "s|@HERE@|$PWD|" fedora.cnf openwrt.cnf
  export WITNESS_LOG=$PWD/witness.log OPENSSL_MODULES=$BATS_FILE_TMPDIR/modules
}

report() { OPENSSL_CONF=$1 "$BUILD/tests/config_report"; }

# gets FILE LINE...: a program under that config reports each of these.
gets() {
  local text line
  text=$'\n'$(report "$1")$'\n' || fail "a program cannot use $1" || return
  for line in "${@:2}"; do [[ $text == *$'\n'"$line"$'\n'* ]] || fail "no '$line' in: $text" || return; done
}

# All that turning meshcrypt on must leave as it is.
rest_of_report() { report "$1" | grep -Ev '^(ec|p256) |meshcrypt|default_properties'; }

# round_trip FILE: enable turns it on and keeps the rest, a second run changes nothing, and disable gives the bytes back.
round_trip() {
  cp "$1" original
  rest_of_report "$1" >before
  meshcrypt enable --config "$1"
  gets "$1" "ec meshcrypt" "p256 works" "${@:2}"
  rest_of_report "$1" | diff before -
  cp "$1" once
  prints "already on" meshcrypt enable --config "$1"
  cmp once "$1"
  meshcrypt disable --config "$1"
  cmp original "$1"
}

# untouched PATTERN FILE [WRAPPER...]: enable refuses with that message, and leaves the file, and no draft.
untouched() {
  cp "$2" original
  refuses "was not changed: .*$1" "${@:3}" meshcrypt enable --config "$2"
  cmp original "$2"
  [[ ! -e $(dirname "$2")/.meshcrypt-draft ]]
}

# with_properties QUERY: prints a strict config with the mock provider and those default properties.
with_properties() {
  echo "config_diagnostics = 1"
  cat second-provider.cnf
  printf '[openssl_init]\nalg_section = algorithms\n[algorithms]\ndefault_properties = %s\n' "$1"
}

# Prints the line that includes a copy of the installed config.
fragment_line() {
  mkdir -p meshcrypt
  sed "s|^# module = .*|module = $BUILD/ossl-modules/meshcrypt.so|" "$EXAMPLE_CONFIG" >meshcrypt/openssl.cnf
  echo ".include $PWD/meshcrypt/openssl.cnf"
}
