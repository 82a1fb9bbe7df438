/* Strokes on the largest board, with every overlay on. */
#include "editor-rig.h"
#include "editor/board/art.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/look-edits.h"
#include "editor/widgets/controls.h"

enum {
  FRAME_MS = 16,
  TILE_PIXELS = 256,
  BACKGROUND_PIXELS = 2048
};

static GwBrush
brush_for (const GwCatalog *catalog, GwLayer layer, const char *token)
{
  GwThing value = 0;
  gw_token_parse (catalog, layer, token, &value);
  return gw_layer_brush (layer, value);
}

/* A playable level in which every overlay has much to show. */
static char *
crowded_level (void)
{
  g_autoptr (GwSettings) settings = gw_settings_new ();
  const GwCatalog *catalog = &settings->catalog;
  g_autoptr (GwDocument) document = gw_document_parse (
      "{\"format\": 1, \"id\": \"crowded\", \"seed\": 1, \"budget\": {\"moves\": 30}, \"expected\": \"normal\","
      " \"objectives\": [{\"type\": \"clear\", \"target\": \"jelly\"}, {\"type\": \"transport\", \"count\": 1},"
      " {\"type\": \"collect\", \"target\": \"red\", \"count\": 60}], \"spread\": {\"venom\": {\"cap\": 20}},"
      " \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1, \"purple\": 1, \"orange\": 1},"
      " \"board\": {\"terrain\": [\".\"]}}",
      settings);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  level->width = level->height = GW_SIDE;
  for (int cell = gw_cell (0, 8); cell < GW_N_CELLS; cell++) {
    level->layers[GW_LAYER_UNDER][cell] = brush_for (catalog, GW_LAYER_UNDER, "J2").value;
    if (cell % 7 == 0)
      level->layers[GW_LAYER_PIECES][cell] = brush_for (catalog, GW_LAYER_PIECES, cell % 2 ? "I3" : "S1").value;
    else if (cell % 11 == 0)
      level->layers[GW_LAYER_OVER][cell] = brush_for (catalog, GW_LAYER_OVER, "C2").value;
  }
  level->layers[GW_LAYER_PIECES][gw_cell (7, 6)] = brush_for (catalog, GW_LAYER_PIECES, "V1").value;
  level->layers[GW_LAYER_PIECES][gw_cell (4, 0)] = GW_THING_ITEM;
  for (int column = 0; column < 2; column++) {
    gw_level_set_portal (level, gw_cell (column, 15), gw_cell (15 - column, 0));
    gw_edges_set (&level->fences, gw_cell (10 + column, 4), gw_cell (10 + column, 5), true);
  }
  return gw_document_write (document, level);
}

static void
wait_for_heat (Rig *rig)
{
  while (gw_live_get_state (gw_editor_get_live (rig->editor)) == GW_LIVE_MEASURING)
    g_main_context_iteration (NULL, TRUE);
  rig_finish_frame (rig, rig_start ());
}

/* Each lap is one event that changes the level: a press, or a motion into the next cell. */
static void
time_strokes (Rig *rig, const char *what, GwBrush brush, int slope)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  gw_editor_set_brush (rig->editor, brush);
  for (int round = 0; round < 8; round++) {
    wait_for_heat (rig);
    for (int column = 0; column < GW_SIDE - 2; column++) {
      GwPoint point = gw_cell_center (gw_cell (column + 1, 1 + round % 2 + slope * column));
      Lap start = rig_start ();
      if (column == 0)
        gw_editor_begin_stroke (rig->editor, NULL, point);
      else
        gw_editor_extend_stroke (rig->editor, point);
      Lap lap = rig_finish_frame (rig, start);
      g_array_append_val (laps, lap);
    }
    gw_editor_end_stroke (rig->editor);
    gw_editor_undo (rig->editor);
  }
  rig_report (what, laps, FRAME_MS);
}

/* What GTK's software renderer takes for a frame of this window in which only the title changes. */
static void
time_bare_frames (Rig *rig)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  AdwWindowTitle *title = gw_find_widget (GTK_WIDGET (rig->window), ADW_TYPE_WINDOW_TITLE);
  wait_for_heat (rig);
  for (int i = 0; i < 100; i++) {
    Lap start = rig_start ();
    adw_window_title_set_subtitle (title, i % 2 ? "1" : "2");
    Lap lap = rig_finish_frame (rig, start);
    g_array_append_val (laps, lap);
  }
  rig_report ("no stroke, for comparison", laps, FRAME_MS);
}

static void
open_crowded (Rig *rig)
{
  g_autofree char *text = crowded_level ();
  rig_write (rig, "crowded.json", text);
  rig_open (rig);
  gw_editor_set_overlays (rig->editor, G_MAXUINT);
}

static void
time_usual_strokes (Rig *rig, const char *prefix)
{
  static const struct {
    const char *name, *token;
    GwLayer layer;
  } strokes[]
      = { { "jelly", "J1", GW_LAYER_UNDER }, { "ice", "I2", GW_LAYER_PIECES }, { "holes", "_", GW_LAYER_TERRAIN } };

  if (!gw_editor_get_analysis (rig->editor)->sound)
    g_error ("the level cannot be simulated, so it has no heat");
  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++) {
    g_autofree char *what = g_strconcat (prefix, strokes[i].name, NULL);
    time_strokes (rig, what, brush_for (gw_editor_get_catalog (rig->editor), strokes[i].layer, strokes[i].token), 0);
  }
}

