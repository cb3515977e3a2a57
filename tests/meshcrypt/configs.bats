#!/usr/bin/env bats
# meshcrypt enable, disable and status on many kinds of config, as judged by config_report.

load helpers

@test "a root section of another name keeps its TLS floor" { round_trip own-root-section.cnf "floor TLSv1.3"; }
@test "a second provider stays behind default" { round_trip second-provider.cnf "provider tpm2"; }
@test "Debian's shape" { round_trip debian.cnf "provider default"; }
@test "Alpine's shape" { round_trip alpine.cnf "provider default"; }
@test "Fedora's shape" { round_trip fedora.cnf "floor TLSv1.3"; }
@test "OpenWrt's shape" { round_trip openwrt.cnf "provider legacy"; }

@test "a partial provider ahead of default stays there, and P-256 passes it by" {
  sed -i '/^default = /d; /^tpm2 = /a default = default_sect' second-provider.cnf
  round_trip second-provider.cnf "provider tpm2"
}

@test "an empty file, and one whose [openssl_init] is not in force" {
  : >empty.cnf
  round_trip empty.cnf
  sed '/^openssl_conf/d; s/default_conf/openssl_init/' own-root-section.cnf >unused.cnf
  round_trip unused.cnf "floor lower"
}

@test "a byte-order mark and CRLF, which the added lines follow" {
  { printf '\xef\xbb\xbf' && with_properties '?mock.colour=red'; } | sed 's/$/\r/' >windows.cnf
  round_trip windows.cnf "colour red"
  [[ $(grep -cv $'\r$' once) == 0 ]]
}

@test "a last line with no ending, or that is continued" {
  for ending in '' $'\\' $'\\\n'; do
    { cat second-provider.cnf && printf '[other]\nx = y%s' "$ending"; } >a.cnf
    round_trip a.cnf "setting other::x=y"
  done
}

@test "default properties stay, however they are written" {
  for query in '?mock.colour=red' '"?mock.colour=red, -fips" # why' $'\\\n  ?mock.colour=red'; do
    with_properties "$query" >a.cnf
    round_trip a.cnf "colour red"
  done
  for query in '' '""' '?provider=meshcrypt'; do
    with_properties "$query" >a.cnf
    round_trip a.cnf "colour plain"
  done
}

@test "a setting that refers to the default properties keeps its value" {
  { with_properties '?mock.colour=red' && echo "other::copy = \$algorithms::default_properties"; } >a.cnf
  round_trip a.cnf "colour red" "setting other::copy=?mock.colour=red"
}

@test "everything may be in an included folder, which is not changed" {
  mkdir conf.d
  with_properties '?mock.colour=red' | tee kept >conf.d/all.cnf
  printf '.pragma includedir:%s\n.pragma dollarid:on\n.include conf.d\n' "$PWD" >a.cnf
  round_trip a.cnf "colour red" "provider tpm2"
  cmp kept conf.d/all.cnf
}

@test "a relative include that only other programs can find keeps its say" {
  mkdir elsewhere
  cp own-root-section.cnf elsewhere/policy.cnf
  echo ".include policy.cnf" >a.cnf
  meshcrypt enable --config a.cnf
  (cd elsewhere && gets ../a.cnf "floor TLSv1.3")
}

# edited FILE SED_SCRIPT LINE...: an edit made while it is on takes effect at once, and is all that disable leaves.
edited() {
  sed "$2" "$1" >expected
  meshcrypt enable --config "$1"
  sed -i "$2" "$1"
  gets "$1" "${@:3}"
  cp "$1" on.cnf
  meshcrypt disable --config "$1"
  cmp expected "$1"
}

@test "later edits: the TLS floor, and a provider" {
  edited own-root-section.cnf 's/TLSv1.3/TLSv1.2/' "ec meshcrypt" "floor TLSv1.2"
  edited debian.cnf 's/^# \(providers\|\[provider_sect\|default = \)/\1/
    /^default = /a legacy = default_sect\n[default_sect]\nactivate = 1' "ec meshcrypt" "provider legacy"
}

