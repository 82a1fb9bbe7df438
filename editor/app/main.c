#include <glib/gi18n.h>
#include <locale.h>

#include "editor/app/application.h"
#include "io/program.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  gw_program_bind_messages ();
  g_set_application_name ("Gemwright");

  g_autoptr (GwApplication) application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
