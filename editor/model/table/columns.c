#include "editor/model/table/columns.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/files/level-filter.h"
#include "editor/model/files/level-phrases.h"
#include "editor/model/forms/field.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/table/column-edits.h"
#include "finding/phrase.h"
#include "format/level/level-properties.h"
#include "library/players.h"
#include "model/words.h"

static double
place_value (GwTableCell cell)
{
  return gw_workspace_get_place (cell.workspace, cell.file) + 1;
}

static const char *
place_style (GwTableCell cell)
{
  return gw_entry_is_variant (cell.entry) ? "dim-label" : NULL;
}

static char *
name_text (GwTableCell cell)
{
  gboolean is_draft = cell.entry->summary != NULL && cell.entry->summary->draft;
  g_autofree char *title = g_strjoin (" · ", gw_level_file_get_title (cell.file), is_draft ? _ ("Draft") : NULL, NULL);
  return g_strconcat (title, gw_level_file_is_modified (cell.file) ? " •" : "", NULL);
}

static char *
name_typed (GwTableCell cell)
{
  return g_strdup (cell.entry->summary->name != NULL ? cell.entry->summary->name : "");
}

static char *
id_text (GwTableCell cell)
{
  return g_strdup (cell.entry->id != NULL ? cell.entry->id : "");
}

static char *
chapter_text (GwTableCell cell)
{
  return g_strdup (cell.entry->chapter >= 0 ? gw_chapter_title (cell.entry->shelf, cell.entry->chapter) : "");
}

static double
size_value (GwTableCell cell)
{
  return cell.entry->summary->width * cell.entry->summary->height;
}

static char *
size_text (GwTableCell cell)
{
  return g_strdup_printf ("%d×%d", cell.entry->summary->width, cell.entry->summary->height);
}

static double
budget_value (GwTableCell cell)
{
  return cell.entry->summary->budget.amount > 0 ? (double) cell.entry->summary->budget.amount : NAN;
}

static char *
budget_text (GwTableCell cell)
{
  return gw_phrase_level_budget (cell.entry->summary->budget);
}

static char *
value_text (GwTableCell cell)
{
  double value = cell.column->value != NULL ? cell.column->value (cell) : NAN;
  if (isnan (value))
    return g_strdup ("");
  if (cell.column->choices != NULL)
    return g_strdup (cell.column->choices[(int) value]);
  return cell.column->flags & GW_COLUMN_PERCENT ? gw_phrase_short_percent (value / 100) : gw_number_format (value);
}

static char *
objectives_text (GwTableCell cell)
{
  const GwSummary *summary = cell.entry->summary;
  GString *text = g_string_new (NULL);
  for (int i = 0; i < summary->n_objectives; i++) {
    g_autofree char *words
        = gw_phrase_level_objective (NULL, &cell.entry->shelf->settings->catalog, &summary->objectives[i]);
    g_string_append_printf (text, "%s%s", i > 0 ? C_ ("between the items of a list", ", ") : "", words);
  }
  return g_string_free (text, FALSE);
}

static char *
objectives_typed (GwTableCell cell)
{
  const GwSummary *summary = cell.entry->summary;
  GString *text = g_string_new (NULL);
  for (int i = 0; i < summary->n_objectives; i++)
    if (gw_objective_has_count (&summary->objectives[i]))
      g_string_append_printf (text, text->len > 0 ? ", %d" : "%d", summary->objectives[i].count);
  return g_string_free (text, FALSE);
}

static double
colors_value (GwTableCell cell)
{
  return cell.entry->summary->n_colors;
}

static double
rating_value (GwTableCell cell)
{
  return cell.entry->summary->expected != GW_NO_RATING ? (double) cell.entry->summary->expected : NAN;
}

static double
role_value (GwTableCell cell)
{
  return cell.entry->summary->role != GW_NO_ROLE ? (double) cell.entry->summary->role : NAN;
}

static double
draft_value (GwTableCell cell)
{
  return cell.entry->summary->draft != 0;
}

static double
locked_value (GwTableCell cell)
{
  return cell.entry->summary->locked != 0;
}

static const char *
flag_style (GwTableCell cell)
{
  return cell.column->value (cell) > 0 ? NULL : "dim-label";
}

static char *
mechanics_text (GwTableCell cell)
{
  return gw_mechanics_phrase (cell.entry->summary->mechanics, &cell.entry->shelf->settings->catalog);
}

