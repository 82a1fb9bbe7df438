# These print figures and assert nothing about time: meson test --benchmark --verbose, in an optimized build.

if get_option('editor')
  editor_bench = executable('editor-bench',
    'editor-answers.c',
    'editor-bench.c',
    'editor-library.c',
    'editor-rig.c',
    'editor-strokes.c',
    dependencies: editor_widgets,
  )
  benchmark('editor', python, args: [files('editor.py'), editor_bench], timeout: 1200)
endif

# ./dev bench runs engine.py with this. Every speed target is a ratio to it, so its flags are fixed.
executable('baseline', 'baseline.c', override_options: ['optimization=2', 'b_sanitize=none'])

executable('gallery-bench', 'gallery.c', dependencies: core)
synthetic_players = executable('synthetic-players', 'synthetic-players.c', dependencies: core)
