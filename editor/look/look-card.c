#include "editor/look/look-card.h"

#include <glib/gi18n.h>

#include "editor/look/picture-input.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"
#include "picture/studio-art.h"

enum {
  WHOLE_SIZE = 72,
  PART_SIZE = 40
};

typedef struct {
  GwLookCard *card;
  GwLookSlot slot;
  GtkWidget *box, *well, *image, *name, *label, *caption, *clear, *problem;
  GwTypedField *typed;
} Row;

struct _GwLookCard {
  GwPanel parent_instance;
  int subject;
  Row rows[GW_MOST_LOOK_PARTS]; /* the first is for the whole; those without a box are yet to be made */
  GtkWidget *column, *in_game, *in_game_line, *hint;
};

G_DEFINE_FINAL_TYPE (GwLookCard, gw_look_card, GW_TYPE_PANEL)

static gboolean
take_name (gpointer data, GwEditor *editor, const char *text, GError **error)
{
  g_autofree char *title = g_strstrip (g_strdup (text));
  return gw_look_set (editor, ((Row *) data)->slot, "title", *title != '\0' ? gw_json_new_string (title) : NULL, error);
}

static void
on_well_clicked (Row *row)
{
  gw_pictures_choose (row->well, row->slot);
}

static void
on_clear (Row *row)
{
  gtk_widget_grab_focus (row->well);
  gw_look_set (gw_panel_get_editor (GW_PANEL (row->card)), row->slot, "art", NULL, NULL);
}

static void
on_switched (GwLookCard *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gboolean in_game = gtk_switch_get_active (GTK_SWITCH (self->in_game));
  if (editor != NULL && !gw_panel_is_refreshing (GW_PANEL (self)))
    gw_look_set (editor, self->rows[0].slot, "hidden", in_game ? NULL : gw_json_new_boolean (TRUE), NULL);
}

static void
build_row (GwLookCard *self, Row *row, int size)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *refusal = gw_refusal_label_new ();
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation",
                                   size == WHOLE_SIZE ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                                   "spacing", 4, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  *row = (Row){ .card = self,
                .box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2),
                .image = gw_look_image_new (size),
                .name = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", 10, "hexpand", TRUE, NULL),
                .label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                       8, "max-width-chars", 20, NULL),
                .caption = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                         "max-width-chars", 1, NULL),
                .clear = gw_icon_button_new ("edit-clear-symbolic", ""),
                .problem = gw_refusal_label_new () };
  row->well = g_object_new (GTK_TYPE_BUTTON, "child", row->image, "valign", GTK_ALIGN_CENTER, NULL);
  row->typed = gw_typed_field_new (row->name, refusal, take_name, row);
  gw_typed_field_set_patient (row->typed);
  gtk_widget_add_css_class (row->well, "well");
  gtk_widget_add_css_class (row->caption, "caption");
  gtk_widget_add_css_class (row->caption, "dim-label");
  gtk_widget_set_valign (row->clear, GTK_ALIGN_CENTER);
  gtk_widget_set_visible (row->caption, size == WHOLE_SIZE);
  g_signal_connect_swapped (row->well, "clicked", G_CALLBACK (on_well_clicked), row);
  g_signal_connect_swapped (row->clear, "clicked", G_CALLBACK (on_clear), row);
  GtkWidget *const parts[][2] = { { texts, row->label },     { texts, row->name },  { texts, row->caption },
                                  { line, row->well },       { line, texts },       { line, row->clear },
                                  { row->box, line },        { row->box, refusal }, { row->box, row->problem },
                                  { self->column, row->box } };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (parts[i][0]), parts[i][1]);
}

static void
show_problem (Row *row, const char *art, const char *folder)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GError) error = NULL;
  if (*art != '\0' && !gw_studio_art_check (art, folder, GW_MARK_START, findings))
    gw_values_refuse (&error, findings->pdata[0]);
  gw_refusal_label_set (row->problem, error != NULL ? error->message : NULL);
}

static void
show_row (Row *row, GwEditor *editor, GwLookSlot slot)
{
  const GwShelf *shelf = gw_values_shelf (editor);
  const GwLook *look = gw_look (&shelf->settings->catalog, slot.subject, slot.part);
  g_autofree char *stock = gw_look_stock_title (shelf->settings, slot),
                  *full = gw_look_full_title (shelf->settings, slot);
  const char *called = slot.part > 0 ? full : stock;
  g_autofree char *choosing = g_strdup_printf (_ ("Choose a Picture: %s"), called),
                  *removing = g_strdup_printf (_ ("Remove the Picture: %s"), called);
  g_autofree char *naming = g_strdup_printf (_ ("Your Name for %s"), called);
  g_autofree char *pointer = gw_look_pointer (shelf->settings->root, &shelf->settings->catalog, slot, "title");
  gboolean takes_art = gw_subject_takes_art (slot.subject);
  row->slot = slot;
  gw_look_image_show (row->image, shelf, slot);
  gw_pictures_accept_drops (row->box, takes_art ? slot : (GwLookSlot){ GW_NO_TARGET, 0 });
  gw_field_set_name (row->well, choosing);
  gw_field_set_name (row->clear, removing);
  gw_field_set_label (row->name, naming);
  gtk_widget_set_sensitive (row->well, takes_art);
  gtk_widget_set_sensitive (row->clear, *look->art != '\0');
  gtk_widget_set_opacity (row->clear, *look->art != '\0');
  gtk_label_set_text (GTK_LABEL (row->label), stock);
  gtk_label_set_text (GTK_LABEL (row->caption), *look->art != '\0' ? look->art
                                                : takes_art        ? _ ("Click the picture, or drop one")
                                                                   : "");
  gtk_widget_set_visible (row->label, slot.part > 0);
  gtk_widget_set_visible (row->name, slot.part == 0 || gw_subject_is_kind (slot.subject));
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->name), slot.part == 0 ? stock : _ ("Name"));
  gw_typed_field_place (row->typed, editor, GW_SCOPE_LIBRARY, pointer, GW_NO_CELL, naming);
  gw_typed_field_show (row->typed, look->title);
  show_problem (row, look->art, shelf->folder);
}

