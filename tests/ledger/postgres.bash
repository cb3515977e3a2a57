# A throw-away PostgreSQL server that listens only on a socket in its own folder. To be sourced.

postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
postgres_password=correct-horse

postgres_installed() { [[ -x $postgres_bin/initdb ]]; }

# The server refuses to be root. In a user namespace of its own, root's files are its own files.
not_as_root=()
((EUID != 0)) || not_as_root=(unshare --map-user=1 --map-group=1)

as_postgres() { "${not_as_root[@]}" "$postgres_bin/$1" "${@:2}"; }

postgres_possible() { postgres_installed && as_postgres initdb --version >/dev/null 2>&1; }

# postgres_create FOLDER: also starts it, and sets postgres_url, to which a database's name can be appended.
postgres_create() {
  postgres_folder=$1
  postgres_url="postgresql://scpd:$postgres_password@${1//\//%2F}:5432/"
  echo $postgres_password >"$1/password"
  as_postgres initdb --pgdata "$1/data" --username scpd --pwfile "$1/password" --auth scram-sha-256 --no-sync \
    --encoding UTF8 --no-locale >/dev/null
  printf '%s\n' "listen_addresses = ''" "unix_socket_directories = '$1'" "port = 5432" >>"$1/data/postgresql.conf"
  postgres_start
}

postgres_start() { as_postgres pg_ctl start --silent --pgdata "$postgres_folder/data" --log "$postgres_folder/postgres.log"; }

# As in a crash: the next start recovers from the journal.
postgres_kill() { as_postgres pg_ctl stop --silent --pgdata "$postgres_folder/data" --mode immediate; }

# postgres_sql DATABASE STATEMENT
postgres_sql() { "$postgres_bin/psql" --no-psqlrc --quiet --no-align --tuples-only --command "$2" "$postgres_url$1"; }

# postgres_load DATABASE FILE
postgres_load() {
  "$postgres_bin/psql" --no-psqlrc --quiet --set ON_ERROR_STOP=1 --file "$2" "$postgres_url$1" >/dev/null
}
