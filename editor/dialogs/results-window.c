#include <glib/gi18n.h>

#include "editor/dialogs/results-preview.h"
#include "editor/dialogs/studies.h"
#include "editor/model/files/job.h"
#include "editor/model/forms/values.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "finding/phrase.h"
#include "players/result-words.h"

#define GW_TYPE_RESULTS_WINDOW (gw_results_window_get_type ())
G_DECLARE_FINAL_TYPE (GwResultsWindow, gw_results_window, GW, RESULTS_WINDOW, AdwWindow)

enum {
  TICK_MS = 100,
  MOST_WORDS = 30
};

/* In the order of the list "Each Row Is". */
typedef enum {
  OF_ATTEMPTS,
  OF_COUNTS,
  OF_EITHER
} Kind;

static const struct {
  const char *label;
  Kind kind;
  gboolean minor;
} roles[GW_N_COLUMNS] = {
  [GW_COLUMN_LEVEL] = { NC_ ("column of results", "Level"), OF_EITHER },
  [GW_COLUMN_ATTEMPTS] = { NC_ ("column of results", "Attempts"), OF_COUNTS },
  [GW_COLUMN_WINS] = { NC_ ("column of results", "Wins"), OF_COUNTS },
  [GW_COLUMN_LOSSES] = { NC_ ("column of results", "Losses"), OF_COUNTS, TRUE },
  [GW_COLUMN_FIRST_ATTEMPTS] = { NC_ ("column of results", "First Attempts"), OF_COUNTS, TRUE },
  [GW_COLUMN_FIRST_WINS] = { NC_ ("column of results", "First Wins"), OF_COUNTS, TRUE },
  [GW_COLUMN_QUITS] = { NC_ ("column of results", "Quits"), OF_COUNTS, TRUE },
  [GW_COLUMN_RESULT] = { NC_ ("column of results", "Result"), OF_ATTEMPTS },
  [GW_COLUMN_EVENT] = { NC_ ("column of results", "Event"), OF_ATTEMPTS },
  [GW_COLUMN_COUNT] = { NC_ ("column of results", "How Many"), OF_ATTEMPTS, TRUE },
  [GW_COLUMN_ATTEMPT] = { NC_ ("column of results", "Attempt Number"), OF_ATTEMPTS, TRUE },
  [GW_COLUMN_PLAYER] = { NC_ ("column of results", "Player"), OF_ATTEMPTS },
  [GW_COLUMN_TIME] = { NC_ ("column of results", "Time"), OF_ATTEMPTS, TRUE },
  [GW_COLUMN_MOVES] = { NC_ ("column of results", "Moves Made"), OF_ATTEMPTS, TRUE },
  [GW_COLUMN_MISSING] = { NC_ ("column of results", "Still Missing"), OF_ATTEMPTS, TRUE },
  [GW_COLUMN_MOVES_LEFT] = { NC_ ("column of results", "Moves Left"), OF_EITHER, TRUE },
  [GW_COLUMN_LEVEL_PART_2] = { NC_ ("column of results", "Level, Part 2"), OF_EITHER, TRUE },
  [GW_COLUMN_LEVEL_PART_3] = { NC_ ("column of results", "Level, Part 3"), OF_EITHER, TRUE },
};

struct _GwResultsWindow {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *form, *cancel, *import_button, *words_heading, *busy, *preview;
  GtkBox *major, *minor, *words;
  GtkDropDown *kind, *pickers[GW_N_COLUMNS];
  GtkCheckButton *numbered;
  GtkLabel *status;
  GtkProgressBar *bar;
  GtkSizeGroup *labels;

  GwWorkspace *workspace;
  GwResultsImport *import;
  GwJob *job;
  guint timer;
  gboolean showing, fitting;
  gboolean kind_is_chosen, is_chosen[GW_N_COLUMNS]; /* by the designer, and not found by its name */
  GStrv titles;                                     /* of the file's columns, once they are known */
  char *listed_words;
};

G_DEFINE_FINAL_TYPE (GwResultsWindow, gw_results_window, ADW_TYPE_WINDOW)

