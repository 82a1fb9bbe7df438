translations = i18n.gettext('gemwright',
  preset: 'glib',
  args: ['--add-location=file', '--no-wrap', '--copyright-holder=The Gemwright authors'],
)[0]
