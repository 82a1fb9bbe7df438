#include "editor/library/library-actions.h"

#include <glib/gi18n.h>

#include "editor/library/level-list.h"
#include "editor/library/level-table.h"
#include "editor/library/library-view.h"
#include "editor/model/files/history.h"
#include "editor/model/files/level-filter.h"
#include "editor/model/state/bulk.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"

/* What a name is asked for: a level; or else a chapter, which is new if its number is -1. */
typedef struct {
  GwLevelFile *file;
  GwShelf *shelf;
  int chapter;

  enum {
    EMPTY,
    WITH_CHOSEN,
    FROM_SHOWN
  } filling; /* of a new chapter */

  GtkEditable *entry;
} Naming;

static GwWorkspace *
workspace_of (GwWindow *window)
{
  return gw_editor_get_workspace (gw_window_get_editor (window));
}

/* The level on show, with any stroke on it ended and its typing taken. */
static GwLevelFile *
take_shown (GwWindow *window)
{
  gw_editor_end_stroke (gw_window_get_editor (window));
  gw_editor_finish_typing (gw_window_get_editor (window));
  return gw_editor_get_file (gw_window_get_editor (window));
}

static GPtrArray *
take_chosen (GwWindow *window)
{
  take_shown (window);
  return gw_editor_list_chosen (gw_window_get_editor (window));
}

static void
check_chapters (GwWindow *window, gboolean changed)
{
  if (!changed)
    gw_window_show_error (window, _ ("Could Not Change the Chapters"),
                          _ ("The chapters are kept in gemwright.json, which has an error. Mend it first; the Edit "
                             "view lists it under the board."));
}

static void
check_move (GwWindow *window, gboolean moved)
{
  g_autoptr (GPtrArray) files = take_chosen (window);
  for (guint i = 0; !moved && i < files->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    if (entry->id != NULL && entry->shelf == gw_level_file_get_entry (files->pdata[0])->shelf)
      continue;
    g_autofree char *reason = g_strdup_printf (
        entry->id == NULL ? _ ("Chapters list levels by their ids, and “%s” has none. Mend the level first.")
                          : _ ("“%s” belongs to another library than the first of these levels. Move them apart."),
        gw_level_file_get_title (files->pdata[i]));
    gw_window_show_error (window, ngettext ("Could Not Move the Level", "Could Not Move the Levels", files->len),
                          reason);
    return;
  }
  check_chapters (window, moved);
}

static void
move_to_new_chapter (GwWindow *window, GwShelf *shelf, const char *name)
{
  GwWorkspace *workspace = workspace_of (window);
  g_autoptr (GPtrArray) files = take_chosen (window);
  g_autofree char *step = g_strdup_printf ("new chapter %u", gw_history_tick ());
  gw_workspace_begin_step (workspace, step);
  /* The first chapter takes all the levels, so the others need one before it. */
  if (shelf->settings->chapters->len == 0 && files->len < shelf->entries->len)
    gw_workspace_add_chapter (workspace, shelf, _ ("Chapter 1"));
  gboolean moved = gw_workspace_add_chapter (workspace, shelf, name)
                   && gw_workspace_move_levels (workspace, files, (int) shelf->settings->chapters->len - 1, NULL);
  gw_workspace_end_step (workspace);
  if (!moved)
    gw_workspace_take_back (workspace, step);
  check_move (window, moved);
}

static void
on_named (GtkWidget *alert, const char *response, GwWindow *window)
{
  const Naming *naming = g_object_get_data (G_OBJECT (alert), "naming");
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (naming->entry)));
  if (!g_str_equal (response, "accept"))
    return;
  if (naming->file != NULL)
    gw_workspace_rename_level (workspace_of (window), naming->file, name);
  else if (naming->chapter >= 0)
    check_chapters (window, gw_workspace_rename_chapter (workspace_of (window), naming->shelf, naming->chapter, name));
  else if (naming->filling == WITH_CHOSEN)
    move_to_new_chapter (window, naming->shelf, name);
  else if (naming->filling == FROM_SHOWN)
    check_move (window, gw_workspace_split_chapter (workspace_of (window), take_shown (window), name));
  else
    check_chapters (window, gw_workspace_add_chapter (workspace_of (window), naming->shelf, name));
}

static void
require_name (GtkEditable *entry, GtkWidget *alert)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  gw_alert_enable_response (alert, "accept", *name != '\0');
}

