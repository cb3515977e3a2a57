#!/usr/bin/env bats
# Lists of nodes as spreadsheets save them.

load helpers

# reads_as EXPECTED <LIST: issues the list under a copy of the CA.
reads_as() {
  cat >list.csv
  rm -rf copy
  cp -r pki copy
  certgen node --dir copy --csv list.csv && same "$(nodes --dir copy)" "$1"
}

@test "separators, headers, title rows, blank rows and encodings" {
  local both="Zoë, 2; B Zoë, 2; B 10.77.0.2 false|quay port 10.77.0.1 true"
  reads_as "$both" <<<$'name,account,ip,access-point\n"Zoë, 2; B"\nquay,port,10.77.0.1,yes'
  printf '\xEF\xBB\xBFNodes, "spring;;;\r\n;;;\r\n IP Address ;NAME;Access Point?;Account;\r\n\r\n%s\r\n;;;\r\n%s' \
    ';"Zoë, 2; B";FALSCH;' ' 10.77.0.1 ; "quay" ;WAHR;port' | reads_as "$both"
  printf 'Name\tRole\tAccount\tAddress\nZoë, 2; B\tnode\nquay\tAccess point\tport\t10.77.0.1\n' | iconv -t UTF-16 |
    reads_as "$both"
  printf 'sep=;\rname;ap;account;ip\r"Zo\xEB, 2; B";0\rquay;x;port;10.77.0.1\r' | reads_as "$both"
  reads_as 'say "hi" say "hi" 10.77.0.1 false' <<<$'Names\nname,notes\n"say ""hi""","two\nlines"'
  reads_as '5" mast 5" mast 10.77.0.1 false' <<<$'name\n5" mast'
}

@test "totals and notes below the table are skipped, with a warning" {
  local footer
  for footer in 'Total: 1' 'TOTAL,1' ',Grand total,1' '(1 rows)' 'Exported: 1 May,,' $',,\nPrepared by Anna\nPage 1 of 1'; do
    printf 'name,account,ip\na,fleet\n%s\n' "$footer" |
      prints "line [34]: '.*' was skipped as a total or a note" reads_as "a fleet 10.77.0.1 false"
  done
  reads_as "a fleet 10.77.0.1 false" <<<$'```\n| name | account |\n|---|:--|\n| a | fleet |\n```'
  reads_as "#1 #1 10.77.0.1 false" <<<$'name,account\n# spares\n#old,fleet\n#1'
}

@test "a total or a note among the nodes is refused, and a name that only resembles one is issued" {
  printf '%s\n' name a 'Subtotal: 1' b >list.csv
  refused "line 3: 'Subtotal: 1' reads as a total or a note.*fill in its account" node --csv list.csv
  printf '%s\n' name,account Total,fleet 'Boat: Anna,fleet' sum1 'Total Eclipse' 00:1b:44 '' 'North pier relay' >list.csv
  same "$(json '[(.certificates | length), .warnings]' node --csv list.csv)" "[6,[]]"
}

@test "a placeholder is an empty cell" {
  reads_as "a a 10.77.0.1 false|b b 10.77.0.2 false" <<<$'name,account,ip,role\na,-,n/a,-\nb,N/A,\u2013,NULL'
}

@test "a hundred nodes, with progress" {
  (echo name && seq -f node%g 100) >list.csv
  exits 0 "signed 100 of 100.*Issued 100 certificates in out" node --csv list.csv --out-dir out
  certgen crl
  same "$(stock_accepts pki out/*.crt | grep -c ': OK$')" 100
  same "$(json '[.certificates | map(.serial), map(.address) | unique | length]' list)" "[100,100]"
  is_pair out/node100.crt out/node100.key
}

@test "cells override the command line, and requests are found beside the list" {
  certgen request --dir in --name device
  printf '%s\n' name,account,algorithm,lifetime,subject,csr,colour a,,,,,,red b,own,P-256,2d,/O=Port ,,,,,device.csr >in/list.csv
  exits 0 "ignoring these columns of the list: 'colour'" node --csv in/list.csv --account fleet --lifetime 1d
  same "$(nodes)" "a fleet 10.77.0.1 false|b own 10.77.0.2 false|device fleet 10.77.0.3 false"
  same "$(span pki/a.crt) $(span pki/b.crt)" "90000 176400"
  same "$(json '.certificates[0] | [.algorithm, .subject]' show pki/b.crt)" '["prime256v1","O=Port,CN=b"]'
  is_pair pki/device.crt in/device.key
}

@test "one bad row issues nothing and names its line" {
  certgen node --name old
  local row fault
  while IFS='|' read -r row fault; do
    printf 'Title\n\nname,ip,role,algorithm,notes\ngood,10.77.0.5,,,"two\nlines"\n%s\nfine\n' "$row" >list.csv
    refused "'list.csv' line 6: .*$fault" node --csv list.csv
  done <<'END'
bad,10.77.0.500|not an IP address
bad,fd77::2%1|not an IP address
bad,10.77.0.5|taken by 'good'
bad,10.78.0.5|outside
GOOD|in the list twice
old|already exists
ca|already exists
../bad|escape
,10.77.0.6|name is empty
#REF!|spreadsheet's error
bad,,maybe|write yes or no
bad,,,sect163k1|--allow-insecure
bad,,,nonesuch|unknown algorithm
bad,,,,,extra|beyond the last column
"bad|never closed
"b"ad|follows a closing
END
  printf 'name,ip\na,1\nb,2\n' >list.csv
  refused "line 2: .*line 3: " node --csv list.csv
}

@test "files that are not lists, or are too long" {
  printf 'alice\nbob\n' >list.csv
  refused "no header row" node --csv list.csv
  echo name,ip >list.csv
  refused "no nodes" node --csv list.csv
  echo name,ip,address >list.csv
  refused "line 1: the column 'address' repeats" node --csv list.csv
  printf 'PK\3\4' >list.csv
  refused "workbook" node --csv list.csv
  printf '\xFF\xFEn\0\0\xD8a\0' >list.csv
  refused "'list.csv' starts as UTF-16, but is damaged" node --csv list.csv
  printf 'name\n%20000s\n' '' | tr ' ' , >list.csv
  refused "line 2: more than 16384 columns" node --csv list.csv
  printf 'name\n%16384sa' '' | tr ' ' , >list.csv
  refused "line 2: more than 16384 columns" node --csv list.csv
  (echo name && seq 100001) >list.csv
  refused "line 100002: a list has at most 100000 nodes" node --csv list.csv
}

@test "list --csv is safe in a spreadsheet, and can be read back" {
  certgen node --name '=SUM(1,2)' --account '@"x"' --access-point
  certgen list --csv >out.csv
  prints "^\"'=SUM\(1,2\)\",\"'@\"\"x\"\"\",10.77.0.1,access-point,sect283k1,valid," cat out.csv
  certgen ca --dir other --name Other
  certgen node --dir other --csv out.csv
  same "$(nodes --dir other)" "$(nodes)"
}
