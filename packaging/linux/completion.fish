# Completes dungeonwalk's commands, options and choices from its own --help.
function __dungeonwalk_complete
    set -l words (commandline -opc)
    set -l help ($words[1] --help 2>/dev/null)
    set -l commands (string replace -rf '^  ([a-z]+) +([A-Z].*)' '$1\t$2' -- $help)
    if not set -q words[2]
        printf '%s\n' $commands
    else if contains -- $words[2] (string split -f1 \t -- $commands)
        set help ($words[1] $words[2] --help 2>/dev/null)
    end
    if string match -q -- '-*' (commandline -ct)
        string replace -rf '^  (--[a-z-]+) \S* +(.*)' '$1\t$2' -- $help
    else
        set -l option (string escape --style=regex -- $words[-1])
        string replace -rf -- "^  $option ([a-z]+\|[a-z|]+) .*" '$1' $help | string split '|'
    end
end

complete -c dungeonwalk -a '(__dungeonwalk_complete)'
