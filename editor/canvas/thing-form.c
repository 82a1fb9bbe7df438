#include "editor/canvas/thing-form.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"

enum {
  ICON_SIZE = 20
};

typedef struct {
  GwThingForm *form;
  GwTrait trait;
  GtkWidget *box, *label, *control;
  GwTypedField *typed; /* of a number */
} Row;

struct _GwThingForm {
  GwPanel parent_instance;
  GwSlot slot;
  GtkWidget *heading;
  Row rows[GW_N_TRAITS];
  GtkToggleButton *colors[GW_N_COLORS];
};

G_DEFINE_FINAL_TYPE (GwThingForm, gw_thing_form, GW_TYPE_PANEL)

static const struct {
  const char *key, *label, *hint;
} texts[GW_N_TRAITS] = {
  [GW_TRAIT_HITS] = { "hits", N_ ("Hits") },
  [GW_TRAIT_CELL_HITS] = { "cell_hits", N_ ("Hits of This Cell") },
  [GW_TRAIT_WIDTH] = { "width", N_ ("Width"), N_ ("On the board, as far as walls and other obstacles allow") },
  [GW_TRAIT_HEIGHT] = { "height", N_ ("Height"), N_ ("On the board, as far as walls and other obstacles allow") },
  [GW_TRAIT_COUNT] = { "count", N_ ("Count") },
  [GW_TRAIT_GROUP] = { "group", N_ ("Group"), N_ ("Those with the same number belong together") },
  [GW_TRAIT_PLACE] = { "place", N_ ("Place in the Group") },
  [GW_TRAIT_DIRECTION] = { "direction", N_ ("Faces") },
  [GW_TRAIT_STAGE] = { "stage", N_ ("Stage") },
  [GW_TRAIT_COLORS] = { "colors", N_ ("Colors") },
};

static char *
pointer_of (const Row *row)
{
  GwSlot slot = row->form->slot;
  return slot.owner == GW_SLOT_SPAWN_RULE
             ? g_strdup_printf ("/spawn_rules/%d/%s/%s", slot.index, slot.key, texts[row->trait].key)
             : g_strdup_printf ("/cell/%s/%s", slot.key, texts[row->trait].key);
}

static void
write_trait (const Row *row, int value, gboolean continues)
{
  GwThingForm *self = row->form;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL || gw_panel_is_refreshing (GW_PANEL (self)))
    return;
  GwTraitValue now = gw_trait_read (editor, self->slot, row->trait);
  g_autofree char *pointer = pointer_of (row);
  g_autofree char *step = g_strdup_printf ("%s %d", pointer, gw_editor_get_cursor (editor));
  if (value >= now.least && value <= now.most && value != now.value)
    gw_trait_write (editor, self->slot, row->trait, value, continues ? step : NULL);
}

static void
take_number (gpointer row, GwEditor *editor, int number)
{
  write_trait (row, number, TRUE);
}

static void
on_chosen (Row *row)
{
  write_trait (row, (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control)), FALSE);
}

static void
on_color_toggled (Row *row)
{
  int colors = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    colors |= gtk_toggle_button_get_active (row->form->colors[color]) << color;
  write_trait (row, colors, FALSE);
}

static GtkWidget *
colors_new (Row *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 1, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class (box, "color-set");
  for (int color = 0; color < GW_N_COLORS; color++) {
    GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, NULL);
    row->form->colors[color] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", image, NULL);
    g_signal_connect_swapped (row->form->colors[color], "toggled", G_CALLBACK (on_color_toggled), row);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->form->colors[color]));
  }
  return box;
}

/* A stage's name is the studio's, and may be too long for the column. */
static void
on_set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label
      = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkExpression *string = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");
  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, string, "string"), label, "label", item);
  gtk_list_item_set_child (item, label);
}

static GtkWidget *
choice_new (Row *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up_choice), NULL);
  GtkWidget *choice = gtk_drop_down_new (NULL, NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (choice), factory);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_chosen), row);
  return choice;
}

static void
build_row (Row *row)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *refusal = gw_refusal_label_new ();
  row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  row->label = gw_label_new ("", NULL);
  if (row->trait == GW_TRAIT_COLORS) {
    row->control = colors_new (row);
  } else if (row->trait >= GW_TRAIT_DIRECTION) {
    row->control = choice_new (row);
  } else {
    row->control = gtk_spin_button_new_with_range (0, 1, 1);
    g_object_set (row->control, "width-chars", 3, "max-width-chars", 3, "numeric", FALSE, NULL);
    row->typed = gw_typed_number_new (GTK_SPIN_BUTTON (row->control), refusal, take_number, row);
  }
  gw_widget_set_tooltip (row->box, texts[row->trait].hint != NULL ? _ (texts[row->trait].hint) : NULL);
  gtk_widget_set_hexpand (row->label, TRUE);
  gtk_widget_set_valign (row->control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (line), row->label);
  gtk_box_append (GTK_BOX (row->box), line);
  gtk_box_append (GTK_BOX (row->trait == GW_TRAIT_COLORS ? row->box : line), row->control);
  gtk_box_append (GTK_BOX (row->box), refusal);
}

