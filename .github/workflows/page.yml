# Publishes the page to GitHub Pages. Start it by hand, with Pages set to deploy from Actions.
name: Page

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-24.04
    # The page is built from Debian 12's library sources, which are the ones that it is tested with.
    container: debian:12
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Install what the other steps need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2 python3
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Build
        shell: bash
        run: |
          PATH=$PATH:$(dirname "$MAMBA_EXE") scripts/build-web
          mkdir site
          cp build-web/flingwalk.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