@test "later edits: lines put before, after and among ours" {
  meshcrypt enable --config second-provider.cnf
  sed -i -e '1i # first' -e '3i meshcrypt_provider::backend = portable' -e "\$a last = 1" second-provider.cnf
  prints "Back end +portable" meshcrypt status --config second-provider.cnf
  gets second-provider.cnf "setting tpm2_sect::last=1"
  meshcrypt disable --config second-provider.cnf
  printf '%s\n' '# first' 'meshcrypt_provider::backend = portable' "$(<"$BATS_TEST_DIRNAME/configs/second-provider.cnf")" \
    'last = 1' | diff - second-provider.cnf
}

@test "later edits: with every provider removed, default is still there" {
  edited second-provider.cnf '/^providers = /d' "ec meshcrypt" "p256 works"
}

@test "later edits: default properties that are changed, replaced or new" {
  with_properties '?mock.colour=red' >a.cnf
  edited a.cnf 's/=red/=blue/' "ec meshcrypt" "colour blue"
  edited a.cnf 's/^default_properties.*/default_properties = provider=default/' "ec default" "colour none"

  edited second-provider.cnf "\$a [openssl_init]\nalg_section = new\n[new]\ndefault_properties = ?mock.colour=red" "colour red"
  refuses "a later edit has overridden" meshcrypt status --config on.cnf
  meshcrypt enable --config on.cnf
  gets on.cnf "ec meshcrypt" "colour red"
}

@test "later edits: default properties in an included file are changed, and then go" {
  with_properties '?mock.colour=red' >included.cnf
  echo ".include $PWD/included.cnf" >a.cnf
  meshcrypt enable --config a.cnf
  sed -i 's/=red/=blue/' included.cnf
  gets a.cnf "ec meshcrypt" "colour blue"
  sed -i '/^default_properties/d' included.cnf
  gets a.cnf "ec meshcrypt" "colour plain"
}

@test "if the module goes, a strict config works as it did before" {
  mkdir 'odd "\#$ name'
  cp "$BUILD/ossl-modules/meshcrypt.so" odd*/
  sed -i '1i config_diagnostics = 1' own-root-section.cnf
  report own-root-section.cnf >before
  OPENSSL_MODULES=$(echo odd*) meshcrypt enable --config own-root-section.cnf
  gets own-root-section.cnf "ec meshcrypt"
  rm -r odd*
  report own-root-section.cnf | grep -v meshcrypt | diff before -
  refuses "Problem +the module does not load: .*odd" meshcrypt status --config own-root-section.cnf
  meshcrypt disable --config own-root-section.cnf
}

@test "enable converts the line that includes our config, and the policy that it hid comes back" {
  cp own-root-section.cnf original
  fragment_line >>own-root-section.cnf
  gets own-root-section.cnf "floor lower"
  prints "Problem .*run .meshcrypt enable" meshcrypt status --config own-root-section.cnf
  meshcrypt enable --config own-root-section.cnf
  gets own-root-section.cnf "ec meshcrypt" "floor TLSv1.3"
  meshcrypt disable --config own-root-section.cnf
  cmp original own-root-section.cnf
}

@test "disable removes that line too" {
  { cat debian.cnf && fragment_line; } >a.cnf
  meshcrypt disable --config a.cnf
  cmp debian.cnf a.cnf
}

@test "that line stays if a provider or a policy rests on it" {
  { cat debian.cnf && printf '[provider_sect]\nlegacy = on\n[on]\nactivate = 1\n' && fragment_line; } >a.cnf
  untouched "provider 'legacy' is in force only through" a.cnf
  { sed '/^openssl_conf/d; s/default_conf/openssl_init/' own-root-section.cnf && fragment_line; } >a.cnf
  untouched "'openssl_init::ssl_conf' is in force only through" a.cnf
}

@test "a config that loads meshcrypt by its own lines is left alone" {
  fragment_line
  cp meshcrypt/openssl.cnf a.cnf
  prints "already on" meshcrypt enable --config a.cnf
  refuses "still loads meshcrypt" meshcrypt disable --config a.cnf
  cmp meshcrypt/openssl.cnf a.cnf
  sed -i '/^alg_section/d; /^default = /a tpm2 = default_sect' a.cnf
  untouched "its own lines load meshcrypt" a.cnf
}

@test "disable refuses to break a config that refers to our lines" {
  meshcrypt enable --config debian.cnf
  echo "x = \$meshcrypt_provider::activate" >>debian.cnf
  refuses "depend on meshcrypt's" meshcrypt disable --config debian.cnf
  gets debian.cnf "ec meshcrypt"
}

