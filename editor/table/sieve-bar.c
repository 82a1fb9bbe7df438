#include "editor/table/sieve-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/files/level-filter.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/table/sieve.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/wrap-box.h"

struct _GwSieveBar {
  GtkBox parent_instance;
  GtkWidget *chips, *count, *button;
};

G_DEFINE_FINAL_TYPE (GwSieveBar, gw_sieve_bar, GTK_TYPE_BOX)

static GwWorkspace *
workspace_of (GwSieveBar *self)
{
  return gw_editor_get_workspace (gw_window_get_editor (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))));
}

static GwSieve *
sieve_of (GtkWidget *chip)
{
  return g_object_get_data (G_OBJECT (chip), "sieve");
}

static void
announce (GwSieveBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (self->chips) != NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
on_remove (GwSieveBar *self, GtkWidget *button)
{
  gtk_widget_grab_focus (self->button);
  gtk_widget_unparent (gtk_widget_get_parent (button));
  announce (self);
}

void
gw_sieve_bar_clear (GwSieveBar *self)
{
  for (GtkWidget *chip; (chip = gtk_widget_get_first_child (self->chips)) != NULL;)
    gtk_widget_unparent (chip);
  announce (self);
}

static void
on_end_typed (GwSieveBar *self, GtkWidget *entry)
{
  GwSieve *sieve = sieve_of (gtk_widget_get_parent (entry));
  double *end = g_object_get_data (G_OBJECT (entry), "end");
  g_autofree char *text = g_strstrip (g_strdelimit (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))), "%", ' '));
  gboolean is_number = gw_number_parse (text, FALSE, end);
  if (!is_number)
    *end = end == &sieve->least ? -INFINITY : INFINITY;
  gw_widget_set_style (entry, "error", !is_number && *text != '\0');
  announce (self);
}

static GtkWidget *
add_end (GwSieveBar *self, GtkWidget *chip, double *end, const char *placeholder, const char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign", 0.5,
                                   "placeholder-text", placeholder, NULL);
  gw_field_set_name (entry, name);
  g_object_set_data (G_OBJECT (entry), "end", end);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_end_typed), self);
  gtk_box_append (GTK_BOX (chip), entry);
  return entry;
}

/* Returns the first entry. */
static GtkWidget *
add_ends (GwSieveBar *self, GtkWidget *chip, const GwTableColumn *column)
{
  /* Translators: the ends of a filter's range, such as "Lowest Pass Rate". */
  g_autofree char *least = g_strdup_printf (_ ("Lowest %s"), column->title);
  g_autofree char *most = g_strdup_printf (_ ("Highest %s"), column->title);
  GtkWidget *first = add_end (self, chip, &sieve_of (chip)->least, C_ ("range", "from"), least);
  gtk_box_append (GTK_BOX (chip), gtk_label_new ("–"));
  add_end (self, chip, &sieve_of (chip)->most, C_ ("range", "to"), most);
  if (column->flags & GW_COLUMN_PERCENT)
    gtk_box_append (GTK_BOX (chip), gtk_label_new ("%"));
  return first;
}

static char *
phrase_sieve (const GwSieve *sieve, const char *title)
{
  if (sieve->kind == GW_SIEVE_RANGE)
    return g_strdup (title);
  if (sieve->kind == GW_SIEVE_CHOICE)
    return g_strdup_printf (C_ ("filter", "%s: %s"), title, sieve->choice);
  /* Translators: %s is a mechanic. */
  return g_strdup_printf (sieve->kind == GW_SIEVE_WITH ? _ ("With %s") : _ ("Without %s"), sieve->subject);
}

static gboolean
focus_later (gpointer entry)
{
  gtk_widget_grab_focus (entry);
  return G_SOURCE_REMOVE;
}

static void
on_add (GwSieveBar *self, GVariant *parameter)
{
  const char *subject = NULL, *choice = NULL;
  int kind = 0;
  g_variant_get (parameter, "(i&s&s)", &kind, &subject, &choice);
  const GwTableColumn *column = gw_columns_find (gw_columns_of (workspace_of (self)), subject);
  if (column == NULL && kind <= GW_SIEVE_CHOICE)
    return;
  /* A second filter on one thing could only undo or repeat the first. */
  for (GtkWidget *old = gtk_widget_get_first_child (self->chips); old != NULL; old = gtk_widget_get_next_sibling (old))
    if (g_str_equal (sieve_of (old)->subject, subject)
        && (sieve_of (old)->kind > GW_SIEVE_CHOICE) == (kind > GW_SIEVE_CHOICE)) {
      gtk_widget_unparent (old);
      break;
    }

  GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  g_object_set_data_full (G_OBJECT (chip), "sieve", gw_sieve_new (kind, subject, choice), gw_sieve_free);
  g_autofree char *title = phrase_sieve (sieve_of (chip), column != NULL ? column->title : ""),
                  *removal = g_strdup_printf (_ ("Remove %s"), title);
  GtkWidget *label = gtk_label_new (title), *remove = gw_icon_button_new ("window-close-symbolic", removal);
  gw_label_shorten (GTK_LABEL (label));
  gtk_widget_add_css_class (chip, "sieve");
  gtk_box_append (GTK_BOX (chip), label);
  /* The menu gives the focus back to its button first. */
  if (kind == GW_SIEVE_RANGE)
    g_idle_add_full (G_PRIORITY_DEFAULT, focus_later, g_object_ref (add_ends (self, chip, column)), g_object_unref);
  gtk_box_append (GTK_BOX (chip), remove);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  gw_wrap_box_append (GW_WRAP_BOX (self->chips), chip);
  announce (self);
}

