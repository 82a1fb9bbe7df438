core_resources = gnome.compile_resources('core-resources', 'gemwright.gresource.xml', c_name: 'gw_core')
