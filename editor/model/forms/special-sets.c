#include "editor/model/forms/special-sets.h"

#include "format/keys/tree.h"
#include "format/values/reader.h"

GPtrArray *
gw_special_sets_list (const GwSettings *settings)
{
  GPtrArray *sets = g_ptr_array_new ();
  if (gw_settings_find_special_set (settings, GW_CLASSIC_SPECIALS) == &gw_classic_specials)
    g_ptr_array_add (sets, (gpointer) &gw_classic_specials);
  for (int i = 0; i < settings->n_sets; i++)
    g_ptr_array_add (sets, &settings->sets[i]);
  return sets;
}

static const char *
text_at (const GwJson *root, const char *pointer, const char *otherwise)
{
  const GwJson *node = root != NULL ? gw_json_find (root, pointer) : NULL;
  return node != NULL && node->type == GW_JSON_STRING ? node->text : otherwise;
}

void
gw_special_sets_follow (GwJson *root, const GwJson *before, const char *pointer)
{
  if (pointer == NULL || text_at (root, pointer, NULL) == NULL)
    return;
  if (g_regex_match_simple ("^/special_sets/\\d+/name$", pointer, 0, 0)) {
    /* A set that the file did not have is the built-in one, which has just been copied into it. */
    if (g_str_equal (text_at (root, "/options/special_set", GW_CLASSIC_SPECIALS),
                     text_at (before, pointer, GW_CLASSIC_SPECIALS)))
      gw_json_set (root, "/options/special_set", gw_json_new_string (text_at (root, pointer, "")));
  } else if (g_regex_match_simple ("^/special_sets/\\d+/specials/\\d+/name$", pointer, 0, 0)) {
    g_autofree char *old = gw_tidy_name (text_at (before, pointer, ""));
    g_autofree char *now = g_strdelimit (gw_tidy_name (text_at (root, pointer, "")), " ", '-');
    gw_json_set (root, pointer, gw_json_new_string (now));
    if (*old != '\0')
      gw_tree_rename_special (&gw_library_key, root, old, now);
  }
}
