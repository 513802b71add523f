#!/usr/bin/env bash
# Runs a command with an X server and a Wine prefix of its own, and stops Wine afterwards.
set -euo pipefail
[ -n "${WITH_WINE-}" ] || WITH_WINE=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"
export WINEPREFIX=$WINDOWS_LIBRARIES/../wine WINEPATH=$WINDOWS_LIBRARIES/bin
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LC_ALL=C.UTF-8 # Wine converts file names by the locale
unset LANG            # which Windows does not set, and GLib would use
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill' EXIT
# Wine's services would otherwise inherit, and keep open, the pipes of the first test.
wineserver --persistent
HOME=$WINEPREFIX wineboot >/dev/null 2>&1 # it links Pictures and the like to the home folder
"$@"
