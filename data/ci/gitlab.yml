# Checks the levels. Copy into .gitlab-ci.yml.
# The job has no "rules", so that it joins the pipelines that the project has and starts none of its own.
gemwright:
  image: debian:12-slim
  variables:
    # SET THESE TWO: the address of a Gemwright validator tarball, and its SHA-256.
    GEMWRIGHT_URL: ""
    GEMWRIGHT_SHA256: ""
    # The library's folder.
    LEVELS: "levels"
    # If the library names its game's format: the folder of the game's own level files, which must be up to date.
    GAME_LEVELS: ""
    GIT_DEPTH: "0"
    # For levels in a submodule, set this to recursive.
    GIT_SUBMODULE_STRATEGY: none
  # Levels that have not changed since an earlier run are not played again.
  cache:
    key: gemwright
    paths: [.cache/gemwright]
    when: always
  before_script:
    - apt-get update
    - apt-get install --yes --no-install-recommends ca-certificates curl git libjson-glib-1.0-0 liblua5.4-0
  script:
    - |
      : "${GEMWRIGHT_URL:?set it among the variables of this job}"
      tools=$(mktemp --directory)
      curl --fail --silent --show-error --location --output "$tools/gemwright.tar.gz" "$GEMWRIGHT_URL"
      echo "$GEMWRIGHT_SHA256  $tools/gemwright.tar.gz" | sha256sum --check
      tar --extract --strip-components 1 --directory "$tools" --file "$tools/gemwright.tar.gz"
      export PATH="$tools/bin:$PATH" XDG_CACHE_HOME="$PWD/.cache"
    - |
      base=${CI_MERGE_REQUEST_DIFF_BASE_SHA:-origin/${CI_DEFAULT_BRANCH:-}}
      if git cat-file -e "$base" 2>/dev/null; then gemwright diff "$LEVELS" --since "$base" || [ $? = 1 ]; fi
    # Every level is simulated, since GitLab calls each finding fixed that a report lacks.
    # One run, kept as a shard, gives both the report and the log.
    - |
      gemwright check "$LEVELS" --run-script --shard 1/1 --format json --output "$tools/run.json" || [ $? = 1 ]
      gemwright merge "$tools/run.json" --run-script --format gitlab --output gl-code-quality-report.json || [ $? = 1 ]
      gemwright merge "$tools/run.json" --run-script
    - |
      if [ -n "$GAME_LEVELS" ]; then gemwright export "$LEVELS" --run-script --check --output "$GAME_LEVELS"; fi
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
