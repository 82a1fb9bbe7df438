#include <glib/gi18n.h>
#include <locale.h>

#include "editor/application.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, GW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Gemwright");

  g_autoptr (GwApplication) application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
