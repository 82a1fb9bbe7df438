/* What one window is working on: a library, the level on show, and what is in the designer's hand. Panels never talk
 * to each other; they change this, and follow its signal "changed" (guint: GwChange). */
#pragma once

#include "editor/model/analysis/live-figures.h"
#include "editor/model/files/workspace.h"
#include "editor/model/painting/selection.h"
#include "editor/model/painting/tool.h"

typedef enum {
  GW_CHANGE_LIBRARY = 1 << 0, /* another library, other settings, or levels added or moved */
  GW_CHANGE_LEVEL = 1 << 1,   /* another level is on show */
  GW_CHANGE_CONTENT = 1 << 2, /* what is on show: an edit, an undo, or either of the above */
  GW_CHANGE_STATUS = 1 << 3,  /* the problems or the saved state of any level */
  GW_CHANGE_BRUSH = 1 << 4,   /* the brush, the stamp, the tool or the symmetry */
  GW_CHANGE_CURSOR = 1 << 5,  /* the selected cell or the selection */
  GW_CHANGE_SPOTLIGHT = 1 << 6,
  GW_CHANGE_OVERLAYS = 1 << 7, /* or the zoom */
  GW_CHANGE_CHOSEN = 1 << 11,  /* which levels are chosen */
  GW_CHANGE_FIGURES = 1 << 12, /* a measurement has arrived, or the content has changed */
  GW_CHANGE_ALL = 0xffff
} GwChange;

#define GW_TYPE_EDITOR (gw_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwEditor, gw_editor, GW, EDITOR, GObject)

GwEditor *gw_editor_new (void);

/* Setting shows the first level. Every getter of a pointer gives NULL while there is no such thing. */
GwWorkspace *gw_editor_get_workspace (GwEditor *self);
void gw_editor_set_workspace (GwEditor *self, GwWorkspace *workspace);

GwLevelFile *gw_editor_get_file (GwEditor *self);
void gw_editor_show (GwEditor *self, GwLevelFile *file); /* and chooses it alone */

/* The chosen levels, which every list shows as selected. The one on show is always among them, and most often alone.
 * The array is in the library's order, and the caller's to free. */
GPtrArray *gw_editor_list_chosen (GwEditor *self);
guint gw_editor_count_chosen (GwEditor *self);
gboolean gw_editor_is_chosen (GwEditor *self, GwLevelFile *file);

/* Shows `lead` if that is among the levels. Otherwise the level on show stays if it is, or else gives way to the first.
 * No levels leave the one on show alone. */
void gw_editor_choose (GwEditor *self, const GPtrArray *files, GwLevelFile *lead);

/* Those of the `listed` levels that are chosen. The array is the caller's to free. */
GPtrArray *gw_editor_list_chosen_among (GwEditor *self, const GPtrArray *listed);

/* For a filter that has changed: what it hides is no longer chosen. The level on show stays, if no other is left. */
void gw_editor_narrow_chosen (GwEditor *self, const GPtrArray *listed);

/* Shows a level, and keeps the choice if it is part of that. */
void gw_editor_lead_with (GwEditor *self, GwLevelFile *file);

/* A click or a key on one of the `listed` levels. Toggling adds or removes it, as with Ctrl. Extending chooses the
 * stretch from the level that was last picked without that, as with Shift, and with both the stretch is added. */
void gw_editor_pick_level (GwEditor *self, const GPtrArray *listed, GwLevelFile *file, gboolean toggles,
                           gboolean extends);

/* Of the level on show; valid until the next GW_CHANGE_CONTENT. */
const GwAnalysis *gw_editor_get_analysis (GwEditor *self);
const GwLevel *gw_editor_get_level (GwEditor *self);
const GwCatalog *gw_editor_get_catalog (GwEditor *self);

/* What the bot measures on the level as it is now, with `heat`; NULL until that is known. Valid until the next
 * GW_CHANGE_FIGURES. The live measurement also has the figures from before the last edit. */
const GwFigures *gw_editor_get_figures (GwEditor *self);
GwLive *gw_editor_get_live (GwEditor *self);