static void read_again (GwResultsWindow *self);

static void
stop (GwResultsWindow *self)
{
  g_atomic_int_set (&self->import->progress.canceled, TRUE);
  gw_job_join (&self->job);
  self->import->progress = (GwProgress){ 0 };
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
show_busy (GwResultsWindow *self, gboolean busy)
{
  gtk_widget_set_visible (self->busy, busy);
  gtk_widget_set_sensitive (self->preview, !busy);
  gtk_widget_set_sensitive (self->form, self->titles != NULL && !self->fitting);
  gtk_widget_set_sensitive (self->import_button, !busy && gw_results_import_is_ready (self->import));
  gtk_button_set_label (GTK_BUTTON (self->cancel), self->fitting ? _ ("_Stop") : _ ("_Cancel"));
}

static gboolean
on_tick (gpointer data)
{
  GwResultsWindow *self = data;
  int done = g_atomic_int_get (&self->import->progress.done), total = g_atomic_int_get (&self->import->progress.total);
  g_autofree char *text = self->fitting
                              ? g_strdup_printf (_ ("The bots play the levels in turn: %d of %d"), done, total)
                          : total > 0 ? g_strdup_printf (_ ("Reading the levels: %d of %d"), done, total)
                                      : g_strdup_printf (_ ("Reading row %'d…"), done);
  gtk_label_set_text (self->status, text);
  if (total > 0)
    gtk_progress_bar_set_fraction (self->bar, (double) MIN (done, total) / total);
  else
    gtk_progress_bar_pulse (self->bar);
  show_busy (self, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
start (GwResultsWindow *self, GwJobFunc work, GwJobFunc done)
{
  gtk_widget_set_sensitive (self->import_button, FALSE);
  /* Most files are read before the first tick, so that nothing flickers. */
  self->timer = g_timeout_add (TICK_MS, on_tick, self);
  gw_job_start (&self->job, work, done, self);
}

static void
on_set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  gw_label_shorten (label);
  gtk_list_item_set_child (item, GTK_WIDGET (label));
}

static void
on_bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* A column's name may be long, and must not widen the form. */
static void
shorten_choice (GtkDropDown *list)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) usual = g_object_ref (gtk_drop_down_get_factory (list));
  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind_choice), NULL);
  gtk_drop_down_set_factory (list, factory);
  gtk_drop_down_set_list_factory (list, usual);
}

static GtkDropDown *
add_line (GtkBox *box, GtkWidget *label, const char *name, GListModel *choices)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8), *list = gtk_drop_down_new (choices, NULL);
  gw_field_set_label (list, name);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), list);
  gtk_box_append (box, line);
  return GTK_DROP_DOWN (list);
}

static void
on_word_changed (GwResultsWindow *self, GParamSpec *spec, GtkDropDown *list)
{
  if (self->showing)
    return;
  stop (self);
  g_hash_table_insert (self->import->names.words, gw_result_key (g_object_get_data (G_OBJECT (list), "word")),
                       GUINT_TO_POINTER (gtk_drop_down_get_selected (list)));
  read_again (self);
}

static void
add_word (GwResultsWindow *self, const char *word)
{
  /* By GwResult. */
  const char *const meanings[] = { C_ ("result", "Won"), C_ ("result", "Lost"), C_ ("result", "Gave Up"),
                                   /* Translators: the attempt ended, and another column says how. */
                                   C_ ("result", "See the Result"), C_ ("result", "No Attempt"),
                                   /* Translators: each such row counts as an attempt, and other rows only add wins. */
                                   C_ ("result", "Starts One"), C_ ("result", "Unknown"), NULL };
  g_autofree char *shown = gw_phrase_excerpt (word), *name = g_strdup_printf (_ ("Meaning of “%s”"), shown);
  GtkWidget *label
      = g_object_new (GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1, NULL);
  gw_label_shorten (GTK_LABEL (label));
  GtkDropDown *list = add_line (self->words, label, name, G_LIST_MODEL (gtk_string_list_new (meanings)));
  gtk_widget_add_css_class (GTK_WIDGET (list), "meaning");
  gtk_drop_down_set_selected (list, gw_result_of (word, self->import->names.words));
  g_object_set_data_full (G_OBJECT (list), "word", g_strdup (word), g_free);
  g_signal_connect_swapped (list, "notify::selected", G_CALLBACK (on_word_changed), self);
}

