# ./dev test-ports runs the rest of this folder.
if not sanitized
  # Built here too, these get the warnings and clang-tidy.
  player = executable('player', 'player.c', include_directories: calls_include, dependencies: gemwright_dep)
  test('bindings', python,
    args: files('test_bindings.py'),
    depends: [godot_extension, player],
    env: {
      'GEMWRIGHT': validator.full_path(),
      'PYTHONDONTWRITEBYTECODE': '1',
      'PYTHONPATH': '@0@/tests/validator:@0@/data/generate'.format(meson.project_source_root()),
    },
    protocol: 'tap',
    suite: 'game',
  )
endif
