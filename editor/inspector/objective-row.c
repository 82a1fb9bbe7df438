#include "editor/inspector/objective-row.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/forms/picker.h"
#include "editor/forms/reveal.h"
#include "editor/model/files/typed-text.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/painting/counts.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"
#include "finding/phrase.h"

/* What the entries of a list stand for. */
typedef struct {
  int count, values[GW_N_TARGETS];
} Choices;

struct _GwObjectiveRow {
  GwPanel parent_instance;
  GtkImage *icon;
  GtkDropDown *type, *target, *tier, *first, *second;
  GtkSpinButton *count;
  GwTypedField *typed_count;
  GtkWidget *amount, *specials, *from_board, *remove;
  int index;
  Choices types, targets, tiers, pair[2];
};

G_DEFINE_FINAL_TYPE (GwObjectiveRow, gw_objective_row, GW_TYPE_PANEL)

static void
name_field (gpointer field, const char *format, int index)
{
  g_autofree char *name = g_strdup_printf (format, index + 1);
  gw_field_set_name (field, name);
  gw_field_set_label (field, name);
}

static void
claim_field (gpointer field, int index, const char *key)
{
  g_autofree char *pointer = g_strdup_printf ("/objectives/%d/%s", index, key);
  gw_claim (field, pointer);
}

typedef char *(*NameFunc) (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective, int value);

static char *
name_type (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective, int type)
{
  return g_strdup (_ (gw_keys_find (gw_level_key.keys, "objectives")->keys->keys->titles[type]));
}

static char *
name_target (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective, int target)
{
  if (target != GW_NO_TARGET)
    return gw_phrase_target_in (level, catalog, target);
  return objective->type == GW_COMBINE ? g_strdup (_ ("Any Special")) : gw_phrase_target_title (catalog, GW_LOOK_ITEM);
}

static char *
name_tier (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective, int tier)
{
  g_autofree char *name = gw_phrase_tier (catalog, objective->target - GW_TARGET_OBSTACLE, tier);
  return gw_phrase_title (name);
}

/* A list that stays the same keeps its model, since it may be open. */
static void
show_choices (GwObjectiveRow *self, GtkDropDown *list, Choices *shown, const Choices *choices, NameFunc name,
              int chosen)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  const GwObjective *objective = &gw_editor_get_level (editor)->objectives[self->index];
  GtkStringList *old = GTK_STRING_LIST (gtk_drop_down_get_model (list));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  gboolean same = old != NULL && choices->count == shown->count;
  int position = -1;
  for (int i = 0; i < choices->count; i++) {
    gtk_string_list_take (
        names, name (gw_editor_get_level (editor), gw_editor_get_catalog (editor), objective, choices->values[i]));
    same = same && g_str_equal (gtk_string_list_get_string (names, i), gtk_string_list_get_string (old, i));
    position = choices->values[i] == chosen ? i : position;
  }
  *shown = *choices;
  if (!same)
    gtk_drop_down_set_model (list, G_LIST_MODEL (names));
  if (choices->count > 0)
    gw_field_show_choice (list, choices->count, position);
  gtk_widget_set_visible (GTK_WIDGET (list), choices->count > (position >= 0));
}

static gboolean
read_choice (GtkDropDown *list, const Choices *choices, int *value)
{
  guint position = gtk_drop_down_get_selected (list);
  if (position >= (guint) choices->count || choices->values[position] == *value)
    return FALSE;
  *value = choices->values[position];
  return TRUE;
}

static int
paired_target (const GwCatalog *catalog, const GwObjective *objective, int side)
{
  int kind = gw_special_find (catalog, objective->pair[side]);
  return kind != GW_NO_SPECIAL ? GW_TARGET_SPECIAL + kind : GW_NO_TARGET;
}

static void
show_pair (GwObjectiveRow *self, const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  gtk_widget_set_visible (self->specials, objective->type == GW_COMBINE);
  for (int side = 0; objective->type == GW_COMBINE && side < 2; side++) {
    Choices specials = { 1, { GW_NO_TARGET } };
    int chosen = paired_target (catalog, objective, side);
    for (int target = GW_TARGET_SPECIAL; target < GW_TARGET_OBSTACLE; target++)
      specials.values[specials.count++] = target;
    specials.count = gw_objective_narrow_targets (level, catalog, chosen, specials.values, specials.count);
    show_choices (self, side == 0 ? self->first : self->second, &self->pair[side], &specials, name_target, chosen);
  }
}

