# The sources are in runtime/api. Scripts look for the library here in the build folder, and for its header in include/.
api_naming = {'version': meson.project_version()}
api_link_args = []
# Windows has no hidden symbols, and C# looks for plain gemwright.dll.
if host_machine.system() == 'windows'
  api_naming = {'name_prefix': ''}
  api_link_args = ['-static-libgcc', '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map']
endif
api_library = library('gemwright', api_sources,
  kwargs: api_naming,
  link_args: api_link_args,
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
