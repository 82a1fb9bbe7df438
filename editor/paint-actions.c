/* Tools, brushes and overlays, and the single keys that choose them. */
#include "editor/board/overlay.h"
#include "editor/window.h"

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

static void
on_clear_spotlight (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_set_spotlight (gw_window_get_editor (window), NULL);
}

static void
on_overlay (GSimpleAction *action, GVariant *shown, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  guint bit = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (action), "bit"));
  guint overlays = (gw_editor_get_overlays (editor) & ~bit) | (g_variant_get_boolean (shown) ? bit : 0);
  g_auto (GStrv) names = gw_overlays_to_names (overlays);
  g_settings_set_strv (gw_window_get_preferences (window), "overlays", (const char *const *) names);
  gw_editor_set_overlays (editor, overlays);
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
  gw_window_enable_action (window, "add-hits", file != NULL && gw_brush_is_obstacle (gw_editor_get_brush (editor)));
  gw_window_enable_action (window, "clear-spotlight", gw_cells_any (*gw_editor_get_spotlight (editor)));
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
  g_auto (GStrv) shown = g_settings_get_strv (gw_window_get_preferences (window), "overlays");
  gw_editor_set_overlays (gw_window_get_editor (window), gw_overlays_from_names ((const char *const *) shown));
}

static void
add_key (GtkEventController *keys, guint key, const char *action, GVariant *argument)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_keyval_trigger_new (key, 0), gtk_named_action_new (action));
  gtk_shortcut_set_arguments (shortcut, argument);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

/* Unlike the application's accelerators, these come after the focused widget, so that a text field keeps its keys. */
static void
add_keys (GwWindow *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  for (int i = 0; gw_tools[i] != NULL; i++)
    add_key (keys, gw_tools[i]->key, "win.tool", g_variant_new_string (gw_tools[i]->name));
  for (int color = 0; color < GW_N_COLORS; color++)
    add_key (keys, GDK_KEY_1 + color, "win.color", g_variant_new_int32 (color));
  add_key (keys, GDK_KEY_bracketleft, "win.add-hits", g_variant_new_int32 (-1));
  add_key (keys, GDK_KEY_bracketright, "win.add-hits", g_variant_new_int32 (1));
  add_key (keys, GDK_KEY_Escape, "win.clear-spotlight", NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
gw_paint_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "tool", on_tool, "s", "''" },
    { "color", on_color, "i" },
    { "add-hits", on_add_hits, "i" },
    { "clear-spotlight", on_clear_spotlight },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  add_overlay_actions (window);
  add_keys (window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