static void
show_lists (GwObjectiveRow *self, const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective,
            GwChange changes)
{
  Choices types = { 0 }, targets = { 0 }, tiers = { 0 };
  /* A type that the rules have no use for stays listed after it is left: a list cannot lose its model as it is used. */
  unsigned listed = 0;
  for (int i = 0; i < self->types.count && !(changes & GW_CHANGE_LEVEL); i++)
    listed |= 1U << self->types.values[i];
  for (int type = GW_COLLECT; type <= GW_COMBINE; type++)
    if (listed >> type & 1 || type == objective->type || gw_objective_is_offered (level, catalog, type))
      types.values[types.count++] = type;
  targets.count = gw_objective_list_targets (catalog, objective->type, targets.values);
  targets.count = gw_objective_narrow_targets (level, catalog, objective->target, targets.values, targets.count);
  gw_objective_order_targets (level, catalog, targets.values, targets.count);
  while (objective->type == GW_ORDER && objective->target >= GW_TARGET_OBSTACLE
         && gw_catalog_tier (catalog, objective->target - GW_TARGET_OBSTACLE, tiers.count + 1) != NULL) {
    tiers.values[tiers.count] = tiers.count + 1;
    tiers.count++;
  }
  show_choices (self, self->type, &self->types, &types, name_type, objective->type);
  show_choices (self, self->target, &self->targets, &targets, name_target, objective->target);
  show_choices (self, self->tier, &self->tiers, &tiers, name_tier, objective->tier);
}

static void
gw_objective_row_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwObjectiveRow *self = GW_OBJECTIVE_ROW (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL || self->index >= level->n_objectives)
    return;
  const GwObjective *objective = &level->objectives[self->index];
  const GwCatalog *catalog = gw_editor_get_catalog (editor);

  g_autoptr (GdkPaintable) icon = gw_art_paintable (gw_sprites_for_objective (level, catalog, objective),
                                                    gw_panel_get_folder (panel), gtk_image_get_pixel_size (self->icon));
  gtk_image_set_from_paintable (self->icon, icon);
  show_lists (self, level, catalog, objective, changes);
  show_pair (self, level, catalog, objective);
  gtk_widget_set_visible (self->amount, gw_objective_has_count (objective));
  gtk_spin_button_set_increments (self->count, objective->type == GW_SCORE ? 500 : 1, 10);
  g_autofree char *pointer = g_strdup_printf ("/objectives/%d/count", self->index);
  g_autofree char *label = g_strdup_printf (_ ("Count of Objective %d"), self->index + 1);
  gw_typed_field_place (self->typed_count, editor, GW_SCOPE_LEVEL, pointer, GW_NO_CELL, label);
  gw_typed_number_show (self->typed_count, objective->count, 1, GW_MAX_COUNT);

  int on_board = gw_counts_all (level, catalog, objective);
  /* Translators: a button that sets an objective's count to what the board has. */
  g_autofree char *all = g_strdup_printf (ngettext ("All %d", "All %d", on_board), on_board);
  gtk_widget_set_visible (self->from_board, on_board > 0);
  gtk_widget_set_sensitive (self->from_board, on_board != objective->count);
  gtk_button_set_label (GTK_BUTTON (self->from_board), all);
  gw_widget_set_style (self->from_board, "follows", on_board == objective->count);
  gw_widget_set_tooltip (self->from_board, on_board == objective->count ? _ ("This Count Follows Your Painting")
                                                                        : _ ("Ask for as Many as the Board Has"));
}

static const GwCatalog *
catalog_of (GwObjectiveRow *self)
{
  return gw_editor_get_catalog (gw_panel_get_editor (GW_PANEL (self)));
}

static void
on_type_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  int type = level != NULL ? level->objectives[self->index].type : GW_NO_OBJECTIVE;
  if (level == NULL || !read_choice (self->type, &self->types, &type))
    return;
  gw_objectives_set_type (level, catalog_of (self), self->index, type);
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
on_target_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL || !read_choice (self->target, &self->targets, &level->objectives[self->index].target))
    return;
  GwObjective *objective = &level->objectives[self->index];
  if (objective->type == GW_ORDER)
    objective->tier = MIN (objective->tier, catalog_of (self)->kinds[objective->target - GW_TARGET_OBSTACLE].most_hits);
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
on_tier_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level != NULL && read_choice (self->tier, &self->tiers, &level->objectives[self->index].tier))
    gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
