foreach name : ['bots', 'keys', 'merge', 'signature']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: test_support),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach
