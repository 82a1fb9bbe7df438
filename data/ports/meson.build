# What ./dev packages ships beside the library. See docs/engines.md.
calls_include = include_directories('extension')

# It holds the engine itself, so that Godot has one file to load and to export.
godot_extension = shared_module('gemwright-godot', 'extension/extension.c',
  name_prefix: '',
  objects: api_library.extract_all_objects(recursive: false),
  link_with: runtime_library,
  link_args: ['-static-libgcc', '-Wl,--version-script=' + meson.current_source_dir() / 'extension/exports.map'],
  link_depends: 'extension/exports.map',
  dependencies: [math, gemwright_dep.partial_dependency(includes: true)],
  build_by_default: false,
)
alias_target('ports', godot_extension)
