# Checks the levels on every merge request. Copy into .gitlab-ci.yml.
gemwright:
  image: debian:12-slim
  variables:
    # SET THESE TWO: the address of a Gemwright validator tarball, and its SHA-256.
    GEMWRIGHT_URL: ""
    GEMWRIGHT_SHA256: ""
    # The library's folder.
    LEVELS: "levels"
    GIT_DEPTH: "0"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    - apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl git libjson-glib-1.0-0
  script:
    - |
      : "${GEMWRIGHT_URL:?set it among the variables of this job}"
      tools=$(mktemp --directory)
      curl --fail --silent --show-error --location --output "$tools/gemwright.tar.gz" "$GEMWRIGHT_URL"
      echo "$GEMWRIGHT_SHA256  $tools/gemwright.tar.gz" | sha256sum --check
      tar --extract --strip-components 1 --directory "$tools" --file "$tools/gemwright.tar.gz"
      export PATH="$tools/bin:$PATH"
    # One run, kept as a shard, gives both the merge request's report and the log.
    - |
      base=${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}
      [ -z "$base" ] || gemwright diff "$LEVELS" --since "$base" || [ $? = 1 ]
      gemwright check "$LEVELS" ${base:+--since "$base"} --shard 1/1 --format json --output "$tools/run.json" || [ $? = 1 ]
      gemwright merge "$tools/run.json" --format gitlab --output gl-code-quality-report.json || [ $? = 1 ]
      gemwright merge "$tools/run.json"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
