/* thing-hidden: what a level uses although the library's look says that the game lacks it. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "finding/phrase.h"
#include "format/library/look-read.h"

GW_EXPLANATION (THING_HIDDEN) = {
  .title = N_ ("The level uses something that the game lacks"),
  .meaning = N_ ("The library’s “look” hides a color, a special, an obstacle or a part of the board, and the level "
                 "places, drops, earns or asks for it."),
  .why = N_ ("The level plays here as it always did, but the game has no such thing."),
  .example = N_ ("Lava was taken out of the game, and an old level still has some."),
  .mend = N_ ("Replace it in the level, or stop hiding it."),
  .snippet = "\"look\": { \"lava\": { \"hidden\": true } }",
};

/* The search for one subject. */
typedef struct {
  const GwCheck *check;
  int subject;
  char *pointer; /* the first place that has it, or NULL */
  GwLayer layer; /* of the first cells */
  GwCells cells;
} Search;

static gboolean
is_subject (const Search *search, GwThing thing)
{
  return gw_thing_subject (thing) == search->subject
         || (search->subject < GW_N_COLORS && gw_thing_is_piece (thing)
             && (int) gw_thing_color (thing) == search->subject);
}

static void
note (Search *search, gboolean found, const char *pointer)
{
  if (found && search->pointer == NULL)
    search->pointer = g_strdup (pointer);
}

static void
search_board (Search *search)
{
  const GwLevel *level = search->check->document->level;
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++)
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwThing value = level->layers[layer][cell];
      if (value == gw_layer_default (layer) || gw_thing_is_unread (value)
          || !(layer == GW_LAYER_TERRAIN   ? search->subject == GW_LOOK_WALL && value == GW_WALL
               : layer == GW_LAYER_GRAVITY ? search->subject == GW_LOOK_GRAVITY
                                           : is_subject (search, value)))
        continue;
      search->layer = gw_cells_any (search->cells) ? search->layer : layer;
      gw_cells_add (&search->cells, cell);
      note (search, TRUE, "/board");
    }
}

static void
search_keys (Search *search, const GwKey *keys, const void *record, const char *around)
{
  gw_keys_foreach (key, keys) {
    if (key->size == 0 || key->flags & GW_KEY_LABEL || key->type == GW_KEY_LAYER || key->keys == gw_special_set_keys + 2
        || !gw_key_applies (keys, key, record))
      continue;
    const void *value = gw_key_at (record, key->offset);
    g_autofree char *pointer = g_strconcat (around, "/", key->name, NULL);
    if (key->type == GW_KEY_TARGET)
      note (search, *(const int *) value == search->subject, pointer);
    else if (key->type == GW_KEY_THING || key->type == GW_KEY_SPECIAL)
      note (search, is_subject (search, *(const GwThing *) value), pointer);
    else if (key->type == GW_KEY_OBJECT)
      search_keys (search, key->keys, value, pointer);
    for (int drop = 0; key->type == GW_KEY_DROPS && drop < GW_N_DROPS; drop++)
      note (search, gw_drop_target (drop) == search->subject && ((const GwDrops *) value)->weight[drop] > 0, pointer);
    for (int i = 0; key->type == GW_KEY_QUEUE && i < gw_key_length (key, record); i++)
      note (search, is_subject (search, *(const GwThing *) gw_key_entry (key, record, i)), pointer);
    for (int i = 0; key->type == GW_KEY_LIST && key->keys->origin && i < gw_key_length (key, record); i++) {
      const void *entry = gw_key_entry (key, record, i);
      g_autofree char *inner = g_strdup_printf ("%s/%d", pointer, *(int *) gw_key_at (entry, key->keys->origin) - 1);
      search_keys (search, key->keys->keys, entry, inner);
    }
  }
}

/* What no token or name of the level spells. */
static void
search_rest (Search *search)
{
  const GwLevel *level = search->check->document->level;
  int subject = search->subject;
  note (search, subject == GW_LOOK_FENCE && gw_cells_any (level->fences.right | level->fences.below), "/fences");
  note (search, subject == GW_LOOK_PORTAL && level->n_portals > 0, "/portals");
  note (search, subject == GW_LOOK_CONVEYOR && level->n_conveyors > 0, "/conveyors");
  for (const GwObjective *it = level->objectives; it < level->objectives + level->n_objectives; it++) {
    g_autofree char *pointer = gw_objective_pointer (it);
    note (search, subject == GW_LOOK_ITEM && it->type == GW_TRANSPORT && it->target < GW_TARGET_OBSTACLE, pointer);
    for (int side = 0; side < 2 && it->type == GW_COMBINE && gw_subject_is_special (subject); side++)
      note (search, gw_special_find (&search->check->plan->catalog, it->pair[side]) == subject - GW_TARGET_SPECIAL,
            pointer);
  }
}

static void
check_subject (const GwCheck *check, int subject)
{
  const GwLevel *level = check->document->level;
  const GwCatalog *catalog = &check->document->settings->catalog;
  Search search = { check, subject };
  search_board (&search);
  search_keys (&search, gw_level_key.keys, level, "");
  search_rest (&search);

  g_autofree char *pointer = search.pointer, *word = gw_look_word (catalog, subject, 0);
  g_autofree char *name = gw_phrase_level_target (level, catalog, subject), *cells = gw_phrase_cells (&search.cells);
  gboolean special = gw_subject_is_special (subject) && gw_level_has (level, GW_HAS_MATCHES);
  const GwCode code = GW_CODE_THING_HIDDEN;
  const char *help = _ ("replace it, or stop hiding “%s” in the library’s “look”");
  GwFinding *finding = NULL;
  if (gw_cells_any (search.cells)) {
    finding = gw_document_report (check->document, check->findings, code, pointer,
                                  _ ("the level has %s at %s, which the library hides"), name, cells);
    gw_document_mark_cells (check->document, finding, search.layer, &search.cells);
  } else if (pointer) {
    finding = gw_document_report (check->document, check->findings, code, pointer,
                                  _ ("the level uses %s, which the library hides"), name);
  } else if (special && check->plan->specials.earned >> (subject - GW_TARGET_SPECIAL) & 1) {
    finding = gw_document_report (check->document, check->findings, code, "/options/specials",
                                  _ ("a match can earn %s, which the library hides"), name);
    help = _ ("take “%s” out of the option “specials”, or out of the set of specials");
  } else if ((special && gw_level_given_specials (level, catalog) >> (subject - GW_TARGET_SPECIAL) & 1)
             || (gw_subject_is_kind (subject)
                 && gw_level_possible_obstacles (level, catalog) >> (subject - GW_TARGET_OBSTACLE) & 1)) {
    finding = gw_document_report (check->document, check->findings, code, "/board",
                                  _ ("an obstacle of the level leaves %s, which the library hides"), name);
    help = _ ("change what that obstacle becomes or puts, or stop hiding “%s”");
  }
  if (finding == NULL)
    return;
  gw_finding_set_help (finding, help, word);
  finding->suggestion = g_steal_pointer (&word); /* what to stop hiding */
}

void
gw_check_hidden (const GwCheck *check)
{
  const GwCatalog *catalog = &check->document->settings->catalog;
  for (int i = 0; i < catalog->n_looks; i++)
    if (catalog->looks[i].hidden)
      check_subject (check, catalog->looks[i].subject);
}
