/* The controls of fields that are chosen: switches, lists, toggles and drop weights. */
#include <glib/gi18n.h>

#include "editor/forms/drops-editor.h"
#include "editor/forms/form-row.h"
#include "editor/forms/picker.h"
#include "editor/forms/set-list.h"
#include "editor/model/forms/special-sets.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "format/level/level-read.h"
#include "model/level-specials.h"
#include "model/words.h"
#include "json/preserve.h"

static const GwJson *
value_in_force (const GwFormRow *row)
{
  return row->value != NULL ? row->value : row->usual;
}

/* A control that is set back after a refusal reports that late, so each first compares with what is in force. */
static void
choose (GwFormRow *row, GwJson *value, gboolean continues)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  g_autoptr (GError) error = NULL;
  if (editor == NULL || row->showing || gw_panel_is_refreshing (row->panel)) {
    gw_json_free (value);
    return;
  }
  if (!gw_form_row_write (row, editor, value, continues, &error))
    gw_form_row_show_value (row);
  gw_refusal_label_set (row->refusal, error != NULL ? error->message : NULL);
}

static gboolean
is_on (const GwFormRow *row)
{
  const GwJson *value = value_in_force (row);
  return row->field->kind == GW_FIELD_PART ? row->value != NULL : value != NULL && g_strcmp0 (value->text, "true") == 0;
}

static void
on_switched (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  gboolean on = gtk_switch_get_active (GTK_SWITCH (row->control));
  if (row->showing || editor == NULL || on == is_on (row))
    return;
  /* Read afresh, since what a part starts as may follow from the figures. */
  g_auto (GwFieldValues) state = gw_field_source_read (row->source, editor);
  const GwJson *usual = gw_field_default (row->field, &state);
  if (row->field->kind == GW_FIELD_FLAG)
    choose (row, gw_json_new_boolean (on), FALSE);
  else
    choose (row, on && usual != NULL ? gw_json_copy (usual) : NULL, FALSE);
}

static int
count_words (const GwField *field)
{
  return (int) g_strv_length ((char **) field->words);
}

/* The place of the first word in the list. */
static int
first_word (const GwField *field)
{
  return (field->flags & (GW_FIELD_NO_DEFAULT | GW_FIELD_REQUIRED)) == GW_FIELD_NO_DEFAULT;
}

static void
on_selected (GwFormRow *row)
{
  int word = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control)) - first_word (row->field);
  gboolean is_in_force
      = word >= 0 ? word == gw_field_find_word (row->field, value_in_force (row)) : row->value == NULL && !row->mixed;
  if (word < count_words (row->field) && !is_in_force)
    choose (row, word >= 0 ? gw_json_new_string (row->field->words[word]) : NULL, FALSE);
}

static void
on_title_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label
      = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL);
  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT,
                                                    gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
                                                    "string"),
                       label, "label", item);
  gtk_list_item_set_child (item, label);
}

void
gw_choice_shorten (GtkDropDown *choice)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "setup", G_CALLBACK (on_title_setup), NULL);
  gtk_drop_down_set_list_factory (choice, gtk_drop_down_get_factory (choice));
  gtk_drop_down_set_factory (choice, factory);
}

static GtkWidget *
choice_new (GwFormRow *row)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  if (first_word (row->field) > 0)
    gtk_string_list_append (titles, C_ ("choice", "None"));
  for (int word = 0; word < count_words (row->field); word++)
    gtk_string_list_append (titles, gw_field_word_title (row->field, word));
  GtkWidget *choice = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  if (row->field->property != NULL)
    gw_choice_shorten (GTK_DROP_DOWN (choice));
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_selected), row);
  return choice;
}

static void
show_choice (GwFormRow *row)
{
  int first = first_word (row->field), word = gw_field_find_word (row->field, value_in_force (row));
  gboolean known = word >= 0 || (first > 0 && row->value == NULL && !row->mixed);
  gw_field_show_choice_or (GTK_DROP_DOWN (row->control), first + count_words (row->field), known ? first + word : -1,
                           row->mixed ? _ ("Mixed") : NULL);
}

static void
on_set_selected (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  if (editor == NULL || row->showing)
    return;
  g_autoptr (GPtrArray) sets = gw_special_sets_list (gw_values_shelf (editor)->settings);
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control));
  const char *name = position < sets->len ? ((const GwSpecialSet *) sets->pdata[position])->name : NULL;
  if (name != NULL && (value_in_force (row) == NULL || g_strcmp0 (value_in_force (row)->text, name) != 0))
    choose (row, gw_json_new_string (name), FALSE);
}

