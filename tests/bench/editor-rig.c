#include "editor-rig.h"

#include <time.h>

#include "editor/app/application.h"

void
rig_write (Rig *rig, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (rig->folder, name, NULL);
  g_autoptr (GError) error = NULL;
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error))
    g_error ("%s", error->message);
}

void
rig_open (Rig *rig)
{
  GdkRectangle screen;
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  gdk_monitor_get_geometry (monitor, &screen);
  rig->window = gw_main_window_new (rig->application);
  rig->editor = gw_window_get_editor (rig->window);
  gtk_window_set_default_size (GTK_WINDOW (rig->window), screen.width, screen.height);

  g_autoptr (GFile) folder = g_file_new_for_path (rig->folder);
  gw_application_open (GW_APPLICATION (rig->application), folder);
  rig_finish_frame (rig, rig_start ());
}

static double
read_clock (clockid_t clock)
{
  struct timespec now;
  clock_gettime (clock, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

Lap
rig_start (void)
{
  return (Lap){ read_clock (CLOCK_THREAD_CPUTIME_ID), read_clock (CLOCK_MONOTONIC) };
}

Lap
rig_stop (Lap start)
{
  Lap now = rig_start ();
  return (Lap){ now.busy - start.busy, now.elapsed - start.elapsed };
}

static void
note_time (Lap *lap)
{
  *lap = rig_start ();
}

Lap
rig_finish_frame (Rig *rig, Lap start)
{
  Lap handled = rig_stop (start);
  Lap began = { 0 };
  Lap ended = { 0 };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (rig->window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time), &began);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (note_time), &ended, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (ended.elapsed == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &began);
  g_signal_handlers_disconnect_by_data (clock, &ended);
  return (Lap){ ended.busy - start.busy, handled.elapsed + ended.elapsed - began.elapsed };
}

static int
compare_numbers (gconstpointer one, gconstpointer other)
{
  return (*(const double *) one > *(const double *) other) - (*(const double *) one < *(const double *) other);
}

static void
print_spread (const char *name, double *values, guint count)
{
  qsort (values, count, sizeof *values, compare_numbers);
  g_print ("  %s %6.1f %6.1f %6.1f", name, values[count / 2], values[count * 95 / 100], values[count - 1]);
}

void
rig_report (const char *what, GArray *laps, double goal)
{
  g_autofree double *busy = g_new (double, laps->len);
  g_autofree double *elapsed = g_new (double, laps->len);
  for (guint i = 0; i < laps->len; i++) {
    busy[i] = g_array_index (laps, Lap, i).busy;
    elapsed[i] = g_array_index (laps, Lap, i).elapsed;
  }
  g_print ("%-44s", what);
  print_spread ("busy", busy, laps->len);
  print_spread ("elapsed", elapsed, laps->len);
  g_print ("  goal %g, %u laps\n", goal, laps->len);
}
