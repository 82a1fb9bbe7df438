editor_fixture = files('fixture.c')

foreach name : ['answers', 'bulk', 'drafts', 'edits', 'history', 'library', 'live', 'look', 'mechanics', 'obstacles', 'painting', 'pictures', 'rule-sets', 'safety', 'specials', 'table', 'tools', 'workspace']
  test('editor-' + name, executable('test-' + name, 'test-' + name + '.c', editor_fixture, dependencies: editor_model),
    env: test_env,
    protocol: 'tap',
    suite: 'editor',
    timeout: 120,
  )
endforeach

test('editor-play',
  executable('test-play', 'test-play.c', 'play-mechanics.c', 'play-send.c', 'play-specials.c', 'play-tracks.c', editor_fixture,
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
    executable('test-inspector', 'test-inspector.c', 'inspector-reach.c', 'inspector-typing.c', editor_fixture,
      c_args: ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root()), '-DVALIDATOR="@0@"'.format(validator.full_path())],
      dependencies: editor_widgets,
    ),
  ],
  depends: [editor_schema, validator],
  env: test_env,
  protocol: 'tap',
  suite: ['editor', 'slow', 'unsampled'],
  priority: 1,
  timeout: 300,
)

foreach name : ['fit', 'window']
  test('editor-' + name, python,
    args: [
      files('on_display.py'),
      executable('test-' + name, 'test-' + name + '.c', 'window-rig.c', editor_fixture,
        c_args: '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
        dependencies: editor_widgets,
      ),
    ],
    depends: [editor_schema, translations],
    env: test_env,
    protocol: 'tap',
    suite: ['editor', 'slow'],
    priority: 1,
    timeout: 300,
  )
endforeach

# The GL driver leaks, which the sanitizer would hold against the test.
test_seams = executable('test-seams', 'test-seams.c', 'window-rig.c', editor_fixture, dependencies: editor_widgets)
foreach renderer : sanitized ? ['cairo'] : ['cairo', 'gl']
  test('editor-seams-' + renderer, python,
    args: [files('on_display.py'), test_seams, renderer],
    depends: editor_schema,
    env: test_env,
    protocol: 'tap',
    suite: ['editor', 'slow'],
    priority: 1,
    timeout: 120,
  )
endforeach

shared_module('keep-quarks', 'keep-quarks.c', override_options: 'b_sanitize=none')
drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)
if cc.has_function('gtk_accessible_get_bounds', dependencies: gtk)
  shared_module('mend-gtk', 'mend-gtk.c', dependencies: gtk)
endif

# Each starts a display of its own, and finds the programs under the build directory.
foreach name : ['exchange', 'files', 'first_level', 'inspector', 'library', 'look', 'obstacles', 'painting', 'play', 'specials', 'table', 'typing']
  test('e2e-' + name, python,
    args: [files('e2e_' + name + '.py')],
    depends: [editor, editor_schema, validator, drag_source],
    env: test_env,
    protocol: 'tap',
    suite: name == 'first_level' ? 'e2e' : ['e2e', 'unsampled'],
    priority: 1,
    timeout: 600,
  )
endforeach
