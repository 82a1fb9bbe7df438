#include "editor/inspector/shared-objectives-section.h"

#include <glib/gi18n.h>

#include "editor/forms/picker.h"
#include "editor/forms/reveal.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/shared-objectives.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"
#include "finding/phrase.h"

typedef struct {
  GwPanel *panel;
  GwSharedObjective shared;
  GtkWidget *card, *icon, *title, *count, *remove, *partial, *share, *add;
  GwTypedField *typed;
} Row;

struct _GwSharedObjectivesSection {
  GwPanel parent_instance;
  GtkBox *column;
  GtkWidget *add;
  GPtrArray *rows; /* used again, so that an edit does not move the focus */
  GArray *offers;  /* of GwObjective: those of the open menu */
};

G_DEFINE_FINAL_TYPE (GwSharedObjectivesSection, gw_shared_objectives_section, GW_TYPE_PANEL)

static char *
name_special (const GwCatalog *catalog, const char *word)
{
  int target = gw_target_find (catalog, word);
  return target != GW_NO_TARGET ? gw_phrase_target_title (catalog, target) : g_strdup (_ ("Any Special"));
}

/* NULL for a score. */
static char *
name_target (const GwCatalog *catalog, const GwObjective *objective)
{
  if (objective->type == GW_COMBINE) {
    g_autofree char *first = name_special (catalog, objective->pair[0]),
                    *second = name_special (catalog, objective->pair[1]);
    return g_strjoin (" + ", first, second, NULL);
  }
  if (objective->type == GW_ORDER && objective->target >= GW_TARGET_OBSTACLE) {
    g_autofree char *tier = gw_phrase_tier (catalog, objective->target - GW_TARGET_OBSTACLE, objective->tier);
    return gw_phrase_title (tier);
  }
  if (objective->target != GW_NO_TARGET)
    return gw_phrase_target_title (catalog, objective->target);
  return objective->type == GW_TRANSPORT ? gw_phrase_target_title (catalog, GW_LOOK_ITEM) : NULL;
}

static char *
name_objective (GwEditor *editor, const GwObjective *objective)
{
  g_autofree char *target = name_target (&gw_values_shelf (editor)->settings->catalog, objective);
  return g_strjoin (" · ", _ (gw_keys_find (gw_level_key.keys, "objectives")->keys->keys->titles[objective->type]),
                    target, NULL);
}

static gboolean
take_count (gpointer data, GwEditor *editor, const char *text, GError **error)
{
  g_autofree char *count = g_strstrip (g_strdup (text));
  /* Whether "-2" leaves enough is for each level to say. */
  int any = GW_MAX_COUNT / 2;
  if (!gw_amount_read (count, GW_MAX_COUNT, &any, error))
    return FALSE;
  gw_bulk_start (editor, NULL, gw_job_count_objective (editor, &((Row *) data)->shared.objective, count));
  return TRUE;
}

static void
on_add_to_all (Row *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  gtk_widget_grab_focus (row->remove);
  GwObjective objective = row->shared.objective;
  /* What counts things on the board differs from level to level. */
  if (row->shared.is_mixed || objective.target >= GW_TARGET_OBSTACLE || objective.type == GW_TRANSPORT)
    objective.count = 0;
  gw_bulk_start (editor, NULL, gw_job_add_objective (editor, &objective));
}

static void
on_remove (Row *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  gtk_widget_grab_focus (GW_SHARED_OBJECTIVES_SECTION (row->panel)->add);
  gw_bulk_start (editor, NULL, gw_job_remove_objective (editor, &row->shared.objective));
}

static Row *
row_new (GwSharedObjectivesSection *self)
{
  Row *row = g_new (Row, 1);
  int width = MAX ((int) g_utf8_strlen (_ ("Mixed"), -1), 6);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *refusal = gw_refusal_label_new ();
  *row = (Row){ .panel = GW_PANEL (self),
                .card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2),
                .icon = gw_icon_new ((GwSprites){ 0 }, NULL),
                .title = gw_label_new ("", NULL),
                .count = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width, "enable-undo",
                                       FALSE, "valign", GTK_ALIGN_CENTER, "placeholder-text", _ ("Mixed"), NULL),
                .remove = gw_icon_button_new ("window-close-symbolic", ""),
                .partial = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                .share = gw_label_new ("", "dim-label"),
                .add = gtk_button_new_with_label (_ ("Add to All")) };
  row->typed = gw_typed_field_new (row->count, refusal, take_count, row);
  gw_typed_field_set_patient (row->typed);
  gtk_widget_add_css_class (row->card, "card");
  g_object_set (row->title, "hexpand", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  gtk_widget_set_hexpand (row->share, TRUE);
  gtk_widget_set_valign (row->remove, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (row->add, "clicked", G_CALLBACK (on_add_to_all), row);
  g_signal_connect_swapped (row->remove, "clicked", G_CALLBACK (on_remove), row);
  GtkWidget *const parts[][2] = { { line, row->icon },   { line, row->title },         { line, row->count },
                                  { line, row->remove }, { row->partial, row->share }, { row->partial, row->add },
                                  { row->card, line },   { row->card, refusal },       { row->card, row->partial } };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (parts[i][0]), parts[i][1]);
  gtk_box_append (self->column, row->card);
  return row;
}

