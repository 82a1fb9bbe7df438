#include "editor/model/forms/quick-fixes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/forms/defaults.h"
#include "editor/model/forms/look-edits.h"
#include "finding/phrase.h"
#include "format/values/tokens.h"
#include "model/words.h"
#include "sim/aim.h"

typedef struct {
  GwEditor *editor;
  GwScope scope;
  const GwFinding *finding;
  const char *pointer;
  const GwJson *node; /* at the pointer, or NULL */
  const GwLevel *level;
  const GwSettings *settings;
  GPtrArray *fixes;
} Search;

static void
free_mend (gpointer data)
{
  GwQuickFix *fix = data;
  g_free (fix->label);
  g_free (fix->pointer);
  g_free (fix->old_name);
  gw_json_free (fix->value);
  g_free (fix);
}

static GwQuickFix *offer (Search *search, const char *pointer, GwJson *value, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

static GwQuickFix *
offer (Search *search, const char *pointer, GwJson *value, const char *format, ...)
{
  GwQuickFix *fix = g_new (GwQuickFix, 1);
  va_list arguments;
  va_start (arguments, format);
  *fix = (GwQuickFix){ g_strdup_vprintf (format, arguments), search->scope, g_strdup (pointer), value };
  va_end (arguments);
  g_ptr_array_add (search->fixes, fix);
  return fix;
}

static const GwJson *
find (Search *search, const char *pointer)
{
  return gw_values_find (search->editor, search->scope, pointer);
}

static gboolean
offer_rename (Search *search)
{
  const char *key = search->finding->suggestion;
  if (key == NULL || gw_json_member (search->node->parent, key) != NULL)
    return FALSE;
  g_autofree char *parent = gw_json_pointer (search->node->parent);
  g_autofree char *pointer = gw_pointer_join (parent, key);
  offer (search, pointer, gw_json_copy (search->node), _ ("Rename to “%s”"), key)->old_name
      = g_strdup (search->pointer);
  return TRUE;
}

static void
mend_unknown_key (Search *search)
{
  if (search->node == NULL || offer_rename (search))
    return;
  const GwJson *properties = find (search, "/properties");
  g_autofree char *kept = gw_pointer_join ("/properties", search->node->key);
  if (search->node->parent->parent == NULL && (properties == NULL || properties->type == GW_JSON_OBJECT)
      && find (search, kept) == NULL)
    offer (search, kept, gw_json_copy (search->node), _ ("Move to Properties"))->old_name = g_strdup (search->pointer);
  else
    offer (search, search->pointer, NULL, _ ("Remove Key"));
}

static void
offer_free_id (Search *search)
{
  g_autofree char *name
      = g_filename_display_basename (gw_level_file_get_entry (gw_editor_get_file (search->editor))->path);
  if (g_str_has_suffix (name, ".json"))
    *strrchr (name, '.') = '\0';
  g_autofree char *stem = gw_id_from_name (name);
  g_autofree char *id = g_strdup (stem);
  for (int number = 2; gw_values_id_is_taken (search->editor, id); number++) {
    g_free (id);
    id = g_strdup_printf ("%.*s-%d", GW_MAX_ID - 8, stem, number);
  }
  offer (search, "/id", gw_json_new_string (id), _ ("Use “%s”"), id);
}

/* A level cannot do without these, so taking a bad one away would mend nothing. */
static gboolean
offer_usual_value (Search *search)
{
  static const struct {
    const char *pattern, *value, *label;
  } usual[] = {
    { "/format", "1", N_ ("Set to 1") },
    { "/seed", "1", N_ ("Set to 1") },
    { "/budget", "{\"moves\": 20}", N_ ("Allow 20 Moves") },
    { "/budget/moves", "20", N_ ("Allow 20 Moves") },
    { "/budget/seconds", "60", N_ ("Allow 60 Seconds") },
    { "/drops", "{\"red\": 10, \"yellow\": 10, \"green\": 10, \"blue\": 10, \"purple\": 10}", N_ ("Drop Five Colors") },
    { "/objectives", "[{\"type\": \"score\", \"count\": 5000}]", N_ ("Add a Score Objective") },
  };

  if (search->scope != GW_SCOPE_LEVEL)
    return FALSE;
  if (g_str_equal (search->pointer, "/id"))
    offer_free_id (search);
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (g_str_equal (usual[i].pattern, search->pointer))
      offer (search, search->pointer, gw_json_literal (usual[i].value), "%s", _ (usual[i].label));
  return search->fixes->len > 0;
}

/* An entry that has no place on the board goes as a whole. */
static gboolean
offer_to_remove_fitting (Search *search)
{
  static const struct {
    const char *list, *label;
  } fittings[] = { { "portals", N_ ("Remove Portal") },     { "fences", N_ ("Remove Fence") },
                   { "spawners", N_ ("Remove Spawner") },   { "exits", N_ ("Remove Exit") },
                   { "conveyors", N_ ("Remove Conveyor") }, { "spawn_rules", N_ ("Remove Spawn Rule") } };

  const GwJson *entry = search->node;
  if (entry->key != NULL
      && g_strv_contains ((const char *[]){ "from", "to", "cell", "path", "what", "mark", NULL }, entry->key))
    entry = entry->parent;
  for (gsize i = 0; entry->key == NULL && entry->parent != NULL && i < G_N_ELEMENTS (fittings); i++) {
    g_autofree char *pointer = gw_json_pointer (entry);
    if (g_strcmp0 (entry->parent->key, fittings[i].list) == 0)
      offer (search, pointer, NULL, "%s", _ (fittings[i].label));
  }
  return search->fixes->len > 0;
}

static gboolean
can_do_without (Search *search)
{
  static const char *const needed[]
      = { "/board",      "/board/*/*",        "/board/terrain", "/objectives/*/*",       "/stars/*",
          "/items/*",    "/spawners/*/queue", "/spread/*/cap",  "/spawners/*/special/*", "/checks/ignore/*/*",
          "/obstacles/*" };
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    if (g_pattern_match_simple (needed[i], search->pointer))
      return FALSE;
  return search->node->rejected || gw_pointer_is_within (search->pointer, "/chapters");
}

static void
mend_value (Search *search)
{
  const GwJson *node = search->node;
  if (offer_usual_value (search) || node == NULL || node->parent == NULL || offer_to_remove_fitting (search))
    return;
  const char *suggestion = search->finding->suggestion;
  gboolean names_a_target
      = search->finding->code == GW_CODE_REFERENCE_UNKNOWN
        && (g_strcmp0 (node->parent->key, "drops") == 0 || g_strcmp0 (node->parent->key, "spread") == 0);
  if (names_a_target && offer_rename (search))
    return;
  g_autofree char *excerpt = suggestion != NULL ? gw_phrase_excerpt (suggestion) : NULL;
  if (!names_a_target && suggestion != NULL)
    offer (search, search->pointer, gw_json_new_string (suggestion), _ ("Use “%s”"), excerpt);
  else if (can_do_without (search))
    offer (search, search->pointer, NULL, _ ("Remove Value"));
}

/* The layer that the finding is in, cut or filled to the board's size, with `token` in the finding's cells. */
static void
offer_layer (Search *search, const char *token, const char *label)
{
  const GwJson *rows = search->node != NULL && search->node->key == NULL ? search->node->parent : search->node;
  if (rows == NULL || !gw_pointer_is_within (search->pointer, "/board"))
    return;
  GwJson *mended = gw_json_new (GW_JSON_ARRAY);
  for (int row = 0; row < search->level->height; row++) {
    const char *text = (guint) row < gw_json_length (rows) ? gw_json_child (rows, row)->text : "";
    g_autoptr (GString) line = g_string_new (NULL);
    gsize offset = 0;
    for (int column = 0; column < search->level->width; column++) {
      gsize length = gw_next_token (text, &offset);
      if (length == 0 || gw_cells_has (&search->finding->cells, gw_cell (column, row)))
        g_string_append (line, token);
      else
        g_string_append_len (line, text + offset, (gssize) length);
      g_string_append_c (line, ' ');
      offset += length;
    }
    gw_json_add (mended, NULL, gw_json_new_string (line->str));
  }
  g_autofree char *pointer = gw_json_pointer (rows);
  offer (search, pointer, mended, "%s", label);
}

static void
mend_tokens (Search *search)
{
  const char *token = search->finding->suggestion;
  g_autofree char *label = token != NULL ? g_strdup_printf (_ ("Use “%s”"), token) : g_strdup (_ ("Erase"));
  if (gw_cells_any (search->finding->cells))
    offer_layer (search, token != NULL ? token : ".", label);
  if (search->fixes->len > 0 || search->node == NULL || search->node->parent == NULL)
    return;
  if (token != NULL && gw_pointer_is_within (search->pointer, "/spawn_rules"))
    offer (search, search->pointer, gw_json_new_string (token), "%s", label);
  else if (gw_pointer_is_within (search->pointer, "/spawn_rules")
           || gw_pointer_is_within (search->pointer, "/conveyors"))
    offer_to_remove_fitting (search);
}

static void
mend_unsupported (Search *search)
{
  if (gw_cells_any (search->finding->cells))
    offer_layer (search, ".", _ ("Erase"));
  else if (search->node != NULL && !g_str_has_suffix (search->pointer, "/drops"))
    offer (search, search->pointer, NULL, _ ("Remove Value"));
  else if (search->finding->suggestion != NULL) {
    g_autofree char *weight = gw_pointer_join (search->pointer, search->finding->suggestion);
    offer (search, weight, NULL, _ ("Remove Value"));
  }
}

static void
mend_cap (Search *search)
{
  g_auto (GStrv) steps = g_strsplit (search->pointer, "/", -1);
  int cap = gw_level_sensible_cap (search->level, gw_catalog_find_name (&search->settings->catalog, steps[2]));
  offer (search, search->pointer, gw_json_new_number (cap), _ ("Cap at %d"), cap);
}

static void
mend_count (Search *search)
{
  const char *most = search->finding->suggestion;
  g_autofree char *count = gw_pointer_join (search->pointer, "count");
  if (most != NULL)
    offer (search, count, gw_json_literal (most), _ ("Ask for %s"), most);
  else if (search->level->n_objectives > 1)
    offer (search, search->pointer, NULL, _ ("Remove Objective"));
}

static double
misfit (GwBand band, double pass_rate)
{
  double outside = fabs (gw_band_distance (band, pass_rate));
  return outside > 0 ? 1 + outside : fabs (pass_rate - (band.low + band.high) / 2);
}

static GwRating
rating_for (const GwSettings *settings, double pass_rate)
{
  GwRating best = GW_TUTORIAL;
  for (GwRating rating = GW_EASY; rating < GW_N_RATINGS; rating++)
    if (misfit (settings->bands[rating], pass_rate) < misfit (settings->bands[best], pass_rate))
      best = rating;
  return best;
}

static void
mend_rating (Search *search, const GwFigures *figures)
{
  const GwBand *bands = search->settings->bands;
  GwAim aim = gw_level_aim (search->level, search->settings);
  GwRating measured = rating_for (search->settings, figures->pass_rate);
  int fitting = gw_fitting_budget (figures, search->settings, &aim).amount;
  if (fitting > 0)
    offer (search, search->pointer, gw_json_new_number (fitting),
           figures->budget.unit == GW_BUDGET_MOVES ? ngettext ("Allow %d Move", "Allow %d Moves", fitting)
                                                   : ngettext ("Allow %d Second", "Allow %d Seconds", fitting),
           fitting);
  if (!aim.exact && gw_band_distance (bands[measured], figures->pass_rate) == 0)
    offer (search, "/expected", gw_json_new_string (gw_rating_words[measured]), _ ("Rate as “%s”"),
           gw_phrase_rating (measured));
}

static void
mend_stars (Search *search, const GwFigures *figures)
{
  const GwStars *stars = &search->level->stars;
  int best = (int) MIN (figures->star_value.most, GW_MAX_COUNT);
  if (stars->n_thresholds > 1 && best > stars->at[stars->n_thresholds - 2])
    offer (search, search->pointer, gw_json_new_number (best), _ ("Lower to %d"), best);
}

static void
mend_unlisted (Search *search)
{
  if (!gw_values_can_edit (search->editor, GW_SCOPE_LIBRARY))
    return;
  search->scope = GW_SCOPE_LIBRARY;
  guint chapters = gw_json_length (find (search, "/chapters"));
  g_autofree char *pointer = g_strdup_printf ("/chapters/%u/levels/-", chapters - 1);
  if (chapters > 0)
    offer (search, pointer, gw_json_new_string (search->level->id), _ ("Add to Last Chapter"));
}

/* In every cell at once. */
static void
mend_cell_property (Search *search)
{
  const char *old = search->node->key, *name = search->finding->suggestion;
  g_autoptr (GwJson) list = gw_json_copy (find (search, "/cell_properties"));
  g_autofree char *from = gw_pointer_join ("/properties", old),
                  *to = name ? gw_pointer_join ("/properties", name) : NULL;
  for (guint i = gw_json_length (list); i-- > 0;) {
    GwJson *entry = gw_json_child (list, i), *value = gw_json_find (entry, from);
    if (value == NULL)
      continue;
    if (to != NULL && gw_json_find (entry, to) == NULL)
      gw_json_set (entry, to, gw_json_copy (value));
    gw_json_set (entry, from, NULL);
    if (gw_json_length (gw_json_member (entry, "properties")) == 0)
      g_ptr_array_remove_index (list->children, i);
  }
  GwJson *mended = gw_json_length (list) > 0 ? g_steal_pointer (&list) : NULL;
  if (name != NULL)
    offer (search, "/cell_properties", mended, _ ("Rename to “%s”"), name);
  else
    offer (search, "/cell_properties", mended, _ ("Remove From All Cells"));
}

static void
mend_property (Search *search)
{
  const char *suggestion = search->finding->suggestion;
  gboolean of_cell = gw_pointer_is_within (search->pointer, "/cell_properties");
  g_autofree char *excerpt = suggestion != NULL ? gw_phrase_excerpt (suggestion) : NULL;
  /* A cell's entry is nothing without a value. */
  g_autofree char *entry = of_cell && search->node->key != NULL && gw_json_length (search->node->parent) == 1
                               ? gw_json_pointer (search->node->parent->parent)
                               : NULL;
  if (search->finding->code == GW_CODE_PROPERTY_UNKNOWN && of_cell)
    mend_cell_property (search);
  else if (search->finding->code == GW_CODE_PROPERTY_UNKNOWN)
    offer_rename (search);
  else if (suggestion != NULL)
    offer (search, search->pointer, gw_json_new_string (suggestion), _ ("Use “%s”"), excerpt);
  else
    offer (search, entry != NULL ? entry : search->pointer, NULL, _ ("Remove Value"));
}

static void
offer_to_stop_hiding (Search *search)
{
  const GwCatalog *catalog = &search->settings->catalog;
  const char *word = search->finding->suggestion;
  GwLookSlot slot = { 0 };
  if (word == NULL || !gw_look_parse_word (catalog, word, &slot.subject, &slot.part))
    return;
  g_autofree char *pointer = gw_look_pointer (search->settings->root, catalog, slot, "hidden");
  g_autofree char *title = gw_look_full_title (search->settings, slot);
  offer (search, pointer, NULL, _ ("Stop Hiding “%s”"), title)->scope = GW_SCOPE_LIBRARY;
}

static void
search_mends (Search *search)
{
  const GwFigures *figures = gw_editor_get_figures (search->editor);
  switch (search->finding->code) {
  case GW_CODE_JSON_NONSTANDARD:
    offer (search, "/format", gw_json_new_number (GW_FIRST_VERSION), _ ("Write Standard JSON"));
    break;
  case GW_CODE_KEY_UNKNOWN:
    mend_unknown_key (search);
    break;
  case GW_CODE_FIELD_MISSING:
  case GW_CODE_FIELD_INVALID:
  case GW_CODE_REFERENCE_UNKNOWN:
    mend_value (search);
    break;
  case GW_CODE_PROPERTY_INVALID:
  case GW_CODE_PROPERTY_UNKNOWN:
    if (search->node != NULL)
      mend_property (search);
    break;
  case GW_CODE_BOARD_RAGGED:
    offer_layer (search, ".", _ ("Square the Layer"));
    break;
  case GW_CODE_TOKEN_UNKNOWN:
  case GW_CODE_CELL_CONFLICT:
    mend_tokens (search);
    break;
  case GW_CODE_ID_DUPLICATE:
    offer_free_id (search);
    break;
  case GW_CODE_LEVEL_UNLISTED:
    mend_unlisted (search);
    break;
  case GW_CODE_SPREAD_UNCAPPED:
    if (*search->pointer != '\0')
      mend_cap (search);
    break;
  case GW_CODE_RULES_UNSUPPORTED:
    mend_unsupported (search);
    break;
  case GW_CODE_THING_HIDDEN:
    offer_to_stop_hiding (search);
    break;
  case GW_CODE_IGNORE_UNUSED:
    offer (search, search->pointer, NULL, _ ("Remove Ignore"));
    break;
  case GW_CODE_TARGET_SHORT:
  case GW_CODE_BUDGET_SHORT:
    mend_count (search);
    break;
  case GW_CODE_RATING_MISSING:
  case GW_CODE_RATING_MISMATCH:
    if (figures != NULL)
      mend_rating (search, figures);
    break;
  case GW_CODE_STARS_UNREACHABLE:
    if (figures != NULL)
      mend_stars (search, figures);
    break;
  default:
    break;
  }
}

GPtrArray *
gw_quick_fixes_find (GwEditor *editor, GwScope scope, const GwFinding *finding)
{
  Search search = { .editor = editor,
                    .scope = scope,
                    .finding = finding,
                    .pointer = finding->pointer != NULL ? finding->pointer : "",
                    .level = gw_editor_get_level (editor),
                    .settings = gw_values_shelf (editor)->settings,
                    .fixes = g_ptr_array_new_with_free_func (free_mend) };
  if (gw_values_can_edit (editor, scope)) {
    search.node = finding->pointer != NULL ? find (&search, finding->pointer) : NULL;
    search_mends (&search);
  }
  return search.fixes;
}

void
gw_quick_fix_apply (const GwQuickFix *fix, GwEditor *editor)
{
  g_autoptr (GwJson) root = gw_values_copy (editor, fix->scope);
  gw_values_put (root, fix->pointer, fix->value != NULL ? gw_json_copy (fix->value) : NULL);
  if (fix->old_name != NULL)
    gw_values_put (root, fix->old_name, NULL);
  gw_values_commit (editor, fix->scope, root, NULL, NULL, NULL);
}
