#include "editor/dialogs/draft-window.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/art.h"
#include "editor/board/thumbnail.h"
#include "editor/model/forms/values.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/state/drafter.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "finding/phrase.h"

enum {
  SHEET = 8,
  PICTURE = 140,
  ICON = 20,
  CAPTION_CHARS = 14
};

#define GW_TYPE_DRAFT_WINDOW (gw_draft_window_get_type ())
G_DECLARE_FINAL_TYPE (GwDraftWindow, gw_draft_window, GW, DRAFT_WINDOW, AdwWindow)

struct _GwDraftWindow {
  AdwWindow parent_instance;
  GtkFlowBox *mechanics, *sheet;
  GtkSpinButton *budget, *target, *columns, *rows;
  GtkDropDown *rules;
  GtkWidget *board_keys, *add, *more, *spinner;
  GtkLabel *status, *unit;

  GwWindow *owner;
  GwSettings *settings; /* that the drafts are for */
  GwLevel *painted;     /* the level to fill, or NULL */
  guint revision;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (GwDraftWindow, gw_draft_window, ADW_TYPE_WINDOW)

static GwEditor *
editor_of (GwDraftWindow *self)
{
  return gw_window_get_editor (self->owner);
}

/* What the toggles of a box carry; with `only_on`, of those that are. */
static GPtrArray *
list_carried (GtkFlowBox *box, gboolean only_on)
{
  GPtrArray *carried = g_ptr_array_new ();
  GtkFlowBoxChild *child;
  for (int i = 0; (child = gtk_flow_box_get_child_at_index (box, i)) != NULL; i++)
    if (!only_on || gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (child))))
      g_ptr_array_add (carried, g_object_get_data (G_OBJECT (gtk_flow_box_child_get_child (child)), "carried"));
  return carried;
}

static void
remove_toggles (GtkFlowBox *box, gboolean only_off)
{
  GtkFlowBoxChild *child;
  for (int i = 0; (child = gtk_flow_box_get_child_at_index (box, i)) != NULL;)
    if (only_off && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (child))))
      i++;
    else
      gtk_flow_box_remove (box, GTK_WIDGET (child));
}

static GtkToggleButton *
append_toggle (GtkFlowBox *box, GtkWidget *content, const char *name, gpointer carried, GDestroyNotify free_carried)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);
  gw_field_set_label (toggle, name);
  g_object_set_data_full (G_OBJECT (toggle), "carried", carried, free_carried);
  gtk_flow_box_append (box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", toggle, "focusable", FALSE, NULL));
  return GTK_TOGGLE_BUTTON (toggle);
}

static void
on_picked (GwDraftWindow *self)
{
  g_autoptr (GPtrArray) picked = list_carried (self->sheet, TRUE);
  g_autofree char *label = g_strdup_printf (ngettext ("_Add %u Level", "_Add %u Levels", picked->len), picked->len);
  gtk_button_set_label (GTK_BUTTON (self->add), self->painted ? _ ("_Apply") : picked->len > 0 ? label : _ ("_Add"));
  gtk_widget_set_sensitive (self->add, picked->len > 0);
}

static void
on_found (const GwDraft *draft, gpointer data)
{
  GwDraftWindow *self = data;
  const GwCatalog *catalog = &self->settings->catalog;
  g_autoptr (GdkTexture) picture
      = gw_thumbnail_draw (draft->level, catalog, gw_values_shelf (editor_of (self))->folder, 2 * PICTURE);
  g_autofree char *rate = gw_phrase_percent (draft->pass_rate), *budget = gw_phrase_budget (draft->level->budget);
  g_autofree char *figures = g_strjoin (" · ", rate, budget, NULL),
                  *goals = gw_draft_phrase_objectives (draft, catalog);
  g_autofree char *name = g_strjoin (" · ", figures, goals, NULL);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2), *caption = gw_label_new (goals, "caption");
  g_object_set (caption, "max-width-chars", CAPTION_CHARS, NULL);
  gtk_box_append (GTK_BOX (card), g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", PICTURE, NULL));
  gtk_box_append (GTK_BOX (card), gw_label_new (figures, "caption-heading"));
  gtk_box_append (GTK_BOX (card), caption);

  GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index (self->sheet, 0);
  GtkToggleButton *toggle
      = append_toggle (self->sheet, card, name, gw_level_copy (draft->level), (GDestroyNotify) gw_level_free);
  if (self->painted && first)
    gtk_toggle_button_set_group (toggle, GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (first)));
  g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_picked), self);
}

