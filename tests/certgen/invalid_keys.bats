#!/usr/bin/env bats
# The public key at infinity, under which OpenSSL lets anyone sign. A provider may refuse to decode it, or may not.

load helpers

forge() { "$BUILD/tests/certgen_forge" "$@"; }
der() { sed '/^-----/d' "$1" | base64 --decode; }
pem() { echo "-----BEGIN $1-----" && base64 && echo "-----END $1-----"; }

# In a folder named for the curve: an honest CA with the node a, and the forgeries.
forge_all() {
  mkdir "$BATS_TEST_TMPDIR/$1"
  cd "$BATS_TEST_TMPDIR/$1" || return
  certgen ca --name CA --algorithm "$1"
  certgen node --name a --algorithm "$1"
  certgen request --name b --algorithm "$1"
  der b.csr | forge key "$1" | forge sign "$1" >bad.csr
  der pki/a.crt | forge key "$1" | forge sign-with pki/ca.key >bad.crt
  der pki/ca.crt | forge key "$1" | forge sign "$1" >bad-ca.crt
  der pki/a.crt | forge sign "$1" >under-bad-ca.crt
  printf '%s\n' asn1=SEQUENCE:key '[key]' version=INTEGER:1 secret=FORMAT:HEX,OCTETSTRING:00 "curve=EXPLICIT:0,OID:$1" \
    public=EXPLICIT:1,FORMAT:HEX,BITSTRING:00 >bad.cnf
  openssl asn1parse -genconf bad.cnf -noout -out bad.der
  pem "EC PRIVATE KEY" <bad.der >bad.key
}

# sql STATEMENT FILE: changes the record, with the file's bytes for the ?.
sql() {
  python3 -c 'import sqlite3, sys
with sqlite3.connect("pki/record.db") as record:
    record.execute(sys.argv[1], [open(sys.argv[2], "rb").read()])' "$@"
}

@test "certgen refuses it in a request, a certificate, a CA, a key file and its own record" {
  local invalid="public key is invalid"
  for curve in sect283k1 prime256v1; do
    forge_all $curve
    refused "'bad.csr': its $invalid" node --csr bad.csr
    refused "'bad.csr': its $invalid" renew a --csr bad.csr
    printf '%s\n' name,csr c,bad.csr >list.csv
    refused "line 2: .*its $invalid" node --csv list.csv
    refused "'bad.key'.* its $invalid" crl --ca-key bad.key

    exits 1 "invalid: its $invalid" verify --ca pki/ca.crt bad.crt
    exits 1 "invalid: its CA's $invalid" verify --ca bad-ca.crt under-bad-ca.crt
    exits 1 "invalid: its CA's $invalid" verify --ca bad-ca.crt bad-ca.crt
    certgen verify --ca bad-ca.crt --ca pki/ca.crt pki/a.crt
    same "$(json "[.certificates[], .requests[] | .weakness // \"\" | test(\"$invalid\")]" show pki/a.crt bad.crt bad.csr)" \
      "[false,true,true]"

    sql "UPDATE certificates SET der = ?" bad.crt
    refused "in the record: its $invalid" renew a --out-dir elsewhere
    sql "UPDATE ca SET der = ?" bad-ca.crt
    cp bad-ca.crt pki/ca.crt
    refused "the CA's certificate: its $invalid" crl --ca-key bad.key
  done
}

# scpd_check PROVIDER CA CERTIFICATE KEY
scpd_check() {
  printf '%s = "%s"\n' provider "$1" ca "$2" certificate "$3" key "$4" state_dir state >scpd.toml
  echo 'interfaces = ["lo"]' >>scpd.toml
  "$BUILD/bin/scpd" check --config scpd.toml
}

@test "scpd refuses it in its own files, on either provider" {
  [[ -x $BUILD/bin/scpd ]] || skip "scpd is not built"
  for curve in sect283k1 prime256v1; do
    forge_all $curve
    for provider in meshcrypt default; do
      scpd_check $provider pki/ca.crt pki/a.crt pki/a.key
      refuses "bad.crt.*its public key is invalid" scpd_check $provider pki/ca.crt bad.crt pki/a.key
      refuses "its CA's public key is invalid" scpd_check $provider bad-ca.crt under-bad-ca.crt pki/a.key
      refuses "bad.key.*its public key is invalid" scpd_check $provider pki/ca.crt pki/a.crt bad.key
    done
  done
}