static double
debuts_value (GwTableCell cell)
{
  return -gw_mechanics_count (cell.entry->debuts);
}

static char *
debuts_text (GwTableCell cell)
{
  return gw_level_phrase_debuts (cell.file);
}

/* The worst first. */
static double
problems_value (GwTableCell cell)
{
  return -1e6 * gw_findings_count (cell.entry->findings, GW_SEVERITY_ERROR)
         - gw_findings_count (cell.entry->findings, GW_SEVERITY_WARNING);
}

static char *
problems_text (GwTableCell cell)
{
  return gw_level_phrase_problems (cell.file);
}

static const char *
problems_style (GwTableCell cell)
{
  if (gw_findings_count (cell.entry->findings, GW_SEVERITY_ERROR) > 0)
    return "error";
  return gw_findings_count (cell.entry->findings, GW_SEVERITY_WARNING) > 0 ? "warning" : "dim-label";
}

/* Levels that are never or always won go on by a hair, in the order of the moves that they need. */
static double
rate_value (GwTableCell cell)
{
  return 100 * gw_entry_pass_rate (cell.entry) + gw_entry_standing (cell.entry) / 1e6;
}

static char *
rate_text (GwTableCell cell)
{
  return gw_level_phrase_rate (cell.file);
}

static const char *
rate_style (GwTableCell cell)
{
  return gw_entry_off_band (cell.entry) != 0 ? "warning" : NULL;
}

static double
need_value (GwTableCell cell)
{
  return cell.entry->figures != NULL ? gw_figures_need_ratio (cell.entry->figures) : NAN;
}

static char *
need_text (GwTableCell cell)
{
  double ratio = need_value (cell);
  return isnan (ratio) ? g_strdup ("") : g_strdup_printf (ratio < 10 ? "%.2f×" : "%.0f×", ratio);
}

static gboolean
is_measured (GwTableCell cell)
{
  return !isnan (gw_entry_pass_rate (cell.entry));
}

static double
near_miss_value (GwTableCell cell)
{
  return is_measured (cell) ? 100 * cell.entry->figures->near_miss_rate : NAN;
}

static double
extra_moves_value (GwTableCell cell)
{
  return is_measured (cell) ? 100 * cell.entry->figures->extra_moves_rate : NAN;
}

static double
moves_left_value (GwTableCell cell)
{
  return is_measured (cell) ? cell.entry->figures->moves_left : NAN;
}

static char *
tenths_text (GwTableCell cell)
{
  double value = cell.column->value (cell);
  return isnan (value) ? g_strdup ("") : g_strdup_printf ("%.1f", value);
}

static double
predicted_value (GwTableCell cell)
{
  return 100 * gw_entry_predict (cell.entry);
}

static GwPlayerFigures
players_of (GwTableCell cell)
{
  return gw_entry_players (cell.entry) != NULL ? *gw_entry_players (cell.entry) : GW_NO_PLAYERS;
}

static double
players_rate_value (GwTableCell cell)
{
  GwPlayerFigures players = players_of (cell);
  return 100 * gw_players_pass_rate (&players);
}

static double
first_rate_value (GwTableCell cell)
{
  GwPlayerFigures players = players_of (cell);
  return 100 * gw_players_first_pass_rate (&players);
}

static double
quits_value (GwTableCell cell)
{
  GwPlayerFigures players = players_of (cell);
  return 100 * gw_players_quit_rate (&players);
}

static double
attempts_value (GwTableCell cell)
{
  return gw_entry_players (cell.entry) != NULL ? (double) players_of (cell).attempts : NAN;
}

/* NULL if the level's own library does not declare it. */
static const GwProperty *
property_of (const GwTableColumn *column, const GwSettings *settings)
{
  return gw_properties_find (&settings->properties[GW_OF_LEVELS], column->property);
}

static const GwJson *
own_value (GwTableCell cell)
{
  return gw_json_member (cell.entry->properties[GW_OF_LEVELS], cell.column->property);
}

/* The level's own, or else the default. */
static GwJson *
value_in_force (GwTableCell cell)
{
  const GwProperty *property = property_of (cell.column, cell.entry->shelf->settings);
  GwJson *value = property != NULL ? gw_property_value (property, cell.entry->properties[GW_OF_LEVELS]) : NULL;
  gboolean is_no = property != NULL && property->type == GW_PROPERTY_FLAG && own_value (cell) == NULL;
  return value == NULL && is_no ? gw_json_new_boolean (FALSE) : value;
}

