#include "format/library/settings.h"

#include <glib/gi18n-lib.h>

#include "format/keys/read.h"
#include "format/keys/tree.h"
#include "format/library/catalog-read.h"
#include "format/library/look-read.h"
#include "format/library/special-check.h"
#include "io/file.h"
#include "model/words.h"
#include "json/preserve.h"

static const GwBand usual_bands[GW_N_RATINGS]
    = { { 0.90, 1 }, { 0.70, 0.95 }, { 0.45, 0.75 }, { 0.25, 0.50 }, { 0.08, 0.30 } };

static void
read_chapters (GwReader *reader, GwJson *list, GwSettings *settings)
{
  const GwKey *key = gw_key_find (&gw_library_key, "/chapters");
  const char *text = NULL;
  if (!gw_read_list (reader, list, key->example))
    return;

  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    if (!gw_read_object (reader, node, key->keys->example))
      continue;

    GwChapter chapter = { .name = "", .levels = g_ptr_array_new () };
    gw_read_text (reader, gw_read_member (node, "name"), &chapter.name);
    GwJson *levels = gw_read_required (reader, node, "levels", "[\"thin-ice\"]");
    if (gw_read_list (reader, levels, "[\"first-swap\", \"thin-ice\"]"))
      for (guint place = 0; place < gw_json_length (levels); place++)
        if (gw_read_text (reader, gw_json_child (levels, place), &text))
          g_ptr_array_add (chapter.levels, gw_json_child (levels, place));
    gw_read_unknown_keys (reader, node, key->keys->keys, NULL);
    g_array_append_val (settings->chapters, chapter);
  }
}

static void
check_bands (GwReader *reader, GwSettings *settings)
{
  const GwKey *key = gw_key_find (&gw_library_key, "/ratings/*");
  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++) {
    if (settings->bands[rating].low <= settings->bands[rating].high)
      continue;
    const GwJson *pair = gw_json_member (gw_json_member (settings->root, "ratings"), gw_rating_words[rating]);
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, pair, "%s", _ (key->refusal)),
                         _ ("write it like %s"), key->example);
    settings->bands[rating] = usual_bands[rating];
  }
}

/* One end that is given may lie past the other's default, and then takes that along. */
static void
check_budgets (GwReader *reader, GwSettings *settings)
{
  const GwKey *ends = gw_key_find (&gw_library_key, "/budgets")->keys;
  const GwJson *given = gw_json_member (settings->root, "budgets");
  for (GwRange *range = settings->budgets; range < settings->budgets + 2; range++, ends += 2) {
    const GwJson *least = gw_json_member (given, ends[0].name), *most = gw_json_member (given, ends[1].name);
    if (range->least > range->most && least && most)
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, most,
                                             _ ("the largest budget is below the smallest budget, %d"), range->least),
                           _ ("raise “%s”, or lower “%s”"), ends[1].name, ends[0].name);
    if (range->least > range->most)
      range->least = range->most = most ? range->most : range->least;
  }
}

static void
read_ignores (GwReader *reader, GwJson *list, GwSettings *settings)
{
  const GwKey *key = gw_key_find (&gw_library_key, "/checks/ignore");
  if (!gw_read_list (reader, list, key->example))
    return;

  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    if (!gw_read_object (reader, node, key->keys->example))
      continue;

    GwIgnore ignore = { .node = node };
    GwJson *reason = gw_read_required (reader, node, "reason", "\"the corner is meant to stay empty\"");
    gw_read_text (reader, gw_read_required (reader, node, "level", "\"thin-ice\""), &ignore.level);
    int code
        = gw_read_word (reader, gw_read_required (reader, node, "code", "\"cell-starved\""), gw_code_words, GW_UNSET);
    if (gw_read_text (reader, reason, &ignore.reason) && ignore.reason[strspn (ignore.reason, " \t\n")] == '\0') {
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, reason, _ ("an ignore needs a reason")),
                           _ ("say why the finding does not matter for this level"));
      ignore.reason = NULL;
    }
    gw_read_unknown_keys (reader, node, key->keys->keys, NULL);

    ignore.code = code;
    if (ignore.level && ignore.reason && code != GW_UNSET)
      g_array_append_val (settings->ignores, ignore);
  }
}

