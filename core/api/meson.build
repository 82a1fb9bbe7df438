# The sources are in runtime/api. Scripts look for the library here in the build folder, and for its header in include/.
api_library = library('gemwright', api_sources,
  version: meson.project_version(),
  gnu_symbol_visibility: 'hidden',
  link_whole: runtime_library,
  include_directories: runtime_include,
  dependencies: math,
  install: true,
)
install_headers('include/gemwright.h')
import('pkgconfig').generate(api_library, name: 'Gemwright', filebase: 'gemwright', description: 'The rules of Gemwright’s match-3 levels')

gemwright_dep = declare_dependency(link_with: api_library, include_directories: 'include')
meson.override_dependency('gemwright', gemwright_dep)
