/* The window's actions for painting. paint-keys.c has their keys. */
#include <math.h>

#include "editor/app/actions/actions.h"
#include "editor/canvas/board-input.h"
#include "editor/model/state/board-edits.h"
#include "model/words.h"

/* As the actions' targets name them, by GwSymmetry, GwTurn and GwDirection. */
static const char *const symmetry_words[] = { "none", "left-right", "top-bottom", "both", NULL };
static const char *const turn_words[] = { "flip-horizontal", "flip-vertical", "right", "left", NULL };
static const char *const side_words[] = { "bottom", "left", "top", "right", NULL };

static int
index_of (const char *const *words, GVariant *word)
{
  return MAX (gw_word_find (words, g_variant_get_string (word, NULL)), 0);
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer window)
{
  const GwTool *tool = gw_tool_find (g_variant_get_string (name, NULL));
  if (tool != NULL)
    gw_editor_set_tool (gw_window_get_editor (window), tool);
}

static void
on_color (GSimpleAction *action, GVariant *color, gpointer window)
{
  GwThing piece = gw_piece (CLAMP (g_variant_get_int32 (color), 0, GW_N_COLORS - 1), GW_PLAIN);
  const GwCatalog *catalog = gw_editor_get_catalog (gw_window_get_editor (window));
  if (catalog == NULL || !gw_look_hides_thing (catalog, piece))
    gw_editor_set_brush (gw_window_get_editor (window), gw_layer_brush (GW_LAYER_PIECES, piece));
}

static void
on_add_hits (GSimpleAction *action, GVariant *more, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwBrush brush = gw_editor_get_brush (editor);
  int hits = gw_thing_hits (brush.value) + g_variant_get_int32 (more);
  gw_editor_set_brush (editor, gw_brush_with_hits (brush, gw_editor_get_catalog (editor), hits));
}

/* Choosing the one that is on turns it off. */
static void
on_symmetry (GSimpleAction *action, GVariant *name, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwSymmetry symmetry = index_of (symmetry_words, name);
  gw_editor_set_symmetry (editor, symmetry != gw_editor_get_symmetry (editor) ? symmetry : GW_SYMMETRY_NONE);
}

static void
on_next_symmetry (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_set_symmetry (editor, (gw_editor_get_symmetry (editor) + 1) & GW_SYMMETRY_BOTH);
}

static void
on_turn (GSimpleAction *action, GVariant *turn, gpointer window)
{
  gw_editor_turn (gw_window_get_editor (window), index_of (turn_words, turn));
}

static void
on_turn_board (GSimpleAction *action, GVariant *turn, gpointer window)
{
  gw_board_turn (gw_window_get_editor (window), index_of (turn_words, turn));
}

static void
on_grow_board (GSimpleAction *action, GVariant *side, gpointer window)
{
  gw_board_resize (gw_window_get_editor (window), index_of (side_words, side), 1);
}

static void
on_shrink_board (GSimpleAction *action, GVariant *side, gpointer window)
{
  gw_board_resize (gw_window_get_editor (window), index_of (side_words, side), -1);
}

static void
on_pick (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_board_pick (editor, gw_board_get_target (editor));
}

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_select (gw_window_get_editor (window), (GwArea){ 0, 0, GW_SIDE, GW_SIDE });
}

static void
on_select_none (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_select (gw_window_get_editor (window), (GwArea){ 0 });
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text = gw_board_copy (gw_window_get_editor (window));
  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  on_copy (action, parameter, window);
  gw_board_clear (gw_window_get_editor (window));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  if (gtk_widget_get_mapped (GTK_WIDGET (window))
      && !gw_board_paste (gw_window_get_editor (window), text != NULL ? text : "", &error))
    gw_window_show_toast (window, error->message);
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_clipboard_read, g_object_ref (window));
}

/* One thing at a time, the most recent kind first. */
static void
on_let_go (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  if (gw_editor_is_stroking (editor))
    gw_editor_cancel_stroke (editor);
  else if (gw_cells_any (*gw_editor_get_spotlight (editor)))
    gw_editor_set_spotlight (editor, NULL);
  else if (gw_editor_get_selection (editor).width > 0)
    gw_editor_select (editor, (GwArea){ 0 });
  else if (gw_editor_get_stamp (editor) != NULL)
    gw_editor_set_stamp (editor, NULL);
}

