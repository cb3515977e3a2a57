# Bash completion for meshcrypt, certgen, scpd and tws. It reads the program's --help, so it offers what that version takes.

# _meshcrypt_names HEADING <HELP: the commands or long options under a heading, each with the kind of its value.
_meshcrypt_names() {
  awk -v heading="$1:" '
    /^[^ ]/ { inside = tolower($0) == heading }
    inside && /^  [^ ]/ {
      kind = $0 ~ /^  [^ ]+ [A-Z]/ ? $2 : ""
      count = split($1, names, ",")
      for (i = 1; i <= count; i++) if (names[i] !~ /^-[^-]/) print names[i], kind
    }'
}

_meshcrypt() {
  local current=$2 previous=$3 command=("${1/#\~/$HOME}") help commands options word
  help=$("${command[@]}" --help 2>/dev/null) || return
  commands=$(_meshcrypt_names subcommands <<<"$help" | cut -d' ' -f1)
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] || continue
    command+=("$word")
    help=$("${command[@]}" --help 2>/dev/null)
    commands=$(_meshcrypt_names subcommands <<<"$help" | cut -d' ' -f1)
  done
  options=$(_meshcrypt_names options <<<"$help")

  # With no reply, Bash offers file names.
  COMPREPLY=()
  case $(option=$previous awk '$1 == ENVIRON["option"] { print $2 }' <<<"$options") in
    FILE*) ;;
    DIR*) compopt +o default -o dirnames 2>/dev/null ;;
    ?*) compopt +o default 2>/dev/null ;;
    *)
      [[ $current != -* ]] || commands=$(cut -d' ' -f1 <<<"$options")
      mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current")
      ;;
  esac
  return 0
}

complete -o default -F _meshcrypt meshcrypt certgen scpd tws
