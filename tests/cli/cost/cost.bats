#!/usr/bin/env bats
# What meshcrypt costs a program that never uses its curves. Callgrind counts instructions, so nothing here is timed.
# It also hides ADX, without which P-256 is handed on.

load ../helpers

# instructions CONFIG STEP, on the libcrypto of $OPENSSL.
instructions() {
  OPENSSL_CONF=$1 OPENSSL_MODULES=$BUILD/ossl-modules LD_LIBRARY_PATH=$(libraries) valgrind --quiet --tool=callgrind \
    --callgrind-out-file=counts --toggle-collect="counted_$2" "$BUILD/tests/certificate_cost" a.der >holder || return
  sed -n 's/^summary: //p' counts
}

# costs_at_most PERCENT STEP
costs_at_most() {
  local stock ours
  stock req -config /dev/null -x509 -newkey ec -pkeyopt group:P-256 -noenc -keyout a.key -subj /CN=a -outform DER -out a.der
  stock=$(instructions /dev/null "$2")
  ours=$(instructions "$EXAMPLE_CONFIG" "$2")
  echo "# $2: $stock instructions, and $ours with meshcrypt" >&3
  ((stock > 0 && 100 * ours <= (100 + $1) * stock))
  diff holder - <<<meshcrypt
}

@test "the first verification of a P-256 certificate" { costs_at_most 5 verify; }

# Before 3.2 OpenSSL searches all providers anew for each key. docs/performance.md says what that costs.
@test "parsing a P-256 certificate" {
  if [[ $(stock version) == "OpenSSL 3."[01].* ]]; then costs_at_most 18 parse; else costs_at_most 5 parse; fi
}
