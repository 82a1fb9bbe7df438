/* What a level holds that its rules have no use for. Ignoring it would measure another level than the one on show. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "finding/phrase.h"
#include "format/keys/tree.h"
#include "model/words.h"

GW_EXPLANATION (RULES_UNSUPPORTED) = {
  .title = N_ ("The rules have no use for something"),
  .meaning = N_ ("The level holds a token, key or objective that belongs to another rule set."),
  .why = N_ ("It would be left out of the game, which would then not be the level that the designer sees."),
  .example = N_ ("A level was changed from swapping to tilting, and still has its portals."),
  .mend = N_ ("Remove what the finding names, or change “rules”."),
  .snippet = "\"rules\": \"tilt\",\n"
             "\"portals\": [{ \"from\": \"A4\", \"to\": \"G1\" }]",
};

static GwFinding *
report (const GwCheck *check, const char *pointer, const char *what)
{
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_RULES_UNSUPPORTED, pointer,
                                           _ ("the “%s” rules have no use for “%s”"),
                                           gw_rules_words[check->document->level->rules], what);
  gw_finding_set_help (finding, _ ("remove it, or change “rules”"));
  return finding;
}

static gboolean
is_foreign (const GwCheck *check, GwThing thing)
{
  const GwLevel *level = check->document->level;
  if (gw_thing_has_kind (thing))
    return !gw_level_uses_kind (level, &check->plan->catalog.kinds[gw_thing_kind (thing)]);
  return thing != GW_NOTHING && thing != GW_THING_ANY && !gw_level_has (level, GW_HAS_MATCHES);
}

static void
check_layer (const GwCheck *check, GwLayer layer)
{
  const GwLevel *level = check->document->level;
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, check->plan->flow.floor) {
    GwThing thing = level->layers[layer][cell];
    gboolean on_generator = layer == GW_LAYER_PIECES && gw_level_has (level, GW_HAS_GENERATORS)
                            && gw_thing_is_obstacle (thing) && gw_level_find_spawner (level, cell);
    if (layer == GW_LAYER_GRAVITY ? thing != GW_DOWN && !gw_level_has (level, GW_HAS_GRAVITY)
                                  : on_generator || is_foreign (check, thing))
      gw_cells_add (&cells, cell);
  }
  if (!gw_cells_any (cells))
    return;

  g_autofree char *pointer = g_strconcat ("/board/", gw_layer_words[layer], NULL), *names = gw_phrase_cells (&cells);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_RULES_UNSUPPORTED, pointer,
                                           _ ("the “%s” rules have no use for what the “%s” layer holds at %s"),
                                           gw_rules_words[level->rules], gw_layer_words[layer], names);
  gw_finding_set_help (finding, _ ("erase it, or change “rules”"));
  gw_document_mark_cells (check->document, finding, layer, &cells);
}

static void
check_drops (const GwCheck *check, const GwDrops *drops, const char *pointer)
{
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (drops->weight[drop] > 0
        && !gw_level_uses_target (check->document->level, &check->plan->catalog, gw_drop_target (drop))) {
      const char *word = gw_target_word (&check->plan->catalog, gw_drop_target (drop));
      report (check, pointer, word)->suggestion = g_strdup (word);
      break;
    }
  }
}

static void
check_queue (const GwCheck *check, const GwKey *key, const void *record, const char *pointer)
{
  char token[GW_TOKEN_SIZE];
  for (int i = 0; i < gw_key_length (key, record); i++) {
    GwThing thing = *(const GwThing *) gw_key_entry (key, record, i);
    if (is_foreign (check, thing)
        || (thing == GW_THING_ANY && !gw_level_has (check->document->level, GW_HAS_MATCHES))) {
      report (check, pointer, gw_token_format (&check->plan->catalog, key->layer, thing, token));
      break;
    }
  }
}

static void
check_keys (const GwCheck *check, const GwKey *keys, const void *record, const char *around)
{
  char token[GW_TOKEN_SIZE];
  gw_keys_foreach (key, keys) {
    const void *value = gw_key_at (record, key->offset);
    if (key->flags & (GW_KEY_HARMLESS | GW_KEY_LABEL) || key->keys == gw_special_set_keys + 2
        || !gw_key_applies (keys, key, record) || gw_key_is_usual (key, record)
        || (key->type == GW_KEY_CELLS && !gw_cells_any (*(const GwCells *) value)))
      continue;
    g_autofree char *pointer = g_strconcat (around, "/", key->name, NULL);
    if (key->needs && !gw_level_has (check->document->level, key->needs))
      report (check, pointer, key->name);
    else if (key->type == GW_KEY_LAYER && key->layer != GW_LAYER_TERRAIN)
      check_layer (check, key->layer);
    else if (key->type == GW_KEY_DROPS)
      check_drops (check, value, pointer);
    else if (key->type == GW_KEY_QUEUE)
      check_queue (check, key, record, pointer);
    else if (key->type == GW_KEY_THING && is_foreign (check, *(const GwThing *) value))
      report (check, pointer, gw_token_format (&check->plan->catalog, key->layer, *(const GwThing *) value, token));
    else if (key->type == GW_KEY_OBJECT)
      check_keys (check, key->keys, value, pointer);
    else if (key->type == GW_KEY_LIST && key->keys->origin)
      for (int i = 0; i < gw_key_length (key, record); i++) {
        const void *entry = gw_key_entry (key, record, i);
        g_autofree char *inner = g_strdup_printf ("%s/%d", pointer, *(int *) gw_key_at (entry, key->keys->origin) - 1);
        check_keys (check, key->keys->keys, entry, inner);
      }
  }
}

static unsigned
special_bit (const GwCatalog *catalog, const char *name)
{
  int kind = gw_special_find (catalog, name);
  return kind == GW_NO_SPECIAL ? 0 : 1U << kind;
}

/* A bit for each kind of special that the level or the rules of its obstacles name. */
static unsigned
named_specials (const GwLevel *level, const GwCatalog *catalog)
{
  unsigned kinds = gw_level_given_specials (level, catalog);
  for (const GwObjective *it = level->objectives; it < level->objectives + level->n_objectives; it++)
    kinds |= special_bit (catalog, gw_target_word (catalog, it->target)) | special_bit (catalog, it->pair[0])
             | special_bit (catalog, it->pair[1]);
  gw_kinds_foreach (kind, gw_level_named_kinds (level, catalog))
    for (int index = 0; index < catalog->kinds[kind].n_rules; index++) {
      const GwRule *rule = &catalog->kinds[kind].rules[index];
      kinds |= special_bit (catalog, rule->of);
      for (int i = 0; i < rule->n_conditions; i++)
        kinds |= special_bit (catalog, rule->conditions[i].what) | special_bit (catalog, rule->conditions[i].area.of);
      for (int i = 0; i < rule->n_effects; i++)
        kinds |= special_bit (catalog, rule->effects[i].what) | special_bit (catalog, rule->effects[i].area.of);
    }
  return kinds;
}

