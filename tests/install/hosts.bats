#!/usr/bin/env bats
# Programs that know nothing of meshcrypt, on the installed config alone. They talk over loopback.

load installed

setup_file() {
  install_to_prefix --component provider
  export CONFIG=$PREFIX/share/meshcrypt/openssl.cnf
  WITNESS_MODULE=$(find "$PREFIX" -name meshcrypt.so)
  export WITNESS_MODULE
}

# witnessed LOG COMMAND...: becomes the command, on the installed config with the witness in front of its module.
witnessed() {
  sed "s|^module = .*|module = $BUILD/tests/witness/meshcrypt.so|" "$CONFIG" >"$1.cnf"
  OPENSSL_CONF=$PWD/$1.cnf WITNESS_LOG=$PWD/$1 exec "${@:2}"
}

# start_nginx CURVE PROTOCOL: serves the file `payload` on $port, from a worker process.
start_nginx() {
  local nginx=$UNPACKED/nginx/usr/sbin/nginx
  needs "$nginx" curl
  new_key server "$1"
  stock req -x509 -new -key server.key -subj /CN=server -addext subjectAltName=IP:127.0.0.1 -days 1 -out server.crt
  stock rand -out payload 50000
  port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
  cat >nginx.conf <<END
daemon off; pid nginx.pid; user $(id -un) $(id -gn); env WITNESS_LOG;
events {}
http {
  access_log off;
  $(printf '%s_temp_path temporary; ' client_body fastcgi proxy scgi uwsgi)
  server {
    listen 127.0.0.1:$port ssl;
    root .;
    ssl_certificate server.crt; ssl_certificate_key server.key; ssl_protocols $2; ssl_ecdh_curve $1;
    ssl_ciphers ECDHE-ECDSA-AES128-GCM-SHA256; ssl_conf_command Ciphersuites TLS_AES_128_GCM_SHA256;
  }
}
END
  witnessed nginx.witness timeout 60 "$nginx" -p "$PWD" -c nginx.conf -e stderr >server.log 2>&1 3>&- &
  server=$!
  until [[ -s nginx.pid ]]; do
    kill -0 "$server" || fail "nginx did not start" || return
    sleep 0.02
  done
}

fetch_with_curl() {
  (witnessed curl.witness curl --silent --show-error --noproxy '*' --max-time 30 --cacert server.crt "$@" \
    --output fetched "https://127.0.0.1:$port/payload")
  cmp payload fetched
}

# did_handshake PROGRAM sign|verify
did_handshake() {
  export WITNESS_LOG=$1.witness
  answered EC generate && answered ECDH derive && answered ECDSA "$2"
}

@test "curl fetches from nginx on sect283k1" {
  start_nginx sect283k1 TLSv1.2
  fetch_with_curl --tls-max 1.2 --curves sect283k1
  did_handshake nginx sign
  did_handshake curl verify
}

@test "curl fetches from nginx by TLS 1.3, with meshcrypt's AES-GCM" {
  OPENSSL_CONF=$CONFIG openssl list -cipher-algorithms | grep -q '@ meshcrypt' || skip "GCM is not offered on this CPU"
  start_nginx P-256 TLSv1.3
  fetch_with_curl --curves P-256
  for program in nginx curl; do WITNESS_LOG=$program.witness answered AES-128-GCM cipher; done
}

@test "Python's ssl module fetches from nginx on sect283k1" {
  needs /usr/bin/python3 # the system's, since others may bring their own OpenSSL
  start_nginx sect283k1 TLSv1.2
  (witnessed python.witness /usr/bin/python3 "$BATS_TEST_DIRNAME/fetch.py" "$port" >fetched)
  cmp payload fetched
  did_handshake python verify
}

@test "Python's cryptography seals and opens with meshcrypt's CCM and OCB, to and from stock" {
  /usr/bin/python3 -c 'import cryptography' || skip "no python3-cryptography, which scripts/test provides"
  local script=(/usr/bin/python3 "$BATS_TEST_DIRNAME/aead.py") mode
  MESHCRYPT_BACKEND=$(OPENSSL_CONF=$CONFIG openssl list -providers -verbose | sed -n 's/.*, backend //p')
  export MESHCRYPT_BACKEND # some CPUs are not offered the ciphers otherwise
  for mode in CCM OCB; do
    OPENSSL_CONF=/dev/null "${script[@]}" seal "$mode" >stock.sealed
    (witnessed "seal-$mode" "${script[@]}" seal "$mode" >ours.sealed)
    cmp stock.sealed ours.sealed
    (witnessed "open-$mode" "${script[@]}" open "$mode" <stock.sealed)
    for bits in 128 192 256; do
      WITNESS_LOG=seal-$mode answered "AES-$bits-$mode" cipher
      WITNESS_LOG=open-$mode answered "AES-$bits-$mode" cipher
    done
  done
}

@test "the legacy module is installed beside the other" {
  prints "HUMMINGBIRD-2 @ meshcrypt-legacy" \
    openssl list -cipher-algorithms -provider-path "${WITNESS_MODULE%/*}" -provider meshcrypt-legacy
}

@test "the installed command makes a copy of the system's config load the installed module" {
  cp "$(openssl info -configdir)/openssl.cnf" system.cnf
  "$PREFIX/bin/meshcrypt" enable --config system.cnf
  grep -F "module = \"$WITNESS_MODULE\"" system.cnf
  OPENSSL_CONF=system.cnf openssl genpkey -algorithm xtr170 -out a.key # the default provider has no XTR
}
