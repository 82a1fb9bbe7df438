#include "editor/app/side-panels.h"

enum {
  LEVELS,
  INSPECTOR,
  N_SIDES
};

/* Of the actions, and of the preferences. */
static const char *const names[N_SIDES] = { "show-levels", "show-inspector" };

typedef struct {
  GSettings *preferences;
  GwFoldingBin *room;
  GtkRevealer *sides[N_SIDES];
  gboolean wanted[N_SIDES];
  int in_front; /* when both are wanted and only one fits */
  gboolean arranging;
} SidePanels;

static void
arrange (SidePanels *self)
{
  gboolean crowded = gw_folding_bin_is_folded (self->room) && self->wanted[LEVELS] && self->wanted[INSPECTOR];
  self->arranging = TRUE;
  for (int side = 0; side < N_SIDES; side++)
    gtk_revealer_set_reveal_child (self->sides[side], self->wanted[side] && (!crowded || side == self->in_front));
  self->arranging = FALSE;
}

static void
on_toggled (GtkRevealer *revealer, GParamSpec *spec, SidePanels *self)
{
  if (self->arranging)
    return;
  int side = revealer == self->sides[LEVELS] ? LEVELS : INSPECTOR;
  self->wanted[side] = gtk_revealer_get_reveal_child (revealer);
  self->in_front = side;
  g_settings_set_boolean (self->preferences, names[side], self->wanted[side]);
  arrange (self);
}

void
gw_side_panels_attach (GwWindow *window, GwFoldingBin *room, GtkRevealer *levels, GtkRevealer *inspector)
{
  SidePanels *self = g_new (SidePanels, 1);
  *self = (SidePanels){ gw_window_get_preferences (window), room, { levels, inspector }, .in_front = INSPECTOR };
  g_object_set_data_full (G_OBJECT (window), "side-panels", self, g_free);
  for (int side = 0; side < N_SIDES; side++) {
    g_autoptr (GPropertyAction) action = g_property_action_new (names[side], self->sides[side], "reveal-child");
    g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    self->wanted[side] = g_settings_get_boolean (self->preferences, names[side]);
    g_signal_connect (self->sides[side], "notify::reveal-child", G_CALLBACK (on_toggled), self);
  }
  g_signal_connect_swapped (room, "notify::folded", G_CALLBACK (arrange), self);
  arrange (self);
}
