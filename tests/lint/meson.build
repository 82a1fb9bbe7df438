test('layers', python, args: files('test_layers.py'), env: test_env, suite: 'lint')
