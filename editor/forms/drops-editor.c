#include "editor/forms/drops-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/forms/picker.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"

enum {
  LEAST_STEPS = 20,
  MOST_TYPED = 1000000
};

struct _GwDropsEditor {
  AdwBin parent_instance;
  GwDrops drops;
  GtkRange *sliders[GW_N_DROPS]; /* NULL for what cannot drop */
  GwTypedField *typed[GW_N_DROPS];
  GtkLabel *shares[GW_N_DROPS];
  /* What does not drop is a small button, until it has dropped once. */
  GtkWidget *rows[GW_N_DROPS], *adders[GW_N_DROPS];
  /* Sliders count in steps of 10 to this power, since files hold weights of any size: 0.25 as well as 250. */
  int exponent;
  int steps; /* 0 until a scale is chosen */
  gboolean showing;
  GwEditor *editor; /* with the next two, the place of the weights */
  char *pointer;
  int cell;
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

/* The weight that gives a drop this share while the others stay, to three digits. */
static gboolean
read_share (GwDropsEditor *self, int drop, const char *text, double *weight, GError **error)
{
  double others = 0, percent = 0;
  for (int other = 0; other < GW_N_DROPS; other++)
    others += other != drop ? self->drops.weight[other] : 0;
  if (!gw_number_read (text, FALSE, 0, 99, &percent, error))
    return FALSE;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double exact = others > 0 ? fmin (others * percent / (100 - percent), G_MAXFLOAT) : percent;
  *weight = g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.3g", exact), NULL);
  return TRUE;
}

static gboolean
take_weight (gpointer entry, GwEditor *editor, const char *text, GError **error)
{
  GwDropsEditor *self = GW_DROPS_EDITOR (gtk_widget_get_ancestor (entry, GW_TYPE_DROPS_EDITOR));
  int drop = GPOINTER_TO_INT (g_object_get_data (entry, "drop"));
  g_autofree char *number = g_strstrip (g_utf8_normalize (text, -1, G_NORMALIZE_NFKC));
  gboolean is_share = g_str_has_suffix (number, "%");
  double weight = 0;
  number[strlen (number) - is_share] = '\0';
  if (!(is_share ? read_share (self, drop, number, &weight, error)
                 : gw_number_read (number, FALSE, 0, MOST_TYPED, &weight, error)))
    return FALSE;
  self->drops.weight[drop] = weight;
  self->steps = 0;
  g_signal_emit (self, changed_signal, 0, drop);
  gw_drops_editor_show (self, &self->drops);
  return TRUE;
}

static GtkWidget *
entry_new (GwDropsEditor *self, int drop, const char *target, GtkWidget *refusal)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign", 1.0, "valign",
                                   GTK_ALIGN_CENTER, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "tooltip-text",
                                   _ ("Type a weight, or a share such as “25%”"), NULL);
  /* Translators: %s is what drops, such as "Red". */
  g_autofree char *name = g_strdup_printf (_ ("Weight of %s"), target);
  gw_field_set_label (entry, name);
  g_object_set_data (G_OBJECT (entry), "drop", GINT_TO_POINTER (drop));
  self->typed[drop] = gw_typed_field_new (entry, refusal, take_weight, entry);
  g_object_set_data_full (G_OBJECT (self->typed[drop]), "name", g_steal_pointer (&name), g_free);
  return entry;
}

static void
on_add (GwDropsEditor *self, GtkWidget *button)
{
  int drop = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "drop"));
  double usual = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    usual = MAX (usual, to_steps (self, self->drops.weight[color]));
  if (usual < 1)
    usual = self->steps / 2.0;
  gtk_range_set_value (self->sliders[drop], drop < GW_N_COLORS ? usual : ceil (usual / 5));
  gtk_widget_grab_focus (GTK_WIDGET (self->sliders[drop]));
}