@test "FIPS is refused" {
  with_properties 'fips=yes' >a.cnf
  untouched "properties demand FIPS" a.cnf
  with_properties '' | sed 's/^default_properties.*/fips_mode = yes/' >a.cnf
  untouched "properties demand FIPS" a.cnf
  sed 's/tpm2/fips/g' second-provider.cnf >a.cnf
  untouched "activates the FIPS provider" a.cnf
}

@test "properties and providers that leave no room for meshcrypt are refused" {
  for query in 'provider=default' '?provider=tpm2' '-fips, PROVIDER != legacy'; do
    with_properties "$query" >a.cnf
    untouched "allows only one such clause" a.cnf
  done
  with_properties 'mock.colour=red' >a.cnf
  untouched "would not answer under .*mock.colour=red" a.cnf
  sed '/^default = /d' second-provider.cnf >a.cnf
  untouched "leaves out the default provider" a.cnf
}

@test "the trial catches a module that does not load, and a clash of names" {
  mkdir broken
  echo "not a library" >broken/meshcrypt.so
  untouched "module does not load: .*broken/meshcrypt.so" debian.cnf env OPENSSL_MODULES=broken
  printf '[meshcrypt_providers]\nlegacy = meshcrypt_default\n' >>debian.cnf
  untouched "providers would change from 'default' to '.*legacy" debian.cnf
}

@test "a file that is not a sound config is refused, with the cause" {
  printf 'a = 1\nb\n' >a.cnf
  untouched "missing equal sign.*line 2" a.cnf
  printf 'config_diagnostics = 1\nopenssl_conf = nowhere\n' >a.cnf
  untouched "rejects it as it is: .*nowhere" a.cnf
  printf 'openssl_conf = two words\n[two words]\n' >a.cnf
  untouched "'two words' needs a name of" a.cnf
  iconv -t UTF-16 debian.cnf >a.cnf
  untouched "UTF-16" a.cnf
  tr '\n' '\r' <own-root-section.cnf >a.cnf
  untouched "end in CR alone" a.cnf
  refuses "No such file" meshcrypt enable --config missing.cnf
  refuses "not a regular file" meshcrypt enable --config .
}

@test "the limits on size and depth" {
  yes '#' | head -c $((1024 * 1024)) >a.cnf
  untouched "limit of 1 MiB" a.cnf
  for level in {0..32}; do echo ".include $PWD/$((level + 1)).cnf" >"$level.cnf"; done
  cp own-root-section.cnf 33.cnf
  untouched "more than 32 deep" 0.cnf
  round_trip 1.cnf "floor TLSv1.3"
  echo ".include $PWD/a.cnf" >a.cnf
  untouched "more than 32 deep" a.cnf
}

@test "status says who answers, and exits with 0 or 1" {
  refuses "^EC +default" meshcrypt status --config debian.cnf
  meshcrypt enable --config debian.cnf
  MESHCRYPT_BACKEND=portable OPENSSL_CONF=debian.cnf meshcrypt status >shown
  printf '%s\n' "meshcrypt is on in debian.cnf." "EC          meshcrypt" "AES-GCM     meshcrypt" "Back end    portable" |
    diff - <(head -4 shown)
}

@test "status --json is JSON whatever the name, and on failure too" {
  name=$'a "b\\\e[2J\xff é.cnf'
  run meshcrypt status --json --config "$name"
  ((status == 1))
  jq -e '.enabled == false and .backend == null and (.problems[0] | test("No such file"))' <<<"$output"
  cp debian.cnf "$name"
  prints 'on in a "b\\\\x1B\[2J\\xFF é.cnf' meshcrypt enable --config "$name"
  MESHCRYPT_BACKEND=portable meshcrypt status --json --config "$name" >shown
  jq -e '. == {config: "a \"b\\\u001b[2J\ufffd é.cnf", enabled: true, ec: "meshcrypt", gcm: "meshcrypt",
    backend: "portable", providers: ["meshcrypt", "default"], properties: "?provider=meshcrypt", problems: []}' shown
}

@test "wrong usage exits with 2" {
  for words in "" "enabel" "enable debian.cnf" "enable --json" "status --config" "status --config a --config b"; do
    read -ra arguments <<<"$words"
    run meshcrypt "${arguments[@]}"
    ((status == 2)) || fail "$words: $status"
  done
}
