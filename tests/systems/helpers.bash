# As in tests/cli, but `ours` and `stock` run the openssl of another system, and `reference` this machine's.
# CMake sets SYSTEM, SYSTEM_PREFIX and LAUNCHER.

export OPENSSL=system-openssl LOADING=config OPENSSL_CONF=/dev/null PATH=$BATS_TEST_DIRNAME/bin:$PATH
# shellcheck source=../cli/helpers.bash
source "$BATS_TEST_DIRNAME/../cli/helpers.bash"

same_as_reference() { same_as reference "$@"; }
reference_key() { key_from reference "$@"; }

# witnessed PROGRAM ARGUMENT...: a program of this build, with the witness standing in for the module.
witnessed() {
  : >"$WITNESS_LOG"
  OPENSSL_MODULES=$BUILD/tests/witness WITNESS_MODULE=$BUILD/ossl-modules/meshcrypt.so \
    on-system "$BUILD/bin/$1" "${@:2}"
}
