#include "editor/library/chapter-heading.h"
#include "editor/library/level-grid-private.h"
#include "editor/widgets/controls.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (GwLevelGrid, gw_level_grid, GW_TYPE_PANEL,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

enum {
  LEAST_CARD_WIDTH = 156,
  CARD_DIGITS = 20
};

double
gw_level_grid_get_offset (GwLevelGrid *self)
{
  return self->vertical != NULL ? (int) gtk_adjustment_get_value (self->vertical) : 0;
}

static GtkWidget *
add_child (GwLevelGrid *self, GPtrArray *pool)
{
  GtkWidget *child
      = pool == self->tiles ? gw_level_row_new (self->look) : gw_chapter_heading_new (self->look == GW_LOOK_CARD);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_ptr_array_add (pool, child);
  return child;
}

static int
height_of (GtkWidget *child)
{
  int height = 0;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

/* What a child shows: a level, or a section, by its number. */
static guint
number_of (GtkWidget *child)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (child), "number"));
}

static void
set_number (GtkWidget *child, guint number)
{
  g_object_set_data (G_OBJECT (child), "number", GUINT_TO_POINTER (number));
  gtk_widget_set_visible (child, TRUE);
}

/* Moves the tile that shows a level already, or else one that is not wanted, to a place in the pool. */
static GwLevelRow *
take_tile (GwLevelGrid *self, guint place, GwLevelFile *file, GHashTable *wanted)
{
  guint found = self->tiles->len;
  for (guint i = place; i < self->tiles->len; i++) {
    GwLevelFile *shown = gw_level_row_get_file (self->tiles->pdata[i]);
    if (shown == file || (found == self->tiles->len && !g_hash_table_contains (wanted, shown)))
      found = i;
    if (shown == file)
      break;
  }
  if (found == self->tiles->len)
    add_child (self, self->tiles);
  g_ptr_array_insert (self->tiles, (int) place, g_ptr_array_steal_index (self->tiles, found));
  return self->tiles->pdata[place];
}

static void
show_tiles (GwLevelGrid *self, guint first, guint end)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  for (guint i = first; i < end; i++)
    g_hash_table_add (wanted, self->layout.files->pdata[i]);
  /* The current level keeps its tile out of sight too, and with it the focus. */
  gboolean apart = self->current != NULL && g_hash_table_add (wanted, self->current);
  guint count = end - first + (apart ? 1 : 0);

  gboolean focused = self->wants_focus || GW_IS_LEVEL_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self)));
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  for (guint place = 0; place < count; place++) {
    guint index = first + place < end ? first + place : (guint) self->current_index;
    GwLevelFile *file = self->layout.files->pdata[index];
    GtkWidget *tile = GTK_WIDGET (take_tile (self, place, file, wanted));
    set_number (tile, index);
    gw_level_row_set_file (GW_LEVEL_ROW (tile), file, gw_editor_is_chosen (editor, file));
    gtk_widget_set_focusable (tile, file == self->current);
    if (focused && file == self->current && !gtk_widget_is_focus (tile))
      gtk_widget_grab_focus (tile);
  }
  self->wants_focus = FALSE;
  for (guint place = count; place < self->tiles->len; place++) {
    gw_level_row_set_file (self->tiles->pdata[place], NULL, FALSE);
    gtk_widget_set_visible (self->tiles->pdata[place], FALSE);
  }
}

static void
show_headings (GwLevelGrid *self, double top, double bottom)
{
  const GwGridLayout *layout = &self->layout;
  guint count = 0;
  for (guint i = gw_grid_layout_section_at (layout, top); i < layout->sections->len; i++) {
    const GwSection *section = gw_grid_layout_section (layout, i);
    if (section->top >= bottom)
      break;
    if (!section->titled || section->top + layout->heading_height <= top)
      continue;
    GtkWidget *heading = count < self->headings->len ? self->headings->pdata[count] : add_child (self, self->headings);
    set_number (heading, i);
    gw_chapter_heading_set_section (GW_CHAPTER_HEADING (heading), section);
    count++;
  }
  for (; count < self->headings->len; count++)
    gtk_widget_set_visible (self->headings->pdata[count], FALSE);
}

static void
show_what_is_in_sight (GwLevelGrid *self)
{
  const GwGridLayout *layout = &self->layout;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (layout->tile_height == 0 || gw_panel_get_editor (GW_PANEL (self)) == NULL)
    return;
  double top = gw_level_grid_get_offset (self), bottom = top + gtk_widget_get_height (GTK_WIDGET (self));
  guint first = layout->sections->len > 0 ? gw_grid_layout_row_start (layout, top) : 0, end = first;
  while (end < layout->files->len && gw_grid_layout_tile (layout, end).origin.y < bottom)
    end++;
  show_tiles (self, first, end);
  show_headings (self, top, bottom);
}

