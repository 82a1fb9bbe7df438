#include "editor/canvas/palette.h"

#include <glib/gi18n.h>

#include "editor/board/scene.h"
#include "editor/canvas/thing-form.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"

enum {
  COLUMNS = 5,
  SWATCH_SIZE = 30
};

typedef struct {
  GtkToggleButton *button;
  GtkImage *image;
  GwBrush brush;
} Swatch;

struct _GwPalette {
  GwPanel parent_instance;
  GtkGrid *tools;
  GtkBox *groups;
  GtkLabel *brush_name;
  GtkWidget *settings, *parameters, *edit;
  GtkSpinButton *hits;
  GwTypedField *typed_hits;

  GArray *swatches;
  const GwCatalog *catalog; /* that the swatches were made for */
  GwRuleSetId rules;
  GQuark set;
  const char *group_title; /* of the one being filled */
  GtkGrid *group;          /* NULL until it has a swatch */
  int group_size, n_tools;
};

static const GwSlot in_hand_slot = { GW_SLOT_HAND, .key = "hand" };

G_DEFINE_FINAL_TYPE (GwPalette, gw_palette, GW_TYPE_PANEL)

static const GwLevel *
level_of (GwPalette *self)
{
  return gw_editor_get_level (gw_panel_get_editor (GW_PANEL (self)));
}

static void
show_sprites (GwPalette *self, GtkImage *image, GwSprites sprites)
{
  g_autoptr (GdkPaintable) paintable = gw_art_paintable (sprites, gw_panel_get_folder (GW_PANEL (self)), SWATCH_SIZE);
  gtk_image_set_from_paintable (image, paintable);
  gtk_image_set_pixel_size (image, SWATCH_SIZE);
}

static gboolean
is_generator (GwPalette *self, GwBrush brush)
{
  const GwLevel *level = level_of (self);
  return brush.kind == GW_BRUSH_SPAWNER && level != NULL && gw_level_has (level, GW_HAS_GENERATORS);
}

static char *
name_brush (GwPalette *self, GwBrush brush)
{
  return is_generator (self, brush) ? g_strdup (_ ("Generator"))
                                    : gw_phrase_brush_in (level_of (self), self->catalog, brush);
}

static void
show_brush (GwPalette *self, GtkImage *image, GwBrush brush)
{
  static const char *const arrows[]
      = { "go-down-symbolic", "go-previous-symbolic", "go-up-symbolic", "go-next-symbolic" };
  static const char *const icons[] = {
    [GW_BRUSH_CURRENT] = "gw-gravity-symbolic", [GW_BRUSH_FENCE] = "gw-fence-symbolic",
    [GW_BRUSH_PORTAL] = "gw-portal-symbolic",   [GW_BRUSH_SPAWNER] = "gw-spawner-symbolic",
    [GW_BRUSH_EXIT] = "gw-exit-symbolic",       [GW_BRUSH_CONVEYOR] = "gw-conveyor-symbolic",
  };
  /* Left and right are the board's, which no language mirrors. */
  gtk_widget_set_direction (GTK_WIDGET (image), GTK_TEXT_DIR_LTR);
  if (is_generator (self, brush))
    show_sprites (self, image, (GwSprites){ 1, { gw_sprite_named ("generator") } });
  else if (brush.kind != GW_BRUSH_LAYER)
    gtk_image_set_from_icon_name (image, icons[brush.kind]);
  else if (brush.layer == GW_LAYER_GRAVITY)
    gtk_image_set_from_icon_name (image, arrows[brush.value % GW_N_DIRECTIONS]);
  else if (brush.layer == GW_LAYER_TERRAIN && brush.value == GW_HOLE)
    gtk_widget_add_css_class (GTK_WIDGET (image), "hole");
  else if (gw_brush_subject (brush) == GW_LOOK_FLOOR && *gw_look (self->catalog, GW_LOOK_FLOOR, 0)->art != '\0')
    show_sprites (self, image, gw_sprites_for_look (NULL, self->catalog, GW_LOOK_FLOOR, 0));
  else
    show_sprites (self, image, gw_sprites_for_value (level_of (self), self->catalog, brush.layer, brush.value));
}

static void
on_swatch_clicked (GwPalette *self, GtkToggleButton *button)
{
  /* A field that kept the focus would swallow the keys of the tools. */
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  if (GTK_IS_EDITABLE (gtk_root_get_focus (root)))
    gtk_root_set_focus (root, NULL);

  for (guint i = 0; i < self->swatches->len; i++) {
    const Swatch *swatch = &g_array_index (self->swatches, Swatch, i);
    if (swatch->button == button)
      gw_editor_set_brush (gw_panel_get_editor (GW_PANEL (self)), swatch->brush);
  }
}

