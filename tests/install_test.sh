#!/usr/bin/env bash
# Installs and packages a build outside the checkout, and does the main job from another directory.
set -euo pipefail
build=$1
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"

cmake --install "$build" --prefix "$temp_directory/a prefix"
cpack --config "$build/CPackConfig.cmake" -B packages
dpkg-deb --extract packages/*.deb deb
dpkg-deb --field packages/*.deb Depends | grep 'libsdl2' | grep -q 'libbullet'

echo 'events = [[0, "press", "forward"], [1000, "release", "forward"]]' >walk.toml
for prefix in "a prefix" deb/usr; do
    test -s "$prefix/share/applications/flingwalk.desktop"
    test -s "$prefix/share/icons/hicolor/128x128/apps/flingwalk.png"
    test -s "$prefix/share/doc/flingwalk/NOTICES.md"
    test -s "$prefix/share/doc/flingwalk/licences/libimgui-dev.txt"
    rm -f walk.png
    "$prefix/bin/flingwalk" replay walk.toml --screenshot walk.png | grep 'Character: (0.000, 0.000, [12]\.'
    test -s walk.png
done
