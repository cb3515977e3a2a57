#!/usr/bin/env bats
# Algorithms, passphrases, requests, and files as people save them.

load helpers

@test "stock OpenSSL accepts CAs and nodes of different algorithms" {
  local ca node name
  while read -r ca node name; do
    certgen ca --dir "$ca" --name CA --algorithm "$ca"
    certgen node --dir "$ca" --name a --algorithm "$node"
    certgen crl --dir "$ca"
    stock_accepts "$ca" "$ca/a.crt"
    is_pair "$ca/a.crt" "$ca/a.key"
    same "$(field algorithm "$ca/a.crt")" "$name"
  done <<'END'
sect571r1 k-233 sect233k1
P-256 RSA:2048 rsa2048
rsa2048 B-409 sect409r1
ed25519 brainpoolp256r1 brainpoolP256r1
sect409k1 Ed448 ed448
P-384 secp256k1 secp256k1
brainpoolP384r1 p-256 prime256v1
END
  prints ecdsa-with-SHA512 openssl x509 -in sect571r1/a.crt -noout -text
  refused "unknown algorithm 'sect283'" node --name a --algorithm sect283
  refused "opf256 has no OID" node --name a --algorithm opf256
  refused "curve2251 has no OID" ca --dir new --name New --algorithm curve2251
  refused "from 1024 to 8192 bits" node --name a --algorithm rsa65536
}

@test "XTR, NTRUSign, BLS and ZSS sign certificates, requests and CRLs" {
  for algorithm in xtr170 xtr512 ntrusign127 ntrusign439 bls12381-minsig bls12381-minpk zss-bls12381; do
    certgen ca --dir "$algorithm" --name CA --algorithm "$algorithm" --allow-insecure
    certgen request --name "$algorithm" --algorithm "$algorithm" --allow-insecure
    certgen node --dir "$algorithm" --csr "$algorithm.csr" --allow-insecure
    certgen node --dir "$algorithm" --name curve
    certgen revoke --dir "$algorithm" curve
    same "$(json '[.certificates[] | .algorithm, .status] | join(" ")' verify --ca "$algorithm/ca.crt" \
      --crl "$algorithm/crl.pem" "$algorithm/$algorithm.crt" "$algorithm/curve.crt")" "$algorithm valid sect283k1 revoked"
  done
  echo secret >passphrase
  certgen ca --dir sealed --name CA --algorithm xtr512 --passphrase-file passphrase
  grep -q "BEGIN ENCRYPTED PRIVATE KEY" sealed/ca.key
  certgen crl --dir sealed --ca-passphrase-file passphrase
  refused "does not match" crl --dir xtr512 --ca-key xtr512.key
  refused "does not match" crl --dir ntrusign439 --ca-key ntrusign439.key
}

@test "under 112 bits needs --allow-insecure, and says why" {
  refused "sect163k1 gives about 80 bits.*--allow-insecure" node --name a --algorithm sect163k1
  refused "rsa1024 gives about 80 bits" ca --dir new --name New --algorithm rsa1024
  refused "xtr170 gives about [67][0-9] bits" request --name a --algorithm xtr170
  refused "ntrusign439 is broken: every signature leaks" node --name a --algorithm ntrusign439
  exits 0 "warning: rsa1024" request --name a --algorithm rsa1024 --allow-insecure
  refused "rsa1024.*--allow-insecure" node --csr a.csr
  certgen node --csr a.csr --allow-insecure
  refused "rsa1024.*--allow-insecure" renew a
  exits 0 "warning: rsa1024" verify --ca pki/ca.crt pki/a.crt
  certgen ca --dir weak --name Weak --algorithm sect163k1 --allow-insecure
  exits 0 "warning: the CA's key is weak" node --dir weak --name a
}

@test "keys are mode 0600 whatever the umask" {
  umask 0
  certgen ca --dir new --name New
  certgen node --name a
  certgen request --name b
  same "$(stat -c %a new/ca.key pki/a.key b.key pki/a.crt new/record.db | xargs)" "600 600 600 644 644"
}

@test "passphrases from files" {
  printf '\xEF\xBB\xBFsesame öffne\r\nsecond line\r\n' >windows.txt
  echo "sesame öffne" >unix.txt
  echo wrong >wrong.txt
  echo >empty.txt
  certgen ca --dir sealed --name Sealed --passphrase-file windows.txt
  refused "wrong passphrase for 'sealed/ca.key'" node --dir sealed --name a --ca-passphrase-file wrong.txt
  certgen node --dir sealed --name a --ca-passphrase-file unix.txt --passphrase-file wrong.txt
  is_pair sealed/a.crt sealed/a.key -passin pass:wrong
  prints "INTEGER +:0927C0" openssl asn1parse -in sealed/a.key # 600,000 iterations
  refused "is empty" node --name a --passphrase-file empty.txt
  refused "--ca-passphrase-file does not apply" node --name a --ca-passphrase-file unix.txt
  unchanged refuses "no terminal.*--ca-passphrase-file" setsid --wait certgen crl --dir sealed
}

# answer COMMAND LINE...: runs the command on a terminal, and types a line at each prompt.
answer() {
  local line
  coproc script --quiet --return --command "tty >terminal && $1" /dev/null 3>&-
  local terminal=$COPROC_PID screen
  exec {screen}<&"${COPROC[0]}"
  for line in "${@:2}"; do
    read -r -t 30 -d : -u "$screen"
    # OpenSSL turns the echo off just after it prints the prompt.
    timeout 30 sh -c "until stty -a -F $(<terminal) | grep -q ' -echo '; do sleep 0.01; done"
    echo "$line" >&"${COPROC[1]}"
  done
  cat <&"$screen"
  wait "$terminal"
}

