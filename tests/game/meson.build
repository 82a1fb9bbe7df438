test('files',
  executable('test-files', 'test-files.c', dependencies: test_support),
  env: test_env,
  protocol: 'tap',
  suite: 'game',
  timeout: 120,
)
