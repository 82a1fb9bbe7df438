#include "editor/dialogs/results-preview.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"
#include "finding/escape.h"
#include "finding/phrase.h"
#include "library/review.h"
#include "players/fit.h"

enum {
  MOST_ERRORS = 3,
  MOST_COLUMNS = 60
};

static void
on_set_up_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer is_number)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", is_number != NULL ? 1.0 : 0.0, NULL));
}

static void
on_bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  g_auto (GStrv) cells = g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", -1);
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      GPOINTER_TO_UINT (column) < g_strv_length (cells) ? cells[GPOINTER_TO_UINT (column)] : "");
}

/* Takes the rows, whose cells have tabs between them. Columns from `first_number` on are set to the right. */
static GtkWidget *
table_new (const char *name, const char *const *headings, GtkStringList *rows, guint first_number)
{
  GtkWidget *table = gtk_column_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (rows))));
  gtk_column_view_set_reorderable (GTK_COLUMN_VIEW (table), FALSE);
  gtk_widget_add_css_class (table, "results-table");
  gw_field_set_label (table, name);
  for (guint i = 0; headings[i] != NULL && i < MOST_COLUMNS; i++) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
    g_signal_connect (factory, "setup", G_CALLBACK (on_set_up_cell), GINT_TO_POINTER (i >= first_number));
    g_signal_connect (factory, "bind", G_CALLBACK (on_bind_cell), GUINT_TO_POINTER (i));
    g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (headings[i], factory);
    gtk_column_view_column_set_expand (column, i < first_number);
    gtk_column_view_append_column (GTK_COLUMN_VIEW (table), column);
  }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", table, "has-frame", TRUE, "min-content-height", 110,
                       "vexpand", TRUE, NULL);
}

/* Each heading says what its column is taken for. */
static GtkWidget *
sample_new (const GwResultsImport *import, const char *const *roles)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (char **title = import->sample->pdata[0]; *title != NULL; title++) {
    const char *role = NULL;
    for (GwColumn column = GW_N_COLUMNS; column-- > 0;)
      role = g_strcmp0 (import->reading.placed[column], *title) == 0 ? roles[column] : role;
    g_autofree char *name = gw_phrase_excerpt (*title), *heading = g_strjoin (" → ", name, role, NULL);
    g_strv_builder_add (builder, heading);
  }
  GtkStringList *rows = gtk_string_list_new (NULL);
  for (guint i = 1; i < import->sample->len; i++) {
    GString *row = g_string_new (NULL);
    for (char **cell = import->sample->pdata[i]; *cell != NULL; cell++) {
      g_autofree char *line = gw_phrase_one_line (*cell), *text = gw_phrase_excerpt (line);
      g_string_append_printf (row, "%s\t", text);
    }
    gtk_string_list_take (rows, g_string_free (row, FALSE));
  }
  g_auto (GStrv) headings = g_strv_builder_end (builder);
  return table_new (_ ("The File’s First Rows"), (const char *const *) headings, rows, G_MAXUINT);
}

static void
add_rate (GString *row, double rate)
{
  g_autofree char *percent = isnan (rate) ? g_strdup ("–") : gw_phrase_short_percent (rate);
  g_string_append_printf (row, "\t%s", percent);
}

static GtkWidget *
levels_new (const GwResultsImport *import)
{
  const char *const headings[] = {
    _ ("Level"), _ ("Attempts"), _ ("Players"), _ ("First try"), import->fitted ? _ ("Bot") : NULL, _ ("Predicted"),
    NULL
  };
  GtkStringList *rows = gtk_string_list_new (NULL);
  for (guint i = 0; i < import->players->levels->len; i++) {
    const GwPlayerFigures *players = import->players->levels->pdata[i];
    const GwEntry *entry = g_hash_table_lookup (import->entries, players->id);
    const char *name = entry != NULL && entry->summary->name != NULL && *entry->summary->name != '\0'
                           ? entry->summary->name
                           : players->id;
    g_autofree char *line = gw_phrase_one_line (name), *shown = gw_phrase_excerpt (line);
    GString *row = g_string_new (NULL);
    g_string_printf (row, entry != NULL ? "%s" : _ ("%s (not in the library)"), shown);
    g_string_append_printf (row, "\t%'lld", (long long) players->attempts);
    add_rate (row, gw_players_pass_rate (players));
    add_rate (row, gw_players_first_pass_rate (players));
    add_rate (row, entry != NULL ? gw_entry_pass_rate (entry) : NAN);
    add_rate (row, entry != NULL ? gw_entry_predict (entry) : NAN);
    gtk_string_list_take (rows, g_string_free (row, FALSE));
  }
  return table_new (_ ("Results by Level"), headings, rows, 1);
}

static void add_note (GtkBox *notes, const char *style, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
add_note (GtkBox *notes, const char *style, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments), *plain = gw_plain (text);
  va_end (arguments);
  gtk_box_append (notes, gw_label_new (plain, style));
}