static void
take_digest (GwSettings *settings)
{
  g_autoptr (GString) all = g_string_new (NULL);
  gw_keys_foreach (key, gw_library_key.keys) {
    const GwJson *member = key->flags & GW_KEY_LABEL ? NULL : gw_json_member (settings->root, key->name);
    g_autofree char *text = member ? gw_json_format_inline (member) : NULL;
    if (text)
      g_string_append_printf (all, "%s %s\n", key->name, text);
  }
  g_free (settings->digest);
  settings->digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, all->str, -1);
}

static void
read_settings (GwSettings *settings)
{
  GwJson *root = settings->root
      = settings->text ? gw_json_parse (settings->text, settings->findings, settings->comments) : NULL;
  g_auto (GwReader) reader = { .findings = settings->findings, .catalog = &settings->catalog };
  const char *text = NULL;

  if (root && root->type != GW_JSON_OBJECT)
    gw_finding_set_help (gw_reader_report (&reader, GW_CODE_FIELD_INVALID, root,
                                           _ ("a library file holds one object, and this is none")),
                         _ ("write it like %s"), "{ \"format\": 1, \"name\": \"Meadow\" }");
  if (root == NULL || root->type != GW_JSON_OBJECT
      || !gw_read_format (&reader, root, FALSE, gw_key_newest_version (&gw_library_key))) {
    g_clear_pointer (&settings->root, gw_json_free);
    settings->broken = TRUE;
    return;
  }

  int errors = reader.errors;
  gw_read_key (&reader, root, gw_key_find (&gw_library_key, "/options"), settings);
  gw_read_special_sets (&reader, root, settings);
  gw_read_catalog (&reader, root, &settings->catalog);
  gw_check_special_sets (&reader, root, settings);
  gw_choose_special_set (&reader, gw_json_find (root, "/options/special_set"), settings, &settings->options,
                         gw_options_given (&settings->options, specials));
  settings->broken = reader.errors > errors;

  gw_read_look (&reader, gw_read_member (root, "look"), &settings->catalog);
  gw_read_text (&reader, gw_read_member (root, "name"), &settings->name);
  gw_read_text (&reader, gw_read_member (root, "notes"), &text);
  if (gw_read_text (&reader, gw_read_member (root, "game_format"), &text) && *text)
    settings->game_format = text;
  read_chapters (&reader, gw_read_member (root, "chapters"), settings);
  gw_read_keys (&reader, root, gw_library_key.keys, settings);
  check_bands (&reader, settings);
  check_budgets (&reader, settings);
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    gw_properties_complete (&reader, gw_keys_find (gw_library_key.keys, gw_property_lists[owner]),
                            gw_json_member (root, gw_property_lists[owner]), &settings->properties[owner]);
  read_ignores (&reader, gw_read_member (gw_json_member (root, "checks"), "ignore"), settings);

  GwJson *exclude = gw_read_member (root, "exclude");
  if (gw_read_list (&reader, exclude, gw_key_find (&gw_library_key, "/exclude")->example))
    for (guint i = 0; i < gw_json_length (exclude); i++)
      if (gw_read_text (&reader, gw_json_child (exclude, i), &text))
        g_ptr_array_add (settings->exclude, (char *) text);
  gw_findings_sort (settings->findings);
  take_digest (settings);
}

static void
clear_chapter (gpointer chapter)
{
  g_ptr_array_unref (((GwChapter *) chapter)->levels);
}

