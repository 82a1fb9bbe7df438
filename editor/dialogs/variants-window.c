#include "editor/dialogs/variants-window.h"

#include <glib/gi18n.h>
#include <math.h>

#include "diff/changes.h"
#include "editor/board/thumbnail.h"
#include "editor/model/analysis/library-check.h"
#include "editor/model/table/columns.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "library/review.h"

enum {
  PICTURE_SIZE = 176,
  COLUMN_WIDTH = 200,
  MOST_CHANGES = 6
};

/* Columns of the table, which are rows here. */
static const char *const figures[]
    = { "pass-rate", "expected", "budget", "objectives", "needs", "near-misses", "five-more", "problems" };

#define GW_TYPE_VARIANT_GRID (gw_variant_grid_get_type ())
G_DECLARE_FINAL_TYPE (GwVariantGrid, gw_variant_grid, GW, VARIANT_GRID, GwPanel)

struct _GwVariantGrid {
  GwPanel parent_instance;
  GtkGrid *grid;
  GPtrArray *family;
  guint revisions; /* their sum */
  GwLibraryCheck *check;
};

G_DEFINE_FINAL_TYPE (GwVariantGrid, gw_variant_grid, GW_TYPE_PANEL)

enum {
  ROW_TITLE,
  ROW_PICTURE,
  ROW_BUTTONS,
  ROW_FIGURES,
  ROW_CHANGES = ROW_FIGURES + G_N_ELEMENTS (figures)
};

static int
column_width (gpointer widget)
{
  return MAX (COLUMN_WIDTH, (gw_text_width (widget, _ ("Edit")) + gw_text_width (widget, _ ("Promote"))) * 6 / 5 + 76);
}

/* Closes the dialog, and returns the window that it belongs to. */
static GwWindow *
leave (GtkWidget *button)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button)), *owner = gtk_window_get_transient_for (dialog);
  gtk_window_close (dialog);
  return GW_WINDOW (owner);
}

static void
on_edit (GtkWidget *button, GwLevelFile *file)
{
  gw_window_edit_level (leave (button), file);
}

static void
on_promote (GtkWidget *button, GwLevelFile *variant)
{
  GwWindow *window = leave (button);
  GwEditor *editor = gw_window_get_editor (window);
  g_autofree char *notice = g_strdup_printf (_ ("“%s” is now the level, and the old level is that variant"),
                                             gw_level_file_get_entry (variant)->summary->variant.name);
  GwLevelFile *level = gw_workspace_promote_variant (gw_editor_get_workspace (editor), variant);
  if (level == NULL)
    return;
  gw_editor_show (editor, level);
  gw_window_show_undo_toast (window, notice);
}

static void
add_button (GtkWidget *box, const char *label, const char *format, GCallback on_clicked, GwLevelFile *file)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);
  g_autofree char *name = g_strdup_printf (format, gw_level_file_get_title (file));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gw_field_set_name (button, name);
  g_signal_connect (button, "clicked", on_clicked, file);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
attach_label (GwVariantGrid *self, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = gw_label_new (text, style);
  g_object_set (label, "max-width-chars", column > 0 ? 1 : 18, "yalign", 0.0, "wrap", column > 0, NULL);
  gtk_grid_attach (self->grid, label, column, row, 1, 1);
  return label;
}

/* What stays with the level when a variant is promoted is no change. */
static char *
phrase_changes (const GwDocument *level, const GwDocument *variant, GwCells *cells)
{
  g_autoptr (GwLevel) unnamed = gw_level_copy (variant->level);
  memcpy (unnamed->id, level->level->id, sizeof unnamed->id);
  unnamed->variant = level->level->variant;
  unnamed->locked = level->level->locked;
  gw_level_set_name (unnamed, level->level->name);
  GwDocument compared = *variant;
  compared.level = unnamed;
  g_autoptr (GArray) changes = gw_level_changes (level, &compared);
  GString *text = g_string_new (changes->len == 0 ? _ ("None yet") : NULL);
  for (guint i = 0; i < changes->len; i++) {
    const GwDifference *change = &g_array_index (changes, GwDifference, i);
    *cells |= change->cells;
    if (i < MOST_CHANGES)
      g_string_append_printf (text, i > 0 ? "\n%s" : "%s", change->text);
  }
  guint more = changes->len - MIN (changes->len, MOST_CHANGES);
  if (more > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), ngettext ("and %u more", "and %u more", more), more);
  return g_string_free (text, FALSE);
}

