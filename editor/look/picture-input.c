#include "editor/look/picture-input.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/board/decoding.h"
#include "editor/forms/library-window.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "picture/studio-art.h"

enum {
  MOST_REFUSALS_SHOWN = 8
};

static void
show_refusals (GtkWindow *window, const char *refusals)
{
  g_auto (GStrv) lines = g_strsplit (refusals, "\n", MOST_REFUSALS_SHOWN + 1);
  if (g_strv_length (lines) > MOST_REFUSALS_SHOWN) {
    g_free (lines[MOST_REFUSALS_SHOWN]);
    lines[MOST_REFUSALS_SHOWN] = g_strdup ("…");
  }
  g_autofree char *body = g_strjoinv ("\n\n", lines);
  GtkWidget *alert = gw_alert_new (lines[1] != NULL ? _ ("Some Files Were Left Out") : _ ("A File Was Left Out"), body);
  gw_alert_add_response (alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_present (alert, window);
}

void
gw_pictures_take (GtkWidget *where, const GSList *files, GwLookSlot slot)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (where));
  GwEditor *editor
      = GW_IS_WINDOW (root) ? gw_window_get_editor (GW_WINDOW (root)) : gw_library_window_get_editor (root);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (; files != NULL; files = files->next)
    g_ptr_array_add (paths, g_file_is_native (files->data) ? g_file_get_path (files->data)
                                                           : g_file_get_parse_name (files->data));
  g_auto (GwLookImport) import
      = gw_look_import (editor, (const char *const *) paths->pdata, slot, gw_picture_main_color);

  AdwToastOverlay *toasts = gw_find_widget (root, ADW_TYPE_TOAST_OVERLAY);
  if (import.summary != NULL && GW_IS_WINDOW (root)) {
    gw_window_show_undo_toast (GW_WINDOW (root), import.summary);
  } else if (import.summary != NULL && toasts != NULL) {
    g_autofree char *escaped = g_markup_escape_text (import.summary, -1);
    AdwToast *toast
        = g_object_new (ADW_TYPE_TOAST, "title", escaped, "priority", ADW_TOAST_PRIORITY_HIGH, "timeout", 4, NULL);
    adw_toast_overlay_add_toast (toasts, toast);
  }
  if (import.summary != NULL)
    gtk_widget_activate_action (root, "look.show", "i", import.last.subject);
  if (import.refusals != NULL)
    show_refusals (GTK_WINDOW (root), import.refusals);
}

static void
keep_slot (gpointer holder, GwLookSlot slot)
{
  g_object_set_data_full (holder, "look-slot", g_memdup2 (&slot, sizeof slot), g_free);
}

static GwLookSlot
kept_slot (gpointer holder)
{
  return *(const GwLookSlot *) g_object_get_data (holder, "look-slot");
}

static void
on_chosen (GtkWindow *window, const GSList *files)
{
  gw_pictures_take (GTK_WIDGET (window), files, kept_slot (window));
}

void
gw_pictures_choose (GtkWidget *where, GwLookSlot slot)
{
  keep_slot (gtk_widget_get_root (where), slot);
  gw_choose_pictures (GTK_WINDOW (gtk_widget_get_root (where)), _ ("Choose Pictures"), on_chosen);
}

/* Some compositors offer only a move. That is reported as refused, since its source may delete what was moved. */
static gboolean
on_drop (GtkDropTarget *target, const GValue *value)
{
  g_autoptr (GdkDrop) drop = g_object_ref (gtk_drop_target_get_current_drop (target));
  g_autoptr (GtkWidget) widget = g_object_ref (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)));
  gw_pictures_take (widget, g_value_get_boxed (value), kept_slot (target));
  if (gdk_drop_get_actions (drop) & GDK_ACTION_COPY)
    return TRUE;
  gdk_drop_status (drop, 0, 0);
  return FALSE;
}

void
gw_pictures_accept_drops (GtkWidget *widget, GwLookSlot slot)
{
  GtkDropTarget *target = g_object_get_data (G_OBJECT (widget), "picture-target");
  if (target == NULL) {
    target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    g_signal_connect (target, "drop", G_CALLBACK (on_drop), NULL);
    gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
    g_object_set_data (G_OBJECT (widget), "picture-target", target);
  }
  keep_slot (target, slot);
}

gboolean
gw_pictures_are_among (const GSList *files)
{
  gboolean found = FALSE;
  for (; files != NULL && !found; files = files->next) {
    g_autofree char *name = g_file_get_basename (files->data);
    found = name != NULL && gw_is_picture_name (name);
  }
  return found;
}

GtkWidget *
gw_look_image_new (int size)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "width-request", size, "height-request", size, "halign",
                                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (image, "look-image");
  return image;
}

void
gw_look_image_show (GtkWidget *image, const GwShelf *shelf, GwLookSlot slot)
{
  static const char *const icons[]
      = { "gw-fence-symbolic", "gw-portal-symbolic", "gw-conveyor-symbolic", "gw-gravity-symbolic" };
  const GwSettings *settings = shelf->settings;
  const GwCatalog *catalog = &settings->catalog;
  int size = 0;
  gtk_widget_get_size_request (image, &size, NULL);
  const GwImage *background
      = slot.subject == GW_LOOK_BACKGROUND ? gw_art_background (catalog, shelf->folder, 2 * size) : NULL;
  gboolean has_icon
      = !gw_subject_takes_art (slot.subject) || (slot.subject == GW_LOOK_BACKGROUND && background == NULL);
  gtk_image_set_pixel_size (GTK_IMAGE (image), has_icon ? size / 2 : size);
  if (has_icon || background != NULL) {
    if (has_icon)
      gtk_image_set_from_icon_name (GTK_IMAGE (image), slot.subject == GW_LOOK_BACKGROUND
                                                           ? "gw-picture-symbolic"
                                                           : icons[slot.subject - GW_LOOK_FENCE]);
    else
      gtk_image_set_from_paintable (GTK_IMAGE (image), GDK_PAINTABLE (background->texture));
    return;
  }

  g_autoptr (GwLevel) level = gw_level_new (0, 0);
  const GwSpecialSet *set = gw_settings_find_special_set (settings, settings->options.special_set);
  gw_level_set_specials (level, set != NULL ? set : &gw_classic_specials);
  GwSprites own = gw_subject_is_special (slot.subject) && slot.part == 0
                      ? gw_sprites_for_special (catalog, gw_look_special_row (settings, slot.subject))
                      : gw_sprites_for_look (level, catalog, slot.subject, slot.part);
  GwSprites all = { slot.subject != GW_LOOK_FLOOR, { gw_sprite_for_floor (catalog, 1) } };
  for (int i = 0; i < own.count && all.count < GW_MAX_SPRITES; i++)
    all.sprites[all.count++] = own.sprites[i];
  g_autoptr (GdkPaintable) picture = gw_art_paintable (all, shelf->folder, size);
  gtk_image_set_from_paintable (GTK_IMAGE (image), picture);
}
