#!/usr/bin/env bash
# Exports the Unity package, compiles it with fakes of Unity's API, and runs the tests under Mono.
# Usage: run.sh FLINGWALK DEFINES [TESTS], where DEFINES enables one input back end or both, and TESTS is a pattern.
# With SOLVER=PhysX, real PhysX does the casts and moves. See scripts/check-physx.
set -euo pipefail
shopt -s extglob
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"

XDG_DATA_HOME=$temp_directory "$1" export --unity package
for script in pan character; do XDG_DATA_HOME=$temp_directory "$1" export --script $script >example_$script.cs; done
# Each example of the README that starts with "using" is a whole script.
awk '/^```/ { file = "" } /^using/ && !file { file = "example" NR ".cs" } file { print >file }' package/README.md
mcs -warnaserror -warn:4 "-define:$2,UNITY_EDITOR" -out:tests.exe "-recurse:package/*.cs" example*.cs "$tests"/*.cs \
    "$tests"/Fakes/!(Solver).cs "$tests/${SOLVER:-Fakes}/Solver.cs"
# With no Physics module, the rest still compiles.
mcs -warnaserror -nowarn:649 -target:library "-define:$2,FLINGWALK_ASMDEF,FLINGWALK_INPUT_SYSTEM" -out:bare.dll \
    "-recurse:package/*.cs" "$tests"/Fakes/{Devices,Engine,Math,Objects}.cs
mono tests.exe "$1" "${@:3}"
