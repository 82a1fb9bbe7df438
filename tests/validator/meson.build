test('cases', python, args: [files('../cases/run'), validator], env: test_env, suite: 'validator', timeout: 300)

validator_test_env = test_env
validator_test_env.set('GEMWRIGHT', validator.full_path())
validator_test_env.set('SYNTHETIC_PLAYERS', synthetic_players.full_path())

names = [
  'balance',
  'boosters',
  'budget',
  'calibrate',
  'calls',
  'check',
  'ci',
  'diff',
  'files',
  'formats',
  'gallery',
  'gallery_examples',
  'gallery_rules',
  'game_formats',
  'git',
  'import',
  'look',
  'manual',
  'mechanics',
  'generate',
  'mend',
  'merge_file',
  'play',
  'properties',
  'puzzles',
  'replays',
  'robustness',
  'rule_sets',
  'saving',
  'scripts',
  'shards',
  'simulate',
  'skill',
  'sooner',
  'special_sets',
  'specials',
  'table',
  'translations',
  'tune',
  'variants',
]
other_suites = {'generate': 'slow', 'calls': 'threads', 'shards': 'threads', 'memory': 'slow'}

foreach name : names + (sanitized ? [] : ['memory'])
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [validator, synthetic_players],
    env: validator_test_env,
    protocol: 'tap',
    suite: ['validator'] + other_suites.get(name, []),
    timeout: 300,
  )
endforeach
