#!/usr/bin/env bats
# The ciphers under the openssl command, against a stock peer.

load helpers

# Forces the back end that would be chosen, as some CPUs are not offered them otherwise.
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

@test "TLS 1.2 and 1.3 carry a file under CCM" {
  new_identity server P-256
  new_identity client P-256
  tls_transfer ours stock -tls1_2 -cipher ECDHE-ECDSA-AES256-CCM
  answered AES-256-CCM cipher
  tls_transfer stock ours -tls1_2 -cipher ECDHE-ECDSA-AES128-CCM8:@SECLEVEL=0
  answered AES-128-CCM cipher
  tls_transfer ours stock -tls1_3 -ciphersuites TLS_AES_128_CCM_8_SHA256 -cipher DEFAULT:@SECLEVEL=0
  answered AES-128-CCM cipher
  tls_transfer stock ours -tls1_3 -ciphersuites TLS_AES_128_CCM_SHA256
  answered AES-128-CCM cipher
}

# dtls_message SERVER_SIDE CLIENT_SIDE SUITE
dtls_message() {
  local options=(-dtls1_2 -psk 000102030405060708090a0b0c0d0e0f -cipher "$3:@SECLEVEL=0")
  # s_server stops at the end of its input, so it gets one that never ends.
  [[ -p input ]] || mkfifo input
  printf '#!/bin/sh\nexec %s "$@" <>input\n' "$1" >patient
  chmod +x patient
  serve ./patient -nocert "${options[@]}"
  # shellcheck disable=SC2154 # serve sets both
  timeout 60 "$2" s_client -connect "$address" "${options[@]}" <message && wait "$server"
  grep -Ff message server.log
}

@test "DTLS 1.2 carries a message" {
  dtls_message stock ours PSK-AES128-GCM-SHA256
  answered AES-128-GCM cipher
  dtls_message stock ours PSK-AES128-CCM8
  answered AES-128-CCM cipher
  dtls_message ours stock PSK-AES256-CCM
  answered AES-256-CCM cipher
}

@test "the legacy ciphers are there only when their module is asked for" {
  ours list -cipher-algorithms >listed
  grep -q 'AES-128-CCM-STAR @ meshcrypt$' listed
  refuses '^0$' grep -Eic 'hummingbird|sgcm' listed
  OPENSSL_MODULES=$BUILD/ossl-modules stock list -cipher-algorithms -provider meshcrypt-legacy >listed
  prints '^4$' grep -Ec '(HUMMINGBIRD-2|AES-...-SGCM-PROVISIONAL) @ meshcrypt-legacy$' listed
}
