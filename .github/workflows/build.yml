name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: installer/build-packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*

  # The build that has run under Wine. The next job tries it on Windows itself.
  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          key: windows-libraries-${{ hashFiles('installer/windows/build-libraries', 'installer/windows/mingw.cmake') }}
          path: |
            build-windows/built
            build-windows/libraries
      - run: installer/windows/build-packages
      - run: cmake --build build-windows --target boneless-tests
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/packages/*
      - uses: actions/upload-artifact@v4
        with:
          name: windows-programs
          path: build-windows/bin

  windows:
    needs: windows-build
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-programs
          path: build-windows/bin
      - run: installer/run-core-tests build-windows/bin/boneless-tests.exe

  macos:
    runs-on: macos-15
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - run: brew bundle --file installer/macos/Brewfile
      - run: >-
          cmake --preset default -DBONELESS_WERROR=OFF -DCMAKE_PREFIX_PATH="$(brew --prefix)" -DVCPKG_MANIFEST_DIR=installer
          --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build build
      - run: installer/run-core-tests build/bin/boneless-tests
      - run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg
