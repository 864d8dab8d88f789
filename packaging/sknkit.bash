# Bash completion for sknkit. Commands, options and choices come from its own --help, so they never go stale.
_sknkit() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("${COMP_WORDS[@]:1:COMP_CWORD > 1}") help words
    if ((COMP_CWORD > 2)) && [[ ${COMP_WORDS[2]} =~ ^(install|imports?|export|take-back|mark)$ ]]; then
        command+=("${COMP_WORDS[2]}")
    fi
    help=$("$1" "${command[@]}" --help 2>/dev/null)
    if [[ $current == -* ]]; then
        words=$(grep -E '^  -' <<<"$help" | cut -c1-30 | grep -oE -e '--[a-z-]+')
    elif [[ $previous == --skin ]]; then
        words=$("$1" skins 2>/dev/null | awk '$2 == "bundled" || $2 == "installed" { print $1 }' | grep -E '^[[:alnum:]_.-]+$')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/^  $previous ([a-z]+\|[a-z|]+).*/\1/p" <<<"$help" | tr '|' ' ')
    else
        words=$(sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z-]+) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _sknkit sknkit
