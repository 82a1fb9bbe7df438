#include "io/program.h"

#include <glib.h>
#include <libintl.h>

char *
gw_program_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  return program != NULL ? g_path_get_dirname (program) : NULL;
}

void
gw_program_bind_messages (void)
{
  g_autofree char *folder = gw_program_folder ();
  g_autofree char *built = folder != NULL ? g_build_filename (folder, "..", "po", NULL) : NULL;
  bindtextdomain (GETTEXT_PACKAGE, built != NULL && g_file_test (built, G_FILE_TEST_IS_DIR) ? built : GW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