static void
show_row (Row *row, GwEditor *editor, const GwSharedObjective *shared)
{
  const GwObjective *objective = &shared->objective;
  const GwShelf *shelf = gw_values_shelf (editor);
  guint n_chosen = gw_editor_count_chosen (editor);
  g_autofree char *title = name_objective (editor, objective);
  /* Translators: this and the next two are followed by an objective, such as "Collect · Red". */
  g_autofree char *counting = g_strdup_printf (_ ("Count: %s"), title);
  g_autofree char *adding = g_strdup_printf (_ ("Add to All: %s"), title);
  g_autofree char *removing = g_strdup_printf (_ ("Remove from All: %s"), title);
  g_autofree char *share = g_strdup_printf (ngettext ("In %1$u of %2$u level", "In %1$u of %2$u levels", n_chosen),
                                            shared->n_levels, n_chosen);
  g_autofree char *count = shared->is_mixed ? g_strdup ("") : gw_number_format (objective->count);
  g_autofree char *pointer
      = g_strdup_printf (GW_SHARED_CLAIM "/objectives/%d-%d-%d-%s+%s", objective->type, objective->target,
                         objective->tier, objective->pair[0], objective->pair[1]);
  row->shared = *shared;
  gw_icon_set (row->icon, gw_sprites_for_objective (gw_editor_get_level (editor), &shelf->settings->catalog, objective),
               shelf->folder);
  gtk_label_set_text (GTK_LABEL (row->title), title);
  gtk_label_set_text (GTK_LABEL (row->share), share);
  gw_field_set_label (row->count, counting);
  gw_field_set_label (row->add, adding);
  gw_field_set_name (row->remove, removing);
  gtk_widget_set_visible (row->count, gw_objective_has_count (objective));
  gtk_widget_set_visible (row->partial, shared->n_levels < n_chosen);
  gw_typed_field_place (row->typed, editor, GW_SCOPE_CHOSEN, pointer, GW_NO_CELL, counting);
  gw_typed_field_show (row->typed, count);
}

static void
gw_shared_objectives_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwSharedObjectivesSection *self = GW_SHARED_OBJECTIVES_SECTION (panel);
  g_autoptr (GArray) list = gw_shared_objectives_list (editor);
  while (self->rows->len < list->len)
    g_ptr_array_add (self->rows, row_new (self));
  for (guint i = 0; i < self->rows->len; i++) {
    gtk_widget_set_visible (((Row *) self->rows->pdata[i])->card, i < list->len);
    if (i < list->len)
      show_row (self->rows->pdata[i], editor, &g_array_index (list, GwSharedObjective, i));
  }
}

static void
offer_objectives (GtkMenuButton *button, gpointer data)
{
  GwSharedObjectivesSection *self = data;
  GwEditor *editor = gw_panel_get_editor (data);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_clear_pointer (&self->offers, g_array_unref);
  self->offers = gw_shared_objectives_offer (editor);
  for (guint i = 0; i < self->offers->len; i++) {
    g_autofree char *title = name_objective (editor, &g_array_index (self->offers, GwObjective, i));
    g_autofree char *label = gw_field_menu_label (title), *action = g_strdup_printf ("objectives.add(uint32 %u)", i);
    g_menu_append (menu, label, action);
  }
  gtk_menu_button_set_menu_model (button, self->offers->len > 0 ? G_MENU_MODEL (menu) : NULL);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *index)
{
  const GArray *offers = GW_SHARED_OBJECTIVES_SECTION (widget)->offers;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (widget));
  if (editor != NULL && offers != NULL && g_variant_get_uint32 (index) < offers->len)
    gw_bulk_start (editor, NULL,
                   gw_job_add_objective (editor, &g_array_index (offers, GwObjective, g_variant_get_uint32 (index))));
}

static void
gw_shared_objectives_section_finalize (GObject *object)
{
  GwSharedObjectivesSection *self = GW_SHARED_OBJECTIVES_SECTION (object);
  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->offers, g_array_unref);
  G_OBJECT_CLASS (gw_shared_objectives_section_parent_class)->finalize (object);
}

static void
gw_shared_objectives_section_class_init (GwSharedObjectivesSectionClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_shared_objectives_section_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_shared_objectives_section_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS | GW_CHANGE_CHOSEN;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "objectives.add", "u", on_add);
}

static void
gw_shared_objectives_section_init (GwSharedObjectivesSection *self)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
            *heading = gw_label_new (_ ("Objectives"), "heading");
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  self->add = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE, NULL);
  gw_field_set_name (self->add, _ ("Add an Objective to All"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->add), offer_objectives, self, NULL);
  gw_claim (self, GW_SHARED_CLAIM "/objectives");
  gtk_widget_add_css_class (header, "section-header");
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_box_append (GTK_BOX (header), heading);
  gtk_box_append (GTK_BOX (header), self->add);
  gtk_box_append (self->column, header);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->column));
}
