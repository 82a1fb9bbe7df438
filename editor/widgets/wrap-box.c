#include "editor/widgets/wrap-box.h"

enum {
  GAP = 5,
  INDENT = 18
};

struct _GwWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GTK_TYPE_WIDGET)

static GtkAllocation
size_of (GtkWidget *child, int room)
{
  GtkAllocation size = { 0 };
  int least = 0;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &size.width, NULL, NULL);
  size.width = MAX (least, MIN (size.width, room));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
  return size;
}

/* Returns the height. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocates)
{
  int top = 0;
  for (GtkWidget *first = gtk_widget_get_first_child (widget), *end; first != NULL; first = end) {
    int indent = top > 0 && size_of (first, width).width + INDENT <= width ? INDENT : 0, height = 0, left = indent;
    for (end = first; end != NULL; end = gtk_widget_get_next_sibling (end)) {
      GtkAllocation size = size_of (end, width);
      if (end != first && left + size.width > width)
        break;
      left += size.width + GAP;
      height = MAX (height, size.height);
    }
    left = indent;
    for (GtkWidget *child = first; allocates && child != end; child = gtk_widget_get_next_sibling (child)) {
      GtkAllocation place = size_of (child, width);
      place.x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - left - place.width : left;
      place.y = top + (height - place.height) / 2;
      gtk_widget_size_allocate (child, &place, -1);
      left += place.width + GAP;
    }
    top += height + GAP;
  }
  return MAX (top - GAP, 0);
}

static void
gw_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                     int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural
      = orientation == GTK_ORIENTATION_VERTICAL ? lay_out (widget, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE) : 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       orientation == GTK_ORIENTATION_HORIZONTAL && child != NULL; child = gtk_widget_get_next_sibling (child)) {
    *minimum = MAX (*minimum, size_of (child, 0).width);
    *natural += size_of (child, G_MAXINT).width + GAP;
  }
}

static void
gw_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
gw_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gw_wrap_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (gw_wrap_box_parent_class)->dispose (object);
}

static void
gw_wrap_box_class_init (GwWrapBoxClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_wrap_box_dispose;
  widget_class->measure = gw_wrap_box_measure;
  widget_class->size_allocate = gw_wrap_box_size_allocate;
  widget_class->get_request_mode = gw_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_wrap_box_init (GwWrapBox *self)
{
}

void
gw_wrap_box_append (GwWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