static void
add_version (GwVariantGrid *self, int column, GwLevelFile *file, const GwDocument *level)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  gboolean compares = column > 1 && document->level != NULL && level->level != NULL;
  GwCells changed = GW_NO_CELLS;
  g_autofree char *changes = compares ? phrase_changes (level, document, &changed) : NULL;
  g_autofree char *title = gw_entry_is_variant (entry)
                               ? g_strdup_printf (_ ("Variant %s"), entry->summary->variant.name)
                               : g_strdup (_ ("In the Game"));
  gtk_widget_set_size_request (attach_label (self, column, ROW_TITLE, title, "heading"), column_width (self), -1);
  if (document->level != NULL && document->level->width > 0) {
    g_autoptr (GdkTexture) texture
        = gw_thumbnail_draw_marked (document->level, &document->settings->catalog, entry->shelf->folder,
                                    PICTURE_SIZE * gtk_widget_get_scale_factor (GTK_WIDGET (self)), &changed);
    gtk_grid_attach (self->grid,
                     g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE_SIZE, "halign",
                                   GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                     column, ROW_PICTURE, 1, 1);
  }

  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", FALSE, "margin-bottom", 6, NULL);
  add_button (buttons, _ ("Edit"), _ ("Edit %s"), G_CALLBACK (on_edit), file);
  if (compares)
    add_button (buttons, _ ("Promote"), _ ("Promote %s"), G_CALLBACK (on_promote), file);
  gtk_grid_attach (self->grid, buttons, column, ROW_BUTTONS, 1, 1);
  for (int i = 0; i < (int) G_N_ELEMENTS (figures); i++)
    attach_label (self, column, ROW_FIGURES + i, "", NULL);
  attach_label (self, column, ROW_CHANGES, changes != NULL ? changes : "", NULL);
}

static void
build (GwVariantGrid *self, const GPtrArray *columns)
{
  g_autoptr (GwDocument) level = gw_level_file_parse (self->family->pdata[0]);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->grid), "settings-page");
  for (int i = 0; i < (int) G_N_ELEMENTS (figures); i++)
    attach_label (self, 0, ROW_FIGURES + i, gw_columns_find (columns, figures[i])->title, "dim-label");
  attach_label (self, 0, ROW_CHANGES, _ ("Changes"), "dim-label");
  for (guint i = 0; i < self->family->len; i++)
    add_version (self, (int) i + 1, self->family->pdata[i], level);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

/* Takes the rate. */
static char *
phrase_against (char *rate, const GwEntry *level, const GwEntry *variant)
{
  double apart = gw_entry_pass_rate (variant) - gw_entry_pass_rate (level);
  if (variant == level || isnan (apart))
    return rate;
  g_autofree char *own = rate;
  int points = (int) fabs (round (100 * gw_entry_pass_rate (variant)) - round (100 * gw_entry_pass_rate (level)));
  gboolean differs = points > 0
                     && gw_rates_differ (level->figures->wins, level->figures->games, variant->figures->wins,
                                         variant->figures->games);
  g_autofree char *verdict
      = !differs ? g_strdup (_ ("much the same"))
                 : g_strdup_printf (apart > 0 ? ngettext ("%d point easier", "%d points easier", points)
                                              : ngettext ("%d point harder", "%d points harder", points),
                                    points);
  return g_strconcat (own, " · ", verdict, NULL);
}

static void
show_figures (GwVariantGrid *self, GwWorkspace *workspace, int column, GwLevelFile *file)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (figures); i++) {
    const GwTableColumn *figure = gw_columns_find (gw_columns_of (workspace), figures[i]);
    GtkWidget *label = gtk_grid_get_child_at (self->grid, column, ROW_FIGURES + i);
    g_autofree char *text = gw_column_text (figure, workspace, file);
    if (i == 0)
      text = phrase_against (text, gw_level_file_get_entry (self->family->pdata[0]), gw_level_file_get_entry (file));
    gtk_label_set_text (GTK_LABEL (label), *text != '\0' ? text : gw_library_check_wants (file) ? "…" : "–");
    gtk_widget_set_css_classes (
        label, (const char *[]){ i == 0 ? "heading" : "numeric", gw_column_style (figure, workspace, file), NULL });
  }
}

static void
on_progress (gpointer data, guint done, guint total, gboolean finished)
{
  if (finished)
    g_clear_pointer (&GW_VARIANT_GRID (data)->check, gw_library_check_free);
}