static void
check_own_specials (const GwCheck *check)
{
  const GwLevel *level = check->document->level;
  const GwCatalog *catalog = &check->document->settings->catalog;
  gw_kinds_foreach (kind, catalog->n_own_specials > 0 ? named_specials (level, catalog) : 0)
    if (!gw_level_knows_special (level, catalog, kind)) {
      GwFinding *finding = gw_document_report (
          check->document, check->findings, GW_CODE_RULES_UNSUPPORTED, "/options/special_set",
          _ ("the level has “%s”, which is no special of the set “%s”"), gw_special_word (catalog, kind),
          *level->options.special_set ? level->options.special_set : GW_CLASSIC_SPECIALS);
      const GwSpecialSet *set = check->document->settings->sets;
      while (!gw_special_set_find (set, gw_special_word (catalog, kind)))
        set++;
      gw_finding_set_help (finding, _ ("set the option “special_set” to “%s”, or take the special off the level"),
                           set->name);
      GwCells placed = GW_NO_CELLS;
      for (int cell = 0; cell < GW_N_CELLS; cell++)
        if (gw_thing_is_target (level->layers[GW_LAYER_PIECES][cell], GW_TARGET_SPECIAL + kind))
          gw_cells_add (&placed, cell);
      if (gw_cells_any (placed))
        gw_document_mark_cells (check->document, finding, GW_LAYER_PIECES, &placed);
    }
}

/* A size that nobody chose is no wish, nor is the library's in a level that chooses its own specials. */
static void
check_group_sizes (const GwCheck *check)
{
  const GwLevel *level = check->document->level;
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS && gw_level_has (level, GW_HAS_GROUPS); kind++) {
    const char *word = gw_special_kind_words[kind];
    g_autofree char *pointer = g_strconcat ("/options/groups/", word, NULL);
    int size = level->options.groups[kind];
    gboolean own = gw_json_find (check->document->root, pointer) != NULL;
    if (size == 0 || size == (int) gw_key_find (&gw_level_key, pointer)->usual
        || check->plan->specials.earned >> kind & 1
        || (!own && (gw_options_given (&level->options, specials) || gw_options_given (&level->options, special_set))))
      continue;
    GwFinding *finding
        = gw_document_report (check->document, check->findings, GW_CODE_SPECIAL_UNUSED, own ? pointer : "/rules",
                              _ ("the option “groups” has a size for “%s”, but no group earns it"), word);
    if (gw_special_set_find (gw_level_special_set (level), word))
      gw_finding_set_help (finding, _ ("add “%s” to the option “specials”, or make that size 0"), word);
    else
      gw_finding_set_help (finding, _ ("add “%s” to the level’s set of specials, or make that size 0"), word);
  }
}

gboolean
gw_check_rules (const GwCheck *check)
{
  const GwLevel *level = check->document->level;
  guint before = check->findings->len;
  check_keys (check, gw_level_key.keys, level, "");
  check_own_specials (check);
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    if (objective->type != GW_NO_OBJECTIVE && !gw_level_uses_objective (level, objective->type)) {
      g_autofree char *pointer = gw_objective_pointer (objective);
      report (check, pointer, gw_objective_words[objective->type]);
    }
  gboolean supported = check->findings->len == before;
  check_group_sizes (check);
  return supported;
}
