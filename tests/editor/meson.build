editor_fixture = files('fixture.c')

foreach name : ['history', 'library', 'live', 'painting', 'rule-sets', 'safety', 'tools', 'workspace']
  test('editor-' + name, executable('test-' + name, 'test-' + name + '.c', editor_fixture, dependencies: editor_model),
    env: test_env,
    protocol: 'tap',
    suite: 'editor',
    timeout: 120,
  )
endforeach

test('editor-play',
  executable('test-play', 'test-play.c', 'play-send.c', 'play-tracks.c', editor_fixture,
    dependencies: [editor_model, test_support],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'editor',
  timeout: 120,
)

test('editor-inspector', python,
  args: [
    files('on_display.py'),
    executable('test-inspector', 'test-inspector.c', 'inspector-reach.c', editor_fixture,
      c_args: ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root()), '-DVALIDATOR="@0@"'.format(validator.full_path())],
      dependencies: editor_widgets,
    ),
  ],
  depends: [editor_schema, validator],
  env: test_env,
  protocol: 'tap',
  suite: 'editor',
  timeout: 300,
)

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)
if cc.has_function('gtk_accessible_get_bounds', dependencies: gtk)
  shared_module('mend-gtk', 'mend-gtk.c', dependencies: gtk)
endif

# Each starts a display of its own, and finds the programs under the build directory.
foreach name : ['exchange', 'files', 'first_level', 'inspector', 'library', 'painting', 'play']
  test('e2e-' + name, python,
    args: [files('e2e_' + name + '.py')],
    depends: [editor, editor_schema, validator, drag_source],
    env: test_env,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 600,
  )
endforeach
