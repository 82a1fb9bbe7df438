#include "editor/widgets/folding-bin.h"

enum {
  PROP_FOLDED = 1,
  /* What it asks for until it has folded and knows. */
  NARROWEST = 800
};

struct _GwFoldingBin {
  AdwBin parent_instance;
  int unfolded_width; /* what the child needed when it folded; 0 while it is not folded */
  gboolean folded;    /* as the owner was last told */
};

G_DEFINE_FINAL_TYPE (GwFoldingBin, gw_folding_bin, ADW_TYPE_BIN)

gboolean
gw_folding_bin_is_folded (GwFoldingBin *self)
{
  return self->folded;
}

static void
gw_folding_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                        int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL && !GW_FOLDING_BIN (widget)->folded)
    *minimum = MIN (*minimum, NARROWEST);
}

static gboolean
tell_owner (gpointer data)
{
  GwFoldingBin *self = data;
  if (self->folded != (self->unfolded_width > 0) && gtk_widget_get_mapped (data)) {
    self->folded = !self->folded;
    g_object_notify (data, "folded");
    gtk_widget_queue_resize (data);
  }
  return G_SOURCE_REMOVE;
}

static void
gw_folding_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwFoldingBin *self = GW_FOLDING_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  int needed = 0;
  /* A label that could wrap needs its whole width where there is no height for a second line. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, height, &needed, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width, needed), height, baseline, NULL);
  if (width >= self->unfolded_width)
    self->unfolded_width = width < needed ? needed : 0;
  /* No widget may change in the middle of a layout. */
  if (self->folded != (self->unfolded_width > 0))
    g_idle_add_full (G_PRIORITY_HIGH, tell_owner, g_object_ref (self), g_object_unref);
}

static void
gw_folding_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GW_FOLDING_BIN (object)->folded);
}

static void
gw_folding_bin_constructed (GObject *object)
{
  G_OBJECT_CLASS (gw_folding_bin_parent_class)->constructed (object);
  gtk_widget_set_layout_manager (GTK_WIDGET (object), NULL);
}

static void
gw_folding_bin_class_init (GwFoldingBinClass *class)
{
  G_OBJECT_CLASS (class)->constructed = gw_folding_bin_constructed;
  G_OBJECT_CLASS (class)->get_property = gw_folding_bin_get_property;
  GTK_WIDGET_CLASS (class)->measure = gw_folding_bin_measure;
  GTK_WIDGET_CLASS (class)->size_allocate = gw_folding_bin_size_allocate;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), PROP_FOLDED,
      g_param_spec_boolean ("folded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
gw_folding_bin_init (GwFoldingBin *self)
{
}
