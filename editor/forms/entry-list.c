#include "editor/forms/entry-list.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/forms/form.h"
#include "editor/forms/picker.h"
#include "editor/forms/reveal.h"
#include "editor/model/files/typed-text.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/blank.h"
#include "editor/model/forms/property-fields.h"
#include "editor/model/obstacles/stages.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/state/puzzle.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "format/keys/tree.h"
#include "format/library/catalog-read.h"
#include "json/preserve.h"

enum {
  ICON_SIZE = 32
};

typedef struct {
  GtkWidget *card, *fold, *icon, *title, *sentence, *remove;
} Card;

struct _GwEntryList {
  GwPanel parent_instance;
  GwScope scope;
  const char *pointer;
  const GwField *fields; /* the first names the entry */
  GwDefaults defaults;
  const GwEntryStyle *style; /* in the place of those two, or NULL */
  const char *opener;        /* an action of the main window that shows an entry, in place of a form; or NULL */
  GtkBox *list, *buttons;
  GtkFlowBox *built_in; /* a button for each obstacle that can be changed, or NULL */
  GArray *cards;        /* of Card; those past the end of the list are hidden */
};

G_DEFINE_FINAL_TYPE (GwEntryList, gw_entry_list, GW_TYPE_PANEL)

static gboolean
is_of_stages (GwEntryList *self)
{
  return self->fields == gw_fields (GW_FIELDS_STAGE);
}

static gboolean
is_of_properties (GwEntryList *self)
{
  return self->scope == GW_SCOPE_LIBRARY && g_strv_contains (gw_property_lists, self->pointer + 1);
}

/* What tells an entry from its namesakes, or says what it is; or NULL. */
static const char *
detail_of (GwEntryList *self, const GwJson *entry)
{
  const GwJson *code = gw_json_member (entry, "code");
  for (const GwField *field = self->fields; is_of_properties (self) && field->key != NULL; field++) {
    int word = field->words != NULL ? gw_field_find_word (field, gw_json_find (entry, field->key)) : -1;
    if (word >= 0)
      return gw_field_word_title (field, word);
  }
  return code != NULL ? code->text : NULL;
}

static int
kind_of (GwEntryList *self, const GwCatalog *catalog, const GwJson *entry)
{
  return is_of_stages (self) || is_of_properties (self) ? GW_NO_KIND : gw_defaults_find_obstacle (catalog, entry);
}

static GtkWidget *
main_window_of (GwEntryList *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))));
}

static void
open_entry (GwEntryList *self, guint index)
{
  g_autofree char *pointer = g_strdup_printf ("%s/%u", self->pointer, index);
  if (self->opener != NULL)
    gtk_widget_activate_action (main_window_of (self), self->opener, "i", (int) index);
  else
    gw_reveal (GTK_WIDGET (self), pointer);
}

static void
on_open (GwEntryList *self, GtkWidget *button)
{
  open_entry (self, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "index")));
}

static void
remove_entry (GtkWidget *button)
{
  GwEntryList *self = GW_ENTRY_LIST (gtk_widget_get_ancestor (button, GW_TYPE_ENTRY_LIST));
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL)
    return;
  GwTypedText entry = { gw_values_shelf (editor), self->scope != GW_SCOPE_LIBRARY ? gw_editor_get_file (editor) : NULL,
                        g_object_get_data (G_OBJECT (button), "entry") };
  GPtrArray *texts = gw_typed_text_lift (gw_editor_get_workspace (editor), &entry);
  gw_values_set (editor, self->scope, entry.pointer, NULL);
  gw_typed_text_put_back (gw_editor_get_workspace (editor), texts);
}

