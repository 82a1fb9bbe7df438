#include "editor/forms/reveal.h"

#include "editor/model/forms/values.h"
#include "editor/widgets/controls.h"

typedef struct {
  const char *pointer;
  GtkWidget *best;
  int best_fit;
} Search;

void
gw_claim (gpointer widget, const char *pointer)
{
  GPtrArray *claims = g_object_get_data (widget, "claims");
  if (claims == NULL) {
    claims = g_ptr_array_new_with_free_func (g_free);
    g_object_set_data_full (widget, "claims", claims, (GDestroyNotify) g_ptr_array_unref);
  }
  g_ptr_array_add (claims, g_strdup (pointer));
}

void
gw_drop_claims (gpointer widget)
{
  g_object_set_data (widget, "claims", NULL);
}

/* 0 if the widget has nothing to do with the pointer; more, the more steps they share. */
static int
fit_of (GtkWidget *widget, const char *pointer)
{
  const GPtrArray *claims = g_object_get_data (G_OBJECT (widget), "claims");
  int fit = 0;
  for (guint i = 0; claims != NULL && i < claims->len; i++) {
    const char *claim = claims->pdata[i];
    if (gw_pointer_is_within (pointer, claim))
      fit = MAX (fit, 2 * (int) strlen (claim));
    else if (gw_pointer_is_within (claim, pointer))
      fit = MAX (fit, 2 * (int) strlen (pointer) - 1);
  }
  return fit;
}

static void
search_under (Search *search, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child; child = gtk_widget_get_next_sibling (child)) {
    if (!gtk_widget_get_visible (child))
      continue;
    int fit = fit_of (child, search->pointer);
    if (fit > 0 && GTK_IS_EXPANDER (child)) {
      gtk_expander_set_expanded (GTK_EXPANDER (child), TRUE);
    } else if (fit > 0 && GTK_IS_STACK (parent)) {
      gtk_stack_set_visible_child (GTK_STACK (parent), child);
    } else if (fit > 0 && fit >= search->best_fit + fit % 2) {
      search->best = child;
      search->best_fit = fit;
    }
    search_under (search, child);
  }
}

GtkWidget *
gw_reveal (GtkWidget *root, const char *pointer)
{
  Search search = { pointer };
  if (*pointer != '\0')
    search_under (&search, root);
  GdkFrameClock *clock = search.best != NULL ? gtk_widget_get_frame_clock (search.best) : NULL;
  if (clock == NULL)
    return search.best;
  if (!gtk_widget_grab_focus (search.best))
    gtk_widget_child_focus (search.best, GTK_DIR_TAB_FORWARD);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (search.best)), TRUE);
  gw_scroll_to (search.best);
  return search.best;
}

void
gw_reveal_nearest (GtkWidget *root, const char *pointer)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (root));
  gboolean by_keys = gtk_window_get_focus_visible (window);
  g_autofree char *nearest = g_strdup (pointer);
  while (gw_reveal (root, nearest) == NULL && *nearest != '\0')
    *strrchr (nearest, '/') = '\0';
  gtk_window_set_focus_visible (window, by_keys);
}
