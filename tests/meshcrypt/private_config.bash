# A stand-in for the system's OpenSSL config, so that no test changes the machine's own.

needs_namespaces() { unshare --map-root-user --mount --net true || skip "namespaces are not allowed here"; }

# private_config FILE: makes ./ssl/openssl.cnf a copy of the file.
private_config() {
  mkdir -p ssl
  cp "$1" ssl/openssl.cnf
}

# with_private_config COMMAND...: runs it where ./ssl is both /etc/ssl and OpenSSL's own folder.
with_private_config() {
  local as_root=(--map-root-user)
  ((EUID != 0)) || as_root=()
  # shellcheck disable=SC2016
  unshare "${as_root[@]}" --mount sh -ec 'mount --bind ssl /etc/ssl; mount --bind ssl "$1"; shift; exec "$@"' \
    sh "$(OPENSSL_CONF=/dev/null openssl info -configdir)" "$@"
}
