#include "editor/specials/game-chooser.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/model/obstacles/adding.h"
#include "editor/obstacles/gallery-tile.h"
#include "editor/widgets/controls.h"

enum {
  SIDE = 3,
  CELL = 26,
  SENTENCE_CHARS = 14,
  WIDEST = 640
};

struct _GwGameChooser {
  GwPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (GwGameChooser, gw_game_chooser, GW_TYPE_PANEL)

static void
draw_thing (GtkSnapshot *snapshot, const GwGalleryEntry *entry, const GwLevel *level, const char *token, int place)
{
  GwThing thing = GW_THING_ANY;
  gw_token_parse (&entry->settings->catalog, GW_LAYER_PIECES, token, &thing);
  GwSprites sprites = gw_sprites_for_value (level, &entry->settings->catalog, GW_LAYER_PIECES, thing);
  int column = place % SIDE, row = place / SIDE;
  for (const GwSprite *sprite = sprites.sprites; sprite < sprites.sprites + sprites.count; sprite++) {
    g_autoptr (GdkTexture) own = gw_gallery_draw_art (entry, sprite->art, "");
    gtk_snapshot_append_texture (snapshot, own != NULL ? own : gw_art_texture (sprite, NULL, 2 * CELL),
                                 &GRAPHENE_RECT_INIT (column * CELL, row * CELL, CELL, CELL));
  }
}

/* A corner of a board, with the specials of that kind of game. */
static GtkWidget *
picture_new (GwGameKind kind)
{
  static const char *const boards[GW_N_GAME_KINDS]
      = { "r b- y g r* b y @ g", "b* r g+ y p* b g:roller y r*", "n- r n+ b n* y g @ b", "r r b r r b y n- b" };
  const GwGalleryEntry *entry = gw_game_kind_entry (kind);
  g_autoptr (GwDocument) example = gw_document_parse (entry->examples[0], entry->settings);
  g_auto (GStrv) tokens = g_strsplit (boards[kind], " ", -1);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  for (int place = 0; tokens[place] != NULL; place++)
    draw_thing (snapshot, entry, example->level, tokens[place], place);
  g_autoptr (GdkPaintable) picture
      = gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (SIDE * CELL, SIDE * CELL));
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", SIDE * CELL, "valign",
                                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (image, "on-floor");
  return image;
}

static GtkWidget *
choice_new (GwGameKind kind)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10), *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *sentence = gw_label_new (gw_game_kind_description (kind), "caption");
  g_object_set (sentence, "width-chars", SENTENCE_CHARS, "max-width-chars", 2 * SENTENCE_CHARS, NULL);
  gtk_box_append (GTK_BOX (texts), gw_label_new (gw_game_kind_title (kind), "heading"));
  gtk_box_append (GTK_BOX (texts), sentence);
  gtk_box_append (GTK_BOX (line), picture_new (kind));
  gtk_box_append (GTK_BOX (line), texts);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", line, "has-frame", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", kind);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.game-kind");
  gw_field_set_label (button, gw_game_kind_title (kind));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gw_game_kind_description (kind), -1);
  return button;
}

static GtkWidget *
choices_new (void)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "row-homogeneous", TRUE,
                                  "column-homogeneous", TRUE, "margin-bottom", 18, NULL);
  gtk_widget_add_css_class (grid, "game-kinds");
  for (int kind = 0; kind < GW_N_GAME_KINDS; kind++)
    gtk_grid_attach (GTK_GRID (grid), choice_new (kind), kind % 2, kind / 2, 1, 1);
  /* Centering the grid itself would ask it for a width to suit its height, which it cannot tell. */
  return g_object_new (ADW_TYPE_CLAMP, "child", grid, "maximum-size", WIDEST, "tightening-threshold", WIDEST, NULL);
}

/* The question takes the place of the words and the icon of the page that it is on. */
static void
gw_game_chooser_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  gboolean asks = gw_library_is_new (editor);
  if (asks != (adw_bin_get_child (ADW_BIN (panel)) != NULL))
    adw_bin_set_child (ADW_BIN (panel), asks ? choices_new () : NULL);
  g_object_set (gtk_widget_get_ancestor (GTK_WIDGET (panel), ADW_TYPE_STATUS_PAGE), "icon-name",
                asks ? NULL : "gw-board-symbolic", "title",
                asks ? _ ("Which Kind of Game Is It?") : _ ("No Levels Yet"), NULL);
}

static void
gw_game_chooser_class_init (GwGameChooserClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_game_chooser_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY | GW_CHANGE_CONTENT;
}

static void
gw_game_chooser_init (GwGameChooser *self)
{
}