static void
add_item (GMenu *menu, const char *title, GwSieveKind kind, const char *subject, const char *choice)
{
  g_autofree char *label = gw_field_menu_label (title);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_menu_item_set_action_and_target (item, "sieve.add", "(iss)", kind, subject, choice);
  g_menu_append_item (menu, item);
}

static void
add_submenu (GMenu *menu, const char *title, GMenu *submenu)
{
  g_autofree char *label = gw_field_menu_label (title);
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
}

static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  const GPtrArray *columns = gw_columns_of (workspace_of (self));
  g_autoptr (GPtrArray) uses = gw_mechanic_uses_new (workspace_of (self));
  g_autoptr (GMenu) menu = g_menu_new (), ranges = g_menu_new (), with = g_menu_new (), without = g_menu_new ();
  g_autoptr (GMenu) chosen = g_menu_new ();
  for (guint i = 0; i < uses->len; i++) {
    const char *name = ((const GwMechanicUse *) uses->pdata[i])->name;
    add_item (with, name, GW_SIEVE_WITH, name, "");
    add_item (without, name, GW_SIEVE_WITHOUT, name, "");
  }
  for (guint i = 0; i < columns->len; i++) {
    const GwTableColumn *column = columns->pdata[i];
    g_autoptr (GMenu) choices = g_menu_new ();
    if (column->flags & GW_COLUMN_RANGED)
      add_item (ranges, column->title, GW_SIEVE_RANGE, column->id, "");
    /* The bar has a list of ratings already. */
    for (char **choice = column->choices; choice != NULL && *choice != NULL && !g_str_equal (column->id, "expected");
         choice++)
      add_item (choices, *choice, GW_SIEVE_CHOICE, column->id, *choice);
    add_submenu (chosen, column->title, choices);
  }
  add_submenu (menu, _ ("In a Range"), ranges);
  add_submenu (menu, _ ("With a Mechanic"), with);
  add_submenu (menu, _ ("Without a Mechanic"), without);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (chosen));
  gtk_menu_button_set_popover (button,
                               gtk_popover_menu_new_from_model_full (G_MENU_MODEL (menu), GTK_POPOVER_MENU_NESTED));
}

void
gw_sieve_bar_set_button (GwSieveBar *self, GtkMenuButton *button)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) add = g_simple_action_new ("add", G_VARIANT_TYPE ("(iss)"));
  g_signal_connect_object (add, "activate", G_CALLBACK (on_add), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (add));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "sieve", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (button, fill_menu, self, NULL);
  self->button = GTK_WIDGET (button);
}

gboolean
gw_sieve_bar_apply (GwSieveBar *self, GwWorkspace *workspace, GPtrArray *files)
{
  GtkWidget *first = gtk_widget_get_first_child (self->chips);
  for (GtkWidget *chip = first; chip != NULL; chip = gtk_widget_get_next_sibling (chip))
    gw_sieve_apply (sieve_of (chip), workspace, files);
  guint total = gw_workspace_get_n_places (workspace), passing = gw_count_levels (files, 0, files->len);
  g_autofree char *count
      = g_strdup_printf (ngettext ("%1$u of %2$u level", "%1$u of %2$u levels", total), passing, total);
  if (first != NULL)
    gtk_label_set_text (GTK_LABEL (self->count), count);
  return first != NULL;
}

static void
gw_sieve_bar_class_init (GwSieveBarClass *class)
{
  g_signal_new ("changed", GW_TYPE_SIEVE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_sieve_bar_init (GwSieveBar *self)
{
  self->chips = g_object_new (GW_TYPE_WRAP_BOX, "hexpand", TRUE, NULL);
  self->count = gtk_label_new (NULL);
  gtk_widget_add_css_class (self->count, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self), "sieve-bar");
  gw_field_set_label (self->chips, _ ("Filters"));
  gtk_box_append (GTK_BOX (self), self->chips);
  gtk_box_append (GTK_BOX (self), self->count);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
