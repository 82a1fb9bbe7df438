#include "editor/forms/picker.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "picture/studio-art.h"

enum {
  ICON_SIZE = 24,
  COLUMNS = 9,
  MOST_PICTURES = 90,
  MOST_HITS_OFFERED = 9,
  DEEPEST_FOLDER = 3
};

typedef struct {
  const GwField *field;
  GtkEntry *entry;
  GtkFlowBox *flow;
  const GwCatalog *catalog;
  const char *folder;
  const GwLevel *level;
  int count;
} Picker;

static GtkWidget *
image_new (GdkPaintable *picture)
{
  return g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", ICON_SIZE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
gw_icon_set (GtkWidget *icon, GwSprites sprites, const char *folder)
{
  g_autoptr (GdkPaintable) picture = sprites.count > 0 ? gw_art_paintable (sprites, folder, ICON_SIZE) : NULL;
  gtk_image_set_from_paintable (GTK_IMAGE (icon), picture);
}

GtkWidget *
gw_icon_new (GwSprites sprites, const char *folder)
{
  GtkWidget *icon = image_new (NULL);
  gw_icon_set (icon, sprites, folder);
  return icon;
}

GtkFlowBox *
gw_flow_new (void)
{
  GtkWidget *flow
      = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line", COLUMNS,
                      "hexpand", TRUE, "homogeneous", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class (flow, "pictures");
  return GTK_FLOW_BOX (flow);
}

GtkWidget *
gw_flow_add_button (GtkFlowBox *flow, GtkWidget *picture, const char *name)
{
  GtkWidget *button
      = g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, "halign", GTK_ALIGN_CENTER, NULL);
  gw_field_set_name (button, name);
  gtk_flow_box_append (flow, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  return button;
}

static GdkPaintable *
picture_of (const GwField *field, const char *text, const GwLevel *level, const GwCatalog *catalog, const char *folder)
{
  GwSprites sprites = { 1, { gw_sprite_named ("custom-pieces") } };
  GwThing thing = GW_NOTHING;
  g_autofree char *token = g_strndup (text, strcspn (text, " "));
  if (field->kind == GW_FIELD_ART && *text != '\0')
    g_strlcpy (sprites.sprites[0].art, text, sizeof sprites.sprites[0].art);
  else if (field->kind == GW_FIELD_COLOR && g_regex_match_simple ("^#[[:xdigit:]]{6}$", text, 0, 0))
    g_strlcpy (sprites.sprites[0].tint, text, sizeof sprites.sprites[0].tint);
  else if (field->kind < GW_FIELD_COLOR && gw_token_parse (catalog, field->layer, token, &thing) == GW_TOKEN_OK)
    sprites = gw_sprites_for_value (level, catalog, field->layer, thing);
  else
    return NULL;
  return sprites.count > 0 ? gw_art_paintable (sprites, folder, ICON_SIZE) : NULL;
}

GdkPaintable *
gw_picker_preview (const GwField *field, const char *text, GwEditor *editor)
{
  const GwShelf *shelf = gw_values_shelf (editor);
  return picture_of (field, text, gw_editor_get_level (editor), &shelf->settings->catalog, shelf->folder);
}

static void
on_picked (GtkWidget *button, Picker *picker)
{
  const char *choice = g_object_get_data (G_OBJECT (button), "text");
  GtkEditable *entry = GTK_EDITABLE (picker->entry);
  gboolean appends = picker->field->kind == GW_FIELD_QUEUE;
  g_autofree char *text = g_strjoin (" ", appends ? gtk_editable_get_text (entry) : "", choice, NULL);
  if (!appends)
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  gtk_editable_set_text (entry, g_strchug (text));
  gtk_editable_set_position (entry, -1);
  g_signal_emit_by_name (entry, "activate");
}

static void
offer (Picker *picker, const char *text, const char *name)
{
  g_autoptr (GdkPaintable) picture = picture_of (picker->field, text, picker->level, picker->catalog, picker->folder);
  GtkWidget *image = picture != NULL ? image_new (picture) : gtk_image_new_from_icon_name ("edit-clear-symbolic");
  GtkWidget *button = gw_flow_add_button (picker->flow, image, name);
  g_object_set_data_full (G_OBJECT (button), "text", g_strdup (text), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_picked), picker);
  picker->count++;
}

static void
offer_thing (Picker *picker, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  if (gw_look_hides_thing (picker->catalog, thing))
    return;
  gw_token_format (picker->catalog, picker->field->layer, thing, token);
  g_autofree char *phrase
      = gw_phrase_brush_in (picker->level, picker->catalog, gw_layer_brush (picker->field->layer, thing));
  g_autofree char *name = g_strdup_printf ("%s · %s", phrase, token);
  offer (picker, token, name);
}

