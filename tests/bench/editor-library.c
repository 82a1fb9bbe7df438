/* Opening, scrolling and editing a library of 5,000 levels, made from those of the starter library. */
#include "editor-rig.h"
#include "editor/library/level-grid.h"
#include "editor/library/level-list.h"
#include "editor/library/library-view.h"
#include "editor/model/state/bulk.h"
#include "editor/widgets/controls.h"

#include "io/program.h"

enum {
  N_LEVELS = 5000,
  N_MODELS = 30, /* the starter levels that need no obstacle of their library's own */
  CHAPTER_LENGTH = 50,
  N_OPENINGS = 5,
  N_FRAMES = 150,
  FAST_SCROLL = 60, /* pixels in a frame */
  FRAME_MS = 16,
  OPEN_MS = 1000,
  N_EDITED = 500,
  N_EDITS = 3,
  EDIT_MS = 1000
};

static void
write_library (Rig *rig)
{
  g_autofree char *program = gw_program_folder (), *path = g_build_filename (program, "../../editor/starter", NULL);
  g_autoptr (GwWorkspace) starter = gw_workspace_open (path, NULL);
  g_autoptr (GString) settings = g_string_new ("{\"format\": 1, \"chapters\": [");
  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr (GwDocument) document = gw_level_file_parse (gw_workspace_get_level (starter, i % N_MODELS));
    g_autoptr (GwLevel) level = gw_level_copy (document->level);
    g_autofree char *name = g_strdup_printf ("Level %d", i + 1), *file = g_strdup_printf ("level-%d.json", i + 1);
    g_snprintf (level->id, sizeof level->id, "level-%d", i + 1);
    gw_level_set_name (level, name);
    level->seed = i;
    g_autofree char *text = gw_document_write (document, level);
    rig_write (rig, file, text);
    if (i % CHAPTER_LENGTH == 0)
      g_string_append_printf (settings, "%s{\"name\": \"Chapter %d\", \"levels\": [", i > 0 ? "]}, " : "",
                              i / CHAPTER_LENGTH + 1);
    g_string_append_printf (settings, "%s\"%s\"", i % CHAPTER_LENGTH > 0 ? ", " : "", level->id);
  }
  g_string_append (settings, "]}]}");
  rig_write (rig, GW_LIBRARY_FILE, settings->str);
}

/* Until the window shows the first level and the list, and a stroke on that level is drawn. */
static void
time_opening (Rig *rig)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  for (int i = 0; i < N_OPENINGS; i++) {
    if (rig->window != NULL)
      gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&rig->window)));
    Lap start = rig_start ();
    rig_open (rig);
    gw_editor_set_brush (rig->editor, gw_layer_brush (GW_LAYER_TERRAIN, GW_HOLE));
    gw_editor_begin_stroke (rig->editor, NULL, gw_cell_center (gw_cell (3, 3)));
    rig_finish_frame (rig, start);
    Lap lap = rig_stop (start);
    g_array_append_val (laps, lap);
    if (!gw_level_file_is_modified (gw_editor_get_file (rig->editor)))
      g_error ("the stroke changed nothing");
    gw_editor_undo (rig->editor);
  }
  rig_report ("library: open and paint", laps, OPEN_MS);
}

/* With `jump`, each frame lands somewhere else altogether, as when the scroll bar is dragged. */
static void
time_scrolling (Rig *rig, const char *what, GtkWidget *within, GType type, gboolean jump)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  rig_finish_frame (rig, rig_start ());
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (gw_find_widget (within, type));
  double step = jump ? gtk_adjustment_get_upper (scroll) / (N_FRAMES + 2) : FAST_SCROLL;
  for (int frame = 1; frame <= N_FRAMES; frame++) {
    Lap start = rig_start ();
    gtk_adjustment_set_value (scroll, frame * step);
    Lap lap = rig_finish_frame (rig, start);
    g_array_append_val (laps, lap);
  }
  if (gtk_adjustment_get_value (scroll) < (N_FRAMES - 1) * FAST_SCROLL)
    g_error ("%s: it did not scroll", what);
  rig_report (what, laps, FRAME_MS);
}