static const char *
hint_for (const GwSettings *settings, int subject, int n_parts)
{
  if (gw_look_hides (&settings->catalog, subject))
    return _ ("The editor no longer offers it. A level that uses it still shows it, and has a warning.");
  if (gw_subject_is_special (subject) && gw_look_special_row (settings, subject)->colored)
    return _ ("Its picture is drawn over the piece. A picture for one color stands in the place of both.");
  if (subject == GW_LOOK_RANDOM)
    return _ ("It stands for a piece that is yet to be dealt.");
  if (subject == GW_LOOK_BACKGROUND)
    return _ ("It fills the space behind the board, and is cropped to fit.");
  if (!gw_subject_is_kind (subject) || settings->catalog.kinds[subject - GW_TARGET_OBSTACLE].sort != GW_SORT_OBSTACLE)
    return NULL;
  return n_parts > 1 ? _ ("Drop a numbered file for each stage at once, or one picture for all of them.") : NULL;
}

static void
gw_look_card_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLookCard *self = GW_LOOK_CARD (panel);
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  int parts[GW_MOST_LOOK_PARTS], count = gw_look_list_parts (settings, self->subject, parts);
  gtk_widget_set_visible (self->column, count > 0);
  gtk_widget_set_sensitive (self->column, gw_values_can_edit (editor, GW_SCOPE_LIBRARY));
  if (count == 0)
    return;
  gboolean hidden = gw_look_hides (&settings->catalog, self->subject);
  for (int i = 0; i < GW_MOST_LOOK_PARTS; i++) {
    Row *row = &self->rows[i];
    if (i < count && row->box == NULL)
      build_row (self, row, PART_SIZE);
    if (row->box != NULL)
      gtk_widget_set_visible (row->box, i == 0 || (i < count && !hidden));
    if (i < count)
      show_row (row, editor, (GwLookSlot){ self->subject, parts[i] });
  }
  const char *hint = hint_for (settings, self->subject, count);
  gtk_label_set_text (GTK_LABEL (self->hint), hint != NULL ? hint : "");
  gtk_widget_set_visible (self->hint, hint != NULL);
  gtk_widget_set_visible (self->in_game_line, gw_subject_can_hide (self->subject));
  g_signal_handlers_block_by_func (self->in_game, on_switched, self);
  gtk_switch_set_active (GTK_SWITCH (self->in_game), !hidden);
  g_signal_handlers_unblock_by_func (self->in_game, on_switched, self);
}

void
gw_look_card_show (GwLookCard *self, int subject)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (subject == self->subject)
    return;
  self->subject = subject;
  if (editor != NULL)
    gw_look_card_refresh (GW_PANEL (self), editor, GW_CHANGE_LIBRARY);
}

void
gw_look_card_focus_name (GwLookCard *self)
{
  gtk_widget_grab_focus (self->rows[0].name);
}

static void
gw_look_card_class_init (GwLookCardClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_look_card_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "look-card");
}

static void
gw_look_card_init (GwLookCard *self)
{
  GtkWidget *label = gw_label_new (_ ("The Game Has It"), NULL);
  self->subject = GW_NO_TARGET;
  self->column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->in_game_line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-top", 4, NULL);
  self->in_game = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->hint = gw_label_new ("", "dim-label");
  gtk_widget_add_css_class (self->hint, "caption");
  gtk_widget_set_hexpand (label, TRUE);
  gw_field_set_label (self->in_game, _ ("The Game Has It"));
  g_signal_connect_swapped (self->in_game, "notify::active", G_CALLBACK (on_switched), self);
  gtk_box_append (GTK_BOX (self->in_game_line), label);
  gtk_box_append (GTK_BOX (self->in_game_line), self->in_game);
  build_row (self, &self->rows[0], WHOLE_SIZE);
  gtk_box_append (GTK_BOX (self->column), self->in_game_line);
  gtk_box_append (GTK_BOX (self->column), self->hint);
  adw_bin_set_child (ADW_BIN (self), self->column);
}