GwSettings *
gw_settings_new (void)
{
  GwSettings *settings = g_atomic_rc_box_new0 (GwSettings);
  settings->comments = g_string_new (NULL);
  settings->findings = gw_findings_new ();
  settings->chapters = g_array_new (FALSE, FALSE, sizeof (GwChapter));
  g_array_set_clear_func (settings->chapters, clear_chapter);
  settings->ignores = g_array_new (FALSE, FALSE, sizeof (GwIgnore));
  settings->exclude = g_ptr_array_new ();

  gw_key_init (&gw_library_key, settings);
  take_digest (settings);
  settings->catalog = *gw_built_in_catalog ();
  memcpy (settings->bands, usual_bands, sizeof usual_bands);
  for (int code = 0; code < GW_N_CODES; code++)
    settings->severities[code] = gw_code_default_severity (code);
  return settings;
}

GwSettings *
gw_settings_load (const char *path)
{
  GwSettings *settings = gw_settings_new ();
  settings->path = g_strdup (path);
  settings->text = gw_file_read_text (path, GW_MAX_LIBRARY_BYTES, settings->findings);
  read_settings (settings);
  return settings;
}

GwSettings *
gw_settings_parse (const char *path, const char *text)
{
  GwSettings *settings = gw_settings_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  settings->path = g_strdup (path);
  settings->text = gw_file_decode (bytes, settings->findings);
  read_settings (settings);
  return settings;
}

const GwSpecialSet *
gw_settings_find_special_set (const GwSettings *settings, const char *name)
{
  name = *name ? name : GW_CLASSIC_SPECIALS;
  for (int i = 0; i < settings->n_sets; i++)
    if (g_str_equal (settings->sets[i].name, name))
      return &settings->sets[i];
  return g_str_equal (name, GW_CLASSIC_SPECIALS) ? &gw_classic_specials : NULL;
}

gboolean
gw_settings_differ_for_levels (const GwSettings *one, const GwSettings *other)
{
  gboolean differs = one->broken != other->broken;
  gw_keys_foreach (key, gw_library_key.keys)
    differs |= (key->flags & (GW_KEY_LABEL | GW_KEY_CHECKED)) != GW_KEY_LABEL
               && !gw_json_equal (gw_json_member (one->root, key->name), gw_json_member (other->root, key->name));
  return differs;
}

GwSettings *
gw_settings_ref (GwSettings *settings)
{
  return g_atomic_rc_box_acquire (settings);
}

static void
clear_settings (gpointer data)
{
  GwSettings *settings = data;
  g_free (settings->digest);
  g_array_unref (settings->chapters);
  g_array_unref (settings->ignores);
  g_ptr_array_unref (settings->exclude);
  g_ptr_array_unref (settings->findings);
  g_string_free (settings->comments, TRUE);
  gw_catalog_clear (&settings->catalog);
  gw_key_clear (gw_keys_find (gw_library_key.keys, "special_sets"), settings);
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    gw_properties_clear (gw_keys_find (gw_library_key.keys, gw_property_lists[owner]), &settings->properties[owner]);
  gw_json_free (settings->root);
  g_free (settings->text);
  g_free (settings->path);
}

void
gw_settings_unref (GwSettings *settings)
{
  if (settings)
    g_atomic_rc_box_release_full (settings, clear_settings);
}

char *
gw_settings_write (const GwSettings *settings, const char *pointer, GwJson *value)
{
  g_autoptr (GwJson) owned = value;
  if ((settings->path && settings->root == NULL) || gw_findings_find (settings->findings, GW_CODE_KEY_DUPLICATE))
    return NULL;

  g_autoptr (GwJson) root = settings->root ? gw_json_copy (settings->root) : gw_json_new (GW_JSON_OBJECT);
  if (pointer)
    gw_json_set (root, pointer, g_steal_pointer (&owned));
  gw_put_comments (root, NULL, settings->comments);

  gw_tree_state_format (&gw_library_key, root);
  gw_tree_sort (&gw_library_key, root);
  return gw_json_format_file (root);
}
