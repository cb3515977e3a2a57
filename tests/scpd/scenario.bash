# What the scenarios with real daemons share. To be sourced by a script whose first argument is the build, which it
# starts again inside the namespaces.

# shellcheck source=../../scripts/lab.bash
source "$(dirname "$0")/../../scripts/lab.bash"

skip() {
  echo "skipped: $*"
  exit 77
}
lab_possible || skip "network namespaces with TUN devices are not allowed"
[[ -x $1/bin/scpd && -x $1/bin/certgen ]] || skip "scpd and certgen are not built in $1"
for tool in curl ethtool jq nft ping socat tc; do command -v $tool >/dev/null || skip "$tool is not installed"; done
lab_enter "$1" "$@"
trap '(($? == 0)) || tail -n 30 ./*.log' EXIT

expect() { [[ $1 == "$2" ]] || fail "line ${BASH_LINENO[0]}: got '$1', expected '$2'"; }
between() { (($1 <= $2 && $2 <= $3)) || fail "line ${BASH_LINENO[0]}: $2 is not from $1 to $3"; }

# refuses TEXT COMMAND...
refuses() {
  local output
  ! output=$("${@:2}" 2>&1) || fail "succeeded: ${*:2}"
  [[ $output == *"$1"* ]] || fail "got '$output', expected '$1'"
}

cannot_ping() { ! pings "$@"; }
# mostly_pings NODE ADDRESS [PING_OPTION...]: nine in ten are answered.
mostly_pings() { (($(lab_answers "$1" "$2" 50 "${@:3}") >= 45)); }
metrics_of() { at "$1" curl --silent --fail 127.0.0.1:9100/metrics; }
account() { scpd harbour accounts --json | jq --arg name "$1" ".[] | select(.account == \$name) | .$2"; }

# What the kernel has counted coming out of a node's TUN device, in this run of its daemon and the ones before.
declare -A earlier
delivered_to() { echo $((${earlier[$1]:-0} + $(lab_delivered "$1"))); }

# booked_as_delivered NODE SHORTFALL: the node is charged for what it received, less at most so many bytes.
booked_as_delivered() {
  local booked delivered
  booked=$(account "$1" received_bytes)
  delivered=$(delivered_to "$1")
  ((booked > 0 && booked <= delivered && booked + $2 >= delivered))
}

# check_books SHORTFALL NODE...
check_books() {
  local node
  for node in "${@:2}"; do eventually booked_as_delivered "$node" "$1"; done
  expect "$(scpd harbour accounts --json | jq 'map(.balance) | add')" 0
  scpd harbour audit
}

#   alice - first - last - bob
#                    |
#                 harbour - server (no daemon: the fixed network)
nodes=(harbour alice first last bob)
# shellcheck disable=SC2034 # for the scenarios
alice=10.77.0.2 bob=10.77.0.5 server=192.0.2.2
prefix=10.77.0.
lay_out() {
  local number=1 node
  lab_node harbour "${prefix}1" --access-point
  for node in "${nodes[@]:1}"; do lab_node "$node" "$prefix$((++number))"; done
  lab_chain alice first last bob
  lab_link last harbour
  lab_uplink harbour server
  head -c 300000 /dev/urandom >file
}

start_all() {
  lab_start "${nodes[@]}"
  lab_wait_registered "${nodes[@]}"
}

# refuse_offloads kernel|driver NODE...: as no_offloads.c does, from their next start.
refuse_offloads() {
  local node shim=$lab_bin/../tests/libscpd_no_offloads.so
  for node in "${@:2}"; do lab_runners[$node]=$(printf '%s\n' env "LD_PRELOAD=$shim" "REFUSER=$1" "$lab_bin/scpd"); done
}

ping_and_fetch() {
  eventually pings alice "$2" -s 3000
  lab_serve "$1" file
  lab_fetch alice "$2" file
}

no_node_has_fragmented() {
  local node
  for node in "${nodes[@]}"; do
    expect "$node $(at "$node" grep -E '^Ip6(FragCreates|ReasmReqds)\s' /proc/net/snmp6 | cut -f 2 | xargs)" "$node 0 0"
  done
}

# On a machine busy enough to stall a daemon for a second, a link looks broken and what has come since the last
# receipt may go unbooked.
# shellcheck disable=SC2034 # for the scenarios
stall=$((10 * 1415))

# reload NODE: sends SIGHUP, and prints what the daemon made of it.
reloads_of() { grep -c '^scpd: \(not \)\?reloaded' "$1.log"; }
has_reloaded() { (($(reloads_of "$1") > $2)); }
reload() {
  local before
  before=$(reloads_of "$1" || true)
  kill -HUP "${lab_pids[$1]}"
  eventually has_reloaded "$1" "$before"
  grep reloaded "$1.log" | tail -n 1
}

# run_scenario NAME [ARGUMENT...]
run_scenario() {
  "scenario_$1" "${@:2}"
  grep -q 'through the meshcrypt provider' ./*.log || fail "no daemon signed through meshcrypt"
  # A daemon may go on after a sanitizer's finding, or end when nothing more is asked of it.
  ! grep -A 60 'Sanitizer\|runtime error' ./*.log || fail "a sanitizer found a fault"
}