@test "passphrases from a prompt" {
  unchanged refuses "did not match" answer "certgen ca --dir sealed --name Sealed --encrypt" sesame sesamy
  answer "certgen ca --dir sealed --name Sealed --encrypt" sesame sesame >screen
  same "$(grep -c sesame screen)" 0
  is_pair sealed/ca.crt sealed/ca.key -passin pass:sesame
  prints "Issued 'a'" answer "certgen node --dir sealed --name a" sesame
}

@test "with a request, the key never reaches the CA" {
  certgen request --dir device --name bob
  prints "verify OK" openssl req -in device/bob.csr -noout -verify
  refused "already exists" request --dir device --name bob
  certgen node --csr device/bob.csr --account fleet
  is_pair pki/bob.crt device/bob.key
  same "$(echo pki/*.key)" pki/ca.key
  same "$(nodes)" "bob fleet 10.77.0.1 false"
}

@test "a file of several requests is refused, and another node's request is pointed out" {
  certgen request --name a
  certgen request --name b
  cat a.csr b.csr >both.csr
  refused "'both.csr' holds 2 requests" node --csr both.csr
  certgen node --csr a.csr
  exits 0 "warning: the request was made for 'b', not for 'a'" renew a --csr b.csr
}

@test "a request gives only its key and a suggested name" {
  openssl req -new -newkey ed25519 -noenc -keyout greedy.key -out greedy.csr -subj '/CN=..\/greedy/O=Greed' \
    -addext basicConstraints=CA:TRUE -addext subjectAltName=IP:10.77.9.9
  refused "escape the folder" node --csr greedy.csr
  same "$(json '.certificates[0].name' node --csr greedy.csr --name modest)" modest
  same "$(json '.certificates[0] | [.kind, .address, .subject]' show pki/modest.crt)" '["node","10.77.0.1","CN=modest"]'

  openssl req -in greedy.csr -outform DER -out forged.csr
  flip_bit forged.csr 40
  refused "bad signature" node --csr forged.csr --name forged
  openssl ecparam -name prime256v1 -param_enc explicit -genkey -noout -out explicit.key
  openssl req -new -key explicit.key -subj /CN=explicit -out explicit.csr
  refused "named curve" node --csr explicit.csr
}

# saved_as STYLE <PEM
saved_as() {
  case $1 in
    crlf) sed 's/$/\r/' ;;
    bom) printf '\xEF\xBB\xBF' && cat ;;
    preamble) printf '0 problems: here it is\n\n' && cat && echo "Regards" ;;
    indented) sed 's/.*/  & \n/' ;;
    unterminated) head -c -1 ;;
    utf16) sed 's/$/\r/' | iconv -t UTF-16 ;;
    der) sed '/^-----/d' | base64 --decode ;;
  esac
}

@test "certificates, keys, requests and CRLs are read however they were saved" {
  certgen request --name a
  certgen node --name gone
  certgen revoke gone
  cp -r pki original
  for style in crlf bom preamble indented unterminated utf16 der; do
    for file in ca.crt ca.key gone.crt crl.pem; do saved_as $style <original/$file >pki/$file; done
    saved_as $style <a.csr >saved.csr
    certgen node --csr saved.csr --name $style
    same "$(json '[.certificates[].status]' verify --ca pki/ca.crt --crl pki/crl.pem pki/$style.crt pki/gone.crt)" \
      '["valid","revoked"]'
  done
}

@test "traditional keys, and several things in one file" {
  echo sesame >passphrase
  openssl ecparam -name sect283k1 >traditional.key
  cat pki/ca.crt >>traditional.key
  openssl ec -in pki/ca.key -aes128 -passout file:passphrase | saved_as crlf >>traditional.key
  certgen node --name a --ca-key traditional.key --ca-passphrase-file passphrase
  openssl pkcs8 -topk8 -in pki/ca.key -passout file:passphrase -outform DER -out sealed.der
  certgen crl --ca-key sealed.der --ca-passphrase-file passphrase
  certgen verify --ca traditional.key <(cat pki/a.key pki/a.crt)
}

@test "a file of the wrong kind, damaged or too large is named" {
  refused "'pki/ca.key' holds no certificate.*PRIVATE KEY" verify --ca pki/ca.key pki/ca.crt
  refused "'pki/ca.crt' holds no private key" crl --ca-key pki/ca.crt
  openssl pkey -in pki/ca.key -pubout -outform DER -out public.der
  refused "'public.der' is not a private key" crl --ca-key public.der
  openssl ec -in pki/ca.key -outform DER -out damaged.der
  flip_bit damaged.der 100 # in the secret scalar
  refused "does not match" crl --ca-key damaged.der
  head -n 4 pki/ca.crt >short.crt
  refused "'short.crt' is cut short" show short.crt
  sed 3d pki/ca.crt >damaged.crt
  refused "'damaged.crt' has a damaged CERTIFICATE" show damaged.crt
  refused "is empty" verify --ca /dev/null pki/ca.crt
  refused "larger than the limit" verify --ca /dev/zero pki/ca.crt
  refused "'pki': Is a directory" show pki
}
