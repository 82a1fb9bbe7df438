#include "editor/model/forms/look-edits.h"

#include <glib/gi18n.h>

#include "editor/model/forms/defaults.h"
#include "editor/model/painting/cell-phrases.h"
#include "finding/phrase.h"

enum {
  MOST_HITS_OFFERED = 9
};

const GwSpecialRow *
gw_look_special_row (const GwSettings *settings, int subject)
{
  const char *word = gw_target_word (&settings->catalog, subject);
  const GwSpecialSet *set = gw_settings_find_special_set (settings, settings->options.special_set);
  const GwSpecialRow *row = set != NULL ? gw_special_set_find (set, word) : NULL;
  for (int i = 0; row == NULL && i < settings->n_sets; i++)
    row = gw_special_set_find (&settings->sets[i], word);
  return row != NULL ? row : gw_special_set_find (&gw_classic_specials, word);
}

static gboolean
is_offered (const GwSettings *settings, int subject, int part)
{
  const GwCatalog *catalog = &settings->catalog;
  const GwLook *look = gw_look (catalog, subject, part);
  if (gw_subject_is_kind (subject) && part > gw_kind_count_parts (&catalog->kinds[subject - GW_TARGET_OBSTACLE]))
    return FALSE;
  if (part == 0 || *look->art != '\0' || *look->title != '\0')
    return TRUE;
  if (gw_subject_is_special (subject) && part % GW_PART_COLUMN > 0)
    return gw_look_special_row (settings, subject)->colored && !gw_look_hides (catalog, part % GW_PART_COLUMN - 1);
  return !gw_subject_is_kind (subject)
         || (part <= MOST_HITS_OFFERED && gw_kind_count_parts (&catalog->kinds[subject - GW_TARGET_OBSTACLE]) > 1);
}

int
gw_look_list_parts (const GwSettings *settings, int subject, int parts[GW_MOST_LOOK_PARTS])
{
  int count = 0;
  for (int i = 0; i <= GW_MAX_HITS && count < GW_MOST_LOOK_PARTS; i++) {
    /* Each color's row and column stand together. */
    int part = gw_subject_is_special (subject) ? i / 2 + i % 2 * GW_PART_COLUMN : i;
    if ((!gw_subject_is_special (subject) || i / 2 <= GW_N_COLORS)
        && gw_look_has_part (&settings->catalog, subject, part) && is_offered (settings, subject, part))
      parts[count++] = part;
  }
  return count;
}

static char *
title_part_of_kind (const GwCatalog *catalog, int index, int part)
{
  const GwObstacle *kind = &catalog->kinds[index];
  const GwTier *tier = gw_catalog_tier (catalog, index, part);
  const char *name = tier != NULL ? tier->name : part <= kind->n_stages ? kind->stages[part - 1].name : "";
  if (*name != '\0')
    return gw_phrase_title (name);
  if (kind->sort == GW_SORT_LOCK)
    return g_strdup_printf (_ ("Order %d"), part);
  return kind->n_stages > 0 ? g_strdup_printf (_ ("Stage %u"), (guint) part)
                            : g_strdup_printf (ngettext ("%d Hit", "%d Hits", part), part);
}

char *
gw_look_stock_title (const GwSettings *settings, GwLookSlot slot)
{
  static const GwCatalog bare;
  const GwCatalog *catalog = &settings->catalog;
  if (slot.part == 0)
    return gw_subject_is_special (slot.subject)
               ? gw_phrase_special_title (&bare, gw_look_special_row (settings, slot.subject))
               : gw_phrase_title (gw_phrase_stock_name (catalog, slot.subject));
  if (gw_subject_is_kind (slot.subject))
    return title_part_of_kind (catalog, slot.subject - GW_TARGET_OBSTACLE, slot.part);
  if (slot.subject == GW_LOOK_FLOOR || slot.part == GW_PART_COLUMN)
    return g_strdup (slot.subject == GW_LOOK_FLOOR ? _ ("Every Other Cell") : C_ ("line", "Column"));
  g_autofree char *color = gw_phrase_target_title (catalog, slot.part % GW_PART_COLUMN - 1);
  return slot.part & GW_PART_COLUMN ? g_strdup_printf (_ ("%s, Column"), color) : g_steal_pointer (&color);
}

