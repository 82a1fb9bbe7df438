# The rest of this folder builds the project anew, and runs only on demand; see docs/install.md.
test('metadata', python,
  args: [files('test_metadata.py'), desktop_file, metainfo, meson.project_version()],
  env: test_env,
  protocol: 'tap',
  suite: 'install',
)
