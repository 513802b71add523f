#!/usr/bin/env bash
# Makes the pictures in this folder again. Run it through `./run pictures`.
set -euo pipefail
program=$1
cd "$(dirname "$0")"
if [ "${2-}" != --in-display ]; then
    exec xvfb-run -a -s "-screen 0 1280x720x24" ./make.sh "$program" --in-display
fi
crypt=../../dungeons/sunken-crypt.dungeon
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch SDL_AUDIODRIVER=dummy

encode() {
    ffmpeg -nostdin -loglevel error -y "$@"
}

# still NAME MAP [OPTION...]
still() {
    "$program" shot "${@:2}" --quality high --out "$scratch/still.png"
    encode -i "$scratch/still.png" -q:v 3 "$1.jpg"
}

# open_window SIZE [OPTION...]
open_window() {
    "$program" "$crypt" --size "$@" &
    window=$(xdotool search --sync --onlyvisible --name dungeonwalk)
    xdotool windowfocus --sync "$window"
}

close_window() {
    kill "$!"
    wait "$!"
}

still court ../../dungeons/moon-gate.dungeon
still sewer "$crypt" --level 2 --at 6,8,W --size 800x450
still temple "$crypt" --level 3 --at 10,7,N --size 800x450
still orbit ../../dungeons/cellarers-rounds.dungeon --level 13 --camera orbit --reveal --theme crypt --size 800x450

"${program%/*}/generate_battle_map" "$scratch/chapel.dd2vtt"
still battle-map "$scratch/chapel.dd2vtt" --at 14,7,E --theme temple

"$program" props --quality high --out "$scratch/props.png"
encode -i "$scratch/props.png" -q:v 3 props.jpg

open_window 1280x720 --at 11,8,N --reveal
xdotool key Tab sleep 0.5 key minus sleep 1
encode -f x11grab -draw_mouse 0 -window_id "$window" -i "$DISPLAY" -frames:v 1 -vf scale=800:-1 -q:v 3 automap.jpg
close_window

open_window 400x224 --moves wwwwwwwqwwwwaww
xdotool key h
encode -f x11grab -draw_mouse 0 -window_id "$window" -framerate 12 -t 3.6 -i "$DISPLAY" -c:v ffv1 "$scratch/walk.mkv"
close_window
encode -i "$scratch/walk.mkv" -vf 'split[a][b];[a]palettegen=64[p];[b][p]paletteuse=dither=none' walk.gif

# The pool view, after enough of a walk that its pieces have been reused.
"$program" generate --kind maze --size 127x127 --out "$scratch/maze.dungeon" >/dev/null
crypt=$scratch/maze.dungeon open_window 960x540 --radius 10 --scale 25 --at 63,63 --to 125,125
xdotool key h key F3 key F3 sleep 30
encode -f x11grab -draw_mouse 0 -window_id "$window" -framerate 8 -t 7 -i "$DISPLAY" -c:v ffv1 "$scratch/pool.mkv"
close_window
encode -i "$scratch/pool.mkv" -vf 'crop=440:494:511:23,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none' pool.gif

"$program" bench --compare --frames 0 --plot steps.svg >/dev/null
