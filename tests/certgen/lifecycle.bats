#!/usr/bin/env bats
# Lifetimes, renewal, revocation, watching for expiry, and rotating the CA.

load helpers

day=86400

@test "backdating does not shorten the lifetime" {
  local before end
  before=$(date +%s)
  certgen node --name a --lifetime 24h --backdate 2d
  end=$(json '.certificates[0].not_after | fromdate' show pki/a.crt)
  ((end >= before + day && end <= $(date +%s) + day))
  same "$(span pki/a.crt)" $((3 * day))
  certgen node --name b
  same "$(span pki/b.crt)" $((365 * day + 3600))
  certgen node --name c --lifetime "1 week 2d1h30m5s" --backdate 0
  same "$(span pki/c.crt)" $((9 * day + 5405))
}

@test "an m that could mean months is not taken for minutes" {
  refused "the m in '6M' could be minutes or months" node --name a --lifetime 6M
  refused "minutes or months" ca --dir new --name New --lifetime 1y6m
  refused "minutes or months" list --expires-within 1m
  certgen node --name a --lifetime 6min --backdate 5m
  same "$(span pki/a.crt)" 660
}

@test "a node does not outlive the CA" {
  certgen ca --dir brief --name Brief --lifetime 30d
  refused "would outlive the CA, which ends at" node --dir brief --name a --lifetime 31d
  exits 0 "warning: the lifetime is cut" node --dir brief --name a
  same "$(field not_after brief/a.crt)" "$(field not_after brief/ca.crt)"
  refused "would outlive the CA" renew --dir brief a --lifetime 31d
}

@test "renewal keeps the key, identity, subject and lifetime, and the old certificate stays valid" {
  certgen node --name a --account fleet --ip 10.77.1.1 --access-point --subject /O=Port --lifetime 90d
  cp pki/a.crt old.crt
  certgen renew a a
  local kept='.certificates[0] | [.name, .account, .address, .access_point, .subject]'
  same "$(json "$kept" show pki/a.crt)" '["a","fleet","10.77.1.1",true,"O=Port,CN=a"]'
  same "$(span pki/a.crt)" $((90 * day + 3600))
  is_pair pki/a.crt pki/a.key
  same "$(json '[.certificates[].serial]' show --dir pki a)" "$(json '[.certificates[].serial]' show old.crt pki/a.crt)"
  same "$(json '[.certificates[].current]' list --all)" "[false,true]"
  same "$(verdict old.crt)" valid

  certgen request --name a
  exits 0 "'pki/a.key' may be the old key" renew a --csr a.csr
  is_pair pki/a.crt a.key
}

@test "renewal replaces only the node's own certificate" {
  certgen node --name a
  certgen node --name b
  refused "'pki/b.crt' already exists" renew a --out-cert pki/b.crt
  mkfifo pipe
  unchanged refuses "'pipe' already exists" timeout 30 certgen renew a --out-cert pipe
  unchanged refuses "'pipe' already exists" timeout 30 certgen crl --out-crl pipe
  cat pki/b.key >>pki/b.crt
  refused "nothing was renewed: 'b': 'pki/b.crt' already exists" renew --all
  refused "no node named 'c'" renew a c
  refused "say which" renew
}

@test "revoking a name revokes all its certificates, and frees the name" {
  certgen node --name a --ip 10.77.0.7
  cp pki/a.crt first.crt
  certgen renew a
  certgen revoke a
  same "$(verdict first.crt --crl pki/crl.pem) $(verdict pki/a.crt --crl pki/crl.pem)" "revoked revoked"
  refused "'a' is revoked" renew a
  refused "no node named 'b'" revoke b
  refused "unknown reason" revoke a --reason whim
  exits 0 "already revoked.*2 revoked certificates" revoke a
  certgen node --name a --ip 10.77.0.7 --out-dir again
  same "$(verdict again/a.crt --crl pki/crl.pem)" valid
}

@test "one certificate is revoked by its serial number" {
  certgen node --name a
  cp pki/a.crt first.crt
  certgen renew a
  certgen revoke --serial "$(field serial pki/a.crt)"
  same "$(verdict first.crt --crl pki/crl.pem) $(verdict pki/a.crt --crl pki/crl.pem)" "valid revoked"
  same "$(json '[.certificates[].serial]' list)" "$(json '[.certificates[].serial]' show first.crt)"
  refused "serial number 0x05" revoke --serial 5
}

@test "a key that was revoked as compromised is never certified again" {
  certgen request --name a
  certgen node --csr a.csr
  certgen renew a
  certgen revoke --serial "$(field serial pki/a.crt)" --reason key-compromise
  refused "revoked as compromised when 'a' held it" renew a
  refused "revoked as compromised" node --csr a.csr --name b
  certgen ca --dir new --name New
  refused "revoked as compromised" renew --dir new --from pki --all
  certgen request --name a --dir fresh
  certgen renew a --csr fresh/a.csr
}

@test "the CRL keeps its lifetime" {
  certgen node --name a
  certgen crl --lifetime 200d
  same "$(json '.crls[0] | (.next_update | fromdate) - (.this_update | fromdate)' revoke a)" $((200 * day + 3600))
}

@test "list --expires-within is silent until a node, the CRL or the CA is due" {
  certgen node --name soon --lifetime 10d
  certgen node --name later --lifetime 100d
  certgen node --name gone --lifetime 1d
  certgen revoke gone
  exits 0 "^NAME.*soon +soon +10.77.0.1 +node +sect283k1 +valid .*\(in 10 days\).*revoked.*The CA.*CRL" list
  exits 0 '^$' list --expires-within 9d
  exits 1 "soon" list --expires-within 11d
  same "$(json '[.certificates[] | .name, .status]' list --expires-within 1d --at 20d)" '["soon","expired"]'

  same "$(json '[.certificates[].name]' renew --expires-within 11d --lifetime 1y)" '["soon"]'
  exits 0 '^$' renew --expires-within 11d
  exits 0 '^$' list --expires-within 11d
  exits 1 "^The next CRL is due" list --expires-within 31d
  same "$(json '[.cas[].name]' list --expires-within 11y)" '["Harbour Mesh"]'
}

@test "rotating the CA as the manual says never leaves a node untrusted" {
  certgen node --name a --account fleet --access-point
  certgen node --name gone
  certgen revoke gone
  certgen ca --dir pki-new --name "Harbour Mesh 2" --algorithm sect409k1
  certgen crl --dir pki-new
  cat pki/ca.crt pki-new/ca.crt >trust.pem
  cat pki/crl.pem pki-new/crl.pem >crls.pem
  certgen renew --dir pki-new --from pki --all
  certgen verify --ca trust.pem --crl crls.pem pki/a.crt pki-new/a.crt
  openssl verify -x509_strict -crl_check -CAfile trust.pem -CRLfile crls.pem pki/a.crt pki-new/a.crt
  is_pair pki-new/a.crt pki/a.key
  same "$(nodes --dir pki-new)" "a fleet 10.77.0.1 true"

  certgen revoke --dir pki-new a
  exits 0 "skipped 1 node" renew --dir pki-new --from pki --all
  same "$(json '[.certificates[].status]' list --dir pki-new --all)" '["revoked"]'
  certgen ca --dir apart --name Apart --network 10.9.0.0/16
  refused "outside the CA's network" renew --dir apart --from pki --all
}