char *
gw_look_full_title (const GwSettings *settings, GwLookSlot slot)
{
  const char *own = gw_look (&settings->catalog, slot.subject, 0)->title;
  g_autofree char *whole
      = *own != '\0' ? gw_phrase_title (own) : gw_look_stock_title (settings, (GwLookSlot){ slot.subject, 0 });
  g_autofree char *part = slot.part > 0 ? gw_look_stock_title (settings, slot) : NULL;
  return g_strjoin (C_ ("between the items of a list", ", "), whole, part, NULL);
}

char *
gw_look_pointer (const GwJson *root, const GwCatalog *catalog, GwLookSlot slot, const char *key)
{
  const GwJson *look = gw_json_member (root, "look");
  g_autofree char *word = gw_look_word (catalog, slot.subject, slot.part);
  const char *spelled = word;
  for (guint i = gw_json_length (look); look != NULL && look->type == GW_JSON_OBJECT && i-- > 0;) {
    g_autofree char *tidy = gw_tidy_name (gw_json_child (look, i)->key);
    spelled = g_str_equal (tidy, word) ? gw_json_child (look, i)->key : spelled;
  }
  g_autofree char *entry = gw_pointer_join ("/look", spelled);
  return gw_pointer_join (entry, key);
}

gboolean
gw_look_set (GwEditor *editor, GwLookSlot slot, const char *key, GwJson *value, GError **error)
{
  g_autoptr (GwJson) owned = value, root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  g_autofree char *pointer = gw_look_pointer (root, &gw_values_shelf (editor)->settings->catalog, slot, key);
  if (root == NULL || gw_json_equal (gw_json_find (root, pointer), owned))
    return TRUE;
  gw_values_put (root, pointer, g_steal_pointer (&owned));
  return gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, pointer, error);
}

static GwJson *
entries_of (GwJson *root)
{
  GwJson *look = gw_json_member (root, "look");
  return look != NULL && look->type == GW_JSON_OBJECT ? look : NULL;
}

gboolean
gw_look_drop_orphans (GwJson *root, const GwSettings *before, const GwSettings *after)
{
  gboolean any = FALSE;
  /* What cannot be read may only be waiting to be mended. */
  for (guint i = after->broken ? 0 : gw_json_length (entries_of (root)); i-- > 0;) {
    const char *word = gw_json_child (entries_of (root), i)->key;
    int subject = 0, part = 0;
    if (!gw_look_parse_word (&before->catalog, word, &subject, &part)
        || gw_look_parse_word (&after->catalog, word, &subject, &part))
      continue;
    g_autofree char *pointer = gw_pointer_join ("/look", word);
    gw_values_put (root, pointer, NULL);
    any = TRUE;
  }
  return any;
}

void
gw_look_follow_removal (GwJson *root, const GwSettings *before, const char *pointer)
{
  const GwJson *stage
      = g_regex_match_simple ("^/obstacles/\\d+/stages/\\d+$", pointer, 0, 0) ? gw_json_find (root, pointer) : NULL;
  int kind = stage != NULL ? gw_defaults_find_obstacle (&before->catalog, stage->parent->parent) : GW_NO_KIND;
  int removed = 1 + (int) g_ascii_strtoll (strrchr (pointer, '/') + 1, NULL, 10);
  for (guint i = kind != GW_NO_KIND ? gw_json_length (entries_of (root)) : 0; i-- > 0;) {
    GwJson *entry = gw_json_child (entries_of (root), i);
    int subject = 0, part = 0;
    if (!gw_look_parse_word (&before->catalog, entry->key, &subject, &part) || subject != GW_TARGET_OBSTACLE + kind
        || part < removed)
      continue;
    g_autofree char *old = gw_pointer_join ("/look", entry->key);
    if (part == removed) {
      gw_values_put (root, old, NULL);
    } else {
      g_free (entry->key);
      entry->key = gw_look_word (&before->catalog, subject, part - 1);
    }
  }
}