static void
show_status (GwDraftWindow *self, const char *text, gboolean busy)
{
  gtk_label_set_text (self->status, text);
  g_object_set (self->spinner, "spinning", busy, "visible", busy, NULL);
  gtk_button_set_label (GTK_BUTTON (self->more), busy ? _ ("_Stop") : _ ("_More Drafts"));
}

static void
stop (GwDraftWindow *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwDrafts) drafts = gw_drafter_finish (result);
  /* Once canceled, the window may be gone. */
  if (drafts == NULL)
    return;
  g_autofree char *shortfall = drafts->trouble ? gw_drafts_phrase_shortfall (drafts) : NULL;
  stop (data);
  show_status (data, shortfall ? shortfall : _ ("Click what you like. The pass rates are the bot’s."), FALSE);
}

static void
begin_brief (GwDraftWindow *self, GwDraftBrief *brief)
{
  gw_draft_brief_init (brief, self->settings, gtk_drop_down_get_selected (self->rules));
  if (self->painted)
    gw_draft_brief_follow (brief, self->painted, &self->settings->catalog, TRUE);
  brief->fills = self->painted != NULL;
}

static void
draft_more (GwDraftWindow *self)
{
  g_auto (GwDraftBrief) brief = { 0 };
  g_autoptr (GPtrArray) words = list_carried (self->mechanics, TRUE), shown = list_carried (self->sheet, FALSE);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  begin_brief (self, &brief);
  brief.with = (GwMechanics){ 0 };
  brief.spawns = FALSE;
  for (guint i = 0; i < words->len; i++)
    gw_draft_brief_add (&brief, self->settings, words->pdata[i]);
  for (guint i = 0; i < shown->len; i++)
    g_ptr_array_add (texts, gw_level_write (shown->pdata[i], &self->settings->catalog));
  if (!brief.fills) {
    brief.base->width = gtk_spin_button_get_value_as_int (self->columns);
    brief.base->height = gtk_spin_button_get_value_as_int (self->rows);
  }
  brief.base->budget.amount = gtk_spin_button_get_value_as_int (self->budget);
  double target = gtk_spin_button_get_value_as_int (self->target) / 100.0;
  /* The middle of the rating's band needs no exact aim. */
  if (fabs (target - gw_draft_brief_target (&brief, self->settings)) > 0.006)
    gw_draft_brief_aim_at (&brief, self->settings, target);
  brief.seed = g_random_int ();

  stop (self);
  self->cancellable = g_cancellable_new ();
  show_status (self, _ ("The bot is playing…"), TRUE);
  gw_drafter_run (editor_of (self), gw_values_shelf (editor_of (self)), &brief, texts, SHEET, self->cancellable,
                  on_found, on_done, self);
}

static void
on_more (GwDraftWindow *self)
{
  if (self->cancellable == NULL) {
    draft_more (self);
    return;
  }
  stop (self);
  show_status (self, "", FALSE);
}

/* What has been picked stays. */
static void
on_brief_changed (GwDraftWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  remove_toggles (self->sheet, TRUE);
  draft_more (self);
}

static void
on_rules_changed (GwDraftWindow *self)
{
  g_auto (GwDraftBrief) brief = { 0 };
  begin_brief (self, &brief);
  const GwCatalog *catalog = &self->settings->catalog;
  g_autoptr (GPtrArray) words = gw_draft_brief_words (&brief, self->settings);
  remove_toggles (self->mechanics, FALSE);
  for (guint i = 0; i < words->len; i++) {
    int target = gw_target_find (catalog, words->pdata[i]);
    g_autofree char *title = target != GW_NO_TARGET ? gw_phrase_target_title (catalog, target)
                                                    : g_strdup (gw_draft_key_title (words->pdata[i]));
    g_autoptr (GdkPaintable) icon = target == GW_NO_TARGET
                                        ? NULL
                                        : gw_art_paintable (gw_sprites_for_target (NULL, catalog, target),
                                                            gw_values_shelf (editor_of (self))->folder, ICON);
    GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4), *label = gtk_label_new (title);
    g_object_set (label, "wrap", g_utf8_strlen (title, -1) > CAPTION_CHARS, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "max-width-chars", CAPTION_CHARS, "xalign", 0.0, NULL);
    if (icon)
      gtk_box_append (GTK_BOX (chip), g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "pixel-size", ICON, NULL));
    gtk_box_append (GTK_BOX (chip), label);
    GtkToggleButton *toggle = append_toggle (self->mechanics, chip, title, words->pdata[i], NULL);
    gtk_toggle_button_set_active (toggle, gw_draft_brief_has (&brief, self->settings, words->pdata[i]));
    g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_brief_changed), self);
  }
  gtk_spin_button_set_value (self->columns, brief.base->width);
  gtk_spin_button_set_value (self->rows, brief.base->height);
  on_brief_changed (self);
}

