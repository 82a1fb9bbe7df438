#include "editor/library/library-view.h"

#include <glib/gi18n.h>

#include "editor/library/check-bar.h"
#include "editor/library/curve.h"
#include "editor/library/level-grid.h"
#include "editor/library/level-table.h"
#include "editor/library/selection-bar.h"
#include "editor/model/files/level-filter.h"
#include "editor/table/mechanic-chart.h"
#include "editor/table/sieve-bar.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/folding-bin.h"
#include "editor/widgets/preferences.h"
#include "editor/widgets/window.h"

struct _GwLibraryView {
  GwPanel parent_instance;
  GtkEditable *search;
  GtkDropDown *show, *rating;
  GtkStack *levels, *review;
  GwLevelGrid *cards, *queue;
  GwLevelTable *table;
  GwMechanicChart *mechanics;
  GwSieveBar *sieves;
  GtkMenuButton *add_sieve;
  GtkLabel *queue_count;
  GtkWidget *curve_side, *review_side, *add_chapter;
  GwFoldingBin *bar_room;
  GwSelectionBar *selection_bar; /* the window's, while this is on screen */
  GSettings *preferences;
  guint fill_source;
  gboolean has_same_filter; /* as when the levels were last listed */
};

G_DEFINE_FINAL_TYPE (GwLibraryView, gw_library_view, GW_TYPE_PANEL)

/* The rows of each drop-down are in the order of its enumeration. */
static GwLevelFilter
filter_of (GwLibraryView *self)
{
  guint rating = gtk_drop_down_get_selected (self->rating);
  return (GwLevelFilter){ gtk_editable_get_text (self->search), gtk_drop_down_get_selected (self->show),
                          rating > 0 ? (GwRating) (GW_TUTORIAL + rating - 1) : GW_NO_RATING };
}

/* A level that is being worked on stays until the filter changes, even if it no longer passes. It takes the list. */
static GPtrArray *
keep_edited (GwLibraryView *self, GwWorkspace *workspace, GPtrArray *passing)
{
  const GPtrArray *before = gw_level_grid_get_files (self->cards);
  g_autoptr (GHashTable) was_listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) taken = passing;
  GPtrArray *files = g_ptr_array_new ();
  for (guint i = 0; i < before->len; i++)
    g_hash_table_add (was_listed, before->pdata[i]);
  for (guint i = 0, next = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    gboolean passes = next < taken->len && taken->pdata[next] == file;
    next += passes;
    if (passes
        || (g_hash_table_contains (was_listed, file)
            && (gw_level_file_can_undo (file) || gw_level_file_can_redo (file))))
      g_ptr_array_add (files, file);
  }
  return files;
}

static void
fill_levels (GwLibraryView *self, GwWorkspace *workspace)
{
  GwLevelFilter filter = filter_of (self);
  g_autoptr (GPtrArray) files = gw_level_filter_apply (&filter, workspace);
  gboolean sieved = gw_sieve_bar_apply (self->sieves, workspace, files);
  gboolean open = gw_level_filter_is_open (&filter) && !sieved;
  if (!open && self->has_same_filter)
    files = keep_edited (self, workspace, files);
  self->has_same_filter = TRUE;
  g_autofree char *layout = g_settings_get_string (self->preferences, "library-layout");
  gw_level_grid_set_files (self->cards, workspace, files, open ? GW_GROUP_ALL_CHAPTERS : GW_GROUP_FILLED_CHAPTERS);
  gtk_stack_set_visible_child_name (self->levels, files->len > 0 ? layout : open ? "empty" : "nothing-found");
  gw_curve_set_matches (gw_find_widget (self->curve_side, GW_TYPE_CURVE), open ? NULL : files);
  gw_selection_bar_set_listed (self->selection_bar, open ? NULL : files);
  gw_level_table_set_files (self->table, files);
  gw_mechanic_chart_set_files (self->mechanics, files);
  adw_status_page_set_description (ADW_STATUS_PAGE (gtk_stack_get_child_by_name (self->levels, "nothing-found")),
                                   (filter.show == GW_SHOW_ALL && !sieved) || gw_workspace_is_checked (workspace)
                                       ? NULL
                                       : _ ("Some levels have not been checked yet."));
}

static void
fill_review (GwLibraryView *self, GwWorkspace *workspace)
{
  g_autoptr (GPtrArray) files = gw_level_filter_review (workspace);
  g_autofree char *count = g_strdup_printf (ngettext ("%u level", "%u levels", files->len), files->len);
  gtk_label_set_text (self->queue_count, files->len > 0 ? count : "");
  gtk_stack_set_visible_child_name (self->review, files->len > 0 ? "queue" : "clear");
  gw_level_grid_set_files (self->queue, workspace, files, GW_GROUP_NONE);

  adw_status_page_set_title (ADW_STATUS_PAGE (gtk_stack_get_child_by_name (self->review, "clear")),
                             gw_workspace_is_checked (workspace) ? _ ("Nothing to Review") : _ ("Nothing So Far"));
}

static void
fill (GwLibraryView *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  g_clear_handle_id (&self->fill_source, g_source_remove);
  if (editor == NULL)
    return;
  fill_levels (self, gw_editor_get_workspace (editor));
  fill_review (self, gw_editor_get_workspace (editor));
}

static void
on_filter_changed (GwLibraryView *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  self->has_same_filter = FALSE;
  fill (self);
  if (editor != NULL)
    gw_editor_narrow_chosen (editor, gw_level_grid_get_files (self->cards));
}

static void
on_fill_due (gpointer data)
{
  GwLibraryView *self = data;
  self->fill_source = 0;
  fill (self);
}