static void
build (GwThingForm *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  self->heading = gw_label_new ("", "group-title");
  gtk_widget_set_visible (self->heading, self->slot.owner == GW_SLOT_CELL);
  gtk_box_append (GTK_BOX (column), self->heading);
  for (GwTrait trait = 0; trait < GW_N_TRAITS; trait++) {
    self->rows[trait] = (Row){ self, trait };
    build_row (&self->rows[trait]);
    gtk_box_append (GTK_BOX (column), self->rows[trait].box);
  }
  adw_bin_set_child (ADW_BIN (self), column);
}

/* A list that stays the same keeps its model, since it may be open. */
static void
show_choice (const Row *row, const GwObstacle *kind, GwTraitValue value)
{
  const char *const *directions = gw_keys_find (gw_kind_keys, "direction")->titles;
  GtkStringList *old = GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (row->control)));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  gboolean same = old != NULL && (int) g_list_model_get_n_items (G_LIST_MODEL (old)) == value.most + 1;
  for (int i = 0; i <= value.most; i++) {
    gtk_string_list_take (names,
                          gw_phrase_title (row->trait == GW_TRAIT_STAGE ? kind->stages[i].name : _ (directions[i])));
    same = same && g_str_equal (gtk_string_list_get_string (names, i), gtk_string_list_get_string (old, i));
  }
  if (!same)
    gtk_drop_down_set_model (GTK_DROP_DOWN (row->control), G_LIST_MODEL (names));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (row->control), value.value);
}

static void
show_colors (GwThingForm *self, const GwCatalog *catalog, unsigned colors)
{
  for (int color = 0; color < GW_N_COLORS; color++) {
    GtkToggleButton *button = self->colors[color];
    g_autoptr (GdkPaintable) picture = gw_art_paintable (gw_sprites_for_target (NULL, catalog, color),
                                                         gw_panel_get_folder (GW_PANEL (self)), ICON_SIZE);
    g_autofree char *name = gw_phrase_target_title (catalog, color);
    gtk_image_set_from_paintable (GTK_IMAGE (gtk_button_get_child (GTK_BUTTON (button))), picture);
    gw_field_set_name (button, name);
    gtk_widget_set_visible (GTK_WIDGET (button), colors >> color & 1 || !gw_look_hides (catalog, color));
    gtk_toggle_button_set_active (button, colors >> color & 1);
  }
}

static void
show_row (const Row *row, GwEditor *editor, const GwObstacle *kind)
{
  GwSlot slot = row->form->slot;
  GwTraitValue value = gw_trait_read (editor, slot, row->trait);
  gtk_widget_set_visible (row->box, value.applies);
  if (!value.applies)
    return;
  const char *label = row->trait == GW_TRAIT_HITS ? gw_phrase_number_title (kind) : _ (texts[row->trait].label);
  gtk_label_set_text (GTK_LABEL (row->label), label);
  /* Translators: an obstacle and one of its parameters, such as "Curtain: Width". */
  g_autofree char *name
      = g_strdup_printf (C_ ("parameter", "%s: %s"), gtk_label_get_text (GTK_LABEL (row->form->heading)), label);
  gw_field_set_label (row->control, name);
  if (row->typed != NULL) {
    g_autofree char *pointer = pointer_of (row);
    if (slot.owner != GW_SLOT_HAND)
      gw_typed_field_place (row->typed, editor, GW_SCOPE_LEVEL, pointer,
                            slot.owner == GW_SLOT_CELL ? gw_editor_get_cursor (editor) : GW_NO_CELL, name);
    gw_typed_number_show (row->typed, value.value, value.least, value.most);
  } else if (row->trait == GW_TRAIT_COLORS) {
    show_colors (row->form, gw_editor_get_catalog (editor), (unsigned) value.value);
  } else {
    show_choice (row, kind, value);
  }
}

static void
gw_thing_form_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwThingForm *self = GW_THING_FORM (panel);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  if (!gw_slot_has_traits (editor, self->slot))
    return;
  if (self->heading == NULL)
    build (self);
  int kind = gw_thing_kind (gw_slot_thing (editor, self->slot));
  g_autofree char *name = gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + kind);
  g_autofree char *sided = self->slot.layer == GW_LAYER_EDGES ? gw_phrase_on_side (name, self->slot.index) : NULL;
  gtk_label_set_text (GTK_LABEL (self->heading), sided != NULL ? sided : name);
  gw_widget_set_tooltip (self->heading, catalog->kinds[kind].description);
  for (GwTrait trait = 0; trait < GW_N_TRAITS; trait++)
    show_row (&self->rows[trait], editor, &catalog->kinds[kind]);
}

static void
gw_thing_form_class_init (GwThingFormClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_thing_form_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR | GW_CHANGE_BRUSH;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "form");
}

static void
gw_thing_form_init (GwThingForm *self)
{
}

GtkWidget *
gw_thing_form_new (GwSlot slot)
{
  GwThingForm *self = g_object_new (GW_TYPE_THING_FORM, "visible", slot.owner == GW_SLOT_HAND, NULL);
  self->slot = slot;
  return GTK_WIDGET (self);
}
