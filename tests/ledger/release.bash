# The mesh whose files release 0.1.0 left in release-0.1.0.tar.gz. To be sourced after lab.bash and postgres.bash.
#
#   alice - first - last - bob
#                    |
#                   quay
#
# Besides pki and NODE.state, the archive holds ledger.sql, which is the same books as a dump from PostgreSQL, and what
# the release printed: expected.stored at first, and expected.paid once the relays had filed the claims that they hold.

release_archive=$(realpath "$(dirname "${BASH_SOURCE[0]}")")/release-0.1.0.tar.gz

release_lay_out() {
  local node
  for node in quay alice first last bob; do
    lab_host $node
    : >$node.extra
  done
  lab_chain alice first last bob
  lab_link last quay
}

# release_unpack ENGINE: sqlite, or postgres once there is a server. Replaces what an earlier call has left.
release_unpack() {
  rm -rf pki ./*.state
  tar --extract --no-same-owner --file "$release_archive"
  : >quay.extra
  if [[ $1 == postgres ]]; then
    rm quay.state/ledger.sqlite
    postgres_sql postgres "SET client_min_messages = warning; DROP SCHEMA IF EXISTS scpd CASCADE"
    postgres_load postgres ledger.sql
    echo "ledger = \"${postgres_url:?}postgres\"" >quay.extra
  fi
  lab_configure quay
}

# Without the access point, so that they file nothing yet.
release_start_relays() {
  local node
  lab_start first last
  for node in first last; do eventually holds $node '.pending_claims > 0'; done
}

release_file_claims() {
  lab_start quay
  lab_wait_booked first last quay
}

what_is_paid() {
  scpd quay accounts --json
  status first .money.earned
  status last .money.earned
}

what_is_stored() {
  "${lab_bin:?}/certgen" list --dir pki --all --csv
  scpd quay statement --csv
  scpd quay audit
  what_is_paid
}

# reaches NODE ADDRESS
reaches() { pings "$1" "$2" -s 1000; }
