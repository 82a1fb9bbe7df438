adwaita = dependency('libadwaita-1', version: '>= 1.2')
gtk = dependency('gtk4', version: '>= 4.8')
rsvg = dependency('librsvg-2.0', version: '>= 2.52')

# The editor's headers are included as "editor/…", since the core has a model/ too.
editor_include = include_directories('..')

# No widgets, so that it is tested without a display.
editor_model_sources = files(
  'model/board-edits.c',
  'model/brush.c',
  'model/catalog-fields.c',
  'model/cell-values.c',
  'model/cross-checker.c',
  'model/defaults.c',
  'model/disk-file.c',
  'model/editor-painting.c',
  'model/editor.c',
  'model/export.c',
  'model/renaming.c',
  'model/field-tables.c',
  'model/field.c',
  'model/history.c',
  'model/insight.c',
  'model/job.c',
  'model/level-file.c',
  'model/level-filter.c',
  'model/level-phrases.c',
  'model/live.c',
  'model/mends.c',
  'model/numbers.c',
  'model/objectives.c',
  'model/pen.c',
  'model/phrases.c',
  'model/play-gesture.c',
  'model/play-hand.c',
  'model/play-record.c',
  'model/play-standing.c',
  'model/play-state.c',
  'model/play-step.c',
  'model/play-track.c',
  'model/play.c',
  'model/point.c',
  'model/puzzle.c',
  'model/queue-edits.c',
  'model/recovery.c',
  'model/selection.c',
  'model/send.c',
  'model/stamp.c',
  'model/starter.c',
  'model/stroke.c',
  'model/survey.c',
  'model/symmetry.c',
  'model/tool-freehand.c',
  'model/tool-region.c',
  'model/tool.c',
  'model/tuner.c',
  'model/values.c',
  'model/watcher.c',
  'model/workspace-disk.c',
  'model/workspace-edits.c',
  'model/workspace-history.c',
  'model/workspace.c',
)

editor_sources = files(
  'application.c',
  'compat.c',
  'exchange-actions.c',
  'field-actions.c',
  'file-actions.c',
  'paint-actions.c',
  'paint-keys.c',
  'preferences.c',
  'recent.c',
  'safeguards.c',
  'send-actions.c',
  'shortcuts.c',
  'undo-actions.c',
  'window.c',
  'board/art.c',
  'board/board-guides.c',
  'board/board-input.c',
  'board/board-keys.c',
  'board/board-labels.c',
  'board/board-marks.c',
  'board/board-picture.c',
  'board/board-view.c',
  'board/glyphs.c',
  'board/legend.c',
  'board/overlay-cascade.c',
  'board/overlay-heat.c',
  'board/overlay-objectives.c',
  'board/overlay-obstacles.c',
  'board/overlay-opening.c',
  'board/overlay-reach.c',
  'board/overlay.c',
  'board/queue-lanes.c',
  'board/raster.c',
  'board/scene.c',
  'board/thumbnail.c',
  'library/chapter-heading.c',
  'library/check-bar.c',
  'library/curve-drawing.c',
  'library/curve.c',
  'library/grid-layout.c',
  'library/import-window.c',
  'library/level-grid-drag.c',
  'library/level-grid-input.c',
  'library/level-grid-rates.c',
  'library/level-grid.c',
  'library/level-table.c',
  'library/library-actions.c',
  'library/library-view.c',
  'library/menus.c',
  'library/table-columns.c',
  'panels/budget-chart.c',
  'panels/canvas.c',
  'panels/cell-section.c',
  'panels/details-section.c',
  'panels/drops-editor.c',
  'panels/drops-section.c',
  'panels/entry-list.c',
  'panels/fields.c',
  'panels/geometry-pad.c',
  'panels/figure-list.c',
  'panels/figures-section.c',
  'panels/form-chosen.c',
  'panels/form-row.c',
  'panels/form-typed.c',
  'panels/form.c',
  'panels/histograms.c',
  'panels/inspector.c',
  'panels/level-list.c',
  'panels/level-row.c',
  'panels/library-settings.c',
  'panels/new-level.c',
  'panels/objective-row.c',
  'panels/objectives-section.c',
  'panels/palette.c',
  'panels/panel.c',
  'panels/picker.c',
  'panels/problem-list.c',
  'panels/problem-row.c',
  'panels/register.c',
  'panels/reveal.c',
  'panels/solve-dialog.c',
  'panels/spawners-section.c',
  'panels/spread-section.c',
  'panels/stars-section.c',
  'panels/tune-dialog.c',
  'panels/welcome.c',
)

subdir('play')

# Under a sanitizer, optimizing the widgets takes longer than it saves in the tests.
widget_options = get_option('b_sanitize') != 'none' ? ['optimization=0'] : []

editor_model = declare_dependency(
  link_with: static_library('editor-model', editor_model_sources,
    implicit_include_directories: false,
    include_directories: editor_include,
    dependencies: core,
  ),
  include_directories: editor_include,
  dependencies: core,
)

editor_resources = gnome.compile_resources('editor-resources', 'editor.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'gw_editor',
)

schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'
schema = files('../data' / application_id + '.gschema.xml')

# Beside the program, which can then run from the build tree.
editor_schema = custom_target('schema',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  build_by_default: true,
)

# The same for the starter library.
run_command('ln', '-sfn', meson.project_source_root() / 'data' / 'starter', meson.current_build_dir() / 'starter', check: true)
install_subdir('../data/starter', install_dir: get_option('datadir') / 'gemwright')

editor_widgets = declare_dependency(
  link_whole: static_library('editor-widgets', editor_sources, editor_resources, editor_schema,
    implicit_include_directories: false,
    c_args: '-DGW_SCHEMA_DIR="@0@"'.format(schema_dir),
    override_options: widget_options,
    dependencies: [editor_model, adwaita, gtk, rsvg],
  ),
  dependencies: [editor_model, adwaita, gtk, rsvg],
)

editor = executable('gemwright-editor', 'main.c',
  implicit_include_directories: false,
  dependencies: editor_widgets,
  install: true,
)

install_data(schema, install_dir: schema_dir)
gnome.post_install(glib_compile_schemas: true)