const GwTool *gw_editor_get_tool (GwEditor *self);
void gw_editor_set_tool (GwEditor *self, const GwTool *tool);

/* Setting also takes up the brush tool, unless the tool in hand paints. */
GwBrush gw_editor_get_brush (GwEditor *self);
void gw_editor_set_brush (GwEditor *self, GwBrush brush);

/* Each kind of obstacle keeps the hits and parameters that it was last in hand with, or was given on the board. The
 * first gives a brush those, and the second notes them, also for the brush in hand if it is of that kind. */
GwBrush gw_editor_recall_brush (GwEditor *self, GwBrush brush);
void gw_editor_remember_brush (GwEditor *self, GwBrush brush);

/* A stamp is painted in the brush's place until a brush is set. Setting takes it, and takes up a tool likewise. */
const GwStamp *gw_editor_get_stamp (GwEditor *self);
void gw_editor_set_stamp (GwEditor *self, GwStamp *stamp);

GwSymmetry gw_editor_get_symmetry (GwEditor *self);
void gw_editor_set_symmetry (GwEditor *self, GwSymmetry symmetry);

/* An area 0 wide is no selection. There is one only while a tool that works on it is in hand, which selecting sees to.
 */
GwArea gw_editor_get_selection (GwEditor *self);
void gw_editor_select (GwEditor *self, GwArea area);
void gw_editor_shift_selection (GwEditor *self, int columns, int rows);

/* Turns the selection, or else the stamp, or else the brush. */
void gw_editor_turn (GwEditor *self, GwTurn turn);

/* The level as a click on a point would leave it, or a line to there; NULL if the tool in hand paints nothing. */
GwLevel *gw_editor_preview (GwEditor *self, GwPoint point, gboolean line);

/* tool is NULL for the one in hand. A line runs straight from the cursor, if that tool draws freehand. */
void gw_editor_begin_line (GwEditor *self, GwPoint point);
void gw_editor_begin_stroke (GwEditor *self, const GwTool *tool, GwPoint point);
void gw_editor_extend_stroke (GwEditor *self, GwPoint point);
void gw_editor_end_stroke (GwEditor *self);
void gw_editor_cancel_stroke (GwEditor *self);
gboolean gw_editor_is_stroking (GwEditor *self);

/* Emits "finish-typing", on which every field hands in its text. What one cannot is left as typed text; see
 * typed-text.h. Showing another level does this by itself. */
void gw_editor_finish_typing (GwEditor *self);

/* Emits "notice" (const char *), unless the text is NULL: the level's latest step did more than meets the eye. A step
 * that is applied to the level's file tells what it removed by itself. */
void gw_editor_give_notice (GwEditor *self, const char *text);

/* Ends any stroke, and gives a copy of the level on show to change and apply. There must be one. */
GwLevel *gw_editor_begin_edit (GwEditor *self);

void gw_editor_undo (GwEditor *self);
void gw_editor_redo (GwEditor *self);

/* The cell last painted, picked or reached with the keys, or GW_NO_CELL. */
int gw_editor_get_cursor (GwEditor *self);
void gw_editor_set_cursor (GwEditor *self, int cell);

/* The cells that are lit while the rest is dimmed. NULL lights none. */
const GwCells *gw_editor_get_spotlight (GwEditor *self);
void gw_editor_set_spotlight (GwEditor *self, const GwCells *cells);

/* A bit for each row of gw_overlays. */
guint gw_editor_get_overlays (GwEditor *self);
void gw_editor_set_overlays (GwEditor *self, guint overlays);

/* The way for which the cascade of a board that tilts is shown. */
GwDirection gw_editor_get_tilt (GwEditor *self);
void gw_editor_set_tilt (GwEditor *self, GwDirection tilt);

/* 1 is the size at which the board fits its view. */
#define GW_LEAST_ZOOM 0.5
#define GW_MOST_ZOOM 4.0
double gw_editor_get_zoom (GwEditor *self);
void gw_editor_set_zoom (GwEditor *self, double zoom);
