# Attaches an archive for each system to the release of a version tag.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
        include:
          # Debian 12 links to an older C library, so its binary runs on more systems.
          - os: ubuntu-latest
            container: rust:1-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run release
      - name: Try the archive
        shell: bash
        run: |
          mkdir packed
          if [ "$RUNNER_OS" = Windows ]; then 7z x dist/*.zip -opacked; else tar -xzf dist/*.tar.gz -C packed; fi
          mv packed/myosu-* unpacked
          unpacked/myosu init trial
          unpacked/myosu build trial --zip trial.zip
          test -f unpacked/myosu.html
          test -f unpacked/manual.html
          test -f unpacked/manual/writing/publish/index.html
      - name: Check that Windows needs no C runtime installed
        if: runner.os == 'Windows'
        shell: bash
        run: test "$(grep -ci 'vcruntime[0-9]*\.dll' unpacked/myosu.exe)" = 0
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/myosu-*

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ./myosu-* --repo "$GITHUB_REPOSITORY" --generate-notes
