core_resources = gnome.compile_resources('core-resources', 'gemwright.gresource.xml', c_name: 'gw_core')
gallery_resources = custom_target(
  output: 'gallery-resources.c',
  depfile: 'gallery-resources.d',
  command: [find_program('gallery/embed.sh'), find_program('glib-compile-resources'), '@OUTPUT@', '@DEPFILE@'],
)
install_subdir('examples', install_dir: get_option('datadir') / 'gemwright')

if not get_option('editor')
  subdir_done()
endif

desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
metainfo = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons' / application_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')