/* The lists stay while the words do, since one of them has the focus. */
static void
show_words (GwResultsWindow *self)
{
  const GArray *words = self->import->reading.words;
  guint count = words != NULL ? MIN (words->len, MOST_WORDS) : 0;
  g_autoptr (GString) all = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (all, "%s\n", g_array_index (words, GwOtherEvent, i).name);
  if (g_strcmp0 (all->str, self->listed_words) == 0)
    return;
  g_free (self->listed_words);
  self->listed_words = g_strdup (all->str);
  gw_box_clear (self->words);
  for (guint i = 0; i < count; i++)
    add_word (self, g_array_index (words, GwOtherEvent, i).name);
  gtk_widget_set_visible (self->words_heading, count > 0);
}

static gboolean
applies (GwResultsWindow *self, GwColumn column)
{
  return roles[column].kind == OF_EITHER || roles[column].kind == gtk_drop_down_get_selected (self->kind);
}

static void
offer_columns (GwResultsWindow *self)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *const[]){ C_ ("column", "None"), NULL });
  self->titles = self->import->sample->pdata[0];
  for (char **title = self->titles; *title != NULL; title++)
    gtk_string_list_take (choices, gw_phrase_one_line (*title));
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    gtk_drop_down_set_model (self->pickers[column], G_LIST_MODEL (choices));
}

static guint
position_of (GwResultsWindow *self, const char *title)
{
  for (guint i = 0; title != NULL && self->titles[i] != NULL; i++)
    if (g_str_equal (self->titles[i], title))
      return i + 1;
  return 0;
}

static void
show_columns (GwResultsWindow *self)
{
  char *const *placed = self->import->reading.placed;
  self->showing = TRUE;
  if (self->titles == NULL)
    offer_columns (self);
  if (!self->kind_is_chosen)
    gtk_drop_down_set_selected (self->kind, placed[GW_COLUMN_WINS] != NULL ? OF_COUNTS : OF_ATTEMPTS);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->pickers[column])), applies (self, column));
    if (!self->is_chosen[column])
      gtk_drop_down_set_selected (self->pickers[column], position_of (self, placed[column]));
  }
  self->showing = FALSE;
}

static void
show_import (GwResultsWindow *self, const GError *error)
{
  const char *used_as[GW_N_COLUMNS];
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    used_as[column] = g_dpgettext2 (NULL, "column of results", roles[column].label);
  gw_results_preview_show (GTK_BOX (self->preview), self->import, used_as, error);
  show_busy (self, FALSE);
}

static void
on_read (gpointer data)
{
  GwResultsWindow *self = data;
  stop (self);
  if (self->import->sample != NULL)
    show_columns (self);
  show_words (self);
  show_import (self, NULL);
}

static void
read_file (gpointer data)
{
  gw_results_import_read (((GwResultsWindow *) data)->import);
}

static void
read_again (GwResultsWindow *self)
{
  stop (self);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    guint position = gtk_drop_down_get_selected (self->pickers[column]);
    /* A column that is called "wins" may hold the result of each attempt. */
    const char *unwanted = self->kind_is_chosen && column != GW_COLUMN_WINS ? "" : NULL;
    self->import->names.columns.names[column] = !applies (self, column)    ? unwanted
                                                : !self->is_chosen[column] ? NULL
                                                : position > 0             ? self->titles[position - 1]
                                                                           : "";
  }
  self->import->numbered = gtk_check_button_get_active (self->numbered);
  start (self, read_file, on_read);
}

static void
on_picked (GwResultsWindow *self, GParamSpec *spec, GtkDropDown *list)
{
  if (self->showing)
    return;
  self->kind_is_chosen = TRUE;
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    self->is_chosen[column] |= self->pickers[column] == list;
  read_again (self);
}

