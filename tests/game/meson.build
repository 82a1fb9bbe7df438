test('api',
  executable('test-api', 'test-api.c', dependencies: [test_support, gemwright_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'game',
  timeout: 120,
)

test('files',
  executable('test-files', 'test-files.c', dependencies: test_support),
  env: test_env,
  protocol: 'tap',
  suite: 'game',
  timeout: 120,
)