static void
on_scrolled (GwLevelGrid *self)
{
  show_what_is_in_sight (self);
  gw_level_grid_measure_later (self);
}

static void
fit (GwLevelGrid *self)
{
  int card_width = MAX (LEAST_CARD_WIDTH, CARD_DIGITS * gw_text_width (self, "0"));
  gw_grid_layout_fit (&self->layout, gtk_widget_get_width (GTK_WIDGET (self)),
                      self->look == GW_LOOK_CARD ? card_width : 0);
}

/* The least scrolling that shows the current level; the first row of a chapter comes with its heading. */
static double
offset_to_reveal (GwLevelGrid *self, int height)
{
  graphene_rect_t tile = gw_grid_layout_tile (&self->layout, self->current_index);
  const GwSection *section = gw_grid_layout_section_of (&self->layout, self->current_index);
  double top
      = self->current_index - (int) section->first < self->layout.columns ? (double) section->top : tile.origin.y;
  return MIN (top,
              MAX (gw_level_grid_get_offset (self), tile.origin.y + tile.size.height + self->layout.margin - height));
}

static void
place (GwLevelGrid *self, GtkWidget *child, graphene_rect_t box)
{
  int least_width = 0;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  GtkAllocation allocation
      = { (int) box.origin.x, (int) (box.origin.y - gw_level_grid_get_offset (self)),
          MAX ((int) box.size.width, least_width), MAX ((int) box.size.height, height_of (child)) };
  gtk_widget_size_allocate (child, &allocation, -1);
}

static void
gw_level_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwLevelGrid *self = GW_LEVEL_GRID (widget);
  GwGridLayout *layout = &self->layout;
  if (gw_panel_get_editor (GW_PANEL (self)) == NULL)
    return;
  if (layout->tile_height == 0) {
    layout->tile_height = height_of (add_child (self, self->tiles));
    layout->heading_height = height_of (add_child (self, self->headings));
  }
  fit (self);
  double offset = self->reveal_current && self->current != NULL ? offset_to_reveal (self, height)
                                                                : gtk_adjustment_get_value (self->vertical);
  self->reveal_current = FALSE;
  gtk_adjustment_configure (self->horizontal, 0, 0, width, 0, 0, width);
  gtk_adjustment_configure (self->vertical, offset, 0, MAX (layout->height, height), layout->tile_height, height * 0.9,
                            height);
  show_what_is_in_sight (self);

  for (guint i = 0; i < self->tiles->len && gtk_widget_get_visible (self->tiles->pdata[i]); i++)
    place (self, self->tiles->pdata[i], gw_grid_layout_tile (layout, number_of (self->tiles->pdata[i])));
  for (guint i = 0; i < self->headings->len && gtk_widget_get_visible (self->headings->pdata[i]); i++) {
    int top = gw_grid_layout_section (layout, number_of (self->headings->pdata[i]))->top;
    place (self, self->headings->pdata[i],
           GRAPHENE_RECT_INIT (layout->margin, top, width - 2 * layout->margin, layout->heading_height));
  }
}

static void
gw_level_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (gw_level_grid_parent_class)->snapshot (widget, snapshot);
  gw_level_grid_draw_drop_mark (GW_LEVEL_GRID (widget), snapshot);
}

static void
find_current (GwLevelGrid *self, GwEditor *editor)
{
  const GPtrArray *files = self->layout.files;
  guint index = 0;
  gboolean listed
      = editor != NULL
        && g_ptr_array_find (self->layout.files, self->roaming ? self->current : gw_editor_get_file (editor), &index);
  GwLevelFile *current = files->len > 0 ? files->pdata[index] : NULL;
  /* A queue keeps its worst levels in sight, unless the designer goes through it. */
  gboolean moved = (int) index != self->current_index && self->look != GW_LOOK_REVIEW;
  gboolean follows
      = self->look != GW_LOOK_REVIEW || gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN;
  self->reveal_current |= listed && follows && (current != self->current || moved);
  self->current = current;
  self->current_index = current != NULL ? (int) index : -1;
  show_what_is_in_sight (self);
}

void
gw_level_grid_roam (GwLevelGrid *self, int index)
{
  self->roaming = TRUE;
  self->current = self->layout.files->pdata[index];
  self->current_index = index;
  show_what_is_in_sight (self);
}

void
gw_level_grid_set_look (GwLevelGrid *self, GwLevelLook look)
{
  self->look = look;
  self->layout.margin = look == GW_LOOK_CARD ? 9 : 6;
}

