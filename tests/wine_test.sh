#!/usr/bin/env bash
# Runs the zip of scripts/build-windows under Wine, beside the Linux build in build/.
set -Eeuo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

if [[ ${1:-} != --in-display ]]; then
    ensure_packages wine wine64 unzip xvfb xauth
    exec xvfb-run -a -s "-screen 0 1280x1024x24 -noreset" tests/wine_test.sh --in-display
fi

root=$PWD
temp_directory=$(mktemp -d)
export WINEPREFIX=$temp_directory/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
trap 'wineserver -k; rm -rf "$temp_directory"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$temp_directory"
unzip -q "$root"/build-windows/*.zip -d 解压
cp "$root/assets/tour.toml" 游览.toml
mkdir "$WINEPREFIX"
wineserver --persistent # Otherwise it shuts down after each command, just as the next one starts.
wineboot >/dev/null 2>&1
run_flingwalk() { wine 解压/*/flingwalk.exe "$@"; }

# Wine kills a process that is still in Linux's exit() half a second after its Windows program has
# ended, and Mesa can take longer than that. So `start` reports the program's own exit code.
run_window() { wine start /wait 解压/*/flingwalk.exe "$@"; }

ls 解压/*/licences/{sdl2,imgui,bullet,fmt,glm,tomlplusplus,cli11,inter,stb,glad,gcc-runtime,mingw-w64-runtime}.txt >/dev/null

# The tour gives the same trace. The two maths libraries may differ in the last digit.
run_flingwalk replay 游览.toml --trace 结果.csv | grep 'facing .*°'
"$root/build/flingwalk" replay 游览.toml --trace linux.csv >/dev/null
paste -d, 结果.csv linux.csv | awk -F, '{ for (i = 1; i <= NF / 2; i++) if (($i - $(i + NF / 2)) ^ 2 > 1e-12) exit 1 }'

run_flingwalk export 游览.toml | grep 'values from 游览.toml'
run_flingwalk export --unity 游戏 | grep 游戏
test -s 游戏/Runtime/Walker.cs
mkdir -p game/Assets game/ProjectSettings
run_flingwalk export --unity game/assets/ | grep 'Assets.Flingwalk'
run_flingwalk replay 游览.toml --trace NUL >/dev/null
{ run_flingwalk replay 游览.toml --trace a.csv --screenshot A.CSV 2>&1 || true; } | grep 'is given twice'

# The window opens, and its settings are saved and then replaced.
run_window --quit-after 1.5 --screenshot 窗口.png
test -s 窗口.png
sed -i 's/^ui.placed.*//' wine/drive_c/users/*/AppData/Roaming/flingwalk/settings.toml
run_window --quit-after 1.5
grep -q 'ui.placed = true' wine/drive_c/users/*/AppData/Roaming/flingwalk/settings.toml
echo "The Windows build works under Wine."
