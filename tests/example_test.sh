#!/usr/bin/env bash
# Builds examples/minimal.cpp outside the checkout, by add_subdirectory and by FetchContent, and then flings and turns in it.
# It needs a display.
set -euo pipefail
source_directory=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"

cp -r "$source_directory/examples" subdirectory
cp -r subdirectory fetched
sed -i -E 's/^add_subdirectory\((\S+) flingwalk\)/include(FetchContent)\nFetchContent_Declare(flingwalk SOURCE_DIR \1)\nFetchContent_MakeAvailable(flingwalk)/' fetched/CMakeLists.txt
grep -q MakeAvailable fetched/CMakeLists.txt
for project in subdirectory fetched; do
    cmake -G Ninja -S $project -B $project/build -DFLINGWALK_DIRECTORY="$source_directory"
    cmake --build $project/build
done

SDL_RENDER_DRIVER=software fetched/build/minimal 2>log &
example=$!
timeout 30 xdotool search --sync --onlyvisible --name '^Drag' windowfocus --sync sleep 0.5 keydown d sleep 1 keyup d
# Each drag is 100 points. A busy machine may pause before a release, so there are several.
for _ in 1 2 3; do
    read -ra moves <<<"$(printf 'sleep 0.01 mousemove_relative 10 0 %.0s' {1..10})"
    xdotool mousemove 300 300 sleep 0.1 mousedown 1 "${moves[@]}" mouseup 1 sleep 0.5
done
kill $example
wait $example
cat log
[[ $(<log) =~ map\ x\ ([0-9]+),\ yaw\ 90 ]]
((BASH_REMATCH[1] > 400))