on_pair_changed (GwObjectiveRow *self, GParamSpec *property, GtkDropDown *list)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  GwObjective *objective = &level->objectives[self->index];
  int side = list == self->second, target = paired_target (catalog_of (self), objective, side);
  if (!read_choice (list, &self->pair[side], &target))
    return;
  g_strlcpy (objective->pair[side], target != GW_NO_TARGET ? gw_target_word (catalog_of (self), target) : "",
             sizeof objective->pair[side]);
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
take_count (gpointer data, GwEditor *editor, int count)
{
  GwObjectiveRow *self = data;
  g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
  g_autofree char *step = g_strdup_printf ("count %d", self->index);
  level->objectives[self->index].count = count;
  gw_level_file_apply (gw_editor_get_file (editor), level, step);
}

static void
on_count_from_board (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  level->objectives[self->index].count = gw_counts_all (
      level, gw_editor_get_catalog (gw_panel_get_editor (GW_PANEL (self))), &level->objectives[self->index]);
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

/* GTK binds a row again when the pointer comes to it, and must not lose the widgets that the pointer is over. */
static void
on_set_up_target (GwObjectiveRow *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (box), gw_icon_new ((GwSprites){ 0 }, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  gtk_list_item_set_child (item, box);
}

static void
on_bind_target (GwObjectiveRow *self, GtkListItem *item, GObject *factory)
{
  const Choices *choices = g_object_get_data (factory, "choices");
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  const GwCatalog *catalog = editor != NULL ? gw_editor_get_catalog (editor) : NULL;
  guint position = gtk_list_item_get_position (item);
  int target = position < (guint) choices->count ? choices->values[position] : GW_NO_TARGET;
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  gboolean has_icon = catalog != NULL && target >= 0 && target < GW_TARGET_OBSTACLE + catalog->n_kinds;
  gw_icon_set (icon,
               has_icon ? gw_sprites_for_target (gw_editor_get_level (editor), catalog, target) : (GwSprites){ 0 },
               gw_panel_get_folder (GW_PANEL (self)));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
on_remove (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autofree char *pointer = g_strdup_printf ("/objectives/%d", self->index);
  GPtrArray *texts = gw_typed_text_lift (
      workspace, &(GwTypedText){ gw_values_shelf (editor), gw_editor_get_file (editor), pointer });
  gw_objectives_remove (level, self->index);
  gw_panel_apply (GW_PANEL (self), level, NULL);
  gw_typed_text_put_back (workspace, texts);
}

static void
gw_objective_row_class_init (GwObjectiveRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_objective_row_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/objective-row"));
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, icon);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, type);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, target);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, tier);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, first);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, second);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, specials);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, count);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, remove);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, amount);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, from_board);
  gtk_widget_class_bind_template_callback (widget_class, on_count_from_board);
  gtk_widget_class_bind_template_callback (widget_class, on_type_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tier_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_pair_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
list_with_pictures (GwObjectiveRow *self, GtkDropDown *list, Choices *choices)
{
  g_autoptr (GtkListItemFactory) targets = gtk_signal_list_item_factory_new ();
  g_object_set_data (G_OBJECT (targets), "choices", choices);
  g_signal_connect_swapped (targets, "setup", G_CALLBACK (on_set_up_target), self);
  g_signal_connect_swapped (targets, "bind", G_CALLBACK (on_bind_target), self);
  gtk_drop_down_set_list_factory (list, targets);
}

static void
gw_objective_row_init (GwObjectiveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  GtkWidget *refusal = gw_refusal_label_new ();
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->amount)), refusal);
  self->typed_count = gw_typed_number_new (self->count, refusal, take_count, self);
  list_with_pictures (self, self->target, &self->targets);
  list_with_pictures (self, self->first, &self->pair[0]);
  list_with_pictures (self, self->second, &self->pair[1]);
}

GtkWidget *
gw_objective_row_new (int index)
{
  GwObjectiveRow *self = g_object_new (GW_TYPE_OBJECTIVE_ROW, NULL);
  self->index = index;
  name_field (self->type, _ ("Type of Objective %d"), index);
  name_field (self->target, _ ("Target of Objective %d"), index);
  name_field (self->tier, _ ("Tier of Objective %d"), index);
  name_field (self->first, _ ("First Special of Objective %d"), index);
  name_field (self->second, _ ("Second Special of Objective %d"), index);
  name_field (self->count, _ ("Count of Objective %d"), index);
  name_field (self->remove, _ ("Remove Objective %d"), index);
  g_autofree char *all = g_strdup_printf (_ ("Count Objective %d From the Board"), index + 1);
  gw_field_set_label (self->from_board, all);
  claim_field (self->type, index, "type");
  claim_field (self->target, index, "target");
  claim_field (self->tier, index, "tier");
  claim_field (self->first, index, "first");
  claim_field (self->second, index, "second");
  claim_field (self->count, index, "count");
  return GTK_WIDGET (self);
}