/* Those with a color come first, since each fills a row. */
static void
offer_pieces (Picker *picker, GwSpecial first)
{
  for (int colored = TRUE; colored >= FALSE; colored--)
    for (GwSpecial special = first; special < GW_N_SPECIALS; special++) {
      int kind = gw_special_kind (special);
      if (special != GW_PLAIN && !gw_level_offers_special (picker->level, picker->catalog, kind))
        continue;
      if (colored != (special == GW_PLAIN || gw_level_special_is_colored (picker->level, picker->catalog, kind)))
        continue;
      for (GwColor color = 0; colored && color < GW_N_COLORS; color++)
        offer_thing (picker, gw_piece (color, special));
      offer_thing (picker, gw_special_brush (picker->level, picker->catalog, special).value);
    }
}

static void
offer_things (Picker *picker)
{
  const GwField *field = picker->field;
  gboolean matches = gw_level_has (picker->level, GW_HAS_MATCHES);
  if (field->layer == GW_LAYER_PIECES && matches)
    offer_pieces (picker, field->kind == GW_FIELD_SPECIAL ? GW_ROW_LINE : GW_PLAIN);
  if (field->kind == GW_FIELD_TOKEN)
    offer_thing (picker, GW_NOTHING);
  if (field->kind == GW_FIELD_THING && field->layer != GW_LAYER_PIECES)
    offer (picker, "", C_ ("choice", "None"));
  if (field->kind <= GW_FIELD_THING && field->layer == GW_LAYER_PIECES && matches)
    offer_thing (picker, GW_THING_ITEM);
  for (int kind = 0; field->kind != GW_FIELD_SPECIAL && kind < picker->catalog->n_kinds; kind++) {
    const GwObstacle *obstacle = &picker->catalog->kinds[kind];
    gboolean must_fall = field->kind != GW_FIELD_TOKEN && field->layer == GW_LAYER_PIECES
                         && !(field->kind == GW_FIELD_THING && obstacle->sort == GW_SORT_ITEM);
    if (obstacle->layer != field->layer || obstacle->sort == GW_SORT_COLLECTIBLE
        || !gw_level_uses_kind (picker->level, obstacle) || (must_fall && !obstacle->falls))
      continue;
    if (obstacle->most_hits > MOST_HITS_OFFERED)
      offer_thing (picker, gw_kind_brush (picker->catalog, kind).value);
    for (int hits = 1; hits <= obstacle->most_hits && obstacle->most_hits <= MOST_HITS_OFFERED; hits++)
      offer_thing (picker, gw_catalog_thing (picker->catalog, kind, hits));
  }
}

static void
offer_colors (Picker *picker)
{
  for (int shade = 0; shade < 3; shade++)
    for (int hue = 0; hue < COLUMNS; hue++) {
      float red, green, blue;
      gtk_hsv_to_rgb ((float) hue / (COLUMNS - 1), hue == COLUMNS - 1 ? 0 : 0.4F + 0.2F * (float) shade,
                      0.95F - 0.2F * (float) shade, &red, &green, &blue);
      g_autofree char *color
          = g_strdup_printf ("#%02x%02x%02x", (int) (255 * red), (int) (255 * green), (int) (255 * blue));
      offer (picker, color, color);
    }
}

static void
offer_art (Picker *picker, const char *inside, int depth)
{
  g_autofree char *path = g_build_filename (picker->folder, inside, NULL);
  g_autoptr (GDir) folder = depth < DEEPEST_FOLDER ? g_dir_open (path, 0, NULL) : NULL;
  for (const char *name; folder != NULL && picker->count < MOST_PICTURES && (name = g_dir_read_name (folder));) {
    g_autofree char *file = g_build_filename (inside, name, NULL);
    if (*name == '.' || !g_utf8_validate (name, -1, NULL) || g_str_has_suffix (name, ".json"))
      continue;
    if (gw_is_picture_name (name))
      offer (picker, file, file);
    else
      offer_art (picker, file, depth + 1);
  }
}

static void
fill (GtkMenuButton *button, gpointer data)
{
  Picker *picker = data;
  GwPanel *panel = GW_PANEL (gtk_widget_get_ancestor (GTK_WIDGET (button), GW_TYPE_PANEL));
  const GwShelf *shelf = gw_values_shelf (gw_panel_get_editor (panel));
  *picker = (Picker){ picker->field,  picker->entry,
                      gw_flow_new (), &shelf->settings->catalog,
                      shelf->folder,  gw_editor_get_level (gw_panel_get_editor (panel)) };
  if (picker->field->kind == GW_FIELD_ART)
    offer_art (picker, "", 0);
  else if (picker->field->kind == GW_FIELD_COLOR)
    offer_colors (picker);
  else
    offer_things (picker);
  gtk_flow_box_set_min_children_per_line (picker->flow, CLAMP (picker->count, 1, COLUMNS));

  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (picker->flow));
  if (picker->count == 0)
    gtk_box_append (GTK_BOX (content),
                    gtk_label_new (_ ("Put PNG or SVG files in the library’s folder,\nand they appear here.")));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", content, NULL));
}

GtkWidget *
gw_picker_new (const GwField *field, GtkEntry *entry)
{
  Picker *picker = g_new (Picker, 1);
  *picker = (Picker){ field, entry };
  GtkWidget *button = gtk_menu_button_new ();
  g_autofree char *name = g_strdup_printf (_ ("Choose: %s"), _ (field->label));
  gw_field_set_name (button, name);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill, picker, g_free);
  return button;
}
