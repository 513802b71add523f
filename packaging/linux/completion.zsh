#compdef dungeonwalk
# Completes dungeonwalk's commands, options and choices from its own --help.

local program=${~words[1]} help
local -a subcommands flags choices
help=$($program --help 2>/dev/null)
subcommands=(${(f)"$(sed -n '/^Commands/,/^$/s/^  \([a-z]*\)  */\1:/p' <<<$help)"})
if [[ $CURRENT -gt 2 && -n ${subcommands[(r)${(b)words[2]}:*]} ]]; then
    help=$($program $words[2] --help 2>/dev/null)
fi
flags=(${(f)"$(sed -n 's/^  \(--[a-z-]*\) [^ ]*  */\1:/p' <<<$help)"})
if [[ $words[CURRENT-1] =~ '^--[a-z-]+$' ]]; then
    choices=(${(s:|:)"$(sed -n "s/^  $words[CURRENT-1] \([a-z][a-z|]*\) .*/\1/p" <<<$help)"})
fi

if [[ $PREFIX == -* ]]; then
    _describe option flags
elif (( $#choices )); then
    compadd -a choices
else
    (( CURRENT == 2 )) && _describe command subcommands
    _files
fi