static void
on_add (GwDraftWindow *self)
{
  GwEditor *editor = editor_of (self);
  GwLevelFile *file = gw_editor_get_file (editor);
  g_autoptr (GPtrArray) picked = list_carried (self->sheet, TRUE);
  /* Either file may change on disk meanwhile. */
  if (gw_settings_differ_for_levels (self->settings, gw_values_shelf (editor)->settings)
      || (self->painted && (file == NULL || gw_level_file_get_revision (file) != self->revision))) {
    show_status (self, _ ("The level has changed meanwhile."), FALSE);
    return;
  }
  if (self->painted)
    gw_level_file_apply (file, picked->pdata[0], NULL);
  else
    gw_window_edit_level (self->owner, gw_drafter_add (editor, picked));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_draft_window_dispose (GObject *object)
{
  GwDraftWindow *self = GW_DRAFT_WINDOW (object);
  stop (self);
  G_OBJECT_CLASS (gw_draft_window_parent_class)->dispose (object);
  g_clear_pointer (&self->settings, gw_settings_unref);
  g_clear_pointer (&self->painted, gw_level_free);
}

static void
gw_draft_window_class_init (GwDraftWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_draft_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/draft-window"));
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, mechanics);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, sheet);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, budget);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, unit);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, target);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, rules);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, board_keys);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, add);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, more);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, GwDraftWindow, status);
  gtk_widget_class_bind_template_callback (widget_class, on_brief_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_draft_window_init (GwDraftWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_lists_keep_labels (self);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  for (const char *const *title = gw_rules_titles; *title != NULL; title++)
    gtk_string_list_append (titles, _ (*title));
  gtk_drop_down_set_model (self->rules, G_LIST_MODEL (titles));
  /* A search would go on for as long as something holds the window. */
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
}

void
gw_draft_window_present (GwWindow *owner, gboolean fills)
{
  GwEditor *editor = gw_window_get_editor (owner);
  gw_editor_end_stroke (editor);
  const GwLevel *shown = gw_editor_get_level (editor);
  GwDraftWindow *self = g_object_new (GW_TYPE_DRAFT_WINDOW, "transient-for", owner, "title",
                                      fills ? _ ("Fill the Rest of the Board") : _ ("Draft Levels"), NULL);
  self->owner = owner;
  self->settings = gw_settings_ref (gw_values_shelf (editor)->settings);
  self->painted = fills ? gw_level_copy (shown) : NULL;
  self->revision = fills ? gw_level_file_get_revision (gw_editor_get_file (editor)) : 0;
  gtk_drop_down_set_selected (self->rules, shown ? shown->rules : self->settings->new_rules);
  gtk_widget_set_visible (self->board_keys, !fills);

  g_auto (GwDraftBrief) brief = { 0 };
  begin_brief (self, &brief);
  gtk_label_set_text (self->unit, brief.base->budget.unit == GW_BUDGET_SECONDS ? _ ("Seconds") : _ ("Moves"));
  gtk_spin_button_set_range (self->budget, 1, gw_largest_budget (brief.base->budget.unit));
  gtk_spin_button_set_value (self->budget, brief.base->budget.amount);
  gtk_spin_button_set_value (self->target, round (100 * gw_draft_brief_target (&brief, self->settings)));
  on_rules_changed (self);
  on_picked (self);
  g_signal_connect_swapped (self->rules, "notify::selected", G_CALLBACK (on_rules_changed), self);
  gtk_window_present (GTK_WINDOW (self));
  draft_more (self);
}
