# CMake sets PROGRAM, and EMULATOR in a cross build.

load ../cli/helpers

example() {
  local emulator
  read -ra emulator <<<"${EMULATOR:-}"
  OPENSSL_CONF=/dev/null WITNESS_MODULE=$BUILD/ossl-modules/meshcrypt.so "${emulator[@]}" "${PROGRAM:?}" "$@"
}
