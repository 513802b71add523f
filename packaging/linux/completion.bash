# Completes dungeonwalk's commands, options and choices from its own --help.
_dungeonwalk() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 commands help words
    # Bash splits --option=value into three words.
    [ "$previous" = = ] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    help=$("$program" --help 2>/dev/null)
    commands=$(sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help")
    if [ "$COMP_CWORD" -gt 1 ] && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi

    if [[ $word == -* ]]; then
        words=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(sed -n "s/^  $previous \([a-z][a-z|]*\) .*/\1/p" <<<"$help" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")

    # The first word is a command or a map.
    if [ "$COMP_CWORD" = 1 ] && [[ $word != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word"; compgen -f -- "$word")
    fi
    return 0
}

complete -o default -F _dungeonwalk dungeonwalk
