# What the .bats files share. Each test runs in an empty folder, with the commands `ours` and `stock` of bin/.
#
#   BUILD=build-native [LOADING=flags|config] [OPENSSL=/path/to/openssl] bats tests/cli/FILE.bats

helpers=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
BUILD=$(realpath "${BUILD:?name the build folder}")
export BUILD LOADING=${LOADING:-flags} OPENSSL=${OPENSSL:-openssl} PATH=$helpers/bin:$PATH
export EXAMPLE_CONFIG=$helpers/../../examples/openssl.cnf

setup() {
  cd "$BATS_TEST_TMPDIR" || return
  export WITNESS_LOG=$PWD/witness.log
  echo "a message for the mesh" >message
}

teardown() {
  if [[ -n ${server:-} ]]; then
    kill "$server" 2>/dev/null || true
    cat server.log
  fi
}

fail() {
  echo "$*" >&2
  return 1
}

# answered ALGORITHM VERB...: meshcrypt did each of these in the last `ours`. The verbs are generate, validate, sign,
# verify, derive and cipher.
answered() {
  local verb
  for verb in "${@:2}"; do
    grep -qi "^$verb .*:$1:" "$WITNESS_LOG" || fail "meshcrypt did not $verb with $1. It did: $(<"$WITNESS_LOG")" || return
  done
}

# prints PATTERN COMMAND...: the command succeeds, and its output or errors match the extended regular expression.
prints() {
  local text
  text=$("${@:2}" 2>&1) || fail "failed: $text" || return
  grep -Eq -- "$1" <<<"$text" || fail "no '$1' in: $text"
}

# refuses PATTERN COMMAND...: the command fails without crashing, and its output or errors match.
refuses() {
  local text status=0
  text=$("${@:2}" 2>&1) || status=$?
  ((status > 0 && status < 126)) || fail "exit status $status: $text" || return
  grep -Eq -- "$1" <<<"$text" || fail "no '$1' in: $text"
}

# same_as_stock COMMAND ARGUMENT...: both sides succeed and print the same bytes.
same_as_stock() {
  stock "$@" >stock.out && ours "$@" >ours.out || return
  [[ -s stock.out ]] || fail "no output from: $*" || return
  diff -a stock.out ours.out || fail "differs from stock: $*"
}

# The folder of the libcrypto that $OPENSSL uses, for our own programs.
libraries() { echo "$(dirname "$(command -v "$OPENSSL")")/../lib"; }

# new_key NAME CURVE [GENPKEY_OPTION...]: stock writes NAME.key and NAME.pub.
new_key() {
  stock genpkey -algorithm EC -pkeyopt "group:$2" "${@:3}" -out "$1.key"
  stock pkey -in "$1.key" -pubout -out "$1.pub"
}

# new_identity NAME CURVE: as new_key, with a self-signed NAME.crt.
new_identity() {
  new_key "$1" "$2"
  stock req -x509 -new -key "$1.key" -subj "/CN=$1" -days 1 -out "$1.crt"
}

# serve SIDE OPTION...: starts s_server on loopback for one connection. Sets $server, its process, and $address.
serve() {
  : >server.log
  timeout 60 "$1" s_server -accept 127.0.0.1:0 -naccept 1 "${@:2}" >server.log 2>&1 3>&- &
  server=$!
  until address=$(grep -Eom1 '127\.0\.0\.1:[0-9]+$' server.log); do
    kill -0 "$server" || fail "the server did not start" || return
    sleep 0.02
  done
}

# tls_transfer SERVER_SIDE CLIENT_SIDE OPTION...: both ends take the options, and check the other's certificate
# (server.crt, client.crt). The client fetches a file of several records, which must arrive whole. client.log
# describes the connection.
tls_transfer() {
  stock rand -out payload 50000
  serve "$1" -WWW -cert server.crt -key server.key -CAfile client.crt -Verify 1 -verify_return_error "${@:3}"
  timeout 60 "$2" s_client -connect "$address" -brief -ign_eof -cert client.crt -key client.key -CAfile server.crt \
    -verify_return_error "${@:3}" <<<"GET /payload HTTP/1.0" >reply 2>client.log || fail "$(<client.log)" || return
  wait "$server"
  server=
  tail -c 50000 reply | cmp - payload
}
