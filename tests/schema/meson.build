test('schema', python,
  args: [files('test_schema.py'), validator, meson.project_source_root() / 'data' / 'schema'],
  env: test_env,
  protocol: 'tap',
  suite: ['schema', 'slow'],
  priority: 1,
  timeout: 900,
)

test('generated', python, args: [generator, '--check'], env: test_env, suite: 'schema')
