# Builds the libraries from their pinned releases, replays the tour, and uploads a package.
name: Packages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest supported Ubuntu, so that the tarball needs only an old libc.
          - { name: linux, os: ubuntu-24.04, program: flingwalk }
          - { name: windows, os: windows-latest, program: flingwalk.exe }
          - { name: macos, os: macos-latest, program: flingwalk.app/Contents/MacOS/flingwalk }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - name: Install the display's headers
        if: matrix.name == 'linux'
        run: |
          # shellcheck disable=SC1091,SC2154
          source scripts/packages.sh && ensure_packages "${source_packages[@]}"
      - name: Build
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # Links lead to this repository's page, if it has published one.
          page=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || page=
          cmake --preset source "-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64" "-DFLINGWALK_PAGE=$page"
          cmake --build --preset source --parallel 4 --target package
      - name: Replay the tour
        run: build-source/${{ matrix.program }} replay assets/tour.toml --trace tour.csv | grep Character
      - uses: actions/upload-artifact@v7
        with:
          name: flingwalk-${{ matrix.name }}
          if-no-files-found: error
          path: |
            build-source/flingwalk-*.zip
            build-source/flingwalk-*.tar.gz