static void
add_row (GwDropsEditor *self, GtkBox *rows, GtkFlowBox *adders, const GwCatalog *catalog, const char *folder, int drop)
{
  GwSprites sprites = gw_sprites_for_target (NULL, catalog, gw_drop_target (drop));
  g_autofree char *target = gw_phrase_target_title (catalog, gw_drop_target (drop));
  g_autofree char *name = g_strdup_printf (_ ("Drop Weight: %s"), target);
  g_autofree char *adding = g_strdup_printf (_ ("Also Drop: %s"), target);
  GtkWidget *button = gw_flow_add_button (adders, gw_icon_new (sprites, folder), adding);
  g_object_set_data (G_OBJECT (button), "drop", GINT_TO_POINTER (drop));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_add), self);
  self->adders[drop] = gtk_widget_get_parent (button);
  gtk_widget_set_visible (self->adders[drop], !gw_look_hides (catalog, gw_drop_target (drop)));

  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, LEAST_STEPS, 1);
  GtkWidget *share = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 4, NULL);
  gtk_range_set_round_digits (GTK_RANGE (slider), 0);
  gtk_widget_set_hexpand (slider, TRUE);
  gw_field_set_name (slider, name);
  gw_field_ignore_wheel (slider);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (on_moved), self);
  gtk_widget_add_css_class (share, "numeric");
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), *refusal = gw_refusal_label_new ();
  gtk_box_append (GTK_BOX (line), gw_icon_new (sprites, folder));
  gtk_box_append (GTK_BOX (line), slider);
  gtk_box_append (GTK_BOX (line), entry_new (self, drop, target, refusal));
  gtk_box_append (GTK_BOX (line), share);
  self->rows[drop] = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->rows[drop]), line);
  gtk_box_append (GTK_BOX (self->rows[drop]), refusal);
  gtk_box_append (rows, self->rows[drop]);
  self->sliders[drop] = GTK_RANGE (slider);
  self->shares[drop] = GTK_LABEL (share);
}

void
gw_drops_editor_reset (GwDropsEditor *self, const GwLevel *level, const GwCatalog *catalog, const char *folder)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *more = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkFlowBox *adders = gw_flow_new ();
  adw_bin_set_child (ADW_BIN (self), rows);
  self->steps = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    int kind = drop - GW_N_COLORS;
    self->sliders[drop] = NULL;
    if ((kind < 0 || (kind < catalog->n_kinds && catalog->kinds[kind].falls))
        && (level->drops.weight[drop] > 0 || gw_level_uses_target (level, catalog, gw_drop_target (drop))))
      add_row (self, GTK_BOX (rows), adders, catalog, folder, drop);
  }
  GtkWidget *label = gtk_label_new (_ ("Add"));
  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (GTK_BOX (more), label);
  gtk_box_append (GTK_BOX (more), GTK_WIDGET (adders));
  gtk_box_append (GTK_BOX (rows), more);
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
gw_drops_editor_place (GwDropsEditor *self, GwEditor *editor, const char *pointer, int cell)
{
  g_free (self->pointer);
  self->editor = editor;
  self->pointer = g_strdup (pointer);
  self->cell = cell;
}

static void
show_number (GwDropsEditor *self, int drop)
{
  GwTypedField *typed = self->typed[drop];
  g_autofree char *pointer
      = gw_pointer_join (self->pointer, gw_target_word (gw_editor_get_catalog (self->editor), gw_drop_target (drop)));
  g_autofree char *number = gw_number_format (self->drops.weight[drop]);
  gw_typed_field_place (typed, self->editor, GW_SCOPE_LEVEL, pointer, self->cell,
                        g_object_get_data (G_OBJECT (typed), "name"));
  gw_typed_field_show (typed, number);
  if (gw_typed_field_is_refused (typed))
    gtk_widget_set_visible (self->rows[drop], TRUE);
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
        = weight > 0 ? g_strdup_printf (_ ("%.0f%%"), 100 * (weight / largest) / total) : g_strdup ("–");
    if (weight > 0) {
      gtk_widget_set_visible (self->rows[drop], TRUE);
      gtk_widget_set_visible (self->adders[drop], FALSE);
    }
    gtk_range_set_range (self->sliders[drop], 0, self->steps);
    gtk_range_set_value (self->sliders[drop], to_steps (self, weight));
    gtk_label_set_text (self->shares[drop], share);
    show_number (self, drop);
  }
  self->showing = FALSE;
}

const GwDrops *
gw_drops_editor_get_drops (GwDropsEditor *self)
{
  return &self->drops;
}

static void
gw_drops_editor_finalize (GObject *object)
{
  g_free (GW_DROPS_EDITOR (object)->pointer);
  G_OBJECT_CLASS (gw_drops_editor_parent_class)->finalize (object);
}

static void
gw_drops_editor_class_init (GwDropsEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_drops_editor_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_DROPS_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "drops");
}

static void
gw_drops_editor_init (GwDropsEditor *self)
{
}
