api_library = library('gemwright', 'events.c', 'game.c', 'levels.c',
  version: meson.project_version(),
  gnu_symbol_visibility: 'hidden',
  link_whole: rules_library,
  include_directories: core_include,
  dependencies: math,
  install: true,
)
install_headers('include/gemwright.h')
import('pkgconfig').generate(api_library, name: 'Gemwright', filebase: 'gemwright', description: 'The rules of Gemwright’s match-3 levels')

gemwright_dep = declare_dependency(link_with: api_library, include_directories: 'include')
meson.override_dependency('gemwright', gemwright_dep)
