name: Test

on:
  # Other branches are tested through their pull requests, or they would be tested twice.
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian has the three browsers as plain packages, where Ubuntu has snaps.
          - runner: ubuntu-latest
            container: buildpack-deps:bookworm-scm
          - runner: windows-latest
          - runner: macos-latest
    defaults:
      run:
        shell: bash
    steps:
      # Some tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/tools
      # The PDFs are read back with Poppler's tools, which the script installs only on Linux.
      - if: runner.os == 'macOS'
        run: brew install poppler
      - if: runner.os == 'Windows'
        run: |
          "$CONDA/Scripts/conda.exe" create -y -q -p "$RUNNER_TEMP/poppler" --override-channels -c conda-forge poppler
          echo "POPPLER=$(cygpath "$RUNNER_TEMP")/poppler/Library/bin" >> "$GITHUB_ENV"
      # Git's shell puts its own pdftotext, which is Xpdf's, before anything in GITHUB_PATH.
      - run: PATH=${POPPLER:+$POPPLER:}$PATH scripts/test --thorough

  package:
    uses: ./.github/workflows/package.yml