static void
ask_for_name (GwWindow *window, const char *heading, const char *verb, const char *name, Naming naming)
{
  GtkWidget *alert = gw_alert_new (heading, NULL);
  naming.entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  gw_field_set_name (naming.entry, _ ("New Name"));
  gw_alert_set_content (alert, GTK_WIDGET (naming.entry));
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "accept", verb, ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (alert), "naming", g_memdup2 (&naming, sizeof naming), g_free);
  g_signal_connect_object (naming.entry, "changed", G_CALLBACK (require_name), alert, 0);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_named), window, 0);
  gw_alert_present (alert, GTK_WINDOW (window));
  gtk_widget_grab_focus (GTK_WIDGET (naming.entry));
}

static void
on_edit_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_window_edit_level (window, take_shown (window));
}

static void
on_rename_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwLevelFile *file = take_shown (window);
  const GwEntry *entry = gw_level_file_get_entry (file);
  const char *name = gw_entry_is_variant (entry) ? entry->summary->name : gw_level_file_get_title (file);
  GtkWidget *focus = gtk_root_get_focus (window);
  GtkWidget *table = focus != NULL ? gtk_widget_get_ancestor (focus, GW_TYPE_LEVEL_TABLE) : NULL;
  if (table == NULL || !gw_level_table_rename (GW_LEVEL_TABLE (table)))
    ask_for_name (window, _ ("Rename Level"), _ ("_Rename"), name != NULL ? name : "", (Naming){ file });
}

/* It takes what was done. */
static void
report (GwWindow *window, char *done, const guint counts[GW_N_BULK_OUTCOMES])
{
  g_autofree char *text = gw_bulk_phrase (done, counts);
  (counts[GW_BULK_DONE] > 0 ? gw_window_show_undo_toast : gw_window_show_toast) (window, text);
}

static void
on_duplicate_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GPtrArray) files = take_chosen (window);
  g_autoptr (GPtrArray) copies = gw_workspace_duplicate_levels (workspace_of (window), files);
  guint counts[GW_N_BULK_OUTCOMES] = { [GW_BULK_DONE] = copies->len, [GW_BULK_UNREADABLE] = files->len - copies->len };
  gw_editor_choose (gw_window_get_editor (window), copies, NULL);
  if (files->len > 1)
    report (window,
            g_strdup_printf (ngettext ("%u level duplicated", "%u levels duplicated", copies->len), copies->len),
            counts);
}

static void
delete_chosen (GwWindow *window)
{
  g_autoptr (GPtrArray) files = take_chosen (window);
  guint counts[GW_N_BULK_OUTCOMES] = { [GW_BULK_LOCKED] = gw_bulk_spare_locked (workspace_of (window), files) };
  counts[GW_BULK_DONE] = files->len;
  gw_workspace_delete_levels (workspace_of (window), files);
  report (window, g_strdup_printf (ngettext ("%u level deleted", "%u levels deleted", files->len), files->len), counts);
}

static void
on_undo_deletion (GwWindow *window, AdwToast *toast)
{
  GwLevelFile *file = g_object_get_data (G_OBJECT (toast), "level");
  gw_workspace_restore_level (workspace_of (window), file);
  if (gw_workspace_get_position (workspace_of (window), file) >= 0)
    gw_editor_show (gw_window_get_editor (window), file);
}

static void
on_delete_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gw_editor_count_chosen (gw_window_get_editor (window)) > 1) {
    delete_chosen (window);
    return;
  }
  GwLevelFile *file = take_shown (window);
  g_autofree char *text = g_strdup_printf (_ ("“%s” deleted"), gw_level_file_get_title (file));
  g_autofree char *markup = g_markup_escape_text (text, -1);
  gw_workspace_delete_level (workspace_of (window), file);
  AdwToast *toast = adw_toast_new (markup);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data (G_OBJECT (toast), "level", file);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_deletion), window, G_CONNECT_SWAPPED);
  gw_window_add_toast (window, toast);
}

static void
on_nudge (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gboolean later = g_str_equal (g_action_get_name (G_ACTION (action)), "move-later");
  g_autoptr (GPtrArray) files = take_chosen (window);
  check_move (window, gw_workspace_nudge_levels (workspace_of (window), files, later));
}

void
gw_library_move_chosen (GwWindow *window, int chapter, GwLevelFile *before)
{
  g_autoptr (GPtrArray) files = take_chosen (window);
  check_move (window, gw_workspace_move_levels (workspace_of (window), files, chapter, before));
}

static void
on_move_to_chapter (GSimpleAction *action, GVariant *chapter, gpointer window)
{
  gw_library_move_chosen (window, g_variant_get_int32 (chapter), NULL);
}

