#include "format/library/special-check.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/keys/read.h"
#include "format/keys/tree.h"
#include "model/words.h"

typedef struct {
  GwReader *reader;
  const GwCatalog *catalog;
  const GwSpecialSet *set;
  const GwJson *node;
} Place;

/* A key of an entry of a list; without the key, the entry. */
static const GwJson *
node_in (const GwJson *object, const char *list, int origin, const char *key)
{
  const GwJson *entry = gw_json_child (gw_json_member (object, list), origin - 1);
  return key && gw_json_member (entry, key) ? gw_json_member (entry, key) : entry;
}

static void
refuse (GwReader *reader, const GwJson *node, const char *message, const char *help)
{
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, "%s", message), "%s", help);
}

void
gw_read_special_sets (GwReader *reader, GwJson *root, GwSettings *settings)
{
  gw_read_key (reader, root, gw_key_find (&gw_library_key, "/special_sets"), settings);
  for (const GwSpecialSet *set = settings->sets; set && set < settings->sets + settings->n_sets; set++)
    for (int i = 0; i < set->n_specials; i++)
      if (gw_special_register (&settings->catalog, set->specials[i].name) == GW_NO_SPECIAL)
        refuse (
            reader,
            node_in (node_in (root, "special_sets", set->origin, NULL), "specials", set->specials[i].origin, "name"),
            _ ("all sets together can have at most 8 specials with names of their own"),
            _ ("use one name in several sets, or one of “line”, “bomb”, “homing” and “rainbow”"));
}

const char *
gw_special_meant (const GwSpecialSet *set, const char *word)
{
  const char *names[GW_N_SPECIAL_KINDS + 1] = { NULL };
  for (int i = 0; i < set->n_specials; i++) {
    names[i] = set->specials[i].name;
    if (g_ascii_strcasecmp (set->specials[i].title, word) == 0)
      return names[i];
  }
  return gw_nearest_word (names, word);
}

static void
report_unlisted (const Place *place, const GwJson *node, const char *name)
{
  const char *nearest = gw_special_meant (place->set, name);
  GwFinding *finding = gw_reader_report (place->reader, GW_CODE_REFERENCE_UNKNOWN, node,
                                         _ ("the set “%s” has no special called “%s”"), place->set->name, name);
  if (nearest)
    gw_finding_set_help (finding, _ ("did you mean “%s”?"), nearest);
  else
    gw_finding_set_help (finding, _ ("add it to the set’s “specials”, or name one that is there"));
}

static void
check_effects (const Place *place, const GwJson *owner, const GwBlastEffects *does, gboolean combined)
{
  static const struct {
    const char *key, *message, *help;
  } texts[] = {
    [GW_BLAST_NEEDS_PATTERN]
    = { "area", N_ ("this area needs a pattern"), N_ ("add one, like \"pattern\": \"x.x/.../x.x\"") },
    [GW_BLAST_EVEN_WIDTH]
    = { "width", N_ ("a width is an odd number, since the special is in the middle"), N_ ("use 1, 3 or 5") },
    [GW_BLAST_NEEDS_WHAT]
    = { "effect", N_ ("this does not say which special the pieces fire as"), N_ ("add one, like \"what\": \"line\"") },
    [GW_BLAST_NO_PARTNER] = { "what", N_ ("“partner” is the second special of a combination, and there is none here"),
                              N_ ("name a special of the set, or use it in a combination and without “later”") },
  };

  for (const GwBlastEffect *effect = does->effects; effect < does->effects + does->count; effect++) {
    GwBlastFault fault = gw_blast_fault (place->set, effect, combined);
    if (fault == GW_BLAST_UNKNOWN_WHAT)
      report_unlisted (place, node_in (owner, "do", effect->origin, "what"), effect->what);
    else if (fault == GW_BLAST_NO_PARTNER && effect->from_both && !combined)
      refuse (place->reader, node_in (owner, "do", effect->origin, "from_both"),
              _ ("“from_both” is for the two specials of a combination, and this one fires alone"), _ ("remove it"));
    else if (fault != GW_BLAST_OK)
      refuse (place->reader, node_in (owner, "do", effect->origin, texts[fault].key), _ (texts[fault].message),
              _ (texts[fault].help));
  }
}

