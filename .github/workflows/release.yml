# For each tag such as v1.2.0, publishes the validator as a tarball, both programs as a Flatpak bundle, and the engine's
# packages for C, Godot, Unity and npm.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The oldest system that the tarball is to run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Install the build tools
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends gcc gettext libc6-dev libglib2.0-dev libjson-glib-dev \
            liblua5.4-dev libxml2-utils meson ninja-build pkg-config clang lld wasi-libc libclang-rt-dev-wasm32

      - name: Build and pack
        run: |
          meson setup build --buildtype=release --strip -Deditor=false -Dtests=false -Dweb=enabled
          meson install -C build --destdir "$PWD/build/stage"
          prefix=build/stage/usr/local
          test "$("$prefix/bin/gemwright" --version)" = "gemwright ${GITHUB_REF_NAME#v}"
          "$prefix/bin/gemwright" check data/starter
          cp LICENSE "$prefix"
          .github/pack-validator "$prefix" build/release

      - uses: actions/upload-artifact@v7
        with:
          name: validator
          path: build/release

  packages:
    runs-on: ubuntu-24.04
    # The oldest system that the libraries are to run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Build the packages, and play the same games in each
        run: ./dev test-ports

      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build-packages/release

  flatpak:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Build, install and try the bundle
        run: |
          ./dev flatpak
          flatpak run --command=gemwright io.github.gemwright.Gemwright check /app/share/gemwright/starter
          cd build-flatpak
          sha256sum gemwright.flatpak >gemwright.flatpak.sha256

      - uses: actions/upload-artifact@v7
        with:
          name: flatpak
          path: build-flatpak/gemwright.flatpak*

  publish:
    needs: [build, packages, flatpak]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
