# The other tests in this folder build the project anew, so only ./dev test-flatpak and ./dev test-install run them.
test('metadata', python,
  args: [files('test_metadata.py'), desktop_file, metainfo, meson.project_version()],
  env: test_env,
  protocol: 'tap',
  suite: 'install',
)
