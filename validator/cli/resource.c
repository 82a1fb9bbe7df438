#include "cli/resource.h"

#include "validator-resources.h"

char *
gw_resource_text (const char *name)
{
  g_autofree char *path = g_strconcat ("/validator/", name, NULL);
  g_autoptr (GBytes) bytes
      = g_resource_lookup_data (gw_validator_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
