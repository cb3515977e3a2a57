#!/usr/bin/env bats
# What `cmake --install` leaves in a prefix.

load installed
load unit

setup_file() {
  install_to_prefix
  export UNIT=$PREFIX/lib/systemd/system/scpd.service
}

@test "all programs run with the build tree gone" {
  needs_namespaces
  all_programs_run "$PREFIX"
}

@test "a program builds with the CMake package, wherever the prefix is moved, and finds the module" {
  cp -r "$PREFIX" moved
  cmake -S "$BATS_TEST_DIRNAME/../../examples" -B example -DCMAKE_PREFIX_PATH="$PWD/moved"
  cmake --build example
  prints "verified by meshcrypt" example/example_sign
  rm -r moved
  refuses "/moved/.*meshcrypt.so" example/example_sign
}

@test "a strict C99 program builds with pkg-config, and finds the module" {
  needs pkg-config cc
  # pkg-config escapes the space in the prefix, which read undoes.
  # shellcheck disable=SC2162
  read -a flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$PREFIX" -name meshcrypt.pc)") pkg-config --cflags --libs meshcrypt)
  cc -std=c99 -pedantic -Wall -Wextra -Werror "$SOURCE_TREE/examples/sign.c" "${flags[@]}" -o sign
  prints "verified by meshcrypt" ./sign
}

@test "the man pages format without a warning" {
  needs man
  for page in meshcrypt.1 meshcrypt.7 certgen.1 scpd.8 scpd.toml.5 tws.1; do
    prints "^ +${page%.*} " man --manpath "$PREFIX/share/man" "$page"
    man --warnings --manpath "$PREFIX/share/man" "$page" 2>&1 >/dev/null | diff /dev/null -
  done
}

# offered PROGRAM WORD...: the completions of the last word.
offered() {
  # shellcheck source=packaging/completion.bash
  source "$PREFIX/share/bash-completion/completions/$1"
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  "$(complete -p "$1" | awk '{ print $(NF - 1) }')" "$PREFIX/bin/$1" "${@: -1}" "${@: -2:1}"
  printf '%s\n' "${COMPREPLY[@]}" | sort
}

@test "completion offers each command and option in the programs' help, and the man pages have them all" {
  for program in meshcrypt certgen scpd tws; do
    commands=$("$PREFIX/bin/$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z-]\+\).*/\1/p' | sort)
    [[ $commands ]]
    offered "$program" "" | diff <(echo "$commands") -
    for command in $commands; do
      "$PREFIX/bin/$program" "$command" --help | sed -n '/^Options:/,/^$/p' | cut -d' ' -f3 | grep -Eo -- '--[a-z-]+' |
        sort >options
      offered "$program" "$command" - | diff options -
      for word in "$command" $(grep -vx -- --help options | cut -c2-); do
        grep -qw -- "$word" "$PREFIX"/share/man/man?/"$program".? || fail "man $program lacks $word"
      done
    done
  done
}

@test "completion goes by what has been typed" {
  prints '^statement status$' xargs < <(offered scpd st)
  prints '^--access-point --account$' xargs < <(offered certgen node --dir list --acc)
  prints '^--config$' offered scpd run --c
  prints '^$' offered scpd simulate --seed -
}

@test "systemd accepts the unit, and rates its exposure at 2 of 10 or less" {
  needs systemd-analyze
  grep -Fx "ExecStart=\"$PREFIX/bin/scpd\" run --config /etc/scpd/scpd.toml" "$UNIT"
  cp "$UNIT" .
  systemd-analyze verify --man=no --recursive-errors=no ./scpd.service 2>&1 | diff /dev/null -
  systemd-analyze security --offline=yes --threshold=20 ./scpd.service
}

# There may be no systemd to run it, so this plays that part.
@test "the daemon starts, reloads and stops within the unit's capabilities, system calls and address families" {
  needs systemd-analyze strace socat setpriv
  needs_namespaces
  [[ -w /dev/net/tun ]] || skip "TUN devices are not allowed here"
  "$PREFIX/bin/certgen" ca --dir . --name Harbour
  "$PREFIX/bin/certgen" node --dir . --name node --access-point
  sed "s|/var/lib/scpd|state|" "$PREFIX/share/meshcrypt/scpd.toml" >scpd.toml
  capability=$(setting CapabilityBoundingSet)
  timeout --signal=KILL 60 unshare --map-user=1 --map-group=1 --keep-caps --net --pid --fork --kill-child \
    "$BATS_TEST_DIRNAME/supervise" "${capability#CAP_}" "$PREFIX/bin/scpd" 3>&-

  grep -q ' ioctl(' trace
  outside_filters trace | diff /dev/null -
}

@test "the unit's reload command sends SIGHUP, with no program on the path" {
  sleep 60 3>&- &
  daemon=$!
  setting ExecReload | sed 's/\$\$/$/g' | xargs env PATH=/nowhere MAINPID=$daemon
  wait $daemon || ended=$?
  [[ $(kill -l "$ended") == HUP ]]
}
