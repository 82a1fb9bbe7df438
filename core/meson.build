core_include = include_directories('.')

core_library = static_library('gemwright-core', core_resources, 'picture/sprites.c', include_directories: core_include, dependencies: [gio, math])

core = declare_dependency(link_with: core_library, include_directories: core_include, dependencies: [gio, math])