void
gw_level_grid_set_files (GwLevelGrid *self, GwWorkspace *workspace, GPtrArray *files, GwGrouping grouping)
{
  gw_grid_layout_fill (&self->layout, gw_workspace_get_library (workspace), files, grouping);
  fit (self);
  find_current (self, gw_panel_get_editor (GW_PANEL (self)));
}

const GPtrArray *
gw_level_grid_get_files (GwLevelGrid *self)
{
  return self->layout.files;
}

static void
gw_level_grid_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  gw_widget_set_style (panel, "several", gw_editor_count_chosen (editor) > 1);
  if (changes & GW_CHANGE_LEVEL)
    GW_LEVEL_GRID (panel)->roaming = FALSE;
  /* After a change to the library, the new list of files is still to come. */
  if (!(changes & GW_CHANGE_LIBRARY))
    find_current (GW_LEVEL_GRID (panel), editor);
  gw_level_grid_measure_later (GW_LEVEL_GRID (panel));
}

GwLevelRow *
gw_level_grid_pick (GwLevelGrid *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  return picked != NULL ? GW_LEVEL_ROW (gtk_widget_get_ancestor (picked, GW_TYPE_LEVEL_ROW)) : NULL;
}

static gboolean
gw_level_grid_grab_focus (GtkWidget *widget)
{
  GwLevelGrid *self = GW_LEVEL_GRID (widget);
  self->wants_focus = self->current != NULL;
  show_what_is_in_sight (self);
  return self->current != NULL;
}

void
gw_level_grid_select (GwLevelGrid *self, GwLevelFile *file, GdkModifierType modifiers)
{
  self->roaming = FALSE;
  gw_editor_pick_level (gw_panel_get_editor (GW_PANEL (self)), self->layout.files, file,
                        (modifiers & GDK_CONTROL_MASK) != 0, (modifiers & GDK_SHIFT_MASK) != 0);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
gw_level_grid_take_hold (GwLevelGrid *self, GwLevelFile *file)
{
  gw_editor_lead_with (gw_panel_get_editor (GW_PANEL (self)), file);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
gw_level_grid_unmap (GtkWidget *widget)
{
  GwLevelGrid *self = GW_LEVEL_GRID (widget);
  gw_level_grid_stop_measuring (self);
  GTK_WIDGET_CLASS (gw_level_grid_parent_class)->unmap (widget);
  g_ptr_array_set_size (self->tiles, 0);
  g_ptr_array_set_size (self->headings, 0);
  self->layout.tile_height = 0;
  gtk_widget_queue_allocate (widget);
}

static void
gw_level_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GwLevelGrid *self = GW_LEVEL_GRID (object);
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, id == PROP_HADJUSTMENT ? self->horizontal : self->vertical);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gw_level_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GwLevelGrid *self = GW_LEVEL_GRID (object);
  if (id == PROP_HADJUSTMENT)
    g_set_object (&self->horizontal, g_value_get_object (value));
  if (id == PROP_VADJUSTMENT && g_set_object (&self->vertical, g_value_get_object (value)) && self->vertical != NULL)
    g_signal_connect_object (self->vertical, "value-changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

static void
gw_level_grid_finalize (GObject *object)
{
  GwLevelGrid *self = GW_LEVEL_GRID (object);
  gw_grid_layout_clear (&self->layout);
  g_ptr_array_unref (self->tiles);
  g_ptr_array_unref (self->headings);
  g_clear_object (&self->horizontal);
  g_clear_object (&self->vertical);
  G_OBJECT_CLASS (gw_level_grid_parent_class)->finalize (object);
}

static void
gw_level_grid_class_init (GwLevelGridClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  object_class->get_property = gw_level_grid_get_property;
  object_class->set_property = gw_level_grid_set_property;
  object_class->finalize = gw_level_grid_finalize;
  widget_class->size_allocate = gw_level_grid_size_allocate;
  widget_class->snapshot = gw_level_grid_snapshot;
  widget_class->grab_focus = gw_level_grid_grab_focus;
  widget_class->unmap = gw_level_grid_unmap;
  GW_PANEL_CLASS (class)->refresh = gw_level_grid_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CHOSEN;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "levels");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
gw_level_grid_init (GwLevelGrid *self)
{
  gw_grid_layout_init (&self->layout);
  gw_level_grid_set_look (self, GW_LOOK_ROW);
  self->tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->headings = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->current_index = -1;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, TRUE, -1);
  gw_level_grid_attach_input (self);
  gw_level_grid_attach_drag (self);
}
