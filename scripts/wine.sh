#!/usr/bin/env bash
# Runs the last commit under Wine: the tour of scripts/windows_tour.py, or else `python ARGUMENTS`,
# such as `check`. It needs Wine, micromamba, MinGW's binutils, the locale ru_RU.UTF-8, and one
# earlier ./check.
# Usage: scripts/wine.sh FOLDER [ARGUMENTS]. What it prepares stays in FOLDER for the next run.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
work=$(cd "$1" && pwd)
shift
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="winedbg.exe=d;ucrtbase=n,b"

if [ ! -e "$work/ready" ]; then
    wineboot -i
    wine winecfg -v win10
    micromamba create -qy -p "$work/python" --platform win-64 -c conda-forge python=3.12
    rm -r "$work/python/lib"         # Its name differs from Lib only by case.
    rm "$work/python/DLLs/_wmi.pyd"  # Wine 8 lacks what it calls.
    # Rust's programs, such as ruff, want a library that Wine 8 lacks. This one forwards its call.
    echo "EXPORTS ProcessPrng = advapi32.SystemFunction036" >"$work/random.def"
    x86_64-w64-mingw32-ld --shared -e 0 "$work/random.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    (cd "$root" && .venv/bin/python -m scripts.wheels Windows 3.12 "$work/wheels")
    touch "$work/ready"
fi

clone="$work/Мои игры/tiltyard"
[ -e "$clone" ] || git clone -q "$root" "$clone"
git -C "$clone" pull -q
cd "$clone"
mkdir -p -m 555 "$work/forbidden"
[ $# -gt 0 ] || set -- -X utf8 -m scripts.windows_tour "Z:$work/forbidden"
# Root gives up its right to write anywhere, in Wine's server too.
as_user=()
[ "$(id -u)" != 0 ] || as_user=(setpriv --bounding-set=-dac_override)
wineserver -w
# The locale makes it a Russian Windows. Wine's output needs a pipe.
env -i HOME="$HOME" PATH="$PATH" LC_ALL=ru_RU.UTF-8 \
    WINEPREFIX="$WINEPREFIX" WINEDEBUG="$WINEDEBUG" WINEDLLOVERRIDES="$WINEDLLOVERRIDES" \
    WINEPATH="Z:$work/python;Z:$work/python/Library/bin" \
    PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$work/wheels" \
    "${as_user[@]}" wine "$work/python/python.exe" "$@" </dev/null 2>&1 | cat
