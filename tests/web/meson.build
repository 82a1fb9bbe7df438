if not have_web or sanitized or get_option('default_library') != 'shared'
  subdir_done()
endif

web_env = {
  'GEMWRIGHT': validator.full_path(),
  'GEMWRIGHT_LIBRARY': api_library.full_path(),
  'GEMWRIGHT_PACKAGE': meson.project_build_root() / 'core/web',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / '../validator',
}
foreach name : ['package', 'page']
  test('web-' + name, python,
    args: files('test_@0@.py'.format(name)),
    depends: [validator, api_library, wasm],
    env: web_env,
    protocol: 'tap',
    suite: ['web', 'slow'],
    priority: 1,
    timeout: 300,
  )
endforeach