int
gw_palette_subject_of (GtkWidget *widget)
{
  GwPalette *self = widget != NULL ? GW_PALETTE (gtk_widget_get_ancestor (widget, GW_TYPE_PALETTE)) : NULL;
  for (guint i = 0; self != NULL && i < self->swatches->len; i++) {
    const Swatch *swatch = &g_array_index (self->swatches, Swatch, i);
    if (GTK_WIDGET (swatch->button) == gtk_widget_get_ancestor (widget, GTK_TYPE_TOGGLE_BUTTON)
        && gw_subject_takes_art (gw_brush_subject (swatch->brush)))
      return gw_brush_subject (swatch->brush);
  }
  return GW_NO_TARGET;
}

static void
begin_group (GwPalette *self, const char *title)
{
  self->group_title = title;
  self->group = NULL;
}

static void
show_group (GwPalette *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", self->group_title, "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (label, "group-title");
  gtk_box_append (GTK_BOX (heading), label);
  gtk_box_append (self->groups, heading);
  self->group = GTK_GRID (gtk_grid_new ());
  self->group_size = 0;
  gtk_box_append (self->groups, GTK_WIDGET (self->group));
}

static const char *
hint_for (GwBrush brush, const GwCatalog *catalog)
{
  if (gw_brush_is_edge (brush))
    return _ ("Click near an edge, or drag along edges");
  if (gw_brush_takes_size (brush, catalog))
    return _ ("Drag its rectangle");
  if (brush.kind == GW_BRUSH_PORTAL)
    return _ ("Drag from the entrance to the exit");
  if (brush.kind == GW_BRUSH_CONVEYOR)
    return _ ("Drag along its path, or against it to turn it round");
  return brush.kind == GW_BRUSH_CURRENT ? _ ("Drag the way that things should fall") : NULL;
}

static void
set_tooltip (GwPalette *self, const Swatch *swatch, const char *name)
{
  gboolean has_kind = swatch->brush.kind == GW_BRUSH_LAYER && gw_thing_has_kind (swatch->brush.value);
  const char *lines[] = { has_kind ? self->catalog->kinds[gw_thing_kind (swatch->brush.value)].description : NULL,
                          hint_for (swatch->brush, self->catalog) };
  g_autoptr (GString) tip = g_string_new (name);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL && *lines[i] != '\0')
      g_string_append_printf (tip, "\n%s", lines[i]);
  gtk_widget_set_tooltip_text (GTK_WIDGET (swatch->button), tip->str);
}

static void
add_swatch (GwPalette *self, GwBrush brush)
{
  const GwLevel *level = level_of (self);
  if ((level != NULL && !gw_brush_suits (brush, level, self->catalog))
      || gw_look_hides (self->catalog, gw_brush_subject (brush)))
    return;
  if (self->group == NULL)
    show_group (self);
  Swatch swatch = { GTK_TOGGLE_BUTTON (gtk_toggle_button_new ()), GTK_IMAGE (gtk_image_new ()), brush };
  g_autofree char *name = name_brush (self, brush);
  gw_field_set_name (swatch.button, name);
  set_tooltip (self, &swatch, name);
  show_brush (self, swatch.image, brush);
  gtk_widget_set_overflow (GTK_WIDGET (swatch.image),
                           gw_brush_subject (brush) == GW_LOOK_FLOOR ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);
  gtk_button_set_child (GTK_BUTTON (swatch.button), GTK_WIDGET (swatch.image));
  gtk_widget_add_css_class (GTK_WIDGET (swatch.button), "swatch");
  gtk_widget_set_focus_on_click (GTK_WIDGET (swatch.button), FALSE);
  g_signal_connect_swapped (swatch.button, "clicked", G_CALLBACK (on_swatch_clicked), self);
  gtk_grid_attach (self->group, GTK_WIDGET (swatch.button), self->group_size % COLUMNS, self->group_size / COLUMNS, 1,
                   1);
  self->group_size++;
  g_array_append_val (self->swatches, swatch);
}

static void
add_kinds (GwPalette *self, GwLayer layer, GwSort sort)
{
  for (int kind = 0; kind < self->catalog->n_kinds; kind++) {
    const GwObstacle *row = &self->catalog->kinds[kind];
    if (row->layer == layer && row->sort == sort)
      add_swatch (self, gw_kind_brush (self->catalog, kind));
  }
}

static void
add_obstacles (GwPalette *self, const char *title, GwLayer layer)
{
  begin_group (self, title);
  add_kinds (self, layer, GW_SORT_OBSTACLE);
  add_kinds (self, layer, GW_SORT_LOCK);
}

