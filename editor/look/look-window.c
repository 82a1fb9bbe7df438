#include "editor/look/look-window.h"

#include <glib/gi18n.h>

#include "editor/forms/library-window.h"
#include "editor/look/look-card.h"
#include "editor/look/picture-input.h"
#include "editor/widgets/controls.h"
#include "picture/studio-art.h"

enum {
  TILE_SIZE = 48,
  TITLE_CHARS = 9,
  LONGEST_TITLE_CHARS = 11,
  MOST_COLUMNS = 16
};

typedef enum {
  PIECES,
  SPECIALS,
  OBSTACLES,
  ITEMS,
  BOARD,
  MERGING,
  N_GROUPS
} Group;

typedef struct {
  GtkWidget *button, *image, *title;
} Tile;

#define GW_TYPE_LOOK_WINDOW (gw_look_window_get_type ())
G_DECLARE_FINAL_TYPE (GwLookWindow, gw_look_window, GW, LOOK_WINDOW, GwLibraryWindow)

struct _GwLookWindow {
  GwLibraryWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkBox *groups;
  GwLookCard *card;
  GtkFlowBox *flows[N_GROUPS];
  Tile tiles[GW_N_SUBJECTS]; /* each is made when the library first has its subject */
  int chosen;
  GwSettings *shown;
  int epoch;
};

G_DEFINE_FINAL_TYPE (GwLookWindow, gw_look_window, GW_TYPE_LIBRARY_WINDOW)

static Group
group_of (const GwCatalog *catalog, int subject)
{
  static const Group by_sort[] = { [GW_SORT_OBSTACLE] = OBSTACLES,
                                   [GW_SORT_ITEM] = ITEMS,
                                   [GW_SORT_COLLECTIBLE] = ITEMS,
                                   [GW_SORT_CHAIN] = MERGING,
                                   [GW_SORT_LOCK] = MERGING };
  if (gw_subject_is_kind (subject))
    return by_sort[catalog->kinds[subject - GW_TARGET_OBSTACLE].sort];
  if (subject < GW_N_COLORS)
    return PIECES;
  return gw_subject_is_special (subject) ? SPECIALS : subject == GW_LOOK_ITEM ? ITEMS : BOARD;
}

static void
choose (GwLookWindow *self, int subject)
{
  self->chosen = subject;
  for (int i = 0; i < GW_N_SUBJECTS; i++)
    if (self->tiles[i].button != NULL)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tiles[i].button), i == subject);
  gw_look_card_show (self->card, subject);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *subject)
{
  GwLookWindow *self = GW_LOOK_WINDOW (widget);
  gw_editor_finish_typing (gw_library_window_get_editor (self));
  choose (self, g_variant_get_int32 (subject));
  gw_look_card_focus_name (self->card);
}

static void
on_tile_clicked (GtkWidget *button, gpointer subject)
{
  gtk_widget_activate_action (button, "look.show", "i", GPOINTER_TO_INT (subject));
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *subject)
{
  gw_pictures_choose (widget, (GwLookSlot){ g_variant_get_int32 (subject), 0 });
}

static Tile
tile_new (GType type, int subject)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  Tile tile = { g_object_new (type, "child", column, "has-frame", FALSE, NULL), gw_look_image_new (TILE_SIZE),
                g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "lines", 3, "justify", GTK_JUSTIFY_CENTER, "width-chars",
                              TITLE_CHARS, "max-width-chars", LONGEST_TITLE_CHARS, NULL) };
  gtk_widget_add_css_class (tile.button, "look-tile");
  gtk_widget_add_css_class (tile.title, "caption");
  gtk_box_append (GTK_BOX (column), tile.image);
  gtk_box_append (GTK_BOX (column), tile.title);
  if (subject == GW_LOOK_NEW_OBSTACLE || gw_subject_takes_art (subject))
    gw_pictures_accept_drops (tile.button, (GwLookSlot){ subject, 0 });
  g_object_set_data (G_OBJECT (tile.button), "subject", GINT_TO_POINTER (subject));
  return tile;
}

static int
compare_tiles (GtkFlowBoxChild *one, GtkFlowBoxChild *other, gpointer unused)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (gtk_flow_box_child_get_child (one)), "subject"))
         - GPOINTER_TO_INT (g_object_get_data (G_OBJECT (gtk_flow_box_child_get_child (other)), "subject"));
}

static void
add_tile (GtkFlowBox *flow, const Tile *tile)
{
  gtk_flow_box_append (flow, tile->button);
  gtk_widget_set_focusable (gtk_widget_get_parent (tile->button), FALSE);
}

static gboolean
has_unusable_art (const GwShelf *shelf, int subject)
{
  const GwCatalog *catalog = &shelf->settings->catalog;
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  for (int i = 0; i < catalog->n_looks; i++)
    if (catalog->looks[i].subject == subject && *catalog->looks[i].art != '\0')
      gw_studio_art_check (catalog->looks[i].art, shelf->folder, GW_MARK_START, findings);
  return findings->len > 0;
}