static void
on_remove (GwEntryList *self, GtkWidget *button)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gw_editor_finish_typing (editor);
  const GwShelf *shelf = gw_values_shelf (editor);
  const GwCatalog *catalog = &shelf->settings->catalog;
  int kind
      = kind_of (self, catalog, gw_values_find (editor, self->scope, g_object_get_data (G_OBJECT (button), "entry")));
  guint count = kind != GW_NO_KIND ? gw_usage_count (gw_editor_get_workspace (editor), shelf, kind) : 0;
  gboolean is_needed
      = kind != GW_NO_KIND && gw_usage_is_needed (shelf->settings, g_object_get_data (G_OBJECT (button), "entry"));
  if (count == 0 && !is_needed) {
    remove_entry (button);
    return;
  }

  g_autofree char *title = gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + kind);
  gboolean built_in = kind < gw_built_in_catalog ()->n_kinds;
  g_autofree char *heading
      = g_strdup_printf (built_in ? _ ("Remove Your Changes to “%s”?") : _ ("Remove “%s”?"), title);
  g_autofree char *body
      = g_strdup_printf (built_in ? ngettext ("It is used in %u level, which will play differently.",
                                              "It is used in %u levels, which will play differently.", count)
                                  : ngettext ("It is used in %u level, which will have errors without it.",
                                              "It is used in %u levels, which will have errors without it.", count),
                         count);
  GtkWidget *alert = gw_alert_new (
      heading, is_needed
                   ? _ ("Another obstacle names it, and the library will have an error until that one is changed.")
                   : body);
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (alert, "response::remove", G_CALLBACK (remove_entry), button, G_CONNECT_SWAPPED);
  gw_alert_present (alert, GTK_WINDOW (gtk_widget_get_root (button)));
}

static GtkWidget *
fold_new (GwEntryList *self, const char *base, GtkWidget *heading)
{
  GtkWidget *form = self->style != NULL ? self->style->body ((int) self->cards->len)
                                        : gw_form_new (self->scope, self->fields, self->defaults);
  if (self->style == NULL)
    gw_form_move (GW_FORM (form), base, NULL);
  return g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, "child", form, "hexpand", TRUE, NULL);
}

static GtkWidget *
opener_new (GwEntryList *self, GtkWidget *heading)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", heading, "has-frame", FALSE, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (button, "opener");
  gtk_box_append (GTK_BOX (heading), g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic",
                                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_object_set_data (G_OBJECT (button), "index", GUINT_TO_POINTER (self->cards->len));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_open), self);
  return button;
}

