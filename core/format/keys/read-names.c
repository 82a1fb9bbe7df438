/* The types of key that are text of a fixed form, or are listed by the names of things. */
#include <glib/gi18n-lib.h>

#include "format/keys/read-private.h"
#include "model/words.h"

static gboolean
refuse (GwReader *reader, GwJson *node, const char *message, const char *help)
{
  gw_finding_set_help (gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, "%s", message), "%s", help);
  return FALSE;
}

static gboolean
is_inside (const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  return *path && *path != '/' && !g_strv_contains ((const char *const *) steps, "..");
}

static gboolean
has_its_form (GwReader *reader, GwJson *node, const GwKey *key, const char *text)
{
  gboolean fits = strlen (text) < key->size;
  if (key->type == GW_KEY_ID && !gw_id_is_valid (text)) {
    g_autofree char *quoted = gw_reader_quote (node), *message = g_strdup_printf (_ ("%s cannot be an id"), quoted);
    return refuse (reader, node, message,
                   _ ("use 1 to 64 of A–Z, a–z, 0–9, “.”, “_” and “-”, beginning with a letter or digit; “name” can "
                      "hold any text"));
  }
  unsigned long long places = 0;
  if (key->type == GW_KEY_PATTERN && !(fits && gw_pattern_parse (text, &places)))
    return refuse (reader, node, _ ("this is not a pattern"),
                   _ ("write up to 7 rows of up to 7 “x” and “.”, an odd number each way, like “x.x/.../x.x”"));
  if ((key->type == GW_KEY_KIND || key->type == GW_KEY_NAME)
      && !(fits && g_ascii_isalpha (*text) && text[strspn (text, G_CSET_a_2_z G_CSET_DIGITS "_- ")] == '\0'))
    return refuse (reader, node, _ ("this cannot be a name"),
                   _ ("use up to 32 of a–z, 0–9, “_”, “-” and spaces, beginning with a letter"));
  if (key->type == GW_KEY_KIND
      && (gw_word_find (gw_color_words, text) >= 0 || gw_word_find (gw_special_kind_words, text) >= 0))
    return refuse (reader, node, _ ("a color or special already has this name"), _ ("choose another name"));
  if (key->type == GW_KEY_COLOR
      && !(text[0] == '#' && strlen (text) == 7 && strspn (text + 1, "0123456789abcdef") == 6))
    return refuse (reader, node, _ ("this is not a color"), _ ("write it like “#c08040”"));
  if (key->type == GW_KEY_ART && !(fits && is_inside (text)))
    return refuse (reader, node, _ ("art must be a file inside the library"),
                   _ ("give a short path from the library's folder, like “art/honey.svg”"));
  g_autofree char *too_long = fits ? NULL : g_strdup_printf (_ (key->refusal), (int) key->size - 1);
  return fits || refuse (reader, node, too_long, _ (key->fix));
}

gboolean
gw_read_chars (GwReader *reader, GwJson *node, const GwKey *key, char *chars)
{
  const char *typed = NULL;
  if (!gw_read_text (reader, node, &typed))
    return FALSE;
  g_autofree char *text = key->type == GW_KEY_KIND || key->type == GW_KEY_NAME || key->type == GW_KEY_COLOR
                              ? gw_tidy_name (typed)
                              : g_strdup (typed);
  if (key->type == GW_KEY_ART)
    g_strdelimit (text, "\\", '/');
  if (!has_its_form (reader, node, key, text))
    return FALSE;
  g_strlcpy (chars, text, key->size);
  return TRUE;
}

/* The target that a member's key names, unless an earlier key named it in another spelling. */
static int
claim_target (GwReader *reader, GwJson *member, gboolean seen[GW_N_TARGETS])
{
  int target = member->known_as ? GW_NO_TARGET : gw_read_target (reader, member, TRUE);
  if (target == GW_NO_TARGET)
    return GW_NO_TARGET;

  const char *word = gw_target_word (reader->catalog, target);
  if (seen[target]) {
    GwFinding *finding = gw_reader_reject (reader, GW_CODE_KEY_DUPLICATE, member, _ ("“%s” is given twice"), word);
    gw_finding_set_help (finding, _ ("keep one of them"));
    gw_reader_point_at_key (finding, member);
    return GW_NO_TARGET;
  }
  seen[target] = TRUE;
  return target;
}

gboolean
gw_read_drops (GwReader *reader, GwJson *node, GwDrops *drops)
{
  gboolean seen[GW_N_TARGETS] = { FALSE };
  int errors = reader->errors;
  if (!gw_read_object (reader, node, "{ \"red\": 10, \"green\": 10, \"blue\": 10 }"))
    return FALSE;

  for (guint i = 0; i < gw_json_length (node); i++) {
    GwJson *member = gw_json_child (node, i);
    int target = claim_target (reader, member, seen);
    if (target == GW_NO_TARGET)
      continue;

    const char *word = gw_target_word (reader->catalog, target);
    if (target >= GW_N_COLORS
        && (target < GW_TARGET_OBSTACLE || !reader->catalog->kinds[target - GW_TARGET_OBSTACLE].falls)) {
      GwFinding *finding
          = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, member, _ ("“%s” cannot have a drop weight"), word);
      gw_finding_set_help (finding, "%s",
                           target < GW_TARGET_OBSTACLE
                               ? _ ("let specials enter through a spawner's “special” or “queue”")
                               : _ ("only colors and obstacles that fall can drop; paint this one on the board"));
      gw_reader_point_at_key (finding, member);
      continue;
    }
    member->known_as = word;
    if (member->type != GW_JSON_NULL)
      gw_read_number (reader, member, 0, G_MAXDOUBLE,
                      &drops->weight[target < GW_N_COLORS ? target : target - GW_TARGET_OBSTACLE + GW_N_COLORS]);
  }
  return reader->errors == errors;
}

gboolean
gw_read_spreaders (GwReader *reader, GwJson *node, const GwKey *map, void *record)
{
  gboolean seen[GW_N_TARGETS] = { FALSE };
  for (guint i = 0; i < gw_json_length (node); i++) {
    GwJson *member = gw_json_child (node, i);
    int target = claim_target (reader, member, seen), kind = target - GW_TARGET_OBSTACLE;
    if (target == GW_NO_TARGET)
      continue;

    if (kind < 0 || reader->catalog->kinds[kind].class != GW_SPREADER) {
      GwFinding *finding = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, member, _ ("“%s” does not spread"),
                                             gw_target_word (reader->catalog, target));
      gw_finding_set_help (finding, _ ("name a spreader such as “venom”, or remove this entry"));
      continue;
    }
    member->known_as = reader->catalog->kinds[kind].name;
    if (member->type != GW_JSON_NULL)
      gw_read_value (reader, member, map->keys, gw_key_entry (map, record, kind));
  }
  return TRUE;
}
