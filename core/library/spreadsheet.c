#include "library/spreadsheet.h"

#include <math.h>

#include "csv/csv-value.h"
#include "format/level/level-hash.h"
#include "library/players.h"
#include "library/spreadsheet-stamp.h"
#include "model/words.h"
#include "json/preserve.h"

char *
gw_spreadsheet_objective_column (int index)
{
  return g_strdup_printf ("objective_%d", index + 1);
}

char *
gw_spreadsheet_count_column (int index)
{
  return g_strdup_printf ("count_%d", index + 1);
}

char *
gw_spreadsheet_weight_column (const GwCatalog *catalog, int drop)
{
  g_autofree char *name = g_strconcat ("weight_", gw_target_word (catalog, gw_drop_target (drop)), NULL);
  return gw_csv_table_name (name);
}

char *
gw_spreadsheet_property_column (GwPropertyOwner owner, const GwProperty *property)
{
  g_autofree char *name = g_strconcat (owner == GW_OF_LEVELS ? "property_" : "cells_with_", property->name, NULL);
  return gw_csv_table_name (name);
}

const char *
gw_spreadsheet_spell (const GwJson *value)
{
  /* A spreadsheet would translate true and false. */
  if (value && value->type == GW_JSON_BOOLEAN)
    return *value->text == 't' ? "yes" : "no";
  return value && value->type != GW_JSON_NULL && value->text ? value->text : "";
}

GwJson *
gw_spreadsheet_property (const GwEntry *entry, const GwProperty *property)
{
  const GwJson *own = gw_json_member (entry->properties[GW_OF_LEVELS], property->name);
  GwJson *value = gw_property_accept (property, own);
  return value || own == NULL || own->children ? value : gw_json_copy (own);
}

char *
gw_spreadsheet_objective_text (const GwCatalog *catalog, const GwObjective *objective)
{
  const char *type = objective->type == GW_NO_OBJECTIVE ? "?" : gw_objective_words[objective->type];
  if (objective->type == GW_COMBINE)
    return g_strstrip (g_strjoin (" ", type, objective->pair[!*objective->pair[0]],
                                  *objective->pair[0] ? objective->pair[1] : "", NULL));
  const char *target = objective->target != GW_NO_TARGET ? gw_target_word (catalog, objective->target) : NULL;
  g_autofree char *tier = objective->type == GW_ORDER ? g_strdup_printf ("%d", objective->tier) : NULL;
  return g_strjoin (" ", type, target, tier, NULL);
}

/* To four places, so that a table is short to read and to compare. */
static void
put_figure (GwJson *row, const char *key, double figure)
{
  gw_put_number (row, key, !isnan (figure), isnan (figure) ? 0 : round (figure * 10000) / 10000);
}

void
gw_spreadsheet_put_shape (GwJson *row, const GwSummary *summary, const GwCatalog *catalog)
{
  g_autofree char *size = g_strdup_printf ("%dx%d", summary->width, summary->height);
  g_autoptr (GString) obstacles = g_string_new (NULL);
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (summary->mechanics.obstacles >> kind & 1)
      g_string_append_printf (obstacles, obstacles->len > 0 ? " %s" : "%s", catalog->kinds[kind].name);
  gw_put_text (row, "size", size);
  gw_put_number (row, "colors", TRUE, summary->n_colors);
  gw_put_text (row, "obstacles", obstacles->str);
}

static void
put_figures (GwJson *row, const GwFigures *figures)
{
  put_figure (row, "pass_rate", figures && !figures->endless ? figures->pass_rate : NAN);
  put_figure (row, "moves_left", figures ? figures->moves_left : NAN);
}

static void
put_need (GwJson *row, const GwFigures *figures)
{
  put_figure (row, "moves_needed", figures ? round (figures->needed * 10) / 10 : NAN);
  put_figure (row, "need_ratio", figures ? round (gw_figures_need_ratio (figures) * 100) / 100 : NAN);
}

static void
put_players (GwJson *row, const GwEntry *entry)
{
  const GwPlayerFigures *known = gw_entry_players (entry), *players = known ? known : &GW_NO_PLAYERS;
  put_figure (row, "predicted_player_pass_rate", gw_entry_predict (entry));
  put_figure (row, "player_pass_rate", gw_players_pass_rate (players));
  gw_put_number (row, "player_attempts", known != NULL, (double) players->attempts);
  put_figure (row, "player_first_pass_rate", gw_players_first_pass_rate (players));
  put_figure (row, "player_moves_left", players->moves_left);
  put_figure (row, "player_quit_rate", gw_players_quit_rate (players));
  put_figure (row, "player_quit_move", players->quit_move);
}

static void
put_method (GwJson *row, const GwFigures *figures, const GwDocument *document)
{
  g_autofree char *hash = gw_level_hash (document, document->level);
  put_figure (row, "bots_version", figures ? GW_BOTS_VERSION : NAN);
  gw_put_text (row, "bot", figures ? gw_bot_name (figures->bot) : NULL);
  put_figure (row, "seed", figures ? (double) figures->seed : NAN);
  put_figure (row, "games", figures ? (double) figures->games : NAN);
  put_figure (row, "wins", figures ? (double) figures->wins : NAN);
  gw_put_number (row, "rules_version", TRUE, gw_level_rules_version (document->level, &document->settings->catalog));
  gw_put_text (row, "hash", hash);
}

/* The columns that depend on what the levels hold. */
typedef struct {
  int n_objectives;
  GPtrArray *weights, *properties; /* of char */
  gboolean players, variants;
} Layout;