GW_EXPLANATION (SPECIALS_CLASH) = {
  .title = N_ ("A set of specials says two things at once"),
  .meaning = N_ ("Two specials are earned by one pattern, or a set, a special or a pair of specials is listed twice."),
  .why = N_ ("Only the first would ever count, and nobody who reads the other would know."),
  .example = N_ ("One combination is of a line with a bomb, and another of a bomb with a line."),
  .mend = N_ ("Keep one of the two."),
};

GW_EXPLANATION (SPECIAL_UNUSED) = {
  .title = N_ ("A special is never earned, or never fires"),
  .meaning = N_ ("Every group with its pattern earns a special that is listed before it, or nothing can set it off. Or "
                 "a “tap” level has a size of group for a special that it does not allow."),
  .why = N_ ("Players would never see what it does."),
  .example = N_ ("The special for four in a line stands before the one for five, and five in a line has four too."),
  .mend = N_ ("List the specials from the rarest pattern down, give each a way to fire, and allow it in the option "
              "“specials”."),
};

static void
report_twice (GwReader *reader, const GwJson *node, const char *name)
{
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_SPECIALS_CLASH, node, _ ("“%s” is listed twice"), name),
                       _ ("keep one of them"));
}

/* The shapes that a group with one shape has too. */
static unsigned
implied_shapes (GwMatchShape shape)
{
  return shape == GW_MATCH_SQUARE ? shape
                                  : gw_match_shapes (shape == GW_MATCH_SIX      ? 6
                                                     : shape == GW_MATCH_FOUR   ? 4
                                                     : shape == GW_MATCH_CORNER ? 3
                                                                                : 5,
                                                     shape >= GW_MATCH_CORNER ? 3 : 0, false);
}

static void
check_earning (const Place *place, const GwSpecialRow *row)
{
  const GwJson *node = node_in (place->node, "specials", row->origin, "earned_by");
  const char *const *words = gw_key_find (&gw_library_key, "/special_sets/0/specials/0/earned_by")->words;
  for (const GwSpecialRow *higher = place->set->specials; higher < row; higher++)
    for (unsigned left = row->earned_by; left; left &= left - 1) {
      const char *word = words[__builtin_ctz (left)];
      if (higher->earned_by & left & -left)
        gw_finding_set_help (gw_reader_report (place->reader, GW_CODE_SPECIALS_CLASH, node,
                                               _ ("the pattern “%s” earns both “%s” and “%s”"), word, higher->name,
                                               row->name),
                             _ ("take the pattern from one of them"));
      else if (higher->earned_by & implied_shapes (left & -left) && !higher->optional)
        gw_finding_set_help (gw_reader_report (place->reader, GW_CODE_SPECIAL_UNUSED, node,
                                               _ ("the pattern “%s” never earns “%s”, since it earns “%s” first"), word,
                                               row->name, higher->name),
                             _ ("list “%s” before “%s”"), row->name, higher->name);
    }
}

static gboolean
can_fire (const GwSpecialSet *set, const GwSpecialRow *row)
{
  gboolean fires = (row->fired_by & ~((unsigned) !row->colored << GW_FIRED_BY_MATCH)) != 0;
  for (int i = 0; i < set->n_combinations; i++)
    fires |= !*set->combinations[i].second || g_str_equal (set->combinations[i].first, row->name)
             || g_str_equal (set->combinations[i].second, row->name);
  return fires;
}

