# shellcheck shell=bash
# Sourced by the other scripts: the packages, and how to get those that are missing.

# shellcheck disable=SC2034  # Each script uses only some of the lists.
{
    build_packages=(g++ cmake ninja-build pkg-config libsdl2-dev python3-glad libimgui-dev
        libbullet-dev libglm-dev libtomlplusplus-dev libcli11-dev libstb-dev libfmt-dev fonts-inter
        libqrcodegencpp-dev libqrcodegen-dev zlib1g-dev libyaml-dev libgl1 libegl1 libgl1-mesa-dri)
    source_packages=(g++ make cmake pkg-config python3-venv libx11-dev libxext-dev libxcursor-dev libxi-dev
        libxrandr-dev libgl-dev libegl-dev libwayland-dev libxkbcommon-dev libudev-dev)
    test_packages=(libgtest-dev libgmock-dev libbenchmark-dev xvfb xauth xdotool libxtst-dev
        openbox x11-utils x11-xserver-utils x11-xkb-utils dpkg-dev file unzip zbar-tools mono-mcs mono-runtime libmono-system-core4.0-cil)
    lint_packages=(clang-format clang-tidy shellcheck)
}

# Installs the missing packages among its arguments. Fails if one is unavailable.
ensure_packages() {
    command -v apt-get >/dev/null || return 1
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
