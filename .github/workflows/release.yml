# On each system: the tests, the archive, and a real window from what it unpacks to. A `v…` tag also drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The LGPL asks whoever hands out Qt to offer its source, and its wheels lack the notices of the code inside it.
  qt-source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Fetch each pinned version
        run: |
          cp -rL /usr/share/common-licenses licence-texts
          sed -n 's/^pyside6-essentials==\([0-9.]*\).*/\1/p' constraints.txt | while read -r version; do
            for repository in qt/{qtbase,qtmultimedia,qtspeech,qtsvg,qttranslations,qtwayland} pyside/pyside-setup; do
              gh repo clone "$repository" "qt-source-$version/${repository#*/}" -- --depth 1 --branch "v$version"
            done
            python3 scripts/qt_notices.py "qt-source-$version" > "licence-texts/qt-notices-$version.txt"
            tar -czf "qt-source-$version.tar.gz" --exclude .git "qt-source-$version"
          done
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v7
        with:
          name: licence-texts
          path: licence-texts
      - uses: actions/upload-artifact@v7
        with:
          name: release-qt-source
          path: qt-source-*.tar.gz

  bundle:
    needs: qt-source
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that Qt's wheels run on, so that the archive runs on every later one.
          - runner: ubuntu-24.04
            container: ubuntu:22.04
            archive: moontable-linux.tar.gz
            window: moontable/moontable
          - runner: windows-2025
            archive: moontable-windows.zip
            window: moontable/moontable.exe
            commands: moontable/moontable-cli.exe
          - runner: macos-15
            archive: moontable-macos-apple-silicon.zip
            window: Moontable/Moontable.app/Contents/MacOS/moontable
          - runner: macos-15-intel
            archive: moontable-macos-intel.zip
            window: Moontable/Moontable.app/Contents/MacOS/moontable
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      ARCHIVE: ${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v8.2.0
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: licence-texts
          path: licence-texts
      - name: Build
        run: scripts/make_archive "$ARCHIVE"
        env:
          LICENCE_TEXTS: licence-texts
      - name: Test, with the versions that were bundled
        run: uv run --no-project pytest --numprocesses auto
        env:
          VIRTUAL_ENV: build/environment
      - name: Run doctor and open a real window, from the unpacked archive
        run: |
          mkdir unpacked
          case "$RUNNER_OS" in
            Linux)
              apt-get install -y -qq --no-install-recommends xvfb xauth
              tar -xf "dist/$ARCHIVE" -C unpacked
              on_a_screen() { xvfb-run -a "$@"; }
              ;;
            macOS) ditto -x -k "dist/$ARCHIVE" unpacked; on_a_screen() { "$@"; } ;;
            Windows) 7z x -ounpacked "dist/$ARCHIVE"; on_a_screen() { "$@"; } ;;
          esac
          on_a_screen "unpacked/${{ matrix.commands || matrix.window }}" doctor
          on_a_screen env MOONTABLE_QUIT_WHEN_DRAWN=1 "unpacked/${{ matrix.window }}"
        env:
          MOONTABLE_HOME: unpacked/data
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.archive }}
          path: dist/${{ matrix.archive }}

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --repo "$GITHUB_REPOSITORY" --title "Moontable $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