void
bench_strokes (Rig *rig)
{
  open_crowded (rig);
  time_bare_frames (rig);
  time_usual_strokes (rig, "stroke: ");
}

static const char mechanics[]
    = "[{\"name\": \"cabinet\", \"symbol\": \"Cb\", \"layer\": \"pieces\", \"most_hits\": 20, \"hit_by\": "
      "[\"beside\"], \"parameters\": [\"size\"]},"
      " {\"name\": \"popper\", \"symbol\": \"Po\", \"layer\": \"pieces\", \"most_hits\": 3, \"hit_by\": [\"beside\", "
      "\"blast\"],"
      " \"stages\": [{}, {\"at_hits\": 2}, {\"at_hits\": 1}], \"rules\": [{\"on\": \"broken\", \"do\": [{\"effect\": "
      "\"hit\", \"area\": \"around\"}]}]},"
      " {\"name\": \"sticker\", \"symbol\": \"St\", \"layer\": \"marks\", \"hit_by\": []},"
      " {\"name\": \"treasure\", \"symbol\": \"Tr\", \"layer\": \"buried\", \"hit_by\": [\"blast\"]},"
      " {\"name\": \"gate\", \"symbol\": \"Gt\", \"layer\": \"edges\", \"most_hits\": 3, \"hit_by\": [\"match\"]}]";

static void
add_mechanics (Rig *rig)
{
  gw_values_set (rig->editor, GW_SCOPE_LIBRARY, "/obstacles", gw_json_literal (mechanics));
  gw_values_set (rig->editor, GW_SCOPE_LEVEL, "/conveyors",
                 gw_json_literal ("[{\"path\": \"C5 D5 E5 F5 F6 E6 D6 C6\"}]"));
  gw_values_set (rig->editor, GW_SCOPE_LEVEL, "/spawn_rules", gw_json_literal ("[{\"mark\": \"St1\", \"every\": 2}]"));
  const GwCatalog *catalog = gw_editor_get_catalog (rig->editor);
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (rig->editor));
  gw_brush_place (brush_for (catalog, GW_LAYER_PIECES, "Cb20:3x2"), level, catalog, gw_cell (12, 6));
  for (int column = 1; column < GW_SIDE; column += 2) {
    gw_brush_paint (brush_for (catalog, GW_LAYER_PIECES, column % 4 == 1 ? "Po3" : "Po2"), level, catalog,
                    gw_cell (column, 11));
    gw_brush_paint (brush_for (catalog, GW_LAYER_MARKS, "St1"), level, catalog, gw_cell (column, 3));
    gw_brush_paint (brush_for (catalog, GW_LAYER_BURIED, "Tr1"), level, catalog, gw_cell (column, 13));
    gw_brush_set_edge (brush_for (catalog, GW_LAYER_EDGES, "Gt2"), level, gw_cell (column, 9), GW_LEFT, TRUE);
  }
  gw_level_file_apply (gw_editor_get_file (rig->editor), level, NULL);
}

/* The stock picture of every subject and part, saved as a PNG of the size that a studio would bring. */
static void
add_art (Rig *rig)
{
  const GwSettings *settings = gw_values_shelf (rig->editor)->settings;
  const GwCatalog *catalog = &settings->catalog;
  GwJson *look
      = gw_json_literal ("{\"lava\": {\"hidden\": true}, \"cyan\": {\"hidden\": true}, \"white\": {\"hidden\": true}}");
  for (int subject = 0; gw_subject_takes_art (subject); subject++) {
    int parts[GW_MOST_LOOK_PARTS], count = gw_look_list_parts (settings, subject, parts);
    for (int i = 0; i < (gw_subject_is_special (subject) ? MIN (count, 1) : count); i++) {
      gboolean is_background = subject == GW_LOOK_BACKGROUND;
      GwSprites sprites = gw_sprites_for_look (NULL, catalog, is_background ? GW_LOOK_WALL : subject, parts[i]);
      g_autofree char *word = gw_look_word (catalog, subject, parts[i]), *name = g_strconcat (word, ".png", NULL);
      g_autofree char *path = g_build_filename (rig->folder, name, NULL), *pointer = g_strdup_printf ("/%s/art", word);
      gdk_texture_save_to_png (
          gw_art_texture (&sprites.sprites[sprites.count - 1], NULL, is_background ? BACKGROUND_PIXELS : TILE_PIXELS),
          path);
      gw_json_set (look, pointer, gw_json_new_string (name));
    }
  }
  gw_values_set (rig->editor, GW_SCOPE_LIBRARY, "/look", look);
  if (gw_findings_find (gw_values_shelf (rig->editor)->findings, GW_CODE_ART_UNUSABLE) != NULL)
    g_error ("a picture cannot be used");
}

void
bench_look (Rig *rig)
{
  open_crowded (rig);
  add_mechanics (rig);
  add_art (rig);
  time_usual_strokes (rig, "stroke with PNG art and mechanics: ");
  time_strokes (rig, "stroke with PNG art and mechanics: rules",
                brush_for (gw_editor_get_catalog (rig->editor), GW_LAYER_PIECES, "Po3"), 0);
}
