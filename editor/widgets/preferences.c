#include "editor/widgets/preferences.h"

#include "io/program.h"

/* In a build tree the compiled schema lies beside the program; once installed, it is among the system's. */
GSettings *
gw_preferences_new (void)
{
  g_autofree char *folder = gw_program_folder ();
  g_autoptr (GSettingsSchemaSource) beside
      = folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL) : NULL;
  if (beside == NULL)
    beside = g_settings_schema_source_new_from_directory (GW_SCHEMA_DIR, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema
      = beside != NULL ? g_settings_schema_source_lookup (beside, GW_APPLICATION_ID, FALSE) : NULL;
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (GW_APPLICATION_ID);
}
