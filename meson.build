project('gemwright', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

application_id = 'io.github.gemwright.Gemwright'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="gemwright"',
  '-DGW_VERSION="@0@"'.format(meson.project_version()),
  '-DGW_APPLICATION_ID="@0@"'.format(application_id),
  '-DGW_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGW_DATA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'gemwright'),
  cc.get_supported_arguments(
    '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat=2', '-Wno-format-nonliteral', '-Wvla',
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    # Cell sets are vectors, and only inline functions pass them by value.
    '-Wno-psabi',
    # Fused multiply-add would round weights and figures differently from one machine to the next.
    '-ffp-contract=off',
  ),
  language: 'c',
)

math = cc.find_library('m', required: false)

# A game needs only the library, and that needs no GLib.
library_only = meson.is_subproject() or not get_option('programs')
if library_only
  subdir('core')
  subdir('data/ports')
  subdir_done()
endif

gio = dependency('gio-2.0', version: '>= 2.74')
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')

subdir('data')
subdir('core')
subdir('data/ports')
if get_option('editor')
  subdir('editor')
endif
subdir('validator')
subdir('po')
if get_option('tests')
  # The distribution's own, which sees the distribution's modules; another may come first on PATH.
  python = find_program('/usr/bin/python3', 'python3')
  subdir('data/generate')
  subdir('tests')
endif