/* The help of some findings names options of the command, for which the pickers stand here. */
static void
add_errors (GtkBox *notes, const GwResultsImport *import)
{
  for (guint i = 0; i < MIN (import->findings->len, MOST_ERRORS); i++) {
    const GwFinding *finding = import->findings->pdata[i];
    gboolean last = i + 1 == MIN (import->findings->len, MOST_ERRORS);
    add_note (notes, "error", "%s", finding->message);
    if (last || g_strcmp0 (finding->help, ((const GwFinding *) import->findings->pdata[i + 1])->help) != 0)
      add_note (notes, "dim-label", "%s",
                strstr (finding->help, "--") != NULL ? _ ("choose the right column, or say what the word means")
                                                     : finding->help);
  }
}

static void
add_doubts (GtkBox *notes, const GwResultsImport *import)
{
  const GwReading *reading = &import->reading;
  gint64 attempts = 0, wins = 0, others = reading->rows.other_events;
  for (guint i = 0; i < import->players->levels->len; i++) {
    attempts += ((const GwPlayerFigures *) import->players->levels->pdata[i])->attempts;
    wins += ((const GwPlayerFigures *) import->players->levels->pdata[i])->wins;
  }
  if (others > 0)
    add_note (
        notes, "dim-label",
        ngettext ("%lld row ends no attempt, and is left out.", "%lld rows end no attempt, and are left out.", others),
        (long long) others);
  if (attempts > 0 && (wins == 0 || wins == attempts))
    add_note (notes, "warning", "%s",
              wins == 0 ? _ ("No attempt was won. Check what each word means.")
                        : _ ("No attempt was lost. Check what each word means."));
  if (reading->unused_attempts)
    add_note (notes, "warning", "%s", _ ("Each row counts as one attempt, though the file has a column of attempts."));
  if (g_strcmp0 (gw_reading_order (reading), "file") == 0 || reading->rows.unclear_times > 0)
    add_note (notes, "dim-label", "%s", _ ("No time could be read, so first tries go by the file’s order."));
}

static void
add_reading (GtkBox *notes, const GwResultsImport *import)
{
  guint known = g_hash_table_size (import->entries), unknown = import->players->levels->len - known;
  if (known > 0)
    add_note (notes, "heading",
              ngettext ("Results for %u level of the library", "Results for %u levels of the library", known), known);
  else
    add_note (notes, "heading", "%s",
              unknown > 0 ? _ ("No level of this file is in the library") : _ ("No row ends an attempt at a level"));
  if (known == 0)
    add_note (notes, "warning", "%s",
              unknown > 0 ? _ ("Levels go by id, name or file name, as they are saved. If the file counts them from 1, "
                               "tick By Their Place in the Library.")
                          : _ ("Choose the column of the level, and say what each word means."));
  else if (unknown > 0)
    add_note (notes, "warning",
              ngettext ("%u level is not in the library, and is left out.",
                        "%u levels are not in the library, and are left out.", unknown),
              unknown);

  g_autoptr (GArray) rows = gw_reading_tell_rows (&import->reading);
  for (guint i = 0; i < rows->len; i++) {
    const GwRowNote *note = &g_array_index (rows, GwRowNote, i);
    add_note (notes, note->severity > GW_SEVERITY_NOTE ? gw_severity_words[note->severity] : "dim-label", "%s",
              note->text);
  }
  add_errors (notes, import);
  add_doubts (notes, import);
  if (known > 0 && import->n_replaced > 0)
    add_note (notes, "warning",
              ngettext ("Importing replaces the results that the library has for %u level.",
                        "Importing replaces the results that the library has for %u levels.", import->n_replaced),
              import->n_replaced);
}

static void
add_fit (GtkBox *notes, const GwResultsImport *import)
{
  guint count = g_hash_table_size (import->entries);
  g_autofree char *verdict = gw_fit_phrase (&import->players->fit);
  add_note (notes, "title-4", ngettext ("Imported the results of %u level", "Imported the results of %u levels", count),
            count);
  add_note (notes, "body", "%s", verdict);
  if (gw_fit_is_useful (&import->players->fit))
    add_note (notes, "dim-label", "%s",
              _ ("Every level now shows a predicted rate. To have ratings and Tune aim at it, choose the calibrated "
                 "bot in Library Settings."));
}

void
gw_results_preview_show (GtkBox *box, const GwResultsImport *import, const char *const *roles, const GError *error)
{
  gboolean done = import->fitted && error == NULL;
  GtkBox *notes = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  if (error != NULL)
    add_note (notes, "error", "%s", error->message);
  if (done) {
    add_fit (notes, import);
  } else if (import->players != NULL) {
    add_reading (notes, import);
  } else {
    gboolean lacks_columns = import->sample != NULL && import->sample->len > 1
                             && gw_findings_find (import->findings, GW_CODE_FIELD_MISSING) != NULL
                             && import->reading.rows.counted + import->reading.rows.unreadable == 0;
    add_note (notes, "heading", "%s",
              lacks_columns ? _ ("Choose the columns that hold the level and its results")
                            : _ ("This file cannot be read"));
    if (!lacks_columns)
      add_errors (notes, import);
  }

  gboolean has_levels = import->players != NULL && import->players->levels->len > 0;
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", notes, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "propagate-natural-height", TRUE, "max-content-height", 200, NULL);
  gw_box_clear (box);
  gtk_box_append (box, scrolled);
  if (has_levels)
    gtk_box_append (box, levels_new (import));
  if (!done && import->sample != NULL && import->sample->len > 1)
    gtk_box_append (box, sample_new (import, roles));
}