/* Until the last of the levels has changed, and the cards are drawn. */
static void
time_editing (Rig *rig)
{
  GwWorkspace *workspace = gw_editor_get_workspace (rig->editor);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (Lap)), undos = g_array_new (FALSE, FALSE, sizeof (Lap));
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (int i = 0; i < N_EDITED; i++)
    g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  gw_editor_choose (rig->editor, files, NULL);
  for (int i = 0; i < N_EDITS; i++) {
    Lap start = rig_start ();
    gw_bulk_start (rig->editor, NULL, gw_job_replace ("red", "white", TRUE));
    while (!gw_level_file_is_modified (files->pdata[N_EDITED - 1]))
      g_main_context_iteration (NULL, TRUE);
    Lap lap = rig_finish_frame (rig, start);
    g_array_append_val (edits, lap);
    start = rig_start ();
    gw_workspace_undo (workspace);
    lap = rig_finish_frame (rig, start);
    g_array_append_val (undos, lap);
  }
  rig_report ("library: edit 500 levels", edits, EDIT_MS);
  rig_report ("library: undo that", undos, EDIT_MS);
  gw_editor_show (rig->editor, files->pdata[0]);
}

static void
time_action (Rig *rig, const char *what, const char *action, GVariant *parameter)
{
  GwWorkspace *workspace = gw_editor_get_workspace (rig->editor);
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  g_autoptr (GVariant) kept = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (int i = 0; i < N_EDITED; i++)
    g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  for (int i = 0; i < N_EDITS; i++) {
    gw_editor_choose (rig->editor, files, NULL);
    Lap start = rig_start ();
    g_action_group_activate_action (G_ACTION_GROUP (rig->window), action, kept);
    Lap lap = rig_finish_frame (rig, start);
    g_array_append_val (laps, lap);
    if (gw_workspace_get_n_levels (workspace) == N_LEVELS
        && gw_workspace_get_position (workspace, files->pdata[0]) == 0)
      g_error ("%s changed nothing", action);
    gw_workspace_undo (workspace);
  }
  rig_report (what, laps, EDIT_MS);
  gw_editor_show (rig->editor, files->pdata[0]);
}

void
bench_library (Rig *rig)
{
  write_library (rig);
  time_opening (rig);
  GtkWidget *side = gw_find_widget (GTK_WIDGET (rig->window), GW_TYPE_LEVEL_LIST);
  GtkWidget *view = gw_find_widget (GTK_WIDGET (rig->window), GW_TYPE_LIBRARY_VIEW);
  time_scrolling (rig, "library: scroll the list while reading", side, GW_TYPE_LEVEL_GRID, FALSE);
  gw_workspace_settle (gw_editor_get_workspace (rig->editor));
  time_scrolling (rig, "library: jump in the list", side, GW_TYPE_LEVEL_GRID, TRUE);
  gw_window_show_view (rig->window, "library");
  time_scrolling (rig, "library: scroll the cards", view, GW_TYPE_LEVEL_GRID, FALSE);
  time_scrolling (rig, "library: jump in the cards", view, GW_TYPE_LEVEL_GRID, TRUE);
  g_settings_set_string (gw_window_get_preferences (rig->window), "library-layout", "table");
  time_scrolling (rig, "library: scroll the table", view, GTK_TYPE_COLUMN_VIEW, FALSE);
  time_scrolling (rig, "library: jump in the table", view, GTK_TYPE_COLUMN_VIEW, TRUE);
  g_settings_reset (gw_window_get_preferences (rig->window), "library-layout");
  rig_finish_frame (rig, rig_start ());
  time_editing (rig);
  time_action (rig, "library: duplicate 500 levels", "duplicate-level", NULL);
  time_action (rig, "library: move 500 levels", "move-to-chapter", g_variant_new_int32 (N_LEVELS / CHAPTER_LENGTH - 1));
  time_action (rig, "library: delete 500 levels", "delete-level", NULL);
}
