# Reads the systemd unit in $UNIT, for tests that play the part of systemd. To be sourced.

# system_calls NAME...: the calls, with systemd's groups expanded.
system_calls() {
  local name members
  for name; do
    [[ $name == @* ]] || { echo "$name" && continue; }
    mapfile -t members < <(systemd-analyze syscall-filter "$name" | awk '/^ +[^ #]/ { print $1 }')
    system_calls "${members[@]}"
  done
}

setting() { sed -n "s/^$1=//p" "$UNIT"; }

# outside_filters TRACE: the system calls and address families in strace's output that the unit forbids.
outside_filters() {
  local allowed denied
  read -ra allowed < <(setting SystemCallFilter | grep -v '^~')
  read -ra denied < <(setting SystemCallFilter | sed -n 's/^~//p')
  sed -n 's/^[0-9]\+ \+\([a-z0-9_]\+\)(.*/\1/p' "$1" | sort -u |
    grep -vxFf <(system_calls "${allowed[@]}" | grep -vxFf <(system_calls "${denied[@]}")) || true
  grep -Po 'socket(pair)?\(\KAF_\w+' "$1" | grep -vxFf <(setting RestrictAddressFamilies | xargs -n1) || true
}