static void
gw_variant_grid_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwVariantGrid *self = GW_VARIANT_GRID (panel);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autoptr (GPtrArray) family = gw_workspace_list_family (workspace, gw_editor_get_file (editor));
  guint revisions = 0;
  for (guint i = 0; i < family->len; i++)
    revisions += gw_level_file_get_revision (family->pdata[i]);
  if (family->len == 0)
    return;
  if (revisions != self->revisions || family->len != self->family->len
      || memcmp (family->pdata, self->family->pdata, family->len * sizeof (gpointer)) != 0) {
    g_ptr_array_unref (self->family);
    self->family = g_ptr_array_ref (family);
    self->revisions = revisions;
    build (self, gw_columns_of (workspace));
    g_clear_pointer (&self->check, gw_library_check_free);
    self->check = gw_library_check_start (workspace, family, on_progress, self);
  }
  for (guint i = 0; i < family->len; i++)
    show_figures (self, workspace, (int) i + 1, family->pdata[i]);
}

static void
gw_variant_grid_finalize (GObject *object)
{
  g_clear_pointer (&GW_VARIANT_GRID (object)->check, gw_library_check_free);
  g_ptr_array_unref (GW_VARIANT_GRID (object)->family);
  G_OBJECT_CLASS (gw_variant_grid_parent_class)->finalize (object);
}

static void
gw_variant_grid_class_init (GwVariantGridClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_variant_grid_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_variant_grid_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS;
}

static void
gw_variant_grid_init (GwVariantGrid *self)
{
  self->family = g_ptr_array_new ();
}

static void
on_new_variant (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  gw_editor_finish_typing (editor);
  GwLevelFile *variant = gw_workspace_new_variant (gw_editor_get_workspace (editor), gw_editor_get_file (editor));
  if (variant != NULL)
    gw_window_edit_level (window, variant);
}

static void
on_another (GtkWidget *button)
{
  on_new_variant (NULL, NULL, leave (button));
}

/* The grid is filled only once it is on screen. */
static int
width_for (GwWindow *window, int versions)
{
  const GPtrArray *columns = gw_columns_of (gw_editor_get_workspace (gw_window_get_editor (window)));
  int titles = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    titles = MAX (titles, gw_text_width (window, gw_columns_find (columns, figures[i])->title));
  return MIN (titles + 64 + versions * (column_width (window) + 18),
              MAX (gtk_widget_get_width (GTK_WIDGET (window)) - 40, 640));
}

static void
on_compare (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  gw_editor_finish_typing (editor);
  g_autoptr (GPtrArray) family
      = gw_workspace_list_family (gw_editor_get_workspace (editor), gw_editor_get_file (editor));
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *bar = adw_header_bar_new ();
  GtkWidget *another = gtk_button_new_with_mnemonic (_ ("New _Variant"));
  g_signal_connect (another, "clicked", G_CALLBACK (on_another), NULL);
  adw_header_bar_pack_start (ADW_HEADER_BAR (bar), another);
  gtk_box_append (GTK_BOX (column), bar);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", g_object_new (GW_TYPE_VARIANT_GRID, NULL),
                                      "scroll-to-focus", TRUE, NULL);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE, NULL));

  GtkWidget *dialog
      = g_object_new (ADW_TYPE_WINDOW, "title", _ ("Variants"), "content", column, "transient-for", window, "modal",
                      TRUE, "destroy-with-parent", TRUE, "default-width", width_for (window, (int) family->len),
                      "default-height", CLAMP (gtk_widget_get_height (window) - 40, 480, 620), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_editor_changed (GwWindow *window, guint changes)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwLevelFile *file = gw_editor_get_file (editor);
  if (!(changes & (GW_CHANGE_LIBRARY | GW_CHANGE_CONTENT)))
    return;
  g_autoptr (GPtrArray) family
      = file != NULL ? gw_workspace_list_family (gw_editor_get_workspace (editor), file) : NULL;
  gw_window_enable_action (window, "new-variant",
                           gw_editor_get_level (editor) != NULL && gw_level_file_get_entry (file)->id != NULL);
  gw_window_enable_action (window, "compare-variants", family != NULL && family->len > 1);
}

void
gw_variant_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = { { "new-variant", on_new_variant }, { "compare-variants", on_compare } };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (on_editor_changed), window,
                           G_CONNECT_SWAPPED);
  on_editor_changed (window, GW_CHANGE_ALL);
}
