test('cases', python, args: [files('../cases/run'), validator], env: test_env, suite: 'validator', timeout: 300)

validator_test_env = test_env
validator_test_env.set('GEMWRIGHT', validator.full_path())

foreach name : [
  'balance', 'calibrate', 'calls', 'check', 'ci', 'diff', 'files', 'formats', 'play', 'robustness', 'shards', 'simulate',
  'import', 'manual', 'puzzles', 'rule_sets', 'table', 'translations', 'tune',
]
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: validator,
    env: validator_test_env,
    protocol: 'tap',
    suite: name in ['calls', 'shards'] ? ['validator', 'threads'] : 'validator',
    timeout: 300,
  )
endforeach
