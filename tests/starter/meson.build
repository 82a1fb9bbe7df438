starter = meson.project_source_root() / 'data' / 'starter'

test('starter-is-canonical', validator, args: ['fmt', '--check', starter], env: test_env, suite: 'starter')

test('starter-has-no-warning', validator,
  args: ['check', '--fail-on', 'warning', '--jobs', '4', starter],
  env: test_env,
  suite: ['starter', 'threads'],
  timeout: 120,
)