static double
property_value (GwTableCell cell)
{
  g_autoptr (GwJson) value = value_in_force (cell);
  if (value == NULL)
    return NAN;
  if (cell.column->choices == NULL)
    return value->type == GW_JSON_NUMBER ? g_ascii_strtod (value->text, NULL) : NAN;
  int index = value->type == GW_JSON_BOOLEAN && cell.column->flags & GW_COLUMN_FLAG
                  ? *value->text == 't'
                  : gw_word_find ((const char *const *) cell.column->choices, value->text);
  return index >= 0 ? (double) index : NAN;
}

static char *
property_text (GwTableCell cell)
{
  g_autoptr (GwJson) value = value_in_force (cell);
  if (value != NULL && value->type == GW_JSON_BOOLEAN && cell.column->value != NULL)
    return value_text (cell);
  GwField field = { .kind = value != NULL && value->type == GW_JSON_NUMBER ? GW_FIELD_NUMBER : GW_FIELD_TEXT,
                    .property = property_of (cell.column, cell.entry->shelf->settings) };
  g_autofree char *text = gw_field_format (&field, value != NULL ? value : own_value (cell));
  return gw_phrase_one_line (text);
}

static char *
property_typed (GwTableCell cell)
{
  return own_value (cell) != NULL ? property_text (cell) : g_strdup ("");
}

static const char *
property_style (GwTableCell cell)
{
  g_autoptr (GwJson) value = value_in_force (cell);
  return own_value (cell) == NULL ? "dim-label" : value == NULL ? "error" : NULL;
}

static double
cells_value (GwTableCell cell)
{
  const GwJson *count = gw_json_member (cell.entry->properties[GW_OF_CELLS], cell.column->property);
  return count != NULL ? g_ascii_strtod (count->text, NULL) : NAN;
}

enum {
  USUAL = GW_COLUMN_USUAL,
  WIDE = GW_COLUMN_EXPANDS,
  NUMBER = GW_COLUMN_RIGHT | GW_COLUMN_RANGED,
  PERCENT = NUMBER | GW_COLUMN_PERCENT
};

/* clang-format off */
static const GwTableColumn built_in[] = {
  /* Translators: the column of a level's place in the library. */
  { "place", N_("No."), GW_COLUMNS_OF_LEVELS, 4, USUAL | NUMBER, place_value, .style = place_style },
  { "name", N_("Level"), GW_COLUMNS_OF_LEVELS, 16, USUAL | WIDE, NULL, name_text, gw_column_write_name, name_typed },
  { "id", N_("Id"), GW_COLUMNS_OF_LEVELS, 12, 0, NULL, id_text },
  { "chapter", N_("Chapter"), GW_COLUMNS_OF_LEVELS, 10, USUAL, place_value, chapter_text },
  { "size", N_("Size"), GW_COLUMNS_OF_LEVELS, 5, USUAL, size_value, size_text },
  { "colors", N_("Colors"), GW_COLUMNS_OF_LEVELS, 3, NUMBER, colors_value },
  { "objectives", N_("Objectives"), GW_COLUMNS_OF_LEVELS, 32, WIDE, NULL, objectives_text, gw_column_write_counts, objectives_typed },
  { "budget", N_("Budget"), GW_COLUMNS_OF_LEVELS, 13, USUAL | GW_COLUMN_RANGED, budget_value, budget_text, gw_column_write_budget, value_text },
  { "expected", N_("Rating"), GW_COLUMNS_OF_LEVELS, 8, USUAL, rating_value, NULL, gw_column_write_choice },
  { "role", N_("Role"), GW_COLUMNS_OF_LEVELS, 9, 0, role_value, NULL, gw_column_write_choice },
  { "draft", N_("Draft"), GW_COLUMNS_OF_LEVELS, 4, GW_COLUMN_FLAG, draft_value, NULL, gw_column_write_choice, .style = flag_style },
  { "locked", N_("Locked"), GW_COLUMNS_OF_LEVELS, 4, GW_COLUMN_FLAG, locked_value, NULL, gw_column_write_choice, .style = flag_style },
  { "pass-rate", N_("Pass Rate"), GW_COLUMNS_OF_BOTS, 7, USUAL | PERCENT, rate_value, rate_text, .style = rate_style },
  /* Translators: the moves that a level needs, over its budget. */
  { "needs", N_("Needs"), GW_COLUMNS_OF_BOTS, 5, USUAL | NUMBER, need_value, need_text },
  { "near-misses", N_("Near Misses"), GW_COLUMNS_OF_BOTS, 5, PERCENT, near_miss_value },
  { "five-more", N_("Five More Moves"), GW_COLUMNS_OF_BOTS, 5, PERCENT, extra_moves_value },
  { "moves-left", N_("Moves Left"), GW_COLUMNS_OF_BOTS, 5, NUMBER, moves_left_value, tenths_text },
  { "predicted", N_("Predicted"), GW_COLUMNS_OF_PLAYERS, 5, PERCENT, predicted_value },
  { "players", N_("Players Win"), GW_COLUMNS_OF_PLAYERS, 5, USUAL | PERCENT, players_rate_value },
  { "first-attempts", N_("At First Try"), GW_COLUMNS_OF_PLAYERS, 5, PERCENT, first_rate_value },
  { "quits", N_("Players Quit"), GW_COLUMNS_OF_PLAYERS, 5, PERCENT, quits_value },
  { "attempts", N_("Attempts"), GW_COLUMNS_OF_PLAYERS, 7, NUMBER, attempts_value },
  { "mechanics", N_("Mechanics"), GW_COLUMNS_OF_LEVELS, 16, WIDE, NULL, mechanics_text },
  { "debuts", N_("Debuts"), GW_COLUMNS_OF_LEVELS, 10, USUAL | WIDE, debuts_value, debuts_text },
  { "problems", N_("Problems"), GW_COLUMNS_OF_LEVELS, 14, USUAL | WIDE, problems_value, problems_text, .style = problems_style },
};

