i18n.gettext('gemwright', preset: 'glib')
