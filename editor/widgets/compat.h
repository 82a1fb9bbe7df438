/* All that differs between the oldest GTK and libadwaita that are supported and the newest. No other file tests a
 * version. */
#pragma once

#include <adwaita.h>

#include "editor/widgets/shortcuts.h"

/* An alert emits "response" (const char *id). Its first response is also that of closing it, and a suggested one is the
 * default. body may be NULL. */
GtkWidget *gw_alert_new (const char *heading, const char *body);
void gw_alert_add_response (GtkWidget *alert, const char *id, const char *label, AdwResponseAppearance appearance);
void gw_alert_enable_response (GtkWidget *alert, const char *id, gboolean enabled);
void gw_alert_relabel_response (GtkWidget *alert, const char *id, const char *label);
void gw_alert_set_content (GtkWidget *alert, GtkWidget *content);
void gw_alert_present (GtkWidget *alert, GtkWindow *parent);
void gw_alert_close (GtkWidget *alert); /* as if it were canceled */

/* Calls `chosen` unless the user cancels. */
typedef void (*GwFileChosen) (GtkWindow *parent, GFile *file);
void gw_choose_folder (GtkWindow *parent, const char *title, GwFileChosen chosen);

/* To save under a suggested name, or to open if that is NULL. */
void gw_choose_file (GtkWindow *parent, const char *title, const char *save_as, GwFileChosen chosen);

/* Any number of files, as a list of GFile. `filter` may be NULL; pictures are PNG and SVG files. */
typedef void (*GwFilesChosen) (GtkWindow *parent, const GSList *files);
void gw_choose_files (GtkWindow *parent, const char *title, GtkFileFilter *filter, GwFilesChosen chosen);
void gw_choose_pictures (GtkWindow *parent, const char *title, GwFilesChosen chosen);

/* In the program that the desktop has for it. */
void gw_launch_file (GtkWindow *parent, GFile *file);

/* Asks the window to close, with whatever it shows but a question. */
void gw_close_window (GtkWindow *window);

void gw_show_about (GtkWindow *parent);

void gw_show_shortcuts (GtkWindow *parent, const GwShortcut *shortcuts);

void gw_load_style (const char *resource);

/* GTK loads icons in a thread. If an icon's widget has gone meanwhile, that thread frees the icon while GTK's cache
 * still hands it out. After this call such an icon is kept for good. */
void gw_guard_icon_cache (void);