static void
show_tile (GwLookWindow *self, const GwShelf *shelf, int subject)
{
  const GwCatalog *catalog = &shelf->settings->catalog;
  Tile *tile = &self->tiles[subject];
  GtkFlowBox *flow = gw_look_has_part (catalog, subject, 0) ? self->flows[group_of (catalog, subject)] : NULL;
  GtkFlowBox *old
      = tile->button != NULL ? GTK_FLOW_BOX (gtk_widget_get_ancestor (tile->button, GTK_TYPE_FLOW_BOX)) : NULL;
  if (old != NULL && old != flow)
    gtk_flow_box_remove (old, g_steal_pointer (&tile->button));
  if (flow == NULL)
    return;
  if (tile->button == NULL) {
    *tile = tile_new (GTK_TYPE_TOGGLE_BUTTON, subject);
    g_signal_connect (tile->button, "clicked", G_CALLBACK (on_tile_clicked), GINT_TO_POINTER (subject));
    add_tile (flow, tile);
  }
  g_autofree char *title = gw_look_full_title (shelf->settings, (GwLookSlot){ subject, 0 });
  gboolean hidden = gw_look_hides (catalog, subject), troubled = has_unusable_art (shelf, subject);
  gw_look_image_show (tile->image, shelf, (GwLookSlot){ subject, 0 });
  gtk_label_set_text (GTK_LABEL (tile->title), title);
  gw_field_set_name (tile->button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  hidden     ? _ ("The game lacks it")
                                  : troubled ? _ ("A picture cannot be used")
                                             : "",
                                  -1);
  gw_widget_set_style (tile->button, "lacking", hidden);
  gw_widget_set_style (tile->button, "troubled", troubled);
}

static void
gw_look_window_refresh (GwLibraryWindow *window, GwEditor *editor)
{
  GwLookWindow *self = GW_LOOK_WINDOW (window);
  const GwShelf *shelf = gw_values_shelf (editor);
  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      || (shelf->settings == self->shown && self->epoch == gw_studio_art_epoch ()))
    return;
  gw_settings_unref (self->shown);
  self->shown = gw_settings_ref (shelf->settings);
  self->epoch = gw_studio_art_epoch ();
  for (int subject = 0; subject < GW_N_SUBJECTS; subject++)
    show_tile (self, shelf, subject);
  choose (self, self->tiles[self->chosen].button != NULL ? self->chosen : GW_RED);
}

static void
add_groups (GwLookWindow *self)
{
  static const char *const titles[N_GROUPS]
      = { N_ ("Pieces"),    N_ ("Specials"),       N_ ("Obstacles"), N_ ("Items and Collectibles"),
          N_ ("The Board"), N_ ("In Merge Levels") };
  for (Group group = 0; group < N_GROUPS; group++) {
    self->flows[group] = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line",
                                       MOST_COLUMNS, "homogeneous", TRUE, "halign", GTK_ALIGN_START, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_flow_box_set_sort_func (self->flows[group], compare_tiles, NULL, NULL);
    gw_field_set_label (self->flows[group], _ (titles[group]));
    gtk_widget_add_css_class (GTK_WIDGET (self->flows[group]), "look-tiles");
    gtk_box_append (self->groups, gw_label_new (_ (titles[group]), "group-title"));
    gtk_box_append (self->groups, GTK_WIDGET (self->flows[group]));
  }
  Tile adder = tile_new (GTK_TYPE_BUTTON, GW_LOOK_NEW_OBSTACLE);
  gtk_image_set_from_icon_name (GTK_IMAGE (adder.image), "list-add-symbolic");
  gtk_widget_add_css_class (adder.image, "open");
  gtk_label_set_text (GTK_LABEL (adder.title), C_ ("obstacle", "New…"));
  gw_field_set_name (adder.button, _ ("New Obstacle from Pictures"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (adder.button), "i", GW_LOOK_NEW_OBSTACLE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (adder.button), "look.add");
  add_tile (self->flows[OBSTACLES], &adder);
}

static void
gw_look_window_finalize (GObject *object)
{
  gw_settings_unref (GW_LOOK_WINDOW (object)->shown);
  G_OBJECT_CLASS (gw_look_window_parent_class)->finalize (object);
}

static void
gw_look_window_class_init (GwLookWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_look_window_finalize;
  GW_LIBRARY_WINDOW_CLASS (class)->refresh = gw_look_window_refresh;
  g_type_ensure (GW_TYPE_LOOK_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("look/look-window"));
  gtk_widget_class_bind_template_child (widget_class, GwLookWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GwLookWindow, groups);
  gtk_widget_class_bind_template_child (widget_class, GwLookWindow, card);
  gtk_widget_class_install_action (widget_class, "look.show", "i", on_show);
  gtk_widget_class_install_action (widget_class, "look.add", "i", on_add);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "look.add", "i", GW_NO_TARGET);
}

static void
gw_look_window_init (GwLookWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_groups (self);
  /* The overlay would take Escape, to dismiss its toast, before the window hears of it. */
  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (adw_toast_overlay_get_child (self->toasts), keys);
  gw_pictures_accept_drops (GTK_WIDGET (self), (GwLookSlot){ GW_NO_TARGET, 0 });
}

GtkWidget *
gw_look_window_present (GwWindow *owner, GtkWindow *over, const char *word)
{
  GwLookWindow *self = gw_library_window_get (owner, GW_TYPE_LOOK_WINDOW);
  GwEditor *editor = gw_window_get_editor (owner);
  GwLookSlot slot = { GW_NO_TARGET, 0 };
  if (word != NULL)
    gw_look_parse_word (&gw_values_shelf (editor)->settings->catalog, word, &slot.subject, &slot.part);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_set_transient_for (GTK_WINDOW (self), over);
  gtk_window_present (GTK_WINDOW (self));
  gw_look_window_refresh (GW_LIBRARY_WINDOW (self), editor);
  choose (self, slot.subject != GW_NO_TARGET ? slot.subject : self->chosen);
  gtk_widget_grab_focus (self->tiles[self->chosen].button);
  return GTK_WIDGET (self);
}
