/* From a stroke on a 9×9 level to the frame that shows its new pass rate. */
#include "editor-rig.h"

enum {
  GOAL_MS = 300,
  SIDE = 9,
  GAMES = 1000
};

#define ROW(tokens) "\"" tokens "\""
#define PLAIN ROW (". . . . . . . . .")
#define THRICE(row) row "," row "," row

static const char level[]
    = "{\"format\": 1, \"id\": \"usual\", \"seed\": 1, \"budget\": {\"moves\": 25}, \"expected\": \"normal\","
      " \"objectives\": [{\"type\": \"clear\", \"target\": \"jelly\"}, {\"type\": \"collect\", \"target\": \"red\", "
      "\"count\": 50}],"
      " \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1, \"purple\": 1},"
      " \"board\": {\"terrain\": [" THRICE (
          THRICE (PLAIN)) "],"
                          " \"under\": [" THRICE (PLAIN) "," THRICE (PLAIN) "," THRICE (
                              ROW ("J2 J2 J2 J2 J2 J2 J2 J2 J2")) "]}}";

static void
wait_for_figures (Rig *rig)
{
  while (gw_live_get_state (gw_editor_get_live (rig->editor)) == GW_LIVE_MEASURING)
    g_main_context_iteration (NULL, TRUE);
  rig_finish_frame (rig, rig_start ());
  const GwFigures *figures = gw_editor_get_figures (rig->editor);
  if (figures == NULL || figures->games != GAMES)
    g_error ("the level was not measured in %d games", GAMES);
}

void
bench_answers (Rig *rig)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));
  rig_write (rig, "usual.json", level);
  rig_open (rig);
  wait_for_figures (rig);
  int ice = gw_catalog_find_name (gw_editor_get_catalog (rig->editor), "ice");
  gw_editor_set_brush (rig->editor, gw_layer_brush (GW_LAYER_PIECES, gw_obstacle (ice, 2)));

  for (int cell = 0; cell < 4 * SIDE; cell++) {
    Lap start = rig_start ();
    gw_editor_begin_stroke (rig->editor, NULL, gw_cell_center (gw_cell (cell % SIDE, 3 + cell / SIDE)));
    gw_editor_end_stroke (rig->editor);
    wait_for_figures (rig);
    Lap lap = rig_stop (start);
    g_array_append_val (laps, lap);
    gw_editor_undo (rig->editor);
  }
  rig_report ("stroke to a 1,000-game pass rate, 9x9", laps, GOAL_MS);
}
