/* Strokes on the largest board, with every overlay on. */
#include "editor-rig.h"
#include "editor/widgets/controls.h"

enum {
  FRAME_MS = 16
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

void
bench_strokes (Rig *rig)
{
  g_autofree char *text = crowded_level ();
  rig_write (rig, "crowded.json", text);
  rig_open (rig);
  gw_editor_set_overlays (rig->editor, G_MAXUINT);
  const GwCatalog *catalog = gw_editor_get_catalog (rig->editor);
  if (!gw_editor_get_analysis (rig->editor)->sound)
    g_error ("the level cannot be simulated, so it has no heat");

  time_bare_frames (rig);
  time_strokes (rig, "stroke: jelly", brush_for (catalog, GW_LAYER_UNDER, "J1"), 0);
  time_strokes (rig, "stroke: ice", brush_for (catalog, GW_LAYER_PIECES, "I2"), 0);
  time_strokes (rig, "stroke: holes", brush_for (catalog, GW_LAYER_TERRAIN, "_"), 0);
}
