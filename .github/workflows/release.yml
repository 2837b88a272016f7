name: Release

# Pushing a tag such as v0.2.0 publishes the command and the page under it.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - {
              os: windows-latest,
              target: x86_64-pc-windows-msvc,
              name: tromino-windows.exe,
              suffix: .exe,
            }
          - { os: macos-latest, target: aarch64-apple-darwin, name: tromino-macos, suffix: "" }
          - { os: macos-latest, target: x86_64-apple-darwin, name: tromino-macos-intel, suffix: "" }
          - {
              os: ubuntu-latest,
              target: x86_64-unknown-linux-musl,
              name: tromino-linux,
              suffix: "",
            }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # The file must run on a computer that has no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add ${{ matrix.target }}
      - run: cargo build --locked --release --package tromino --target ${{ matrix.target }}
      - run: cp target/${{ matrix.target }}/release/tromino${{ matrix.suffix }} ${{ matrix.name }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.name }}

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run build
      - run: cp dist/index.html tromino.html
      - uses: actions/upload-artifact@v7
        with:
          name: tromino.html
          path: tromino.html

  publish:
    needs: [command, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
