starter = meson.project_source_root() / 'data' / 'starter'

test('starter-is-canonical', validator, args: ['fmt', '--check', starter], env: test_env, suite: 'starter')

# A sanitizer finds as much in a few games; the ratings need all of them.
test('starter-has-no-warning', validator,
  args: ['check', '--jobs', '4', starter] + (sanitized ? ['--games', '40'] : ['--fail-on', 'warning']),
  env: test_env,
  suite: ['starter', 'threads'],
  timeout: 120,
)
