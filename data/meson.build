core_resources = gnome.compile_resources('core-resources', 'gemwright.gresource.xml', c_name: 'gw_core')
install_subdir('examples', install_dir: get_option('datadir') / 'gemwright')
