/* What the editor's benchmarks share: a real window on a temporary library, and the timing of frames. A case is a
 * function declared here and listed in editor-bench.c. */
#pragma once

#include "editor/app/main-window.h"

typedef struct {
  GtkApplication *application;
  char *folder;     /* empty at first, and removed with its files afterwards */
  GwWindow *window; /* after rig_open */
  GwEditor *editor;
} Rig;

/* Milliseconds. `busy` is the main thread's processor time, which other programs on the machine hardly change. */
typedef struct {
  double busy, elapsed;
} Lap;

void rig_write (Rig *rig, const char *name, const char *text);

/* Opens the folder in a window that fills the screen, and waits for its first frame. */
void rig_open (Rig *rig);

/* The time from a start to the end of the next frame's drawing; `elapsed` leaves out the wait for the frame's turn. */
Lap rig_start (void);
Lap rig_finish_frame (Rig *rig, Lap start);

/* The time since a start. */
Lap rig_stop (Lap start);

/* Prints a line with the median, the 95th percentile and the worst of some laps, beside the goal. */
void rig_report (const char *what, GArray *laps, double goal);

void bench_answers (Rig *rig);
void bench_library (Rig *rig);
void bench_look (Rig *rig);
void bench_strokes (Rig *rig);
