#include "editor/panels/drops-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/art.h"
#include "editor/model/phrases.h"
#include "editor/panels/fields.h"

enum {
  ICON_SIZE = 24,
  LEAST_STEPS = 20
};

struct _GwDropsEditor {
  AdwBin parent_instance;
  GwDrops drops;
  GtkRange *sliders[GW_N_DROPS]; /* NULL for what cannot drop */
  GtkLabel *shares[GW_N_DROPS];
  /* Sliders count in steps of 10 to this power, since files hold weights of any size: 0.25 as well as 250. */
  int exponent;
  int steps; /* 0 until a scale is chosen */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (GwDropsEditor, gw_drops_editor, ADW_TYPE_BIN)

static guint changed_signal;

static double
to_steps (GwDropsEditor *self, double weight)
{
  return weight / pow (10, self->exponent);
}

/* Dividing by a whole number gives 0.3 where multiplying by 0.1 would give 0.30000000000000004. */
static double
to_weight (GwDropsEditor *self, double steps)
{
  return self->exponent < 0 ? round (steps) / pow (10, -self->exponent) : round (steps) * pow (10, self->exponent);
}

static void
on_moved (GwDropsEditor *self, GtkRange *slider)
{
  for (int drop = 0; !self->showing && drop < GW_N_DROPS; drop++) {
    if (self->sliders[drop] == slider) {
      self->drops.weight[drop] = to_weight (self, gtk_range_get_value (slider));
      g_signal_emit (self, changed_signal, 0, drop);
    }
  }
}

static void
add_row (GwDropsEditor *self, GtkGrid *grid, const GwCatalog *catalog, const char *folder, int drop)
{
  g_autoptr (GdkPaintable) picture
      = gw_art_paintable (gw_sprites_for_target (catalog, gw_drop_target (drop)), folder, ICON_SIZE);
  g_autofree char *target = gw_phrase_target_title (catalog, gw_drop_target (drop));
  g_autofree char *name = g_strdup_printf (_("Drop Weight: %s"), target);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", ICON_SIZE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, LEAST_STEPS, 1);
  GtkWidget *share = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 4, NULL);
  gtk_range_set_round_digits (GTK_RANGE (slider), 0);
  gtk_widget_set_hexpand (slider, TRUE);
  gw_field_set_name (slider, name);
  gw_field_ignore_wheel (slider);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (on_moved), self);
  gtk_widget_add_css_class (share, "numeric");
  gtk_grid_attach (grid, icon, 0, drop, 1, 1);
  gtk_grid_attach (grid, slider, 1, drop, 1, 1);
  gtk_grid_attach (grid, share, 2, drop, 1, 1);
  self->sliders[drop] = GTK_RANGE (slider);
  self->shares[drop] = GTK_LABEL (share);
}

void
gw_drops_editor_reset (GwDropsEditor *self, const GwCatalog *catalog, const char *folder)
{
  GtkWidget *grid = gtk_grid_new ();
  adw_bin_set_child (ADW_BIN (self), grid);
  self->steps = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    int kind = drop - GW_N_COLORS;
    self->sliders[drop] = NULL;
    if (kind < 0 || (kind < catalog->n_kinds && catalog->kinds[kind].falls))
      add_row (self, GTK_GRID (grid), catalog, folder, drop);
  }
}

/* The scale stays while the weights fit, so that a slider does not run away from the pointer. */
static void
choose_scale (GwDropsEditor *self, double largest)
{
  if (self->steps > 0 && to_steps (self, largest) < self->steps + 0.5)
    return;
  self->exponent = largest > 0 ? CLAMP ((int) floor (log10 (largest / 5)), -300, 300) : 0;
  self->steps = (int) CLAMP (ceil (2 * to_steps (self, largest)), LEAST_STEPS, 100);
}

void
gw_drops_editor_show (GwDropsEditor *self, const GwDrops *drops)
{
  double largest = 0;
  double total = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    largest = MAX (largest, drops->weight[drop]);
  for (int drop = 0; largest > 0 && drop < GW_N_DROPS; drop++)
    total += drops->weight[drop] / largest;
  choose_scale (self, largest);

  self->drops = *drops;
  self->showing = TRUE;
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (self->sliders[drop] == NULL)
      continue;
    double weight = drops->weight[drop];
    /* Translators: a share in percent. */
    g_autofree char *share
        = weight > 0 ? g_strdup_printf (_("%.0f%%"), 100 * (weight / largest) / total) : g_strdup ("–");
    gtk_range_set_range (self->sliders[drop], 0, self->steps);
    gtk_range_set_value (self->sliders[drop], to_steps (self, weight));
    gtk_label_set_text (self->shares[drop], share);
  }
  self->showing = FALSE;
}

const GwDrops *
gw_drops_editor_get_drops (GwDropsEditor *self)
{
  return &self->drops;
}

static void
gw_drops_editor_class_init (GwDropsEditorClass *class)
{
  changed_signal = g_signal_new ("changed", GW_TYPE_DROPS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "drops");
}

static void
gw_drops_editor_init (GwDropsEditor *self)
{
}