static void
on_edit_sets (GwFormRow *row)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (row->control));
  const GwJson *value = value_in_force (row);
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-specials", "s",
                              value != NULL && value->text != NULL ? value->text : "");
}

static GtkWidget *
set_choice_new (GwFormRow *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *edit = gw_icon_button_new ("document-edit-symbolic", _ ("Edit Specials"));
  row->control = gw_set_list_new ();
  gtk_widget_set_hexpand (row->control, TRUE);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (on_set_selected), row);
  g_signal_connect_swapped (edit, "clicked", G_CALLBACK (on_edit_sets), row);
  gtk_box_append (GTK_BOX (box), row->control);
  gtk_box_append (GTK_BOX (box), edit);
  return box;
}

static void
show_set_choice (GwFormRow *row)
{
  const GwSettings *settings = gw_values_shelf (gw_panel_get_editor (row->panel))->settings;
  const GwJson *value = value_in_force (row);
  gw_set_list_show (GTK_DROP_DOWN (row->control), settings,
                    gw_settings_find_special_set (settings, value != NULL && value->text != NULL ? value->text : ""));
}

static GtkCheckButton *
check_at (GwFormRow *row, int word)
{
  GtkWidget *check = gtk_widget_get_first_child (row->control);
  for (; word > 0; word--)
    check = gtk_widget_get_next_sibling (check);
  return GTK_CHECK_BUTTON (check);
}

static void
on_checked (GwFormRow *row)
{
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  for (int word = 0; word < count_words (row->field); word++)
    if (gtk_check_button_get_active (check_at (row, word)))
      gw_put_text (list, NULL, row->field->words[word]);
  choose (row, list, FALSE);
}

static gboolean
is_of_colors (const GwFormRow *row)
{
  return row->field->words == gw_color_words;
}

static GtkWidget *
set_new (GwFormRow *row)
{
  GtkWidget *grid
      = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", is_of_colors (row) ? 2 : 0, NULL);
  gw_widget_set_style (grid, "color-checks", is_of_colors (row));
  for (int word = 0; word < count_words (row->field); word++) {
    GtkWidget *check = is_of_colors (row)
                           ? g_object_new (GTK_TYPE_CHECK_BUTTON, "child", gw_icon_new ((GwSprites){ 0 }, NULL),
                                           "halign", GTK_ALIGN_CENTER, NULL)
                           : gtk_check_button_new_with_label (gw_field_word_title (row->field, word));
    if (row->field->words == gw_special_kind_words)
      gw_label_shorten (gw_find_widget (check, GTK_TYPE_LABEL));
    g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_checked), row);
    gtk_grid_attach (GTK_GRID (grid), check, word % 2, word / 2, 1, 1);
  }
  return grid;
}

static void
name_color (GtkCheckButton *check, const GwShelf *shelf, int color)
{
  g_autofree char *title = gw_phrase_target_title (&shelf->settings->catalog, color);
  gw_icon_set (gtk_check_button_get_child (check), gw_sprites_for_target (NULL, &shelf->settings->catalog, color),
               shelf->folder);
  gw_field_set_name (check, title);
}

static void
name_special (GwFormRow *row, int word, const GwSettings *settings, const GwLevel *level)
{
  const char *name = row->field->words[word];
  const GwSpecialSet *set = level != NULL ? gw_level_special_set (level)
                                          : gw_settings_find_special_set (settings, settings->options.special_set);
  g_autofree char *own = gw_phrase_one_line (gw_special_own_title (&settings->catalog,
                                                                   set != NULL ? gw_special_set_find (set, name) : NULL,
                                                                   gw_special_find (&settings->catalog, name)));
  /* Translators: %s is what a library calls one of its specials, such as "Rocket". */
  g_autofree char *title = g_strdup_printf (row->field->words == gw_cause_words ? _ ("A Blast of %s") : "%s", own);
  gtk_check_button_set_label (check_at (row, word), *own != '\0' ? title : gw_field_word_title (row->field, word));
  /* A library's own title may be of any length. */
  gtk_label_set_ellipsize (gw_find_widget (GTK_WIDGET (check_at (row, word)), GTK_TYPE_LABEL),
                           *own != '\0' ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
}

void
gw_chosen_control_follow_look (GwFormRow *row, const GwLevel *level)
{
  const GwShelf *shelf = gw_values_shelf (gw_panel_get_editor (row->panel));
  const GwCatalog *catalog = &shelf->settings->catalog;
  int columns = is_of_colors (row) ? GW_N_COLORS : 2;
  for (int word = 0, place = 0; row->field->kind == GW_FIELD_SET && word < count_words (row->field); word++) {
    GtkCheckButton *check = check_at (row, word);
    int special = gw_word_find (gw_special_kind_words, row->field->words[word]);
    int subject = is_of_colors (row) ? word : special >= 0 ? GW_TARGET_SPECIAL + special : GW_NO_TARGET;
    /* Any blast includes that of each special. */
    gboolean implied = row->field->words == gw_cause_words && special >= 0
                       && gtk_check_button_get_active (check_at (row, g_bit_nth_lsf (GW_BY_BLAST, -1)));
    gboolean shown = gtk_check_button_get_active (check) || gtk_widget_has_focus (GTK_WIDGET (check))
                     || (row->usable >> word & 1 && !implied && !gw_look_hides (catalog, subject));
    if (is_of_colors (row))
      name_color (check, shelf, word);
    else if (special >= 0)
      name_special (row, word, shelf->settings, level);
    gtk_widget_set_visible (GTK_WIDGET (check), shown);
    g_object_set (
        gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (row->control), GTK_WIDGET (check)),
        "column", place % columns, "row", place / columns, NULL);
    place += shown;
  }
}