static void
add_card (GwEntryList *self)
{
  char *base = g_strdup_printf ("%s/%u", self->pointer, self->cards->len);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request", ICON_SIZE,
                                   "hexpand", self->opener != NULL, NULL);
  Card card = { .card = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                .icon = g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                .title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "vexpand", TRUE, NULL),
                .sentence = gw_label_new (NULL, "caption"),
                .remove = gw_icon_button_new ("user-trash-symbolic", "") };
  gtk_widget_set_vexpand (texts, FALSE);
  gtk_box_append (GTK_BOX (texts), card.title);
  gtk_box_append (GTK_BOX (texts), card.sentence);
  gtk_box_append (GTK_BOX (heading), card.icon);
  gtk_box_append (GTK_BOX (heading), texts);
  card.fold = self->opener != NULL ? opener_new (self, heading) : fold_new (self, base, heading);
  gw_label_shorten (GTK_LABEL (card.title));
  gw_claim (card.fold, base);
  g_object_set_data_full (G_OBJECT (card.remove), "entry", base, g_free);
  g_signal_connect_swapped (card.remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_widget_set_valign (card.remove, self->opener != NULL ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  gtk_widget_add_css_class (card.card, "card");
  gtk_box_append (GTK_BOX (card.card), card.fold);
  gtk_box_append (GTK_BOX (card.card), card.remove);
  gtk_box_append (self->list, card.card);
  g_array_append_val (self->cards, card);
}

static GwSprites
sprites_of (GwEntryList *self, const GwCatalog *catalog, const GwJson *entry, guint index)
{
  int kind = gw_defaults_find_obstacle (catalog, is_of_stages (self) ? entry->parent->parent : entry);
  if (kind == GW_NO_KIND || !is_of_stages (self))
    return kind != GW_NO_KIND ? gw_sprites_for_target (NULL, catalog, GW_TARGET_OBSTACLE + kind) : (GwSprites){ 0 };
  const GwObstacle *row = &catalog->kinds[kind];
  GwThing thing = gw_thing_with_own (gw_catalog_thing (catalog, kind, row->most_hits), GW_OWN_STAGE, (int) index);
  GwSprites sprites = gw_sprites_for_value (NULL, catalog, row->layer, thing);
  /* The rest would be its hits. */
  sprites.count = MIN (sprites.count, 1);
  return sprites;
}

static void
show_card (GwEntryList *self, guint index, const GwJson *entry, const GwShelf *shelf)
{
  const GwCatalog *catalog = &shelf->settings->catalog;
  const Card *card = &g_array_index (self->cards, Card, index);
  const GwJson *sentence = gw_json_member (entry, "description");
  GwSprites sprites = is_of_properties (self) ? (GwSprites){ 0 } : sprites_of (self, catalog, entry, index);
  g_autofree char *name = self->style != NULL
                              ? self->style->title (gw_panel_get_editor (GW_PANEL (self)), (int) index, &sprites)
                              : gw_field_format (self->fields, gw_json_find (entry, self->fields->key));
  g_autofree char *stage = g_strdup_printf (_ ("Stage %u"), index + 1);
  g_autofree char *title = is_of_stages (self) ? g_strjoin (" · ", stage, *name != '\0' ? name : NULL, NULL)
                                               : g_strjoin (" · ", name, detail_of (self, entry), NULL);
  gboolean has_sentence = self->opener != NULL && sentence != NULL && sentence->text != NULL;
  int staged = is_of_stages (self) ? gw_defaults_find_obstacle (catalog, entry->parent->parent) : GW_NO_KIND;
  gboolean is_unreached = staged != GW_NO_KIND && !gw_stage_may_begin (catalog, staged, (int) index);
  gtk_label_set_text (GTK_LABEL (card->sentence),
                      is_unreached   ? _ ("Nothing leads to it yet. Give it a number of hits, or add a rule.")
                      : has_sentence ? sentence->text
                                     : "");
  gtk_widget_set_visible (card->sentence, has_sentence || is_unreached);
  gw_widget_set_style (card->sentence, "warning", is_unreached);
  g_autofree char *removal = g_strdup_printf (_ ("Remove %s"), title);
  gtk_label_set_text (GTK_LABEL (card->title), title);
  gw_field_set_label (card->fold, title);
  gw_field_set_name (card->remove, removal);

  g_autoptr (GdkPaintable) icon = sprites.count > 0 ? gw_art_paintable (sprites, shelf->folder, ICON_SIZE) : NULL;
  gtk_image_set_from_paintable (GTK_IMAGE (card->icon), icon);
  gtk_widget_set_visible (card->icon, icon != NULL);
}

static void
show_built_in (GwEntryList *self, const GwShelf *shelf)
{
  const GwCatalog *catalog = &shelf->settings->catalog;
  GtkFlowBoxChild *child = NULL;
  for (int i = 0; self->built_in != NULL && (child = gtk_flow_box_get_child_at_index (self->built_in, i)) != NULL;
       i++) {
    GtkWidget *button = gtk_flow_box_child_get_child (child);
    int target = GW_TARGET_OBSTACLE + GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "kind"));
    g_autofree char *title = gw_phrase_target_title (catalog, target), *name = g_strdup_printf (_ ("Change %s"), title);
    gw_icon_set (gtk_button_get_child (GTK_BUTTON (button)), gw_sprites_for_target (NULL, catalog, target),
                 shelf->folder);
    gw_field_set_name (button, name);
    gtk_widget_set_visible (GTK_WIDGET (child), !gw_look_hides (catalog, target));
  }
}

static void
gw_entry_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwEntryList *self = GW_ENTRY_LIST (panel);
  const GwJson *list = gw_values_find (editor, self->scope, self->pointer);
  guint count = gw_json_length (list);
  while (self->cards->len < count)
    add_card (self);
  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);
    gtk_widget_set_visible (card->card, i < count);
    if (i < count)
      show_card (self, i, gw_json_child (list, i), gw_values_shelf (editor));
  }
  show_built_in (self, gw_values_shelf (editor));
  double most = gw_key_find (self->scope == GW_SCOPE_LIBRARY ? &gw_library_key : &gw_level_key, self->pointer)->most;
  gtk_widget_set_sensitive (GTK_WIDGET (self->buttons), most == 0 || count < most);
  gtk_widget_set_sensitive (GTK_WIDGET (self), gw_values_can_edit (editor, self->scope));
}

static void
append (GwEntryList *self, GwJson *entry)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  guint count = gw_json_length (gw_values_find (editor, self->scope, self->pointer));
  g_autofree char *end = g_strconcat (self->pointer, "/-", NULL);
  gw_values_set (editor, self->scope, end, entry);
  open_entry (self, count);
}

