#include "editor/play/booster-bar.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/model/play/play-preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"

enum {
  N_BOOSTERS = GW_MOVE_SHUFFLE - GW_MOVE_HAMMER + 1,
  IN_A_ROW = 3,
  SPECIAL_SIZE = 32
};

/* From GW_MOVE_HAMMER on. */
static const struct {
  const char *icon, *name, *instruction;
} boosters[N_BOOSTERS] = {
  { "gw-hammer-symbolic", N_ ("Hammer"), N_ ("Choose a cell to hit, or press Escape") },
  { "gw-row-symbolic", N_ ("Row Blast"), N_ ("Choose a row to blast, or press Escape") },
  { "gw-column-symbolic", N_ ("Column Blast"), N_ ("Choose a column to blast, or press Escape") },
  { "gw-swap-symbolic", N_ ("Free Swap"), N_ ("Swap any two neighbors, or press Escape") },
  { "gw-shuffle-symbolic", N_ ("Shuffle") },
};

struct _GwBoosterBar {
  AdwBin parent_instance;
  GtkWidget *booster_part, *loadout_part;
  GtkGrid *booster_grid, *loadout_grid;
  GtkWidget *boosters[N_BOOSTERS], *specials[GW_N_SPECIAL_KINDS]; /* the second may be NULL */
};

G_DEFINE_FINAL_TYPE (GwBoosterBar, gw_booster_bar, ADW_TYPE_BIN)

const char *
gw_booster_instruction (GwMoveKind booster)
{
  return _ (boosters[booster - GW_MOVE_HAMMER].instruction);
}

static GtkWidget *
add_button (GtkGrid *grid, int place, GtkWidget *picture, const char *name, const char *action, int target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gw_field_set_name (button, name);
  gtk_grid_attach (grid, button, place % IN_A_ROW, place / IN_A_ROW, 1, 1);
  return button;
}

static GtkWidget *
add_special (GwBoosterBar *self, const GwPlan *plan, int kind, int place, const char *folder)
{
  /* Translators: the name of a special. */
  g_autofree char *name = g_strdup_printf (_ ("Start with: %s"), gw_special_title (plan, kind));
  GwThing special = gw_new_special (&plan->specials, gw_special_of_kind (kind, 0), GW_RED);
  g_autoptr (GdkPaintable) art = gw_art_paintable (
      gw_sprites_for_value (plan->level, &plan->catalog, GW_LAYER_PIECES, special), folder, SPECIAL_SIZE);
  GtkWidget *picture = g_object_new (GTK_TYPE_IMAGE, "paintable", art, "pixel-size", SPECIAL_SIZE, NULL);
  return add_button (self->loadout_grid, place, picture, name, "play.loadout", kind);
}

void
gw_booster_bar_set_level (GwBoosterBar *self, const GwGame *game, const char *folder)
{
  unsigned kinds = gw_play_loadable (game);
  int count = 0;
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++) {
    if (self->specials[kind] != NULL)
      gtk_grid_remove (self->loadout_grid, self->specials[kind]);
    self->specials[kind] = NULL;
  }
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    if (kinds >> kind & 1)
      self->specials[kind] = add_special (self, game->plan, kind, count++, folder);

  gboolean has_boosters = gw_play_has_boosters (game);
  gtk_widget_set_visible (self->booster_part, has_boosters);
  gtk_widget_set_visible (self->loadout_part, count > 0);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), has_boosters || count > 0);
}

static void
show_chosen (GtkWidget *button, gboolean chosen)
{
  gw_widget_set_style (button, "chosen", chosen);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                               chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

void
gw_booster_bar_show (GwBoosterBar *self, GwPlay *play)
{
  for (int i = 0; i < N_BOOSTERS; i++)
    show_chosen (self->boosters[i], (int) gw_play_get_booster (play) == GW_MOVE_HAMMER + i);
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    if (self->specials[kind] != NULL)
      show_chosen (self->specials[kind], (gw_play_get_loadout (play) >> kind & 1) != 0);
}

static void
gw_booster_bar_class_init (GwBoosterBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("play/booster-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwBoosterBar, booster_part);
  gtk_widget_class_bind_template_child (widget_class, GwBoosterBar, loadout_part);
  gtk_widget_class_bind_template_child (widget_class, GwBoosterBar, booster_grid);
  gtk_widget_class_bind_template_child (widget_class, GwBoosterBar, loadout_grid);
}

static void
gw_booster_bar_init (GwBoosterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_BOOSTERS; i++) {
    GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", boosters[i].icon, "pixel-size", 24, NULL);
    g_autofree char *tooltip = g_strdup_printf ("%s (%d)", _ (boosters[i].name), i + 1);
    self->boosters[i]
        = add_button (self->booster_grid, i, icon, _ (boosters[i].name), "play.booster", GW_MOVE_HAMMER + i);
    gtk_widget_set_tooltip_text (self->boosters[i], tooltip);
  }
}