static void
show_set (GwFormRow *row)
{
  const GwJson *list = value_in_force (row);
  for (int word = 0; word < count_words (row->field); word++) {
    gboolean listed = FALSE;
    for (guint i = 0; i < gw_json_length (list); i++)
      listed |= gw_field_find_word (row->field, gw_json_child (list, i)) == word;
    gtk_check_button_set_active (check_at (row, word), listed);
  }
}

static void
on_weight_moved (GwFormRow *row, int drop)
{
  const GwCatalog *catalog = gw_editor_get_catalog (gw_panel_get_editor (row->panel));
  double weight = gw_drops_editor_get_drops (GW_DROPS_EDITOR (row->control))->weight[drop];
  gboolean usable = row->value != NULL && row->value->type == GW_JSON_OBJECT;
  GwJson *weights = usable ? gw_json_copy (row->value) : gw_json_new (GW_JSON_OBJECT);
  g_autofree char *pointer = gw_pointer_join ("", gw_target_word (catalog, gw_drop_target (drop)));
  for (guint i = gw_json_length (weights); i-- > 0;) {
    g_autofree char *name = gw_tidy_name (gw_json_child (weights, i)->key);
    if (g_str_equal (name, pointer + 1))
      g_ptr_array_remove_index (weights->children, i);
  }
  gw_json_set (weights, pointer, weight > 0 ? gw_json_new_number (weight) : NULL);
  choose (row, weights, TRUE);
}

static void
show_weights (GwFormRow *row, gboolean another)
{
  const GwCatalog *catalog = gw_editor_get_catalog (gw_panel_get_editor (row->panel));
  if (row->value == NULL)
    return;
  if (another || adw_bin_get_child (ADW_BIN (row->control)) == NULL)
    gw_drops_editor_reset (GW_DROPS_EDITOR (row->control), gw_editor_get_level (gw_panel_get_editor (row->panel)),
                           catalog, gw_panel_get_folder (row->panel));
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_auto (GwReader) reader = { .findings = unheard, .catalog = catalog };
  GwDrops drops = { 0 };
  gw_read_drops (&reader, row->value, &drops);
  gw_drops_editor_show (GW_DROPS_EDITOR (row->control), &drops);
}

GtkWidget *
gw_chosen_control_new (GwFormRow *row)
{
  if (row->field->kind == GW_FIELD_SPECIAL_SET)
    return set_choice_new (row);
  if (row->field->kind == GW_FIELD_CHOICE) {
    row->control = choice_new (row);
  } else if (row->field->kind == GW_FIELD_SET) {
    row->control = set_new (row);
  } else if (row->field->kind == GW_FIELD_DROPS) {
    row->control = g_object_new (GW_TYPE_DROPS_EDITOR, NULL);
    g_signal_connect_swapped (row->control, "changed", G_CALLBACK (on_weight_moved), row);
  } else {
    row->control = gtk_switch_new ();
    g_signal_connect_swapped (row->control, "notify::active", G_CALLBACK (on_switched), row);
  }
  return row->control;
}

void
gw_chosen_control_show (GwFormRow *row, gboolean another)
{
  if (row->field->kind == GW_FIELD_CHOICE)
    show_choice (row);
  else if (row->field->kind == GW_FIELD_SET)
    show_set (row);
  else if (row->field->kind == GW_FIELD_SPECIAL_SET)
    show_set_choice (row);
  else if (row->field->kind == GW_FIELD_DROPS)
    show_weights (row, another);
  else
    gtk_switch_set_active (GTK_SWITCH (row->control), is_on (row));
}
