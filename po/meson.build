translations = i18n.gettext('gemwright',
  preset: 'glib',
  args: ['--add-location=file', '--no-wrap', '--copyright-holder=The Gemwright authors',
         # What format scripts tell the user.
         '--keyword=note', '--keyword=gw.note', '--keyword=gw.refuse', '--keyword=phrase'],
)[0]
