# Builds meshes of real daemons in throw-away namespaces, for the demo, the tests and the benchmark. To be sourced.
#
# Every node has a network namespace, and a link is a veth pair whose ends are named to-PEER. The script itself runs in
# new network, mount and PID namespaces, so nothing reaches outside and nothing outlives it, however it ends.

PATH=$PATH:/usr/sbin:/sbin
export OPENSSL_CONF=/dev/null LC_ALL=C
unset http_proxy HTTP_PROXY all_proxy ALL_PROXY
declare -A lab_interfaces lab_pids lab_runners

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

lab_unshare() {
  lab_namespaces=(unshare --net --mount --pid --fork --kill-child --mount-proc)
  ((EUID == 0)) && unshare --net true 2>/dev/null || lab_namespaces+=(--map-root-user)
}

# Whether namespaces, veth pairs and TUN devices are allowed here.
lab_possible() {
  [[ -n ${LAB_INSIDE:-} ]] && return
  lab_unshare
  "${lab_namespaces[@]}" sh -c 'mount -t tmpfs lab /run && ip netns add a && ip link add name a type veth peer name b &&
    ip tuntap add name t mode tun && test -e /proc/sys/net/ipv6' 2>/dev/null
}

# lab_enter BUILD ARGUMENT...: starts this script again inside the namespaces, and there goes to an empty folder. A function
# lab_outside, if there is one, is called first, outside them.
lab_enter() {
  if [[ -z ${LAB_INSIDE:-} ]]; then
    local status=0
    lab_unshare
    LAB_INSIDE=$(mktemp -d)
    trap 'rm -rf "$LAB_INSIDE"' EXIT
    if declare -F lab_outside >/dev/null; then lab_outside; fi
    LAB_INSIDE=$LAB_INSIDE "${lab_namespaces[@]}" "$BASH" "$0" "${@:2}" || status=$?
    exit "$status"
  fi
  lab_bin=$(realpath "$1")/bin
  trap 'exit 130' INT TERM
  mount -t tmpfs lab /run
  cd "$LAB_INSIDE" || exit
}

# at NODE COMMAND...
at() { nsenter --net="/run/netns/$1" "${@:2}"; }

# scpd NODE COMMAND [ARGUMENT...]
scpd() { "$lab_bin/scpd" "$2" --config "$1.toml" "${@:3}"; }
certgen() { "$lab_bin/certgen" "$1" --dir pki "${@:2}" >>certgen.log; }

# status NODE JQ_FILTER
status() { scpd "$1" status --json | jq -r "$2"; }
# holds NODE JQ_CONDITION
holds() { [[ $(status "$1" "$2" 2>/dev/null) == true ]]; }

# eventually COMMAND...: for up to a minute, which only a very busy machine needs.
eventually() {
  local end=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < end)) || fail "never true: $*"
    sleep 0.2
  done
}

# A namespace without a daemon. Its links are usable at once, without duplicate address detection.
lab_host() {
  ip netns add "$1"
  at "$1" sh -c 'echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad; ip link set lo up'
}

# lab_node NAME ADDRESS [CERTGEN_OPTION...]. Lines appended to NAME.extra go into its config.
lab_node() {
  [[ -d pki ]] || certgen ca --name Lab
  certgen node --name "$1" --ip "$2" "${@:3}"
  lab_host "$1"
  : >"$1.extra"
}

# lab_link A B [SUFFIX]: a second link between two nodes needs a suffix for the names of its ends. Where a function
# below takes a link, it takes the suffix too.
lab_link() {
  local near=to-$2${3:-} far=to-$1${3:-}
  ip link add name "$near" netns "$1" type veth peer name "$far" netns "$2"
  lab_interfaces[$1]+="\"$near\", "
  lab_interfaces[$2]+="\"$far\", "
  at "$1" ip link set "$near" up
  at "$2" ip link set "$far" up
}

