#include "editor/app/actions/actions.h"

#include <glib/gi18n.h>

#include "editor/dialogs/library-settings.h"
#include "editor/dialogs/solve-dialog.h"
#include "editor/dialogs/studies.h"
#include "editor/dialogs/tune-dialog.h"
#include "editor/figures/compare-button.h"
#include "editor/forms/reveal.h"
#include "editor/look/look-window.h"
#include "editor/model/state/puzzle.h"
#include "editor/obstacles/gallery-window.h"
#include "editor/obstacles/obstacle-window.h"
#include "editor/specials/specials-window.h"
#include "editor/widgets/controls.h"

/* The inspector shows one spawner at a time. */
static void
select_spawner (GwEditor *editor, const char *pointer)
{
  const GwLevel *level = gw_editor_get_level (editor);
  for (int i = 0; i < level->n_spawners; i++) {
    g_autofree char *entry = g_strdup_printf ("/spawners/%d", level->spawners[i].origin - 1);
    if (gw_pointer_is_within (pointer, entry))
      gw_editor_set_cursor (editor, level->spawners[i].cell);
  }
}

GtkWidget *
gw_window_reveal_field (GwWindow *window, GwScope scope, const char *pointer)
{
  GwEditor *editor = gw_window_get_editor (window);
  if (!gw_values_can_edit (editor, scope) || gw_pointer_is_within (pointer, "/chapters"))
    return NULL;
  const char *place = g_str_has_prefix (pointer, "/obstacles/") ? pointer + strlen ("/obstacles/") : "";
  guint obstacle = g_ascii_isdigit (*place) ? (guint) g_ascii_strtoull (place, NULL, 10) : G_MAXUINT;
  if (scope == GW_SCOPE_LIBRARY && obstacle < gw_json_length (gw_values_find (editor, scope, "/obstacles")))
    return gw_reveal (gw_obstacle_window_present (window, gw_library_settings_or_owner (window), (int) obstacle),
                      pointer);
  if (scope == GW_SCOPE_LIBRARY && gw_pointer_is_within (pointer, "/special_sets"))
    return gw_specials_window_reveal (window, gw_library_settings_or_owner (window), pointer);
  if (scope == GW_SCOPE_LIBRARY && gw_pointer_is_within (pointer, "/look")) {
    g_auto (GStrv) steps = g_strsplit (pointer, "/", -1);
    return gw_look_window_present (window, gw_library_settings_or_owner (window), steps[2]);
  }
  if (scope == GW_SCOPE_LIBRARY)
    return gw_reveal (gw_library_settings_present (window), pointer);
  g_action_group_change_action_state (G_ACTION_GROUP (window), "show-inspector", g_variant_new_boolean (TRUE));
  if (!g_str_has_prefix (pointer, GW_SHARED_CLAIM))
    gw_editor_show (editor, gw_editor_get_file (editor));
  select_spawner (editor, pointer);
  return gw_reveal (GTK_WIDGET (window), pointer);
}

static void
on_reveal_field (GSimpleAction *action, GVariant *target, gpointer window)
{
  int scope = 0;
  const char *pointer = NULL;
  g_variant_get (target, "(i&s)", &scope, &pointer);
  gw_window_reveal_field (window, scope, pointer);
}

static void
on_library_settings (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_library_settings_present (window);
}

static void
on_new_obstacle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_gallery_window_present (window, gw_library_settings_or_owner (window));
}

static void
on_edit_obstacle (GSimpleAction *action, GVariant *place, gpointer window)
{
  gw_obstacle_window_present (window, gw_library_settings_or_owner (window), g_variant_get_int32 (place));
}

static void
on_edit_specials (GSimpleAction *action, GVariant *name, gpointer window)
{
  gw_specials_window_present (window, gw_library_settings_or_owner (window), g_variant_get_string (name, NULL));
}

static void
on_edit_look (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_look_window_present (window, gw_library_settings_or_owner (window), NULL);
}

static void
on_tune (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gw_editor_count_chosen (gw_window_get_editor (window)) > 1) {
    g_action_group_activate_action (window, "tune-levels", NULL);
  } else if (gw_editor_get_level (gw_window_get_editor (window))->locked) {
    gw_window_show_toast (window, _ ("This level is locked against tuning"));
    gw_window_reveal_field (window, GW_SCOPE_LEVEL, "/locked");
  } else {
    gw_tune_dialog_present (window);
  }
}

static void
on_solve (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_solve_dialog_present (window);
}

static void
on_luck (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_luck_dialog_present (window);
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_end_stroke (gw_window_get_editor (window));
  gw_window_show_view (window, "edit");
  g_action_group_change_action_state (G_ACTION_GROUP (window), "show-inspector", g_variant_new_boolean (TRUE));
  gw_compare_button_open (gw_find_widget (window, GW_TYPE_COMPARE_BUTTON));
}

static void
on_freeze (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  if (gw_puzzle_freeze (gw_editor_get_file (editor), gw_editor_get_analysis (editor)->plan,
                        gw_editor_get_level (editor)->seed))
    gw_window_show_toast (window, _ ("Every attempt now has the same pieces and drops"));
}

static void
on_tilt (GSimpleAction *action, GVariant *state, gpointer window)
{
  g_simple_action_set_state (action, state);
  gw_editor_set_tilt (gw_window_get_editor (window), g_variant_get_int32 (state));
}

static void
update (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_window_enable_action (window, "library-settings", gw_editor_get_workspace (editor) != NULL);
  gw_window_enable_action (window, "edit-look", gw_editor_get_workspace (editor) != NULL);
  gw_window_enable_action (window, "edit-specials", gw_editor_get_workspace (editor) != NULL);
  gw_window_enable_action (window, "new-obstacle",
                           gw_editor_get_workspace (editor) != NULL && gw_values_can_edit (editor, GW_SCOPE_LIBRARY));
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  gboolean playable = gw_editor_get_level (editor) != NULL && analysis->playable;
  gw_window_enable_action (window, "tune",
                           gw_editor_count_chosen (editor) > 1
                               || (playable && analysis->tunable && !analysis->plan->unbudgeted));
  gw_window_enable_action (window, "solve", playable && !analysis->plan->endless);
  gw_window_enable_action (window, "luck", playable && analysis->sound && !analysis->plan->endless);
  gw_window_enable_action (window, "compare", gw_compare_is_possible (editor));
  gw_window_enable_action (window, "freeze", playable);
}

void
gw_field_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "library-settings", on_library_settings },
    { "new-obstacle", on_new_obstacle },
    { "edit-look", on_edit_look },
    { "edit-obstacle", on_edit_obstacle, "i" },
    { "edit-specials", on_edit_specials, "s" },
    { "tune", on_tune },
    { "solve", on_solve },
    { "luck", on_luck },
    { "compare", on_compare },
    { "freeze", on_freeze },
    { "tilt", NULL, "i", "0", on_tilt },
    { "reveal-field", on_reveal_field, "(is)" },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window);
}