/* clang-format on */

const char *
gw_column_group_title (GwColumnGroup group)
{
  static const char *const titles[] = { N_ ("Level"), N_ ("Bot"), N_ ("Players"), N_ ("Properties") };
  return _ (titles[group]);
}

static void
free_column (gpointer data)
{
  GwTableColumn *column = data;
  g_strfreev (column->choices);
  g_free (column->property);
  g_free (column);
}

static GStrv
no_and_yes (void)
{
  return g_strdupv ((char *[]){ _ ("no"), _ ("yes"), NULL });
}

static GwTableColumn *
built_in_new (const GwTableColumn *row)
{
  GwTableColumn *column = g_memdup2 (row, sizeof *row);
  const GwKey *key = row->write == gw_column_write_choice ? gw_keys_find (gw_level_key.keys, row->id) : NULL;
  column->title = _ (row->title);
  if (key == NULL || key->words == NULL) {
    column->choices = key != NULL ? no_and_yes () : NULL;
    return column;
  }
  column->choices = g_new0 (char *, g_strv_length ((char **) key->words) + 1);
  for (int i = 0; key->words[i] != NULL; i++)
    column->choices[i] = g_strdup (row->value == rating_value ? gw_phrase_rating (i) : _ (key->titles[i]));
  column->none = C_ ("choice", "None");
  return column;
}

static GwTableColumn *
property_new (GwPropertyOwner owner, const GwProperty *property, const char *id)
{
  GwTableColumn *column = g_new (GwTableColumn, 1);
  g_autofree char *title = gw_phrase_excerpt (gw_property_title (property));
  /* Translators: the column that counts the cells which have one of the library's properties. */
  g_autofree char *cells = g_strdup_printf (_ ("Cells With %s"), title);
  *column = (GwTableColumn){ g_intern_string (id),
                             g_intern_string (owner == GW_OF_LEVELS ? title : cells),
                             GW_COLUMNS_OF_PROPERTIES,
                             4,
                             NUMBER,
                             cells_value,
                             .property = g_strdup (property->name) };
  if (owner == GW_OF_CELLS)
    return column;
  GwPropertyType type = property->type;
  column->characters = type == GW_PROPERTY_TEXT ? 14 : type == GW_PROPERTY_CHOICE ? 9 : 5;
  column->flags = USUAL | (type == GW_PROPERTY_NUMBER ? NUMBER : 0) | (type == GW_PROPERTY_FLAG ? GW_COLUMN_FLAG : 0);
  column->value = type != GW_PROPERTY_TEXT ? property_value : NULL;
  column->text = property_text;
  column->write = gw_column_write_property;
  column->typed = property_typed;
  column->style = property_style;
  column->choices = type == GW_PROPERTY_FLAG ? no_and_yes () : g_strdupv (property->choices);
  column->none = type != GW_PROPERTY_CHOICE ? NULL : property->usual != NULL ? _ ("Default") : C_ ("choice", "None");
  return column;
}

