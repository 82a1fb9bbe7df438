#include "editor/canvas/paint-keys.h"

#include "editor/board/overlay.h"

static void
add_shortcut (GtkShortcutController *keys, GtkShortcutTrigger *trigger, const char *action, GVariant *argument)
{
  GtkShortcut *shortcut = gtk_shortcut_new (trigger, gtk_named_action_new (action));
  gtk_shortcut_set_arguments (shortcut, argument);
  gtk_shortcut_controller_add_shortcut (keys, shortcut);
}

static gboolean
go_to_board (GtkWidget *widget, GVariant *argument, gpointer unused)
{
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  return gtk_widget_grab_focus (widget);
}

GtkEventController *
gw_paint_keys_new (void)
{
  static const char *const bindings[][2] = {
    { "bracketleft", "win.add-hits(-1)" },
    { "bracketright", "win.add-hits(1)" },
    { "m", "win.next-symmetry" },
    { "i", "win.pick" },
    { "d", "win.roll" },
    { "x", "win.turn::flip-horizontal" },
    { "y", "win.turn::flip-vertical" },
    { "z", "win.turn::right" },
    { "<Shift>z", "win.turn::left" },
    { "<Control>a", "win.select-all-cells" },
    { "<Control><Shift>a", "win.select-no-cells" },
    { "<Control>x", "win.cut-cells" },
    { "<Control>c", "win.copy-cells" },
    { "<Control>v", "win.paste-cells" },
    { "Escape", "win.let-go" },
    { "<Control>plus|<Control>equal|<Control>KP_Add", "win.zoom(1)" },
    { "<Control>minus|<Control>KP_Subtract", "win.zoom(-1)" },
    { "<Control>0|<Control>KP_0", "win.zoom(0)" },
  };

  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++) {
    g_autofree char *action = NULL;
    g_autoptr (GVariant) argument = NULL;
    g_action_parse_detailed_name (bindings[i][1], &action, &argument, NULL);
    add_shortcut (keys, gtk_shortcut_trigger_parse_string (bindings[i][0]), action, argument);
  }
  for (int i = 0; gw_tools[i] != NULL; i++)
    add_shortcut (keys, gtk_keyval_trigger_new (gw_tools[i]->key, 0), "win.tool",
                  g_variant_new_string (gw_tools[i]->name));
  for (int color = 0; color < GW_N_COLORS; color++)
    add_shortcut (keys, gtk_keyval_trigger_new (GDK_KEY_1 + color, 0), "win.color", g_variant_new_int32 (color));
  for (int i = 0; gw_overlays[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("win.overlay-", gw_overlays[i]->name, NULL);
    add_shortcut (keys, gtk_keyval_trigger_new (GDK_KEY_1 + i, GDK_ALT_MASK), action, NULL);
  }
  gtk_shortcut_controller_add_shortcut (keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_g, 0),
                                                                gtk_callback_action_new (go_to_board, NULL, NULL)));
  return GTK_EVENT_CONTROLLER (keys);
}