static void
check_special (const Place *place, const GwSpecialRow *row)
{
  const GwJson *name = node_in (place->node, "specials", row->origin, "name");
  if (gw_special_set_find (place->set, row->name) != row)
    report_twice (place->reader, name, row->name);
  else if (gw_word_find (gw_color_words, row->name) >= 0
           || gw_catalog_find_name (place->catalog, row->name) != GW_NO_KIND)
    refuse (place->reader, name, _ ("a color or an obstacle has this name, and an objective could not tell them apart"),
            _ ("choose another name"));
  else if (g_str_equal (row->name, GW_PARTNER))
    refuse (place->reader, name, _ ("“partner” stands for the second special of a combination"),
            _ ("choose another name"));
  else if (strchr (row->name, ' '))
    refuse (place->reader, name, _ ("the name of a special stands in its token, and so can have no space"),
            _ ("write “-” for each space; “title” can hold any text"));
  else
    check_earning (place, row);
  if (!can_fire (place->set, row))
    gw_finding_set_help (gw_reader_report (place->reader, GW_CODE_SPECIAL_UNUSED,
                                           node_in (place->node, "specials", row->origin, "fired_by"),
                                           _ ("nothing fires “%s”"), row->name),
                         _ ("add “tap”, “swap” or “blast” to its “fired_by”"));
  check_effects (place, node_in (place->node, "specials", row->origin, NULL), &row->does, FALSE);
}

static void
check_combination (const Place *place, const GwCombination *entry)
{
  if (!gw_special_set_find (place->set, entry->first))
    report_unlisted (place, node_in (place->node, "combinations", entry->origin, "first"), entry->first);
  if (*entry->second && !gw_special_set_find (place->set, entry->second))
    report_unlisted (place, node_in (place->node, "combinations", entry->origin, "second"), entry->second);
  for (const GwCombination *other = place->set->combinations; other < entry; other++)
    if ((g_str_equal (other->first, entry->first) && g_str_equal (other->second, entry->second))
        || (g_str_equal (other->first, entry->second) && g_str_equal (other->second, entry->first))) {
      const GwJson *node = node_in (place->node, "combinations", entry->origin, "first");
      GwFinding *finding = gw_reader_report (place->reader, GW_CODE_SPECIALS_CLASH, node,
                                             _ ("the set says twice what %s does with %s"), entry->first,
                                             *entry->second ? entry->second : _ ("any special"));
      gw_finding_set_help (finding, _ ("keep this one or the one on line %d; either order of the two is the same pair"),
                           node_in (place->node, "combinations", other->origin, NULL)->mark.line);
      break;
    }
  check_effects (place, node_in (place->node, "combinations", entry->origin, NULL), &entry->does, TRUE);
}

void
gw_check_special_sets (GwReader *reader, const GwJson *root, const GwSettings *settings)
{
  for (int index = 0; index < settings->n_sets; index++) {
    const GwSpecialSet *set = &settings->sets[index];
    Place place = { reader, &settings->catalog, set, node_in (root, "special_sets", set->origin, NULL) };
    if (gw_settings_find_special_set (settings, set->name) != set)
      report_twice (reader, gw_json_member (place.node, "name"), set->name);
    if (gw_json_length (gw_json_member (place.node, "specials")) == 0)
      refuse (reader, gw_json_member (place.node, "specials"), _ ("a set needs at least one special"),
              _ ("list one; for a game without specials, set the option “specials” to []"));
    for (int i = 0; i < set->n_specials; i++)
      check_special (&place, &set->specials[i]);
    for (int i = 0; i < set->n_combinations; i++)
      check_combination (&place, &set->combinations[i]);
  }
}

const GwSpecialSet *
gw_choose_special_set (GwReader *reader, const GwJson *node, const GwSettings *settings, GwOptions *options,
                       gboolean stated)
{
  const GwSpecialSet *set = gw_settings_find_special_set (settings, options->special_set);
  if (set == NULL && node) {
    const char *names[GW_MAX_SPECIAL_SETS + 2] = { GW_CLASSIC_SPECIALS };
    for (int i = 0; i < settings->n_sets; i++)
      names[1 + i] = settings->sets[i].name;
    const char *nearest = gw_nearest_word (names, options->special_set);
    GwFinding *finding = gw_reader_report (reader, GW_CODE_REFERENCE_UNKNOWN, node,
                                           _ ("the library has no set of specials called “%s”"), options->special_set);
    if (nearest)
      gw_finding_set_help (finding, _ ("did you mean “%s”?"), nearest);
    else
      gw_finding_set_help (finding,
                           _ ("add it to the library’s “special_sets”; “gemwright gallery” lists some to copy"));
  }
  set = set ? set : &gw_classic_specials;
  if (!stated)
    options->specials = gw_special_set_usual (set);
  return set;
}