/* Beside the title of the group that is being filled. */
static void
add_opener (GwPalette *self, const char *icon, const char *name, const char *action)
{
  /* The library may hide all that the group would have. */
  if (self->group == NULL && (level_of (self) == NULL || gw_level_has (level_of (self), GW_HAS_MATCHES)))
    show_group (self);
  if (self->group == NULL)
    return;
  GtkWidget *button = gw_icon_button_new (icon, name);
  gtk_widget_add_css_class (button, "gallery-opener");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (gtk_widget_get_prev_sibling (GTK_WIDGET (self->group))), button);
}

/* Only an obstacle that the library file has can be edited. */
static void
offer_editing (GwPalette *self, GwEditor *editor, gboolean has_brush)
{
  GwBrush brush = gw_editor_get_brush (editor);
  int place = has_brush && gw_brush_is_obstacle (brush)
                  ? gw_obstacles_find_entry (editor, self->catalog->kinds[gw_thing_kind (brush.value)].name)
                  : -1;
  gtk_widget_set_visible (self->edit, place >= 0);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->edit), "i", place);
}

static void
fill (GwPalette *self, const GwCatalog *catalog)
{
  self->catalog = catalog;
  g_array_set_size (self->swatches, 0);
  gw_box_clear (self->groups);

  begin_group (self, _ ("Terrain"));
  for (int terrain = GW_FLOOR; terrain <= GW_WALL; terrain++)
    add_swatch (self, gw_layer_brush (GW_LAYER_TERRAIN, terrain));
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_FENCE });

  begin_group (self, _ ("Pieces"));
  for (int color = 0; color <= GW_ANY_COLOR; color++)
    add_swatch (self, gw_layer_brush (GW_LAYER_PIECES, gw_piece (color, GW_PLAIN)));
  add_swatch (self, gw_layer_brush (GW_LAYER_PIECES, GW_NOTHING));
  const GwLevel *level = level_of (self);
  for (GwSpecial special = GW_ROW_LINE; level != NULL && special < GW_N_SPECIALS; special++)
    if (gw_level_offers_special (level, catalog, gw_special_kind (special)))
      add_swatch (self, gw_special_brush (level, catalog, special));
  add_kinds (self, GW_LAYER_PIECES, GW_SORT_CHAIN);
  add_opener (self, "gw-picture-symbolic", _ ("Names and Art"), "win.edit-look");

  add_obstacles (self, _ ("Obstacles"), GW_LAYER_PIECES);
  add_opener (self, "list-add-symbolic", _ ("New Obstacle"), "win.new-obstacle");
  add_obstacles (self, _ ("Marks on Pieces"), GW_LAYER_MARKS);
  add_obstacles (self, _ ("Under Pieces"), GW_LAYER_UNDER);
  add_obstacles (self, _ ("Over Pieces"), GW_LAYER_OVER);
  add_obstacles (self, _ ("Buried"), GW_LAYER_BURIED);
  add_obstacles (self, _ ("Between Cells"), GW_LAYER_EDGES);

  begin_group (self, _ ("Gravity"));
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    add_swatch (self, gw_layer_brush (GW_LAYER_GRAVITY, direction));
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_CURRENT });

  begin_group (self, _ ("Ways In and Out"));
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_SPAWNER });
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_PORTAL });
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_EXIT });
  add_swatch (self, (GwBrush){ .kind = GW_BRUSH_CONVEYOR });
  add_swatch (self, gw_layer_brush (GW_LAYER_PIECES, GW_THING_ITEM));
  add_kinds (self, GW_LAYER_PIECES, GW_SORT_ITEM);
}

