# A folder for each release, with what it stored and answered. Never change one to make a test pass.
foreach release : ['0.1.0']
  release_env = test_env
  release_env.set('RELEASE', meson.current_source_dir() / release)

  # It has the release's header beside it, and links with today's library.
  game = executable('game-' + release, release / 'game.c', link_with: api_library)
  release_env.set('GAME', game.full_path())
  release_env.set('DESCRIBE_KEYS', describe_keys.full_path())
  release_env.set('GEMWRIGHT', validator.full_path())
  release_env.set('PYTHONPATH', meson.current_source_dir() / '../validator')
  test('release-' + release, python,
    args: files('test_release.py'),
    depends: [game, validator, describe_keys],
    env: release_env,
    protocol: 'tap',
    suite: 'release',
    timeout: 120,
  )

  if get_option('editor')
    test('recovery-' + release,
      executable('test-recovery-' + release, 'test-recovery.c', editor_fixture,
        dependencies: editor_model,
      ),
      env: release_env,
      protocol: 'tap',
      suite: 'release',
    )
  endif
endforeach
