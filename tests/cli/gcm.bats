#!/usr/bin/env bats
# AES-GCM under the openssl command, against a stock peer.

load helpers

# Forces the back end that would be chosen, as some CPUs are not offered the cipher otherwise.
setup_file() {
  MESHCRYPT_BACKEND=$(WITNESS_LOG=/dev/null ours list -providers -verbose | sed -n 's/.*, backend //p')
  export MESHCRYPT_BACKEND
}

@test "GMAC gives stock's tag" {
  same_as_stock mac -cipher AES-128-GCM -macopt hexkey:000102030405060708090a0b0c0d0e0f -macopt hexiv:0102030405 \
    -in message GMAC
  answered AES-128-GCM cipher
}

@test "CMS messages cross in both directions" { gcm_messages_cross stock 192 message; }

@test "TLS 1.2 and 1.3 carry a file" {
  new_identity server P-256
  new_identity client P-256
  tls_transfer ours stock -tls1_2 -cipher ECDHE-ECDSA-AES128-GCM-SHA256
  answered AES-128-GCM cipher
  tls_transfer stock ours -tls1_3 -ciphersuites TLS_AES_256_GCM_SHA384
  answered AES-256-GCM cipher
}

@test "DTLS 1.2 carries a message" {
  local options=(-dtls1_2 -psk 000102030405060708090a0b0c0d0e0f -cipher PSK-AES128-GCM-SHA256)
  # s_server stops at the end of its input, so it gets one that never ends.
  mkfifo input
  printf '#!/bin/sh\nexec stock "$@" <>input\n' >patient
  chmod +x patient
  serve ./patient -nocert "${options[@]}"
  # shellcheck disable=SC2154 # serve sets both
  timeout 60 ours s_client -connect "$address" "${options[@]}" <message && wait "$server"
  answered AES-128-GCM cipher
  grep -Ff message server.log
}