static void
gw_library_view_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLibraryView *self = GW_LIBRARY_VIEW (panel);
  /* Figures come in bursts, which are taken up together. */
  if (changes & GW_CHANGE_LIBRARY)
    fill (self);
  else if (self->fill_source == 0)
    self->fill_source = g_idle_add_once (on_fill_due, self);
}

void
gw_library_view_start_search (GwLibraryView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static void
focus_levels (GwLibraryView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->cards)))
    gtk_widget_grab_focus (GTK_WIDGET (self->cards));
  else if (!gtk_widget_child_focus (GTK_WIDGET (self->levels), GTK_DIR_TAB_FORWARD))
    gw_library_view_start_search (self);
}

static void
on_search_activated (GwLibraryView *self)
{
  on_filter_changed (self);
  GwLevelFile *best
      = gw_level_filter_best (gtk_editable_get_text (self->search), gw_level_grid_get_files (self->cards));
  if (best != NULL)
    gw_window_edit_level (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), best);
}

static void
on_search_stopped (GwLibraryView *self)
{
  gtk_editable_set_text (self->search, "");
  focus_levels (self);
}

static void
on_show_all (GwLibraryView *self)
{
  gtk_drop_down_set_selected (self->show, 0);
  gtk_drop_down_set_selected (self->rating, 0);
  gw_sieve_bar_clear (self->sieves);
  on_search_stopped (self);
}

static gboolean
on_shown (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    focus_levels (self);
  return G_SOURCE_REMOVE;
}

static void
gw_library_view_map (GtkWidget *widget)
{
  g_set_object (&GW_LIBRARY_VIEW (widget)->selection_bar,
                gw_find_widget (GTK_WIDGET (gtk_widget_get_root (widget)), GW_TYPE_SELECTION_BAR));
  GTK_WIDGET_CLASS (gw_library_view_parent_class)->map (widget);
  /* The stack moves the focus after it has mapped its page. */
  g_idle_add_full (G_PRIORITY_HIGH, on_shown, g_object_ref (widget), g_object_unref);
}

static void
gw_library_view_unmap (GtkWidget *widget)
{
  GwLibraryView *self = GW_LIBRARY_VIEW (widget);
  GTK_WIDGET_CLASS (gw_library_view_parent_class)->unmap (widget);
  self->has_same_filter = FALSE;
  gw_selection_bar_set_listed (self->selection_bar, NULL);
  g_clear_object (&self->selection_bar);
}

static void
gw_library_view_dispose (GObject *object)
{
  GwLibraryView *self = GW_LIBRARY_VIEW (object);
  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_clear_object (&self->preferences);
  G_OBJECT_CLASS (gw_library_view_parent_class)->dispose (object);
}

static void
gw_library_view_class_init (GwLibraryViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_library_view_dispose;
  widget_class->map = gw_library_view_map;
  widget_class->unmap = gw_library_view_unmap;
  GW_PANEL_CLASS (class)->refresh = gw_library_view_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS;
  g_type_ensure (GW_TYPE_CHECK_BAR);
  g_type_ensure (GW_TYPE_CURVE);
  g_type_ensure (GW_TYPE_LEVEL_GRID);
  g_type_ensure (GW_TYPE_LEVEL_TABLE);
  g_type_ensure (GW_TYPE_MECHANIC_CHART);
  g_type_ensure (GW_TYPE_SIEVE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/library-view"));
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, search);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, show);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, rating);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, levels);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, review);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, cards);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, queue);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, table);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, mechanics);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, sieves);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, add_sieve);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, queue_count);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, curve_side);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, review_side);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, add_chapter);
  gtk_widget_class_bind_template_child (widget_class, GwLibraryView, bar_room);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all);
}

static void
remember_choices (GwLibraryView *self)
{
  static const char *const keys[] = { "library-layout", "show-curve", "show-review" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->preferences, keys[i]);
    g_action_map_add_action (G_ACTION_MAP (actions), action);
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "view", G_ACTION_GROUP (actions));
  g_settings_bind (self->preferences, "show-curve", self->curve_side, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (self->preferences, "show-review", self->review_side, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object (self->preferences, "changed::library-layout", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preferences, "changed::show-review", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
}

static void
fold_bar (GwLibraryView *self)
{
  gw_button_fold (self->add_chapter, gw_folding_bin_is_folded (self->bar_room), "folder-new-symbolic");
  gtk_widget_set_size_request (GTK_WIDGET (self->search), gw_folding_bin_is_folded (self->bar_room) ? 160 : 216, -1);
}

/* Drawing takes more height than reading. */
static void
on_pencil (GwLibraryView *self, GtkToggleButton *pencil)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (self->curve_side));
  int more = gtk_toggle_button_get_active (pencil) ? 2 : 0;
  g_object_set (gtk_layout_manager_get_layout_child (grid, self->curve_side), "row", -more, "row-span", 1 + more, NULL);
}

static void
gw_library_view_init (GwLibraryView *self)
{
  self->preferences = gw_preferences_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_lists_keep_labels (self);
  gw_level_grid_set_look (self->cards, GW_LOOK_CARD);
  gw_level_grid_set_look (self->queue, GW_LOOK_REVIEW);
  gw_sieve_bar_set_button (self->sieves, self->add_sieve);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  remember_choices (self);
  g_signal_connect_swapped (gw_find_widget (self->curve_side, GTK_TYPE_TOGGLE_BUTTON), "toggled",
                            G_CALLBACK (on_pencil), self);
  g_signal_connect_swapped (self->bar_room, "notify::folded", G_CALLBACK (fold_bar), self);
}