static void
put_dials (GwJson *row, const Layout *layout, const GwLevel *level, const GwCatalog *catalog)
{
  gw_put_number (row, "budget", level->budget.amount > 0, level->budget.amount);
  gw_put_word (row, "budget_unit", gw_budget_words, level->budget.unit);
  for (int i = 0; i < layout->n_objectives; i++) {
    const GwObjective *objective = i < level->n_objectives ? &level->objectives[i] : NULL;
    g_autofree char *what = gw_spreadsheet_objective_column (i), *count = gw_spreadsheet_count_column (i);
    g_autofree char *text = objective ? gw_spreadsheet_objective_text (catalog, objective) : NULL;
    gw_put_text (row, what, text);
    put_figure (row, count, objective && objective->count > 0 ? (double) objective->count : NAN);
  }

  for (guint i = 0; i < layout->weights->len; i++)
    gw_put_absent (row, layout->weights->pdata[i]);
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (level->drops.weight[drop] > 0) {
      g_autofree char *column = gw_spreadsheet_weight_column (catalog, drop),
                      *pointer = g_strconcat ("/", column, NULL);
      gw_json_set (row, pointer, gw_json_new_number (level->drops.weight[drop]));
    }
}

static void
put_properties (GwJson *row, const Layout *layout, const GwEntry *entry)
{
  for (guint i = 0; i < layout->properties->len; i++)
    gw_put_absent (row, layout->properties->pdata[i]);
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    gw_properties_foreach (property, &entry->shelf->settings->properties[owner]) {
      g_autofree char *column = gw_spreadsheet_property_column (owner, property);
      g_autofree char *pointer = g_strconcat ("/", column, NULL);
      GwJson *value = owner == GW_OF_LEVELS ? gw_spreadsheet_property (entry, property)
                                            : gw_json_copy (gw_json_member (entry->properties[owner], property->name));
      if (value)
        gw_json_set (row, pointer, value);
    }
}

/* Takes the name. */
static void
add_column (GPtrArray *columns, char *name)
{
  if (g_ptr_array_find_with_equal_func (columns, name, g_str_equal, NULL))
    g_free (name);
  else
    g_ptr_array_add (columns, name);
}

static void
widen (Layout *layout, const GwEntry *entry)
{
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  layout->n_objectives = MAX (layout->n_objectives, entry->summary->n_objectives);
  layout->players |= entry->shelf->players != NULL;
  layout->variants |= gw_entry_is_variant (entry);
  /* Every color has a column, so that one can be added to a level. */
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (drop < GW_N_COLORS || document->level->drops.weight[drop] > 0)
      add_column (layout->weights, gw_spreadsheet_weight_column (&document->settings->catalog, drop));
  }
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    gw_properties_foreach (property, &document->settings->properties[owner])
      add_column (layout->properties, gw_spreadsheet_property_column (owner, property));
}

static gboolean
has_row (const GwEntry *entry)
{
  return entry->id && entry->summary;
}

GwJson *
gw_spreadsheet_rows (const GPtrArray *entries)
{
  g_autoptr (GPtrArray) weights = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) properties = g_ptr_array_new_with_free_func (g_free);
  Layout layout = { .weights = weights, .properties = properties };
  for (guint i = 0; i < entries->len; i++)
    if (has_row (entries->pdata[i]))
      widen (&layout, entries->pdata[i]);

  GwJson *rows = gw_json_new (GW_JSON_ARRAY);
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    if (!has_row (entry))
      continue;
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
    GwJson *row = gw_json_add (rows, NULL, gw_json_new (GW_JSON_OBJECT));
    gw_put_text (row, "id", entry->id);
    gw_put_text (row, "name", entry->summary->name);
    if (layout.variants) {
      gw_put_text (row, "variant_of", gw_entry_is_variant (entry) ? entry->summary->variant.of : NULL);
      gw_put_text (row, "variant", gw_entry_is_variant (entry) ? entry->summary->variant.name : NULL);
    }
    gw_put_word (row, "expected", gw_rating_words, entry->summary->expected);
    put_figures (row, entry->figures);
    if (layout.players)
      put_players (row, entry);
    put_dials (row, &layout, document->level, &document->settings->catalog);
    gw_spreadsheet_put_shape (row, entry->summary, &document->settings->catalog);
    put_properties (row, &layout, entry);
    put_need (row, entry->figures);
    put_method (row, entry->figures, document);
    g_autofree char *stamp = gw_stamp_write (row);
    gw_put_text (row, GW_STAMP_COLUMN, stamp);
  }
  return rows;
}

static void
append_line (GString *out, const GwJson *row, char separator, gboolean header)
{
  for (guint i = 0; i < gw_json_length (row); i++) {
    const GwJson *cell = gw_json_child (row, i);
    gsize start = out->len;
    if (header || cell->type == GW_JSON_STRING || cell->type == GW_JSON_BOOLEAN) {
      gw_csv_append_text (out, header ? cell->key : gw_spreadsheet_spell (cell));
    } else if (cell->type == GW_JSON_NUMBER) {
      g_string_append (out, cell->text);
      g_strdelimit (out->str + start, ".", separator == ';' ? ',' : '.');
    }
    g_string_append_c (out, i + 1 < gw_json_length (row) ? separator : '\n');
  }
}

void
gw_spreadsheet_append_csv (GString *out, const GwJson *rows, char separator)
{
  append_line (out, gw_json_child (rows, 0), separator, TRUE);
  for (guint i = 0; i < gw_json_length (rows); i++)
    append_line (out, gw_json_child (rows, i), separator, FALSE);
}