static void
on_add_chapter (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwLevelFile *file = take_shown (window);
  GwShelf *shelf = file != NULL ? gw_level_file_get_entry (file)->shelf
                                : gw_workspace_get_library (workspace_of (window))->shelves->pdata[0];
  const char *verb = g_action_get_name (G_ACTION (action));
  Naming naming = { NULL, shelf, -1,
                    g_str_has_prefix (verb, "split")  ? FROM_SHOWN
                    : g_str_has_prefix (verb, "move") ? WITH_CHOSEN
                                                      : EMPTY };
  guint existing = MAX (shelf->settings->chapters->len, naming.filling != EMPTY);
  g_autofree char *name = g_strdup_printf (_ ("Chapter %u"), existing + 1);
  ask_for_name (window, _ ("New Chapter"), naming.filling == FROM_SHOWN ? _ ("_Split") : _ ("_Add"), name, naming);
}

static void
on_chapter (GSimpleAction *action, GVariant *target, gpointer window)
{
  const char *verb = g_action_get_name (G_ACTION (action));
  GwWorkspace *workspace = workspace_of (window);
  const GPtrArray *shelves = gw_workspace_get_library (workspace)->shelves;
  guint number = 0;
  int chapter = 0;
  g_variant_get (target, "(ui)", &number, &chapter);
  g_return_if_fail (number < shelves->len && chapter >= 0);
  GwShelf *shelf = shelves->pdata[number];
  if (g_str_equal (verb, "rename-chapter"))
    ask_for_name (window, _ ("Rename Chapter"), _ ("_Rename"), gw_chapter_title (shelf, chapter),
                  (Naming){ NULL, shelf, chapter });
  else if (g_str_equal (verb, "remove-chapter"))
    check_chapters (window, gw_workspace_remove_chapter (workspace, shelf, chapter));
  else
    check_chapters (window, gw_workspace_move_chapter (workspace, shelf, chapter,
                                                       chapter + (g_str_has_suffix (verb, "up") ? -1 : 1)));
}

static void
on_find_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (g_strcmp0 (gw_window_get_view (window), "library") == 0) {
    gw_library_view_start_search (gw_find_widget (window, GW_TYPE_LIBRARY_VIEW));
  } else {
    gw_window_show_view (window, "edit");
    gw_level_list_start_search (gw_find_widget (window, GW_TYPE_LEVEL_LIST));
  }
}

static void
on_show_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_window_show_view (window, "library");
}

static void
update (GwWindow *window, guint changes)
{
  if (!(changes & (GW_CHANGE_CONTENT | GW_CHANGE_CHOSEN)))
    return;
  GwEditor *editor = gw_window_get_editor (window);
  gboolean open = workspace_of (window) != NULL, shown = gw_editor_get_file (editor) != NULL;
  /* Chapters would make a library of the folder around a level that was opened alone. */
  gboolean whole = open && gw_workspace_is_whole_folder (workspace_of (window));
  gw_window_enable_action (window, "edit-level", open);
  gw_window_enable_action (window, "show-library", open);
  gw_window_enable_action (window, "find-level", open);
  gw_window_enable_action (window, "rename-level", gw_editor_get_level (editor) != NULL);
  gw_window_enable_action (window, "duplicate-level",
                           gw_editor_get_level (editor) != NULL || gw_editor_count_chosen (editor) > 1);
  gw_window_enable_action (window, "delete-level", shown);
  gw_window_enable_action (window, "move-earlier", shown && whole);
  gw_window_enable_action (window, "move-later", shown && whole);
  gw_window_enable_action (window, "move-to-chapter", shown && whole);
  gw_window_enable_action (window, "move-to-new-chapter", shown && whole);
  gw_window_enable_action (window, "add-chapter", whole);
  const GwEntry *entry = shown ? gw_level_file_get_entry (gw_editor_get_file (editor)) : NULL;
  gw_window_enable_action (window, "split-chapter",
                           shown && whole && (entry->chapter >= 0 || entry->shelf->settings->chapters->len == 0));
}

void
gw_library_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "edit-level", on_edit_level },
    { "show-library", on_show_library },
    { "find-level", on_find_level },
    { "rename-level", on_rename_level },
    { "duplicate-level", on_duplicate_level },
    { "delete-level", on_delete_level },
    { "move-earlier", on_nudge },
    { "move-later", on_nudge },
    { "move-to-chapter", on_move_to_chapter, "i" },
    { "add-chapter", on_add_chapter },
    { "split-chapter", on_add_chapter },
    { "move-to-new-chapter", on_add_chapter },
    { "rename-chapter", on_chapter, "(ui)" },
    { "move-chapter-up", on_chapter, "(ui)" },
    { "move-chapter-down", on_chapter, "(ui)" },
    { "remove-chapter", on_chapter, "(ui)" },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
