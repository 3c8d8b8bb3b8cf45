# shellcheck shell=bash
# Sourced by the packaging scripts, after packages.sh. It gives the build from source Debian's
# copies of the libraries, so that it needs no network but the package mirror.

# Fills the directory $1, and sets source_options to the CMake options that point at it.
use_debian_sources() {
    local source_directory=$1 name
    ensure_packages dpkg-dev xz-utils python3-glad libglm-dev libtomlplusplus-dev libcli11-dev libstb-dev fonts-inter
    [[ -f $source_directory/ready && -d $source_directory/yaml ]] || fetch_debian_sources "$source_directory"
    source_options=("-DGLAD_PROGRAM=/usr/bin/glad")
    for name in sdl2 imgui bullet fmt zlib yaml qrcodegen glm tomlplusplus cli11 inter stb stb_image stb_image_write; do
        source_options+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$source_directory/$name")
    done
}

fetch_debian_sources() (
    rm -rf "$1"
    mkdir -p "$1"/apt/{parts,lists/partial}
    cd "$1" || exit

    # A private sources list, derived from the system's, which is not modified.
    shopt -s nullglob
    for list in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/*.{list,sources}; do
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"apt/parts/${list##*/}"
    done
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/parts"
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || echo "Some repositories have no sources. Continuing with the others."
    "${apt[@]}" source libsdl2 imgui bullet fmtlib libyaml
    # A mirror may list a security update before it has its source.
    "${apt[@]}" source zlib || "${apt[@]}" source "zlib/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
    "${apt[@]}" source --tar-only qr-code-generator
    mkdir qrcodegen
    tar -xf qr-code-generator_*.orig.tar.* -C qrcodegen --strip-components=1
    mv libsdl2-*/ sdl2
    mv imgui-*/ imgui
    mv bullet-*/ bullet
    mv fmtlib-*/ fmt
    mv zlib-*/ zlib
    mv libyaml-*/ yaml

    # The rest are installed. Lay each out as its release is, with its licence.
    add_link() {
        mkdir -p "$(dirname "$1")"
        ln -s "$2" "$1"
        [[ -z ${3:-} ]] || ln -s "/usr/share/doc/$3/copyright" "${1%%/*}/LICENSE"
    }
    add_link glm/glm /usr/include/glm libglm-dev
    add_link tomlplusplus/include/toml++ /usr/include/toml++ libtomlplusplus-dev
    add_link cli11/include/CLI /usr/include/CLI libcli11-dev
    add_link inter/extras/otf /usr/share/fonts/opentype/inter fonts-inter
    add_link stb/LICENSE /usr/share/doc/libstb-dev/copyright
    add_link stb_image /usr/include/stb
    add_link stb_image_write /usr/include/stb
    touch ready
)
