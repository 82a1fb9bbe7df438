# Checks the levels on every pull request. Copy to .github/workflows/gemwright.yml.
name: Levels

on:
  pull_request:
  push:
    branches: ["main"]

permissions:
  contents: read

env:
  # SET THESE TWO: the address of a Gemwright validator tarball, and its SHA-256.
  GEMWRIGHT_URL: ""
  GEMWRIGHT_SHA256: ""
  # The library's folder.
  LEVELS: "levels"
  # If the library names its game's format: the folder of the game's own level files, which must be up to date.
  GAME_LEVELS: ""

jobs:
  check:
    runs-on: ubuntu-24.04
    env:
      # Empty on a push, which checks everything.
      PULL_REQUEST: ${{ github.event.pull_request.number }}
    steps:
      - uses: actions/checkout@v7
        with:
          # For levels in a submodule, set these two to 0 and to recursive.
          fetch-depth: 2
          submodules: false
          persist-credentials: false

      - name: Install Gemwright
        id: install
        run: |
          : "${GEMWRIGHT_URL:?set it at the top of this workflow}"
          cd "$RUNNER_TEMP"
          curl --fail --silent --show-error --location --output gemwright.tar.gz "$GEMWRIGHT_URL"
          echo "$GEMWRIGHT_SHA256  gemwright.tar.gz" | sha256sum --check
          tar --extract --strip-components 1 --file gemwright.tar.gz
          bin/gemwright --version || { sudo apt-get update && sudo apt-get install --yes libjson-glib-1.0-0 liblua5.4-0; }
          echo "$PWD/bin" >> "$GITHUB_PATH"

      # Levels that have not changed since an earlier run are not played again.
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/gemwright
          key: gemwright-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: gemwright-

      # A pull request is checked out merged into its base, which is therefore HEAD^.
      - name: Check the levels
        run: gemwright check "$LEVELS" --run-script ${PULL_REQUEST:+--since HEAD^} --format github

      - name: Check the game's files
        if: ${{ !cancelled() && steps.install.outcome == 'success' && env.GAME_LEVELS != '' }}
        run: gemwright export "$LEVELS" --run-script --check --output "$GAME_LEVELS"

      - name: Describe the changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        run: gemwright diff "$LEVELS" --since HEAD^ --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? = 1 ]

      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        with:
          path: ~/.cache/gemwright
          key: gemwright-${{ github.run_id }}-${{ github.run_attempt }}
