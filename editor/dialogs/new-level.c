#include "editor/dialogs/new-level.h"

#include <glib/gi18n.h>

#include "editor/board/thumbnail.h"
#include "editor/dialogs/draft-window.h"
#include "editor/model/forms/values.h"
#include "editor/model/obstacles/adding.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/typed-field.h"

enum {
  PICTURE = 56,
  CHOICES_IN_A_ROW = 4,
  DRAFTS = GW_N_SHAPES, /* the choices after the shapes */
  DUPLICATE
};

typedef struct {
  GwWindow *window;
  GtkEditable *name;
  GtkWidget *alert;
  GtkSpinButton *columns, *rows;
  GwTypedField *typed_columns, *typed_rows;
  GtkDropDown *rules;
  GtkToggleButton *choices[DUPLICATE + 1];
} Form;

static int
chosen_of (const Form *form)
{
  int choice = DUPLICATE;
  while (choice > 0 && (form->choices[choice] == NULL || !gtk_toggle_button_get_active (form->choices[choice])))
    choice--;
  return choice;
}

/* What a new library has been told that it is for; any other has nothing to set up. */
static GwGameKind
game_kind_of (GwWindow *window)
{
  g_autoptr (GVariant) kind = g_action_group_get_action_state (G_ACTION_GROUP (window), "game-kind");
  return gw_library_is_new (gw_window_get_editor (window)) ? (GwGameKind) g_variant_get_int32 (kind) : GW_GAME_CLASSIC;
}

static GwRuleSetId
usual_rules (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  const GwLevel *shown = gw_editor_get_level (editor);
  if (game_kind_of (window) == GW_GAME_TAP)
    return GW_RULES_TAP;
  return shown == NULL || gw_json_find (settings->root, "/new_levels/rules") != NULL ? settings->new_rules
                                                                                     : shown->rules;
}

static void
on_response (Form *form, const char *response)
{
  if (!g_str_equal (response, "create"))
    return;
  GwEditor *editor = gw_window_get_editor (form->window);
  g_autoptr (GError) error = NULL;
  gw_editor_finish_typing (editor);
  if (!gw_library_start_game (editor, game_kind_of (form->window), &error)) {
    gw_window_show_error (form->window, _ ("Could Not Start the Library"), error->message);
    return;
  }
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GwLevelFile *shown = gw_editor_get_file (editor), *file = NULL;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (form->name)));
  GwTemplate template = { chosen_of (form), gtk_spin_button_get_value_as_int (form->columns),
                          gtk_spin_button_get_value_as_int (form->rows), gtk_drop_down_get_selected (form->rules) };
  if (chosen_of (form) == DRAFTS)
    gw_draft_window_present (form->window, FALSE);
  else if (chosen_of (form) != DUPLICATE)
    file = gw_workspace_new_level (workspace, shown, *name != '\0' ? name : _ ("New level"), template);
  else if (shown != NULL)
    file = gw_workspace_duplicate_level (workspace, shown, *name != '\0' ? name : NULL);
  if (file != NULL)
    gw_window_edit_level (form->window, file);
}

static void
show_picture (GtkToggleButton *choice, GdkTexture *picture)
{
  gtk_image_set_from_paintable (gw_find_widget (GTK_WIDGET (choice), GTK_TYPE_IMAGE), GDK_PAINTABLE (picture));
}

static void
draw_shapes (Form *form)
{
  g_autoptr (GwSettings) defaults = gw_settings_new ();
  for (int shape = 0; shape < GW_N_SHAPES; shape++) {
    g_autoptr (GwLevel) level = gw_template_board (shape, gtk_spin_button_get_value_as_int (form->columns),
                                                   gtk_spin_button_get_value_as_int (form->rows));
    g_autoptr (GdkTexture) picture = gw_thumbnail_draw (level, &defaults->catalog, NULL, 2 * PICTURE);
    show_picture (form->choices[shape], picture);
  }
}

static void
on_size_typed (Form *form)
{
  gboolean refused = gw_typed_field_is_refused (form->typed_columns) || gw_typed_field_is_refused (form->typed_rows);
  gw_alert_enable_response (form->alert, "create", !refused || chosen_of (form) >= DRAFTS);
}

