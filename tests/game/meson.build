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

# The example is a project of its own. Built here too, it gets the warnings and clang-tidy.
executable('first-moves', '../../data/examples/c/first-moves.c', dependencies: gemwright_dep)

# A program that is not ours cannot load a library that was built with sanitizers.
if not sanitized and get_option('default_library') == 'shared'
  example_env = {'GEMWRIGHT': validator.full_path(), 'GEMWRIGHT_LIBRARY': api_library.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  test('examples', python,
    args: files('test_examples.py'),
    depends: [validator, api_library],
    env: example_env + {'PYTHONPATH': meson.current_source_dir() / '../validator'},
    protocol: 'tap',
    suite: ['game', 'slow'],
    priority: 1,
    timeout: 300,
  )
  if get_option('editor')
    test('e2e-love', python,
      args: files('e2e_love.py'),
      depends: [editor, editor_schema, api_library],
      env: {'G_TEST_BUILDDIR': meson.project_build_root() / 'tests', 'PYTHONPATH': meson.current_source_dir() / '../editor', 'PYTHONDONTWRITEBYTECODE': '1'},
      protocol: 'tap',
      suite: 'e2e',
      priority: 1,
      timeout: 600,
    )
  endif
endif
