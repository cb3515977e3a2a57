# As in tests/cli, but `ours` and `stock` run the openssl of another system, and `reference` this machine's.
# CMake sets SYSTEM, SYSTEM_PREFIX and LAUNCHER.

export OPENSSL=system-openssl LOADING=config OPENSSL_CONF=/dev/null PATH=$BATS_TEST_DIRNAME/bin:$PATH
# shellcheck source=../cli/helpers.bash
source "$BATS_TEST_DIRNAME/../cli/helpers.bash"

# same_as_reference COMMAND ARGUMENT...: both sides succeed and print the same bytes.
same_as_reference() {
  reference "$@" >reference.out && ours "$@" >ours.out || return
  [[ -s reference.out ]] || fail "no output from: $*" || return
  diff -a reference.out ours.out || fail "differs from the reference: $*"
}

# reference_key NAME CURVE: the reference writes NAME.key and NAME.pub.
reference_key() {
  reference genpkey -algorithm EC -pkeyopt "group:$2" -out "$1.key"
  reference pkey -in "$1.key" -pubout -out "$1.pub"
}

# witnessed PROGRAM ARGUMENT...: a program of this build, with the witness standing in for the module.
witnessed() {
  : >"$WITNESS_LOG"
  OPENSSL_MODULES=$BUILD/tests/witness WITNESS_MODULE=$BUILD/ossl-modules/meshcrypt.so \
    on-system "$BUILD/bin/$1" "${@:2}"
}
