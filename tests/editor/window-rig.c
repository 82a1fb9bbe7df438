#include "window-rig.h"

#include "editor/app/application.h"
#include "editor/app/main-window.h"
#include "editor/widgets/controls.h"

GApplication *
rig_start_application (void)
{
  /* A display without a desktop around it makes GTK warn. */
  g_log_set_always_fatal (G_LOG_FATAL_MASK | G_LOG_LEVEL_CRITICAL);
  GApplication *application = G_APPLICATION (gw_application_new ());
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
  return application;
}

GwWindow *
rig_open_window (Fixture *fixture, const char *name, int width, int height)
{
  GwWindow *window = gw_main_window_new (GTK_APPLICATION (g_application_get_default ()));
  g_object_set_data (G_OBJECT (window), "fixture-editor", fixture->editor);
  fixture->editor = gw_window_get_editor (window);
  if (name != NULL) {
    fixture_open (fixture, name);
    gw_workspace_settle (fixture_workspace (fixture));
  }
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  gtk_window_present (GTK_WINDOW (window));
  rig_settle (window);
  return window;
}

void
rig_close_window (GwWindow *window, Fixture *fixture)
{
  fixture->editor = g_object_get_data (G_OBJECT (window), "fixture-editor");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* The display grants a new size some time after a window has asked for it. */
static gboolean
is_outgrown (GtkWidget *window)
{
  graphene_rect_t bounds = { 0 };
  return !gtk_widget_compute_bounds (gtk_window_get_child (GTK_WINDOW (window)), window, &bounds)
         || bounds.size.width > gtk_widget_get_width (window) || bounds.size.height > gtk_widget_get_height (window);
}

void
rig_settle (gpointer window)
{
  while (!gtk_widget_get_mapped (window))
    g_main_context_iteration (NULL, TRUE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted, laid_out;
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);
  g_signal_connect_swapped (clock, "layout", G_CALLBACK (set_flag), &laid_out);
  /* A layout may fold a panel, which asks for another. A game in motion never comes to rest. */
  for (int frame = 0; frame < 2 || (laid_out && frame < 8) || (frame < 300 && is_outgrown (window)); frame++) {
    painted = laid_out = FALSE;
    gdk_display_sync (gtk_widget_get_display (window));
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
      g_main_context_iteration (NULL, TRUE);
  }
  g_signal_handlers_disconnect_by_data (clock, &painted);
  g_signal_handlers_disconnect_by_data (clock, &laid_out);
}

void
rig_activate (GwWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  rig_settle (window);
}

GdkTexture *
rig_render (gpointer widget, float scale)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  int width = gdk_paintable_get_intrinsic_width (paintable), height = gdk_paintable_get_intrinsic_height (paintable);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  gtk_snapshot_scale (snapshot, scale, scale);
  gdk_paintable_snapshot (paintable, snapshot, width, height);
  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);
  GdkTexture *texture
      = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)), node,
                                     &GRAPHENE_RECT_INIT (0, 0, (int) (width * scale), (int) (height * scale)));
  gsk_render_node_unref (node);
  return texture;
}

gpointer
rig_dialog_of (GwWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);
    if (gtk_window_get_transient_for (other) == GTK_WINDOW (window) && gtk_widget_get_visible (GTK_WIDGET (other)))
      return other;
  }
  return window;
}

gpointer
rig_content_of_dialog (GwWindow *window)
{
  gpointer dialog = rig_dialog_of (window);
  return dialog != window ? dialog : gw_find_widget (dialog, g_type_from_name ("AdwAlertDialog"));
}