static void
on_chosen (Form *form)
{
  on_size_typed (form);
  gtk_widget_set_sensitive (GTK_WIDGET (form->columns), chosen_of (form) < DRAFTS);
  gtk_widget_set_sensitive (GTK_WIDGET (form->rows), chosen_of (form) < DRAFTS);
  gtk_widget_set_sensitive (GTK_WIDGET (form->rules), chosen_of (form) < DRAFTS);
}

static void
add_choice (Form *form, GtkGrid *grid, int choice, const char *name)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", name, "css-classes", (const char *[]){ "caption", NULL }, NULL));
  /* The keys stay with the name, so that Enter creates the level. */
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE,
                                    "group", form->choices[0], "active", choice == 0, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_chosen), form);
  gtk_grid_attach (grid, button, choice % CHOICES_IN_A_ROW, choice / CHOICES_IN_A_ROW, 1, 1);
  form->choices[choice] = GTK_TOGGLE_BUTTON (button);
}

static void
add_choices (Form *form, GtkGrid *grid)
{
  const char *const names[GW_N_SHAPES]
      = { _ ("Square"), _ ("Rounded"), _ ("Diamond"), _ ("Cross"), _ ("Ring"), _ ("Hourglass") };
  for (int shape = 0; shape < GW_N_SHAPES; shape++)
    add_choice (form, grid, shape, names[shape]);
  draw_shapes (form);
  add_choice (form, grid, DRAFTS, _ ("Drafts"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (form->choices[DRAFTS]), _ ("Pick from a sheet of finished boards"));
  g_object_set (gw_find_widget (GTK_WIDGET (form->choices[DRAFTS]), GTK_TYPE_IMAGE), "icon-name", "view-grid-symbolic",
                "css-classes", (const char *[]){ "accent", NULL }, NULL);

  GwEditor *editor = gw_window_get_editor (form->window);
  if (gw_editor_get_level (editor) == NULL)
    return;
  g_autofree char *tip = g_strdup_printf (_ ("A copy of “%s”"), gw_level_file_get_title (gw_editor_get_file (editor)));
  add_choice (form, grid, DUPLICATE, C_ ("noun", "Duplicate"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (form->choices[DUPLICATE]), tip);
  show_picture (form->choices[DUPLICATE], gw_thumbnail_for (gw_editor_get_file (editor), 2 * PICTURE));
}

static void
take_size (gpointer form, GwEditor *unplaced, int size)
{
  draw_shapes (form);
}

static GwTypedField *
prepare_size (Form *form, GtkSpinButton *spin, GtkWidget *refusals)
{
  GtkWidget *refusal = gw_refusal_label_new ();
  gtk_box_append (GTK_BOX (refusals), refusal);
  GwTypedField *typed = gw_typed_number_new (spin, refusal, take_size, form);
  g_signal_connect_swapped (spin, "changed", G_CALLBACK (on_size_typed), form);
  return typed;
}

void
gw_new_level_ask (GwWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (GW_UI ("dialogs/new-level"));
  GObject *content = gtk_builder_get_object (builder, "form");
  Form *form = g_new0 (Form, 1);
  g_object_set_data_full (content, "form", form, g_free);
  form->window = window;
  form->name = GTK_EDITABLE (gtk_builder_get_object (builder, "name"));
  form->columns = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "columns"));
  form->rows = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "rows"));
  GtkWidget *refusals = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_grid_attach_next_to (GTK_GRID (content), refusals, NULL, GTK_POS_BOTTOM, 4, 1);
  form->typed_columns = prepare_size (form, form->columns, refusals);
  form->typed_rows = prepare_size (form, form->rows, refusals);
  form->rules = GTK_DROP_DOWN (gtk_builder_get_object (builder, "rules"));
  gw_lists_keep_labels (form->rules);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  for (const char *const *title = gw_rules_titles; *title != NULL; title++)
    gtk_string_list_append (titles, _ (*title));
  gtk_drop_down_set_model (form->rules, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (form->rules, usual_rules (window));
  add_choices (form, GTK_GRID (gtk_builder_get_object (builder, "shapes")));

  GtkWidget *alert = form->alert = gw_alert_new (_ ("New Level"), NULL);
  gw_alert_set_content (alert, GTK_WIDGET (content));
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "create", _ ("C_reate"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (alert, "response", G_CALLBACK (on_response), form);
  gw_alert_present (alert, GTK_WINDOW (window));
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}
