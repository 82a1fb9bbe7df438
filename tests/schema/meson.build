test('schema', python,
  args: [files('test_schema.py'), validator, meson.project_source_root() / 'data' / 'schema'],
  env: test_env,
  protocol: 'tap',
  suite: 'schema',
  timeout: 900,
)
