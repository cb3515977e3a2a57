#!/usr/bin/env bats
# Each of verify's verdicts.

load helpers

@test "expired and not yet valid show both times" {
  certgen node --name a --lifetime 30d
  local start end
  start=$(field not_before pki/a.crt) end=$(field not_after pki/a.crt)
  exits 0 "^pki/a.crt: OK, valid until $end \(in 30 days\); no CRL" verify --ca pki/ca.crt pki/a.crt
  exits 1 "not yet valid.*$start.*1970-01-01T00:00:12Z \(is the clock set" verify --ca pki/ca.crt --at @12 pki/a.crt
  exits 1 "expired.*$end.*2200-01-01T00:00:00Z" verify --ca pki/ca.crt --at 2200-01-01 pki/a.crt
  same "$(verdict pki/a.crt --at "$start") $(verdict pki/a.crt --at "$end")" "valid valid"
  same "$(verdict pki/a.crt --at "@$(($(date -d "$start" +%s) - 1))")" not_yet_valid
  same "$(verdict pki/a.crt --at "@$(($(date -d "$end" +%s) + 1))")" expired
}

@test "a wrong CA is not a bad signature, even under the same name" {
  certgen ca --dir twin --name "Harbour Mesh"
  certgen node --dir twin --name a
  certgen node --name b
  exits 1 "twin/a.crt: wrong CA.*pki/b.crt: OK" verify --ca pki/ca.crt twin/a.crt pki/b.crt
  same "$(verdict twin/ca.crt)" wrong_ca
  openssl x509 -in pki/b.crt -outform DER -out b.der
  cp b.der key.der
  flip_bit key.der 230 # in the public key, which then cannot be decoded
  same "$(field algorithm key.der) $(verdict key.der)" "unknown bad_signature"
  flip_bit b.der 3
  exits 1 "bad signature" verify --ca pki/ca.crt b.der
  same "$(verdict b.der --at 2200-01-01)" bad_signature
  refused "'b' is not a CA" verify --ca pki/b.crt pki/b.crt
}

# sign_with_openssl ISSUER DAYS EXTENSION: prints a certificate that certgen would not have made.
sign_with_openssl() {
  openssl req -new -newkey ed25519 -noenc -keyout /dev/null -subj /CN=odd |
    openssl x509 -req -CA "$1.crt" -CAkey "$1.key" -set_serial 7 -days "$2" -extfile <(echo "$3")
}

@test "certificates that the CA's key signed, but that break the mesh's rules" {
  sign_with_openssl pki/ca 1 subjectAltName=IP:10.99.0.1 >outside.crt
  exits 1 "outside its CA's network" verify --ca pki/ca.crt outside.crt
  sign_with_openssl pki/ca 1 subjectAltName=IP:10.77.0.1,IP:10.77.0.2 >two.crt
  exits 1 "one mesh address" verify --ca pki/ca.crt two.crt
  sign_with_openssl pki/ca 9000 subjectAltName=IP:10.77.0.1 >long.crt
  exits 1 "expired: its CA 'Harbour Mesh' ended" verify --ca pki/ca.crt --at 11y long.crt
  certgen node --name a
  sign_with_openssl pki/a 1 subjectAltName=IP:10.77.0.9 >by-node.crt
  same "$(verdict by-node.crt)" wrong_ca
}

@test "revoked, stale CRL and bad CRL" {
  certgen node --name kept
  certgen node --name gone
  certgen crl
  cp pki/crl.pem old.pem
  certgen revoke gone --reason key-compromise
  exits 1 "gone.crt: revoked at" verify --ca pki/ca.crt --crl pki/crl.pem pki/gone.crt
  refuses "certificate revoked" stock_accepts pki pki/gone.crt
  stock_accepts pki pki/kept.crt
  prints "Key Compromise" openssl crl -in pki/crl.pem -noout -text

  same "$(verdict pki/gone.crt --crl pki/crl.pem --crl old.pem) $(verdict pki/gone.crt --crl old.pem --crl pki/crl.pem)" \
    "revoked revoked"
  same "$(verdict pki/gone.crt --crl pki/crl.pem --at @0)" revoked
  same "$(verdict pki/kept.crt --crl pki/crl.pem --at 29d)" valid
  exits 1 "stale CRL.*was due at" verify --ca pki/ca.crt --crl pki/crl.pem --at 31d pki/kept.crt

  openssl crl -in old.pem -outform DER -out forged.der
  flip_bit forged.der 3
  same "$(verdict pki/kept.crt --crl forged.der)" bad_crl
}

@test "a re-encoded signature does not escape revocation" {
  certgen node --name gone
  certgen revoke gone
  # (r, n - s) is as valid as (r, s).
  openssl x509 -in pki/gone.crt -outform DER | python3 -c 'import sys
def split(der):
    count = der[1] & 127 if der[1] > 127 else 0
    start = 2 + count
    end = start + (int.from_bytes(der[2:start], "big") if count else der[1])
    return der[:end], der[start:end], der[end:]
def wrap(tag, body):
    return bytes([tag, len(body)] if len(body) < 128 else [tag, 0x82, *len(body).to_bytes(2, "big")]) + body
order = 0x01FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE9AE2ED07577265DFF7F94451E061E163C61
signed, _, rest = split(split(sys.stdin.buffer.read())[1])
algorithm, _, rest = split(rest)
r, _, rest = split(split(split(rest)[1][1:])[1])
s = order - int.from_bytes(split(rest)[1], "big")
signature = wrap(0x30, r + wrap(2, s.to_bytes(s.bit_length() // 8 + 1, "big")))
sys.stdout.buffer.write(wrap(0x30, signed + algorithm + wrap(3, b"\0" + signature)))' >twin.der
  [[ $(field sha256 twin.der) != "$(field sha256 pki/gone.crt)" ]]
  same "$(verdict twin.der) $(verdict twin.der --crl pki/crl.pem)" "valid revoked"
}

@test "among several CAs, revocation goes by issuer and serial number" {
  certgen ca --dir twin --name "Harbour Mesh"
  certgen node --name a --serial 5
  certgen node --dir twin --name b --serial 5
  certgen revoke a
  certgen crl --dir twin
  cat pki/ca.crt twin/ca.crt >trust.pem
  cat pki/crl.pem twin/crl.pem >crls.pem
  same "$(json '[.certificates[].status]' verify --ca trust.pem --crl crls.pem pki/a.crt twin/b.crt)" '["revoked","valid"]'
  same "$(verdict twin/b.crt --ca twin/ca.crt --crl pki/crl.pem)" bad_crl
}

@test "a foreign certificate cannot steer the terminal" {
  openssl req -x509 -newkey ed25519 -noenc -keyout /dev/null -subj $'/CN=a\e[2Jb' -out foreign.crt
  exits 0 'name: +a\\x1B\[2Jb' show foreign.crt
  exits 1 'issuer .a\\x1B\[2Jb' verify --ca pki/ca.crt foreign.crt
}
