#include "editor/forms/form.h"

#include "editor/forms/form-row.h"
#include "editor/forms/reveal.h"
#include "editor/widgets/controls.h"

struct _GwForm {
  GwPanel parent_instance;
  GwFieldSource source;
  GPtrArray *rows; /* of GwFormRow */
  gboolean moved;
};

G_DEFINE_FINAL_TYPE (GwForm, gw_form, GW_TYPE_PANEL)

void
gw_claim_fields (gpointer widget, const GwField *fields)
{
  for (const GwField *field = fields; field->kind != GW_FIELD_END; field++)
    if (field->key != NULL)
      gw_claim (widget, field->key);
}

/* In a window of settings the fields beside the labels have one width, so that they line up on both sides. */
static void
line_up (const GwFormRow *row, GtkSizeGroup *widths)
{
  GwFieldKind kind = row->field->kind;
  if (row->holder == NULL || gtk_widget_get_parent (row->holder) != row->line || gw_field_is_number (row->field)
      || kind == GW_FIELD_FLAG || kind == GW_FIELD_PART)
    return;
  gtk_widget_set_hexpand (row->control, TRUE);
  gtk_widget_set_hexpand (row->holder, FALSE);
  gtk_size_group_add_widget (widths, row->holder);
}

static void
build (GwForm *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_autoptr (GtkSizeGroup) widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GwFormRow *row = NULL;
  for (const GwField *field = self->source.fields; field->kind != GW_FIELD_END; field++) {
    row = gw_form_row_new (GW_PANEL (self), &self->source, field, row);
    g_ptr_array_add (self->rows, row);
    if (self->source.scope == GW_SCOPE_LIBRARY)
      line_up (row, widths);
    if (gtk_widget_get_parent (row->box) == NULL)
      gtk_box_append (GTK_BOX (column), row->box);
  }
  adw_bin_set_child (ADW_BIN (self), column);
}

static void
gw_form_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwForm *self = GW_FORM (panel);
  GwScope scope = self->source.scope;
  GwChange elsewhere = GW_CHANGE_LEVEL | (scope == GW_SCOPE_CELL ? GW_CHANGE_CURSOR : 0);
  GwChange others = scope == GW_SCOPE_CHOSEN ? GW_CHANGE_CHOSEN | GW_CHANGE_STATUS : 0;
  if (!(changes & (elsewhere | others | GW_CHANGE_CONTENT))
      || (others && gw_workspace_is_in_step (gw_editor_get_workspace (editor))))
    return;
  if (self->rows->len == 0)
    build (self);

  g_auto (GwFieldValues) state = gw_field_source_read (&self->source, editor);
  gtk_widget_set_sensitive (GTK_WIDGET (self), state.root != NULL);
  for (guint i = 0; i < self->rows->len; i++)
    gw_form_row_show (self->rows->pdata[i], &state, self->moved || (changes & elsewhere));
  self->moved = FALSE;
}

void
gw_form_move (GwForm *self, const char *base, GwJson *seed)
{
  self->moved |= !g_str_equal (base, self->source.base) || !gw_json_equal (seed, self->source.seed);
  g_free (self->source.base);
  gw_json_free (self->source.seed);
  self->source.base = g_strdup (base);
  self->source.seed = seed;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (self->moved && editor != NULL)
    gw_form_refresh (GW_PANEL (self), editor, GW_CHANGE_CONTENT);
}

void
gw_form_move_within (GwForm *self, const char *base, GwJson *seed, int depth)
{
  self->source.seed_depth = depth;
  gw_form_move (self, base, seed);
}

static void
gw_form_finalize (GObject *object)
{
  GwForm *self = GW_FORM (object);
  g_ptr_array_unref (self->rows);
  g_free (self->source.base);
  gw_json_free (self->source.seed);
  G_OBJECT_CLASS (gw_form_parent_class)->finalize (object);
}

static void
gw_form_class_init (GwFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_form_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_form_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR | GW_CHANGE_CHOSEN | GW_CHANGE_STATUS;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "form");
}

static void
gw_form_init (GwForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (gw_form_row_free);
}

GtkWidget *
gw_form_new (GwScope scope, const GwField *fields, GwDefaults defaults)
{
  GwForm *self = g_object_new (GW_TYPE_FORM, NULL);
  self->source = (GwFieldSource){ scope, fields, defaults, g_strdup ("") };
  return GTK_WIDGET (self);
}

GtkWidget *
gw_settings_page_new (const char *introduction, GtkWidget *content)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
  gtk_widget_add_css_class (column, "settings-page");
  if (introduction != NULL)
    gtk_box_append (GTK_BOX (column), gw_label_new (introduction, "dim-label"));
  gtk_box_append (GTK_BOX (column), content);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
