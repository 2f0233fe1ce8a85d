name: Release

# A tag such as v0.2.0 makes a draft release. A manual run only keeps the packages as artifacts.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: Package for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the packages work with the C library of Debian 12 too.
          - { system: linux, runner: ubuntu-22.04, arguments: "--bundles deb,rpm" }
          - { system: windows, runner: windows-latest, arguments: "--bundles nsis" }
          - system: macos
            runner: macos-latest
            arguments: --bundles dmg --target universal-apple-darwin
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: scripts/package ${{ matrix.arguments }}
      - name: Gather the packages
        run: |
          mkdir packages
          find target -regex '.*/bundle/[a-z]*/Legegrupper[^/]*' -type f -exec cp {} packages \;
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: packages
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Legegrupper* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes Legegrupper* SHA256SUMS