# lab_chain NODE...
lab_chain() {
  while (($# > 1)); do
    lab_link "$1" "$2"
    shift
  done
}

# lab_uplink ACCESS_POINT HOST: the fixed network, where a host without a daemon has the address 192.0.2.2.
lab_uplink() {
  lab_host "$2"
  ip link add name uplink netns "$1" type veth peer name uplink netns "$2"
  at "$1" sh -ec 'ip address add 192.0.2.1/24 dev uplink; ip link set uplink up; echo 1 >/proc/sys/net/ipv4/ip_forward'
  at "$2" sh -ec 'ip address add 192.0.2.2/24 dev uplink; ip link set uplink up; ip route add default via 192.0.2.1'
}

# lab_internet HOST: a host without a daemon at 192.0.2.2 and 2001:db8::2, which has no route to the mesh.
lab_internet() {
  lab_host "$1"
  at "$1" sh -ec 'ip address add 192.0.2.2/32 dev lo; ip address add 2001:db8::2/128 dev lo'
}

# lab_nat_uplink ACCESS_POINT HOST N: a default route to a lab_internet host, which sees the mesh as 198.18.N.2 and
# 2001:db8:N::2. The access point's end is named uplink.
lab_nat_uplink() {
  ip link add name uplink netns "$1" type veth peer name "to-$1" netns "$2"
  at "$2" sh -ec "ip address add 198.18.$3.1/24 dev to-$1; ip address add 2001:db8:$3::1/64 dev to-$1
    ip link set to-$1 up"
  at "$1" sh -ec "ip address add 198.18.$3.2/24 dev uplink; ip address add 2001:db8:$3::2/64 dev uplink
    ip link set uplink up; ip route add default via 198.18.$3.1; ip route add default via 2001:db8:$3::1
    echo 1 >/proc/sys/net/ipv4/ip_forward; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding"
  at "$1" nft 'add table inet uplink; add chain inet uplink out { type nat hook postrouting priority srcnat; };
    add rule inet uplink out oifname uplink masquerade'
}

# lab_household NODE DEVICE IPV4 IPV6: a device without a daemon behind a node, on its eth0. The node's addresses there
# are the two prefixes and 1, in a /24 and a /64, and the device's end in 9.
lab_household() {
  lab_host "$2"
  ip link add name eth0 netns "$1" type veth peer name eth0 netns "$2"
  at "$1" sh -ec "ip address add ${3}1/24 dev eth0; ip address add ${4}1/64 dev eth0; ip link set eth0 up
    echo 1 >/proc/sys/net/ipv4/ip_forward; echo 1 >/proc/sys/net/ipv6/conf/all/forwarding"
  at "$2" sh -ec "ip address add ${3}9/24 dev eth0; ip address add ${4}9/64 dev eth0; ip link set eth0 up
    ip route add default via ${3}1; ip route add default via ${4}1"
}

# lab_drop NODE NFT_MATCH: loses the frames that arrive at a node and match.
lab_drop() {
  at "$1" nft "add table inet lab; add chain inet lab radio { type filter hook prerouting priority -500; };
    add rule inet lab radio $2 drop"
}

# lab_cut_one_way A B [SUFFIX]: B no longer hears A.
lab_cut_one_way() { lab_drop "$2" "iifname to-$1${3:-}"; }

# lab_cut A B [SUFFIX]: silently, as when radios move apart. Both interfaces stay up.
lab_cut() {
  lab_cut_one_way "$1" "$2" "${3:-}"
  lab_cut_one_way "$2" "$1" "${3:-}"
}

# lab_lose PERCENT A B [SUFFIX]: each way, of all packets, those of neighbour discovery included.
lab_lose() {
  # Or a veth pair would carry, and lose, many packets as one.
  at "$2" ip link set "to-$3${4:-}" gso_max_segs 1
  at "$3" ip link set "to-$2${4:-}" gso_max_segs 1
  lab_drop "$2" "iifname to-$3${4:-} numgen random mod 100 < $1"
  lab_drop "$3" "iifname to-$2${4:-} numgen random mod 100 < $1"
}

# lab_mend NODE...: ends every cut and loss of what arrives at these nodes.
lab_mend() {
  local node
  for node; do at "$node" nft 'add table inet lab; delete table inet lab'; done
}

# lab_shape MBIT A B [SUFFIX]: each way, behind a queue that holds two seconds, as a careless driver's does.
lab_shape() {
  at "$2" tc qdisc replace dev "to-$3${4:-}" root tbf rate "$1mbit" burst 1600 latency 2s
  at "$3" tc qdisc replace dev "to-$2${4:-}" root tbf rate "$1mbit" burst 1600 latency 2s
}

# lab_backlog A B [SUFFIX]: the bytes that wait in A's kernel for a shaped link.
lab_backlog() { at "$1" tc -j -s qdisc show dev "to-$2${3:-}" | jq '.[0].backlog'; }

# lab_mtu BYTES A B [SUFFIX]
lab_mtu() {
  at "$2" ip link set "to-$3${4:-}" mtu "$1"
  at "$3" ip link set "to-$2${4:-}" mtu "$1"
}

# lab_own_ca NODE...: each trusts a copy of the CA's certificate in NODE.ca, and so sees no CRL that certgen writes.
lab_own_ca() {
  local node
  for node; do install -D pki/ca.crt "$node.ca/ca.crt"; done
}

# lab_give_crl NODE FILE: in one step, and with the file's date.
lab_give_crl() {
  cp -p "$2" "$1.ca/next"
  mv "$1.ca/next" "$1.ca/crl.pem"
}

lab_configure() {
  local trusted=pki
  [[ ! -d $1.ca ]] || trusted=$1.ca
  cat - "$1.extra" >"$1.toml" <<END
certificate = "pki/$1.crt"
key = "pki/$1.key"
ca = "$trusted/ca.crt"
interfaces = [${lab_interfaces[$1]}]
state_dir = "$1.state"
END
}

# lab_start NODE...: with the command in lab_runners[NODE], if there is one, in place of scpd.
lab_start() {
  local node runner
  for node; do
    lab_configure "$node"
    runner=("$lab_bin/scpd")
    [[ ! -v lab_runners[$node] ]] || mapfile -t runner <<<"${lab_runners[$node]}"
    nsenter --net="/run/netns/$node" "${runner[@]}" run --config "$node.toml" 2>>"$node.log" &
    lab_pids[$node]=$!
  done
}

# lab_stop SIGNAL NODE: returns the daemon's exit status.
lab_stop() {
  kill "-$1" "${lab_pids[$2]}"
  wait "${lab_pids[$2]}" 2>/dev/null
}

lab_wait_registered() {
  local node
  for node; do eventually holds "$node" .registered; done
}

# Until the nodes have had a verdict on every claim.
lab_wait_booked() {
  local node
  sleep 0.5 # for the last receipts
  for node; do eventually holds "$node" '.pending_claims == 0'; done
}

# A field of /proc/PID/status, such as VmRSS, in KiB.
lab_memory() { awk -v field="$2:" '$1 == field { print $2 }' "/proc/${lab_pids[$1]}/status"; }

# pings NODE ADDRESS [PING_OPTION...]
pings() { at "$1" ping -n -q -c 1 -W 1 "${@:3}" "$2" >/dev/null 2>&1; }

# lab_answers NODE ADDRESS COUNT [PING_OPTION...]: how many of so many pings, at 20 a second, are answered.
lab_answers() {
  { at "$1" ping -n -q -c "$3" -i 0.05 -W 1 "${@:4}" "$2" 2>/dev/null || true; } |
    awk '/transmitted/ { answers = $4 } END { print answers + 0 }'
}

listens() { [[ -n $(at "$1" ss -Hltun "sport = $2") ]]; }

# lab_flood TCP|UDP SENDER RECEIVER ADDRESS [CONGESTION_CONTROL]: as fast as the sender can, until lab_end_flood or for
# a minute.
lab_flood() {
  local sink=UDP-RECV:9000 source=(-b 1200 /dev/zero "UDP-SENDTO:$4:9000")
  # Without lingering, so that the kernel does not go on with what it holds.
  [[ $1 == UDP ]] || sink=TCP-LISTEN:9000,reuseaddr,linger=0 source=(/dev/zero "TCP:$4:9000,linger=0")
  [[ -z ${5:-} ]] || source[-1]+=,setsockopt-string=6:13:$5 # IPPROTO_TCP, TCP_CONGESTION
  nsenter --net="/run/netns/$3" socat -u "$sink" /dev/null 2>>socat.log &
  lab_flooders=($!)
  eventually listens "$3" 9000
  nsenter --net="/run/netns/$2" timeout 60 socat -u "${source[@]}" 2>>socat.log &
  lab_flooders+=($!)
}

lab_end_flood() {
  kill "${lab_flooders[@]}" 2>/dev/null || true
  wait "${lab_flooders[@]}" || true
}

# lab_counted NODE DEVICE FIELD, such as rx.bytes. The kernel takes packets that are joined for one.
lab_counted() { at "$1" ip -j -s link show "$2" | jq ".[0].stats64.$3"; }

# The bytes that the kernel has counted coming out of a node's TUN device, and the TCP headers that joining has saved.
lab_delivered() {
  local bytes packets
  bytes=$(lab_counted "$1" scp0 rx.bytes) packets=$(lab_counted "$1" scp0 rx.packets)
  status "$1" "$bytes + ([.traffic.received.packets - $packets, 0] | max) * if .address | test(\":\") then 72 else 52 end"
}

# lab_balance ACCESS_POINT ACCOUNT
lab_balance() { scpd "$1" accounts --json | jq --arg name "$2" '.[] | select(.account == $name) | .balance'; }

# lab_set_balance ACCESS_POINT ACCOUNT AMOUNT
lab_set_balance() {
  local balance
  balance=$(lab_balance "$1" "$2")
  ((balance == $3)) || scpd "$1" credit "$2" $(($3 - balance)) >/dev/null
}

# lab_serve HOST FILE: answers every HTTP request on port 8000 with the file.
lab_serve() {
  printf 'HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n' "$(stat -c %s "$2")" | cat - "$2" >"$1.response"
  at "$1" socat -t 300 TCP6-LISTEN:8000,ipv6only=0,fork,reuseaddr "OPEN:$1.response,rdonly!!OPEN:/dev/null,wronly" \
    2>>socat.log &
  eventually listens "$1" 8000
}

# lab_fetch HOST ADDRESS FILE [CURL_OPTION...]: fetches, and compares with the file.
lab_fetch() {
  at "$1" curl --silent --show-error --max-time 120 --output "$1.fetched" "${@:4}" "http://$2:8000/" &&
    cmp "$3" "$1.fetched"
}
