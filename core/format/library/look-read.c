#include "format/library/look-read.h"

#include <glib/gi18n-lib.h>

#include "base/memory.h"
#include "finding/phrase.h"
#include "format/keys/read.h"
#include "format/keys/tree.h"
#include "format/library/settings.h"
#include "model/words.h"

/* No name of a kind or a special has a dot, so none can be taken for one of these. */
static const char *const board_words[GW_N_SUBJECTS - GW_N_TARGETS]
    = { "board.item",  "board.wall",   "board.floor",    "board.background", "board.random",
        "board.fence", "board.portal", "board.conveyor", "board.gravity" };

static const char *
subject_word (const GwCatalog *catalog, int subject)
{
  if (subject >= GW_N_TARGETS)
    return board_words[subject - GW_N_TARGETS];
  return subject < GW_TARGET_OBSTACLE + catalog->n_kinds ? gw_target_word (catalog, subject) : "";
}

gboolean
gw_look_has_part (const GwCatalog *catalog, int subject, int part)
{
  if (subject == GW_NO_TARGET || *subject_word (catalog, subject) == '\0')
    return FALSE;
  if (gw_subject_is_special (subject))
    return part % GW_PART_COLUMN <= GW_N_COLORS
           && part / GW_PART_COLUMN <= (subject == GW_TARGET_SPECIAL + GW_KIND_LINE);
  /* An obstacle keeps the looks of its hits while it is indestructible, say, and has no use for them. */
  const GwObstacle *kind = gw_subject_is_kind (subject) ? &catalog->kinds[subject - GW_TARGET_OBSTACLE] : NULL;
  if (kind)
    return part <= MAX (gw_kind_count_parts (kind), kind->sort == GW_SORT_OBSTACLE ? kind->most_hits : 0);
  return part == 0 || (subject == GW_LOOK_FLOOR && part == 2);
}

char *
gw_look_word (const GwCatalog *catalog, int subject, int part)
{
  GString *word = g_string_new (subject_word (catalog, subject));
  if (part > 0 && !gw_subject_is_special (subject))
    g_string_append_printf (word, ".%d", part);
  if (gw_subject_is_special (subject) && part % GW_PART_COLUMN > 0)
    g_string_append_printf (word, ".%s", gw_color_words[part % GW_PART_COLUMN - 1]);
  if (gw_subject_is_special (subject) && part & GW_PART_COLUMN)
    g_string_append (word, ".column");
  return g_string_free (word, FALSE);
}

gboolean
gw_look_parse_word (const GwCatalog *catalog, const char *word, int *subject, int *part)
{
  g_autofree char *tidy = gw_tidy_name (word);
  /* From the end, since an obstacle may be called "board". */
  for (*subject = GW_N_SUBJECTS - 1; *subject >= 0; --*subject) {
    const char *own = subject_word (catalog, *subject);
    if (*own == '\0' || !g_str_has_prefix (tidy, own) || strchr (".", tidy[strlen (own)]) == NULL)
      continue;
    for (*part = 0; *part <= GW_MAX_HITS; ++*part) {
      g_autofree char *whole
          = gw_look_has_part (catalog, *subject, *part) ? gw_look_word (catalog, *subject, *part) : NULL;
      if (g_strcmp0 (whole, tidy) == 0)
        return TRUE;
    }
    return FALSE;
  }
  *subject = GW_NO_TARGET;
  return FALSE;
}

static void
report_unknown (GwReader *reader, const GwJson *member, const GwCatalog *catalog, int subject)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < (subject == GW_NO_TARGET ? GW_N_SUBJECTS : GW_MAX_HITS); i++)
    if (subject == GW_NO_TARGET || gw_look_has_part (catalog, subject, i))
      g_ptr_array_add (words,
                       subject == GW_NO_TARGET ? gw_look_word (catalog, i, 0) : gw_look_word (catalog, subject, i));
  g_ptr_array_add (words, NULL);

  g_autofree char *key = gw_phrase_excerpt (member->key), *of_board = g_strconcat ("board.", member->key, NULL);
  g_autofree char *choices = gw_phrase_choices ((const char *const *) words->pdata);
  const char *nearest = gw_nearest_word ((const char *const *) words->pdata, member->key);
  nearest = nearest ? nearest : gw_nearest_word ((const char *const *) words->pdata, of_board);
  GwFinding *finding
      = gw_reader_report (reader, GW_CODE_KEY_UNKNOWN, member, _ ("“%s” means nothing here, and is ignored"), key);
  gw_reader_point_at_key (finding, member);
  if (nearest && subject == GW_NO_TARGET)
    gw_finding_suggest (finding, nearest);
  else
    gw_finding_set_help (finding, _ ("remove it, or use %s"), choices);
}

static void
report_useless (GwReader *reader, const GwJson *entry, const char *key)
{
  g_autofree char *word = gw_phrase_excerpt (entry->key);
  GwFinding *finding = gw_reader_report (reader, GW_CODE_KEY_UNKNOWN, gw_json_member (entry, key),
                                         _ ("“%s” does nothing for “%s”, and is ignored"), key, word);
  gw_finding_set_help (finding, _ ("remove it"));
}

static void
read_entry (GwReader *reader, GwJson *member, const GwKey *key, GwCatalog *catalog)
{
  GwLook look = { 0 };
  if (!gw_look_parse_word (catalog, member->key, &look.subject, &look.part)) {
    report_unknown (reader, member, catalog, look.subject);
    return;
  }
  if (member->type == GW_JSON_NULL || !gw_read_value (reader, member, key, &look))
    return;
  for (int i = 0; i < catalog->n_looks; i++)
    if (catalog->looks[i].subject == look.subject && catalog->looks[i].part == look.part) {
      g_autofree char *word = gw_look_word (catalog, look.subject, look.part);
      GwFinding *finding = gw_reader_report (reader, GW_CODE_FIELD_INVALID, member, _ ("“%s” is given twice"), word);
      gw_finding_set_help (finding, _ ("keep one of them"));
      return;
    }

  if (look.hidden && (look.part > 0 || !gw_subject_can_hide (look.subject))) {
    report_useless (reader, member, "hidden");
    look.hidden = false;
  }
  if (*look.art && !gw_subject_takes_art (look.subject))
    report_useless (reader, member, "art");
  /* A title stands in messages as it is. */
  g_autofree char *title = g_strstrip (gw_phrase_one_line (look.title));
  g_strlcpy (look.title, title, sizeof look.title);
  catalog->looks = gw_resize (catalog->looks, (catalog->n_looks + 1) * sizeof look);
  catalog->looks[catalog->n_looks++] = look;
}

void
gw_read_look (GwReader *reader, GwJson *map, GwCatalog *catalog)
{
  const GwKey *key = gw_key_find (&gw_library_key, "/look");
  if (gw_read_object (reader, map, key->example))
    for (guint i = 0; i < gw_json_length (map); i++)
      read_entry (reader, gw_json_child (map, i), key->keys, catalog);
}
