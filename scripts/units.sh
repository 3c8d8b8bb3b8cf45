# shellcheck shell=bash
# Sourced by the scripts that compile the program again in another way. They need build/.

# Prints a line for each unit of the program: its compiler, its flags and its file, with tabs between.
list_program_units() {
    sed -nE 's/^ *"command": "(\S+) (.*) -o \S+ -c (.*)",?$/\1\t\2\t\3/p' build/compile_commands.json |
        sed -E 's/\\(.)/\1/g' | grep -E 'UnifiedSource|/src/(app|motion)/' | grep -v /tests/CMakeFiles/
}

# Runs each line of the file as a command, on all cores.
run_commands() {
    xargs -r -d '\n' -n 1 -P "$(nproc)" sh -c <"$1"
    echo "All $(wc -l <"$1") units compile."
}
