# Builds one archive for each system, and runs `doctor` in what it unpacks to. A `v…` tag also drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  licence-texts:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/upload-artifact@v4
        with:
          name: licence-texts
          path: /usr/share/common-licenses

  bundle:
    needs: licence-texts
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that Qt's wheels run on, so that the archive runs on every later one.
          - { runner: ubuntu-22.04, archive: moontable-linux.tar.gz, program: moontable/moontable }
          - { runner: windows-latest, archive: moontable-windows.zip, program: moontable/moontable.exe }
          - { runner: macos-latest, archive: moontable-macos.zip, program: Moontable/Moontable.app/Contents/MacOS/moontable }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: licence-texts
          path: ${{ runner.temp }}/licence-texts
      - name: Build
        run: scripts/make_archive "${{ matrix.archive }}"
        env:
          COMMON_LICENSES: ${{ runner.temp }}/licence-texts
      - name: Run doctor in the unpacked archive
        run: |
          mkdir unpacked
          case "$RUNNER_OS" in
            Linux) tar -xf "dist/${{ matrix.archive }}" -C unpacked ;;
            macOS) ditto -x -k "dist/${{ matrix.archive }}" unpacked ;;
            Windows) 7z x -ounpacked "dist/${{ matrix.archive }}" ;;
          esac
          "unpacked/${{ matrix.program }}" doctor
        env:
          MOONTABLE_HOME: ${{ runner.temp }}/moontable
          QT_QPA_PLATFORM: offscreen
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: dist/${{ matrix.archive }}

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: moontable-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" moontable-* --draft --repo "$GITHUB_REPOSITORY" --title "Moontable $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