static void
add_properties (GPtrArray *columns, const GPtrArray *shelves)
{
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    for (guint i = 0; i < shelves->len; i++)
      gw_properties_foreach (property, &((const GwShelf *) shelves->pdata[i])->settings->properties[owner]) {
        g_autofree char *id = g_strconcat (owner == GW_OF_LEVELS ? "property:" : "cells:", property->name, NULL);
        if (gw_columns_find (columns, id) == NULL)
          g_ptr_array_add (columns, property_new (owner, property, id));
      }
}

GPtrArray *
gw_columns_of (GwWorkspace *workspace)
{
  const GPtrArray *shelves = gw_workspace_get_library (workspace)->shelves;
  g_autoptr (GString) basis = g_string_new (NULL);
  gboolean calibrated = FALSE;
  for (guint i = 0; i < shelves->len; i++) {
    const GwShelf *shelf = shelves->pdata[i];
    calibrated |= shelf->players != NULL;
    for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++) {
      const GwJson *list = gw_json_member (shelf->settings->root, gw_property_lists[owner]);
      g_autofree char *text = list != NULL ? gw_json_format_inline (list) : NULL;
      g_string_append_printf (basis, "%d %s\n", calibrated, text != NULL ? text : "");
    }
  }
  if (g_strcmp0 (basis->str, g_object_get_data (G_OBJECT (workspace), "columns-basis")) == 0)
    return g_object_get_data (G_OBJECT (workspace), "columns");

  GPtrArray *columns = g_ptr_array_new_with_free_func (free_column);
  for (const GwTableColumn *row = built_in; row < built_in + G_N_ELEMENTS (built_in); row++) {
    if (row->text == mechanics_text)
      add_properties (columns, shelves);
    if (calibrated || row->group != GW_COLUMNS_OF_PLAYERS)
      g_ptr_array_add (columns, built_in_new (row));
  }
  g_object_set_data_full (G_OBJECT (workspace), "columns-basis", g_strdup (basis->str), g_free);
  g_object_set_data_full (G_OBJECT (workspace), "columns", columns, (GDestroyNotify) g_ptr_array_unref);
  return columns;
}

const GwTableColumn *
gw_columns_find (const GPtrArray *columns, const char *id)
{
  for (guint i = 0; i < columns->len; i++)
    if (g_strcmp0 (((const GwTableColumn *) columns->pdata[i])->id, id) == 0)
      return columns->pdata[i];
  return NULL;
}

/* Its entry is NULL if the column has nothing to say of a level that is not read. */
static GwTableCell
cell_of (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  gboolean is_of_file = column->value == place_value || column->text == name_text || column->text == problems_text;
  return (GwTableCell){ column, workspace, file, entry->summary != NULL || is_of_file ? entry : NULL };
}

double
gw_column_value (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  GwTableCell cell = cell_of (column, workspace, file);
  return cell.entry != NULL && column->value != NULL ? column->value (cell) : NAN;
}

char *
gw_column_text (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  GwTableCell cell = cell_of (column, workspace, file);
  return cell.entry == NULL ? g_strdup ("") : column->text != NULL ? column->text (cell) : value_text (cell);
}

char *
gw_column_typed (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  gboolean is_other = column->typed != NULL && gw_level_file_get_entry (file)->summary != NULL;
  return is_other ? column->typed (cell_of (column, workspace, file)) : gw_column_text (column, workspace, file);
}

const char *
gw_column_style (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  GwTableCell cell = cell_of (column, workspace, file);
  return cell.entry != NULL && column->style != NULL ? column->style (cell) : NULL;
}

int
gw_column_compare (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *one, GwLevelFile *other)
{
  if (column->text == name_text)
    return gw_compare_naturally (gw_level_file_get_title (one), gw_level_file_get_title (other));
  if (column->value == NULL) {
    g_autofree char *first = gw_column_text (column, workspace, one),
                    *second = gw_column_text (column, workspace, other);
    return *first != '\0' && *second != '\0' ? gw_compare_naturally (first, second)
                                             : (*first == '\0') - (*second == '\0');
  }
  double first = gw_column_value (column, workspace, one), second = gw_column_value (column, workspace, other);
  return isnan (first) || isnan (second) ? !!isnan (first) - !!isnan (second) : (first > second) - (first < second);
}