static void
fit (gpointer data)
{
  gw_results_import_fit (((GwResultsWindow *) data)->import);
}

static void
on_fitted (gpointer data)
{
  GwResultsWindow *self = data;
  g_autoptr (GError) error = NULL;
  stop (self);
  self->fitting = FALSE;
  gboolean saved = gw_results_import_save (self->import, self->workspace, &error);
  show_import (self, error);
  if (!saved)
    return;
  gtk_widget_set_visible (self->form, FALSE);
  gtk_widget_set_visible (self->import_button, FALSE);
  gtk_button_set_label (GTK_BUTTON (self->cancel), _ ("_Close"));
  gtk_widget_grab_focus (self->cancel);
}

static void
on_import (GwResultsWindow *self)
{
  self->fitting = TRUE;
  gtk_widget_grab_focus (self->cancel);
  start (self, fit, on_fitted);
  on_tick (self);
}

static void
on_cancel (GwResultsWindow *self)
{
  gboolean was_fitting = self->fitting;
  stop (self);
  self->fitting = self->import->fitted = FALSE;
  if (was_fitting)
    show_import (self, NULL);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
gw_results_window_dispose (GObject *object)
{
  GwResultsWindow *self = GW_RESULTS_WINDOW (object);
  self->showing = TRUE;
  if (self->import != NULL)
    stop (self);
  G_OBJECT_CLASS (gw_results_window_parent_class)->dispose (object);
}

static void
gw_results_window_finalize (GObject *object)
{
  GwResultsWindow *self = GW_RESULTS_WINDOW (object);
  g_clear_pointer (&self->import, gw_results_import_free);
  g_clear_object (&self->workspace);
  g_object_unref (self->labels);
  g_free (self->listed_words);
  G_OBJECT_CLASS (gw_results_window_parent_class)->finalize (object);
}

static void
gw_results_window_class_init (GwResultsWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_results_window_dispose;
  G_OBJECT_CLASS (class)->finalize = gw_results_window_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/results-window"));
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, form);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, import_button);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, words_heading);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, busy);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, major);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, minor);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, words);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, kind);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, numbered);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GwResultsWindow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
}

static void
gw_results_window_init (GwResultsWindow *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_lists_keep_labels (self);
  self->labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    const char *role = g_dpgettext2 (NULL, "column of results", roles[column].label);
    /* Translators: %s is what a column holds, such as "Level". */
    g_autofree char *name = g_strdup_printf (_ ("Column: %s"), role);
    GtkWidget *label = gw_label_new (role, "dim-label");
    gtk_label_set_wrap (GTK_LABEL (label), FALSE);
    gtk_size_group_add_widget (self->labels, label);
    GtkDropDown *list = self->pickers[column]
        = add_line (roles[column].minor ? self->minor : self->major, label, name, NULL);
    shorten_choice (list);
    gtk_widget_set_hexpand (GTK_WIDGET (list), TRUE);
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), applies (self, column));
    g_signal_connect_swapped (list, "notify::selected", G_CALLBACK (on_picked), self);
  }
  self->showing = FALSE;
}

void
gw_results_window_present (GwWindow *parent, const char *const *paths)
{
  GwEditor *editor = gw_window_get_editor (parent);
  GwResultsWindow *self = g_object_new (GW_TYPE_RESULTS_WINDOW, "transient-for", parent, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  for (const char *const *path = paths; *path != NULL; path++) {
    g_autofree char *name = g_filename_display_basename (*path);
    g_string_append_printf (names, "%s%s", path > paths ? C_ ("between the items of a list", ", ") : "", name);
  }
  adw_window_title_set_subtitle (self->title, names->str);
  self->workspace = g_object_ref (gw_editor_get_workspace (editor));
  self->import = gw_results_import_new (paths, gw_values_shelf (editor));
  show_busy (self, FALSE);
  read_again (self);
  gtk_window_present (GTK_WINDOW (self));
}