static void
append_kind (GwEntryList *self, const char *word, char letter, const char *rest)
{
  const GwCatalog *catalog = &gw_values_shelf (gw_panel_get_editor (GW_PANEL (self)))->settings->catalog;
  GwJson *entry = gw_defaults_new_kind (catalog, word, letter, rest);
  gw_put_text (entry, "color", gw_blank_color (catalog));
  append (self, entry);
}

static void
on_new_obstacle (GwEntryList *self)
{
  gtk_widget_activate_action (main_window_of (self), "win.new-obstacle", NULL);
}

static void
on_new_stage (GwEntryList *self)
{
  g_autofree char *obstacle = g_path_get_dirname (self->pointer);
  g_autoptr (GError) error = NULL;
  int place = gw_stages_add (gw_panel_get_editor (GW_PANEL (self)), obstacle, &error);
  if (place >= 0) {
    open_entry (self, place);
    return;
  }
  GtkWidget *alert = gw_alert_new (_ ("Could Not Add a Stage"), error != NULL ? error->message : NULL);
  gw_alert_add_response (alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_present (alert, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
on_new_item (GwEntryList *self)
{
  append_kind (self, "item", 'I', "{}");
}

static void
on_new_collectible (GwEntryList *self)
{
  append_kind (self, "collectible", 0, "{}");
}

static void
on_new_chain (GwEntryList *self)
{
  append_kind (self, "goods", 'G',
               "{\"tiers\": [{\"name\": \"small\"}, {\"name\": \"medium\"}, {\"name\": \"large\"}]}");
}

static void
on_new_step (GwEntryList *self)
{
  char name[GW_MOVE_NAME_SIZE];
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwJson *entry = gw_json_new (GW_JSON_OBJECT);
  gw_put_text (entry, "move", gw_move_name (gw_puzzle_suggest_step (gw_editor_get_analysis (editor)), name));
  append (self, entry);
}

static void
on_change_built_in (GwEntryList *self, GtkWidget *button)
{
  int kind = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "kind"));
  const GwJson *list = gw_values_find (gw_panel_get_editor (GW_PANEL (self)), GW_SCOPE_LIBRARY, self->pointer);
  for (guint i = 0; i < gw_json_length (list); i++)
    if (gw_defaults_find_obstacle (gw_built_in_catalog (), gw_json_child (list, i)) == kind) {
      open_entry (self, i);
      return;
    }
  GwJson *entry = gw_json_new (GW_JSON_OBJECT);
  gw_put_text (entry, "name", gw_built_in_catalog ()->kinds[kind].name);
  append (self, entry);
}

/* It starts from what is wrong with the level on show. */
static void
on_new_ignore (GwEntryList *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  const GwEntry *level
      = gw_editor_get_file (editor) != NULL ? gw_level_file_get_entry (gw_editor_get_file (editor)) : NULL;
  const GPtrArray *findings = level != NULL && level->findings->len > 0
                                  ? level->findings
                                  : gw_live_get_findings (gw_editor_get_live (editor));
  GwJson *entry = gw_json_new (GW_JSON_OBJECT);
  gw_put_text (entry, "level", level != NULL && level->id != NULL ? level->id : "level");
  gw_put_word (entry, "code", gw_code_words,
               findings->len > 0 ? ((GwFinding *) findings->pdata[0])->code : GW_CODE_RATING_MISMATCH);
  gw_put_text (entry, "reason", _ ("it is meant to be so"));
  append (self, entry);
}

static void
gw_entry_list_finalize (GObject *object)
{
  g_array_unref (GW_ENTRY_LIST (object)->cards);
  G_OBJECT_CLASS (gw_entry_list_parent_class)->finalize (object);
}

static void
gw_entry_list_class_init (GwEntryListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_entry_list_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_entry_list_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY | GW_CHANGE_CONTENT;
}

static void
gw_entry_list_init (GwEntryList *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  self->buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->buttons));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (self->list));
  adw_bin_set_child (ADW_BIN (self), column);
}

static GwEntryList *
list_new (const char *pointer, const GwField *fields, const char *adding, GCallback on_add)
{
  GwEntryList *self = g_object_new (GW_TYPE_ENTRY_LIST, NULL);
  GtkWidget *button = gtk_button_new_with_label (adding);
  self->scope = GW_SCOPE_LIBRARY;
  self->pointer = pointer;
  self->fields = fields;
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gw_claim (button, pointer);
  g_signal_connect_swapped (button, "clicked", on_add, self);
  gtk_box_append (self->buttons, button);
  return self;
}

