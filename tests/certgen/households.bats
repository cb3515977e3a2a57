#!/usr/bin/env bats
# Two address families, and the networks behind a node.

load helpers

# holdings DIR: each node's addresses and subnets, with | between the nodes.
holdings() { json '[.certificates[] | [.address, .second_address // empty, .subnets[]] | join(" ")] | join("|")' list --dir "$1"; }

record_format() { od -An -j63 -N1 -tu1 "$1/record.db" | xargs; }

@test "a CA with two networks gives each node an address in both, and stock OpenSSL accepts it" {
  certgen ca --dir both --name Both --network 10.77.0.0/16 --network fd77::/64
  same "$(json '.cas[0] | .network + " " + .second_network' list --dir both)" "10.77.0.0/16 fd77::/64"
  certgen node --dir both --name a --subnet fd77:0:0:2::/64 --subnet 192.168.2.0/24
  certgen node --dir both --name b --ip fd77::b --ip 10.77.0.9
  certgen node --dir both --name c --ip fd77::c
  same "$(holdings both)" "10.77.0.1 fd77::1 192.168.2.0/24 fd77:0:0:2::/64|10.77.0.9 fd77::b|10.77.0.2 fd77::c"
  same "$(field subnets both/a.crt) $(field second_address both/a.crt)" '["192.168.2.0/24","fd77:0:0:2::/64"] fd77::1'
  certgen crl --dir both
  stock_accepts both both/{a,b,c}.crt
  refused "fd77::b is already taken by 'b'" node --dir both --name d --ip fd77::b
  refused "one address of each family" node --dir both --name d --ip 10.77.0.5 --ip 10.77.0.6
  refused "once for each family" ca --dir two --name Two --network 10.77.0.0/16 --network 10.78.0.0/16
}

@test "a subnet overlaps no other, and no node's address" {
  certgen node --name a --subnet 192.168.2.0/24 --subnet 10.77.0.2/31
  for subnet in 192.168.2.0/24 192.168.2.128/25 192.168.0.0/16; do
    refused "overlaps 192.168.2.0/24, which a certificate of 'a' has" node --name b --subnet $subnet
  done
  refused "overlaps the address 10.77.0.1 of 'a'" node --name b --subnet 10.77.0.0/31
  refused "overlaps the address 10.77.9.1 of 'b'" node --name b --ip 10.77.9.1 --subnet 10.77.9.0/24
  refused "is in the subnet 10.77.0.2/31 of 'a'" node --name b --ip 10.77.0.3
  refused "overlaps the whole of the CA's network" node --name b --subnet 10.0.0.0/8
  refused "10.9.1.0/24 overlaps 10.9.0.0/16" node --name b --subnet 10.9.1.0/24 --subnet 10.9.0.0/16
  refused "cannot be routed" node --name b --subnet 0.0.0.0/0
  refused "link-local" node --name b --subnet 169.254.1.0/24
  refused "in which the CA has no network" node --name b --subnet fd77:0:0:2::/64
  refused "host bits set" node --name b --subnet 192.168.3.1/24
  refused "at most 8 subnets" node --name b --subnet "$(echo 10.9.{1..9}.0/24)"
  certgen node --name b
  certgen revoke a
  certgen node --name c --subnet 192.168.2.0/25
  same "$(holdings pki)" "10.77.0.1 10.77.0.2/31 192.168.2.0/24|10.77.0.4|10.77.0.2 192.168.2.0/25"
}

@test "a renewal keeps or changes the subnets, and the old certificate holds its own until it is revoked" {
  certgen node --name a
  same "$(record_format pki)" 1
  certgen renew a --subnet 192.168.2.0/24 --serial 7
  same "$(record_format pki)" 2
  certgen renew a --serial 8
  same "$(field subnets pki/a.crt)" '["192.168.2.0/24"]'
  certgen renew a --subnet 192.168.2.0/23 --serial 9
  certgen renew a --subnet none
  same "$(holdings pki)" 10.77.0.1
  for serial in 7 8 9; do
    refused "which a certificate of 'a' has" node --name b --subnet 192.168.2.0/25
    certgen revoke --serial $serial
  done
  certgen node --name b --subnet 192.168.2.0/25
  refused "which a certificate of 'b' has" renew a --subnet 192.168.2.0/24
  refused "only to the renewal of one node" renew --all --subnet none
}

@test "a new CA adds a family, and each node keeps its address and subnets" {
  certgen node --name a --ip 10.77.0.7 --subnet 192.168.2.0/24
  certgen ca --dir new --name New --network fd77::/64 --network 10.77.0.0/16
  certgen renew --dir new --from pki --all
  same "$(holdings new)" "10.77.0.7 fd77::1 192.168.2.0/24"
}

@test "a list has subnets and second addresses, and reads back as it is written" {
  for ca in one two; do certgen ca --dir $ca --name $ca --network 10.77.0.0/16 --network fd77::/64; done
  printf '%s\r\n' 'Name;IP;Subnets' 'a;;"192.168.2.0/24; fd77:0:0:2::/64"' 'b;10.77.0.5 fd77::5;-' 'c;;10.77.0.0 / 30' >nodes.csv
  certgen node --dir one --csv nodes.csv
  same "$(holdings one)" "10.77.0.4 fd77::1 192.168.2.0/24 fd77:0:0:2::/64|10.77.0.5 fd77::5|10.77.0.6 fd77::2 10.77.0.0/30"
  certgen list --dir one --csv >again.csv
  certgen node --dir two --csv again.csv
  same "$(holdings two)" "$(holdings one)"
  printf '%s\n' name,subnet d,10.8.0.0/16 e,10.8.1.0/24 >clash.csv
  refused "line 3: the subnet 10.8.1.0/24 overlaps 10.8.0.0/16" node --dir one --csv clash.csv
}
