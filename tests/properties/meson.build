foreach name : ['certainty', 'games', 'model', 'reach', 'solve', 'threads', 'writing']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: test_support),
    args: '--keep-going',
    env: test_env,
    protocol: 'tap',
    suite: name == 'threads' ? ['properties', 'threads'] : 'properties',
    priority: 1,
    timeout: 300,
  )
endforeach