static void
gw_palette_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwPalette *self = GW_PALETTE (panel);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  gtk_widget_set_sensitive (GTK_WIDGET (self), gw_editor_get_level (editor) != NULL);
  if (catalog == NULL)
    return;
  GwRuleSetId rules = gw_editor_get_level (editor) != NULL ? gw_editor_get_level (editor)->rules : GW_N_RULES;
  GQuark set = rules != GW_N_RULES ? g_quark_from_string (level_of (self)->options.special_set) : 0;
  if (changes & GW_CHANGE_LIBRARY || catalog != self->catalog || rules != self->rules || set != self->set)
    fill (self, catalog);
  else if (!(changes & (GW_CHANGE_LEVEL | GW_CHANGE_BRUSH)))
    return;
  self->rules = rules;
  self->set = set;

  GwBrush brush = gw_editor_get_brush (editor);
  const GwStamp *stamp = gw_editor_get_stamp (editor);
  const GwTool *tool = gw_editor_get_tool (editor);
  gboolean has_brush = stamp == NULL && tool->apply != NULL;
  for (guint i = 0; i < self->swatches->len; i++) {
    Swatch *swatch = &g_array_index (self->swatches, Swatch, i);
    gboolean in_hand = has_brush && gw_brush_is_like (swatch->brush, brush);
    /* It was not clicked, so it may be out of sight, as one is that has just come from the gallery. */
    if (in_hand && gw_brush_is_obstacle (brush) && !gtk_toggle_button_get_active (swatch->button))
      gw_scroll_to (GTK_WIDGET (swatch->button));
    gtk_toggle_button_set_active (swatch->button, in_hand);
    GwBrush last = gw_editor_recall_brush (editor, swatch->brush);
    if (swatch->brush.value != last.value) {
      swatch->brush = last;
      show_brush (self, swatch->image, last);
    }
  }

  g_autofree char *name = tool->apply == NULL ? g_strdup (_ (tool->title))
                          : has_brush
                              ? name_brush (self, brush)
                              /* Translators: the columns and rows of the stamp in hand. */
                              : g_strdup_printf (_ ("Stamp, %d × %d"), stamp->level->width, stamp->level->height);
  int most_hits = has_brush && gw_brush_is_obstacle (brush) ? catalog->kinds[gw_thing_kind (brush.value)].most_hits : 1;
  gtk_label_set_text (self->brush_name, name);
  offer_editing (self, editor, has_brush);
  gboolean has_parameters = has_brush && gw_slot_has_traits (editor, in_hand_slot);
  gtk_widget_set_visible (self->parameters, has_parameters);
  gtk_widget_set_visible (GTK_WIDGET (self->hits), most_hits > 1);
  /* Both leave the name no room beside them. */
  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (self->settings)),
                                  has_parameters && most_hits > 1 ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  if (most_hits > 1) {
    gw_field_set_name (self->hits, gw_phrase_number_title (&catalog->kinds[gw_thing_kind (brush.value)]));
    gtk_editable_set_width_chars (GTK_EDITABLE (self->hits), most_hits > 9 ? 2 : 1);
    gw_typed_number_show (self->typed_hits, gw_thing_hits (brush.value), 1, most_hits);
  } else {
    gw_typed_field_revert (self->typed_hits);
  }
}

static void
take_hits (gpointer data, GwEditor *unplaced, int hits)
{
  GwPalette *self = data;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gw_editor_set_brush (editor, gw_brush_with_hits (gw_editor_get_brush (editor), self->catalog, hits));
}

static void
gw_palette_finalize (GObject *object)
{
  g_array_unref (GW_PALETTE (object)->swatches);
  G_OBJECT_CLASS (gw_palette_parent_class)->finalize (object);
}

static void
gw_palette_class_init (GwPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_palette_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_palette_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_BRUSH;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("canvas/palette"));
  gtk_widget_class_bind_template_child (widget_class, GwPalette, tools);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, groups);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, brush_name);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, edit);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, settings);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, hits);
  gtk_widget_class_bind_template_child (widget_class, GwPalette, parameters);
}

static void
add_tool_button (GwPalette *self, GType type, const char *icon, const char *title, char key, const char *action,
                 const char *target)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gw_field_set_name (button, title);
  /* Translators: a tool and its key. */
  g_autofree char *tip = g_strdup_printf (_ ("%s (%c)"), title, g_ascii_toupper (key));
  gtk_widget_set_tooltip_text (button, tip);
  gtk_grid_attach (self->tools, button, self->n_tools % COLUMNS, self->n_tools / COLUMNS, 1, 1);
  self->n_tools++;
}

static void
gw_palette_init (GwPalette *self)
{
  self->swatches = g_array_new (FALSE, FALSE, sizeof (Swatch));
  gtk_widget_init_template (GTK_WIDGET (self));
  GtkWidget *refusal = gw_refusal_label_new ();
  gtk_widget_add_css_class (refusal, "brush-bar");
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (gtk_widget_get_parent (self->settings))), refusal);
  self->typed_hits = gw_typed_number_new (self->hits, refusal, take_hits, self);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", gw_thing_form_new (in_hand_slot), NULL);
  gtk_widget_add_css_class (popover, "dense");
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->parameters), popover);

  for (const GwTool *const *tool = gw_tools; *tool != NULL; tool++)
    add_tool_button (self, GTK_TYPE_TOGGLE_BUTTON, (*tool)->icon, _ ((*tool)->title), (*tool)->key, "win.tool",
                     (*tool)->name);
  add_tool_button (self, GTK_TYPE_BUTTON, "gw-flip-horizontal-symbolic", _ ("Flip Left to Right"), 'x', "win.turn",
                   "flip-horizontal");
  add_tool_button (self, GTK_TYPE_BUTTON, "gw-flip-vertical-symbolic", _ ("Flip Top to Bottom"), 'y', "win.turn",
                   "flip-vertical");
  add_tool_button (self, GTK_TYPE_BUTTON, "gw-turn-symbolic", _ ("Turn Clockwise"), 'z', "win.turn", "right");
}