/* By so many steps; none fits the board. */
static void
on_zoom (GSimpleAction *action, GVariant *target, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  int steps = g_variant_get_int32 (target);
  gw_editor_set_zoom (editor, steps != 0 ? gw_editor_get_zoom (editor) * pow (GW_ZOOM_STEP, steps) : 1);
}

/* Play has overlays of its own, since it should look like the game until the designer asks for more. */
static const char *
overlays_key (GwWindow *window)
{
  return g_strcmp0 (gw_window_get_view (window), "play") == 0 ? "play-overlays" : "overlays";
}

static void
recall_overlays (GwWindow *window)
{
  g_auto (GStrv) shown = g_settings_get_strv (gw_window_get_preferences (window), overlays_key (window));
  gw_editor_set_overlays (gw_window_get_editor (window), gw_overlays_from_names ((const char *const *) shown));
}

static void
show_overlays (GwWindow *window, guint bits, gboolean shown)
{
  GwEditor *editor = gw_window_get_editor (window);
  guint overlays = (gw_editor_get_overlays (editor) & ~bits) | (shown ? bits : 0);
  g_auto (GStrv) names = gw_overlays_to_names (overlays);
  g_settings_set_strv (gw_window_get_preferences (window), overlays_key (window), (const char *const *) names);
  gw_editor_set_overlays (editor, overlays);
}

static void
on_overlay (GSimpleAction *action, GVariant *shown, gpointer window)
{
  show_overlays (window, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (action), "bit")),
                 g_variant_get_boolean (shown));
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_overlays (window, gw_overlay_bit (&gw_opening_overlay), TRUE);
  gw_board_roll (gw_window_get_editor (window));
}

static void
set_state (GwWindow *window, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), state);
}

static char *
overlay_action_name (int index)
{
  return g_strconcat ("overlay-", gw_overlays[index]->name, NULL);
}

static void
update (GwWindow *window, guint changes)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwLevelFile *file = gw_editor_get_file (editor);
  GwBrush brush = gw_editor_get_brush (editor);
  gboolean has_stamp = gw_editor_get_stamp (editor) != NULL;
  gboolean turns
      = gw_brush_transform (brush, gw_transform_turn (GW_TURN_RIGHT, (GwArea){ 0, 0, 1, 1 })).value != brush.value;
  gw_window_enable_action (window, "add-hits", file != NULL && !has_stamp && gw_brush_is_obstacle (brush));
  gw_window_enable_action (window, "turn", turns || has_stamp || gw_editor_get_selection (editor).width > 0);
  set_state (window, "symmetry", g_variant_new_string (symmetry_words[gw_editor_get_symmetry (editor)]));
  set_state (window, "tool", g_variant_new_string (gw_editor_get_tool (editor)->name));
  for (int i = 0; changes & GW_CHANGE_OVERLAYS && gw_overlays[i] != NULL; i++) {
    g_autofree char *name = overlay_action_name (i);
    set_state (window, name, g_variant_new_boolean (gw_overlay_is_shown (gw_overlays[i], editor)));
  }
}

static void
add_overlay_actions (GwWindow *window)
{
  for (int i = 0; gw_overlays[i] != NULL; i++) {
    g_autofree char *name = overlay_action_name (i);
    g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));
    g_object_set_data (G_OBJECT (action), "bit", GUINT_TO_POINTER (1U << i));
    g_signal_connect (action, "change-state", G_CALLBACK (on_overlay), window);
    g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  }
  recall_overlays (window);
  g_signal_connect (window, "notify::view", G_CALLBACK (recall_overlays), NULL);
}

void
gw_paint_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "tool", on_tool, "s", "''" },
    { "color", on_color, "i" },
    { "add-hits", on_add_hits, "i" },
    { "symmetry", on_symmetry, "s", "'none'" },
    { "next-symmetry", on_next_symmetry },
    { "turn", on_turn, "s" },
    { "turn-board", on_turn_board, "s" },
    { "grow-board", on_grow_board, "s" },
    { "shrink-board", on_shrink_board, "s" },
    { "pick", on_pick },
    { "select-all-cells", on_select_all },
    { "select-no-cells", on_select_none },
    { "cut-cells", on_cut },
    { "copy-cells", on_copy },
    { "paste-cells", on_paste },
    { "let-go", on_let_go },
    { "zoom", on_zoom, "i" },
    { "roll", on_roll },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  add_overlay_actions (window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