GtkWidget *
gw_obstacle_list_new (void)
{
  GwEntryList *self
      = list_new ("/obstacles", gw_fields (GW_FIELDS_OBSTACLE), _ ("New Obstacle…"), G_CALLBACK (on_new_obstacle));
  const GwCatalog *catalog = gw_built_in_catalog ();
  GtkFlowBox *built_in = self->built_in = gw_flow_new ();
  self->opener = "win.edit-obstacle";
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    if (catalog->kinds[kind].sort != GW_SORT_OBSTACLE)
      continue;
    GtkWidget *button = gw_flow_add_button (built_in, gw_icon_new ((GwSprites){ 0 }, NULL), "");
    g_object_set_data (G_OBJECT (button), "kind", GINT_TO_POINTER (kind));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_change_built_in), self);
  }
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ ("or change"), "margin-start", 4, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (self->buttons, label);
  gtk_box_append (self->buttons, GTK_WIDGET (built_in));
  return GTK_WIDGET (self);
}

GtkWidget *
gw_stage_list_new (const char *obstacle)
{
  g_autofree char *pointer = g_strconcat (obstacle, "/stages", NULL);
  GwEntryList *self
      = list_new (g_intern_string (pointer), gw_fields (GW_FIELDS_STAGE), _ ("Add Stage"), G_CALLBACK (on_new_stage));
  self->defaults = gw_defaults_for_stage;
  return GTK_WIDGET (self);
}

GtkWidget *
gw_ignore_list_new (void)
{
  return GTK_WIDGET (
      list_new ("/checks/ignore", gw_fields (GW_FIELDS_IGNORE), _ ("New Ignore"), G_CALLBACK (on_new_ignore)));
}

GtkWidget *
gw_item_list_new (void)
{
  return GTK_WIDGET (
      list_new ("/items", gw_fields (GW_FIELDS_ITEM_KIND), _ ("New Kind of Item"), G_CALLBACK (on_new_item)));
}

GtkWidget *
gw_collectible_list_new (void)
{
  return GTK_WIDGET (list_new ("/collectibles", gw_fields (GW_FIELDS_COLLECTIBLE), _ ("New Collectible"),
                               G_CALLBACK (on_new_collectible)));
}

GtkWidget *
gw_chain_list_new (void)
{
  GwEntryList *self = list_new ("/chains", gw_fields (GW_FIELDS_CHAIN), _ ("New Chain"), G_CALLBACK (on_new_chain));
  self->defaults = gw_defaults_for_chain;
  return GTK_WIDGET (self);
}

GtkWidget *
gw_tutorial_list_new (void)
{
  GwEntryList *self
      = list_new ("/tutorial", gw_fields (GW_FIELDS_TUTORIAL), _ ("Force Another Move"), G_CALLBACK (on_new_step));
  self->scope = GW_SCOPE_LEVEL;
  return GTK_WIDGET (self);
}

static void
on_new_entry (GwEntryList *self)
{
  append (self, self->style->new_entry (gw_panel_get_editor (GW_PANEL (self))));
}

GtkWidget *
gw_level_entries_new (const GwEntryStyle *style)
{
  GwEntryList *self
      = list_new (style->pointer, NULL, style->adding != NULL ? _ (style->adding) : "", G_CALLBACK (on_new_entry));
  self->scope = GW_SCOPE_LEVEL;
  self->style = style;
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), style->adding != NULL);
  return GTK_WIDGET (self);
}

static void
on_new_property (GwEntryList *self)
{
  const GwSettings *settings = gw_values_shelf (gw_panel_get_editor (GW_PANEL (self)))->settings;
  GwPropertyOwner owner = self->fields == gw_fields (GW_FIELDS_LEVEL_PROPERTY) ? GW_OF_LEVELS : GW_OF_CELLS;
  append (self, gw_property_new_declaration (&settings->properties[owner]));
}

GtkWidget *
gw_property_lists_new (void)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (list_new ("/level_properties", gw_fields (GW_FIELDS_LEVEL_PROPERTY),
                                                          _ ("New Property of Levels"), G_CALLBACK (on_new_property))));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (list_new ("/cell_properties", gw_fields (GW_FIELDS_CELL_PROPERTY),
                                                          _ ("New Property of Cells"), G_CALLBACK (on_new_property))));
  return column;
}
