#include "editor/specials/specials-window.h"

#include <glib/gi18n.h>

#include "editor/forms/form.h"
#include "editor/forms/library-window.h"
#include "editor/forms/reveal.h"
#include "editor/forms/set-list.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/special-sets.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/rule-list.h"
#include "editor/obstacles/trial-board.h"
#include "editor/specials/set-view.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"

#define GW_TYPE_SPECIALS_WINDOW (gw_specials_window_get_type ())
G_DECLARE_FINAL_TYPE (GwSpecialsWindow, gw_specials_window, GW, SPECIALS_WINDOW, GwLibraryWindow)

struct _GwSpecialsWindow {
  GwLibraryWindow parent_instance;
  GtkStack *pages;
  GtkBox *bar, *findings, *special, *pair;
  GtkMenuButton *adder;
  AdwBin *trial;
  GtkDropDown *sets;
  GtkWidget *forms, *special_form, *built_in_form, *own_form, *set_form, *refusal, *usual, *remove;
  GtkLabel *standing;

  GwSetView view;
  char *folder;
  int place, chosen_special; /* of the set in the file, and of the special in the set */
  GwSetPart chosen_pair;
  gboolean showing;
  guint refresh_source;

  /* A change to an effect waits until its popover is done, since it replaces the card. */
  GwClause changed;
  const char *changed_slot;
  guint store_source;
};

G_DEFINE_FINAL_TYPE (GwSpecialsWindow, gw_specials_window, GW_TYPE_LIBRARY_WINDOW)

static gboolean
is_on_page (GwSpecialsWindow *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), name) == 0;
}

/* The library's usual one, once the chosen one is gone. */
static const GwSpecialSet *
set_at (const GwSettings *settings, int place)
{
  g_autoptr (GPtrArray) sets = gw_special_sets_list (settings);
  for (guint i = 0; i < sets->len; i++)
    if (gw_sets_place (settings, sets->pdata[i]) == place)
      return sets->pdata[i];
  const GwSpecialSet *usual = gw_settings_find_special_set (settings, settings->options.special_set);
  return usual != NULL ? usual : sets->pdata[0];
}

static void
move_form (GwSpecialsWindow *self, GtkWidget *form, const char *pointer, int depth)
{
  gw_form_move_within (GW_FORM (form), pointer,
                       self->view.set == &gw_classic_specials ? gw_sets_to_json (self->view.set) : NULL, depth);
}

static void
show_special (GwSpecialsWindow *self)
{
  const GwSetView *view = &self->view;
  gtk_box_append (self->special, gw_special_strip_new (view));
  gtk_widget_set_visible (self->forms, view->set->n_specials > 0);
  if (view->set->n_specials == 0)
    return;
  gtk_box_append (self->special, gw_effect_card_new (view));
  const GwLevel *level = gw_editor_get_level (gw_library_window_get_editor (self));
  if (level != NULL && gw_level_has (level, GW_HAS_GROUPS))
    gtk_box_append (
        self->special,
        gw_label_new (
            _ ("Where groups are tapped, their size earns a special, as the options say, and a tap fires it."),
            "dim-label"));
  g_autofree char *pointer = gw_set_view_pointer (view, view->part);
  gboolean built_in = gw_special_set_find (&gw_classic_specials, view->set->specials[view->part.first].name) != NULL;
  move_form (self, self->special_form, pointer, 2);
  move_form (self, built_in ? self->built_in_form : self->own_form, pointer, 2);
  gtk_widget_set_visible (self->built_in_form, built_in);
  gtk_widget_set_visible (self->own_form, !built_in);
}

static void
show_standing (GwSpecialsWindow *self)
{
  const GwSetView *view = &self->view;
  gboolean is_usual = gw_settings_find_special_set (view->settings, view->settings->options.special_set) == view->set;
  gboolean built_in = view->set == &gw_classic_specials;
  g_autofree char *pointer = gw_sets_pointer (view->settings, view->set, NULL, 0);
  g_autofree char *text
      = g_strjoin (" ",
                   is_usual ? _ ("Every level plays with this set, unless it chooses another in its options.")
                            : _ ("A level plays with this set only if it chooses it in its options."),
                   built_in ? _ ("It is built in, and your first change gives the library its own copy.") : NULL, NULL);
  gtk_label_set_text (self->standing, text);
  gtk_widget_set_visible (self->usual, !is_usual);
  gtk_widget_set_sensitive (self->remove, !built_in);
  move_form (self, self->set_form, pointer, 0);
}

/* Those of the part on show are in its card. */
static void
show_first_finding (GwSpecialsWindow *self)
{
  const GwSetView *view = &self->view;
  gboolean has_card = view->set->n_specials > 0 && !is_on_page (self, "set");
  g_autofree char *shown = has_card ? gw_set_view_pointer (view, view->part) : NULL;
  g_autofree char *own = gw_sets_pointer (view->settings, view->set, NULL, 0);
  for (guint i = 0; i < view->settings->findings->len; i++) {
    const GwFinding *finding = view->settings->findings->pdata[i];
    const char *around = finding->severity == GW_SEVERITY_ERROR ? "/special_sets" : own;
    if (finding->pointer != NULL && gw_pointer_is_within (finding->pointer, around)
        && (shown == NULL || !gw_pointer_is_within (finding->pointer, shown))) {
      gtk_box_append (self->findings, gw_finding_note_new (finding));
      return;
    }
  }
}

static void
take_settings (GwSpecialsWindow *self, const GwShelf *shelf)
{
  GwSetView *view = &self->view;
  GwSettings *old = view->settings;
  view->settings = gw_settings_ref (shelf->settings);
  gw_settings_unref (old);
  g_free (self->folder);
  view->owner.folder = self->folder = g_strdup (shelf->folder);
  view->set = set_at (view->settings, self->place);
  self->place = gw_sets_place (view->settings, view->set);

  int last = MAX (view->set->n_specials - 1, 0);
  self->chosen_special = MIN (self->chosen_special, last);
  self->chosen_pair = (GwSetPart){ MIN (self->chosen_pair.first, last), MIN (self->chosen_pair.second, last) };
  view->part = is_on_page (self, "pairs") ? self->chosen_pair : (GwSetPart){ self->chosen_special, GW_ALONE };
}

static void
show (GwSpecialsWindow *self)
{
  GwEditor *editor = gw_library_window_get_editor (self);
  const GwSetView *view = &self->view;
  self->showing = TRUE;
  gw_box_clear (self->special);
  gw_box_clear (self->pair);
  gw_box_clear (self->findings);
  /* A popover that was still open has just handed in a change to an effect that is gone. */
  g_clear_handle_id (&self->store_source, g_source_remove);
  take_settings (self, gw_values_shelf (editor));

  gw_refusal_label_set (self->refusal, NULL);
  gw_set_list_show (self->sets, view->settings, view->set);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages), gw_values_can_edit (editor, GW_SCOPE_LIBRARY));
  show_standing (self);
  show_first_finding (self);
  if (view->part.second == GW_ALONE) {
    show_special (self);
  } else if (view->set->n_specials > 0) {
    gtk_box_append (self->pair, gw_pair_grid_new (view));
    gtk_box_append (self->pair, gw_effect_card_new (view));
  }
  const GwSpecialRow *rows = view->set->n_specials > 0 ? view->set->specials : gw_classic_specials.specials;
  gw_trial_board_try_specials (GW_TRIAL_BOARD (adw_bin_get_child (self->trial)), view->set->name,
                               rows[view->part.first].name,
                               view->part.second >= 0          ? rows[view->part.second].name
                               : view->part.second == GW_ALONE ? NULL
                                                               : "");
  self->showing = FALSE;
}

/* Returns whether the library had changed. */
static gboolean
catch_up (GwSpecialsWindow *self)
{
  gboolean stale = self->view.settings != gw_values_shelf (gw_library_window_get_editor (self))->settings;
  if (stale)
    show (self);
  return stale;
}

static gboolean
on_stale (gpointer self)
{
  GW_SPECIALS_WINDOW (self)->refresh_source = 0;
  if (gtk_widget_get_visible (self))
    catch_up (self);
  return G_SOURCE_REMOVE;
}

/* It waits, since a field hands in its text while GTK is passing an event to the very controls that would be replaced.
 */
static void
gw_specials_window_refresh (GwLibraryWindow *window, GwEditor *editor)
{
  GwSpecialsWindow *self = GW_SPECIALS_WINDOW (window);
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && self->refresh_source == 0)
    self->refresh_source = g_idle_add_full (G_PRIORITY_HIGH, on_stale, self, NULL);
}

/* Text that is still being typed belongs to what was on show. */
static GwEditor *
finish_typing (GwSpecialsWindow *self)
{
  GwEditor *editor = gw_library_window_get_editor (self);
  gw_editor_finish_typing (editor);
  catch_up (self);
  return editor;
}

/* A field would otherwise hand in its text at a click above it, and so replace what is being clicked. */
static void
on_pointer_above_fields (GwSpecialsWindow *self)
{
  gw_editor_finish_typing (gw_library_window_get_editor (self));
}

static void
on_page_changed (GwSpecialsWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  finish_typing (self);
  show (self);
}

static void
on_set_chosen (GwSpecialsWindow *self)
{
  if (self->showing)
    return;
  guint position = gtk_drop_down_get_selected (self->sets);
  finish_typing (self);
  g_autoptr (GPtrArray) sets = gw_special_sets_list (self->view.settings);
  if (position < sets->len)
    self->place = gw_sets_place (self->view.settings, sets->pdata[position]);
  show (self);
}

/* Shows what a change has led to, or why it was refused, and puts the focus back. */
static void
conclude (GwSpecialsWindow *self, const GError *error, const char *pointer)
{
  show (self);
  gw_refusal_label_set (self->refusal, error != NULL ? error->message : NULL);
  gw_reveal_nearest (GTK_WIDGET (self->view.part.second == GW_ALONE ? self->special : self->pair), pointer);
}

static gboolean
store (gpointer data)
{
  GwSpecialsWindow *self = data;
  g_autoptr (GError) error = NULL;
  self->store_source = 0;
  if (catch_up (self))
    return G_SOURCE_REMOVE;
  g_autofree char *holder = gw_set_view_pointer (&self->view, self->view.part);
  g_autofree char *inside = gw_clause_pointer (&self->changed, self->changed_slot);
  g_autofree char *pointer = g_strconcat (holder, inside, NULL);
  gw_sets_set_effects (gw_library_window_get_editor (self), self->view.set, self->view.part,
                       &self->changed.special.does, &error);
  conclude (self, error, pointer);
  return G_SOURCE_REMOVE;
}

static void
on_effect_changed (gpointer data, const GwClause *clause, const char *slot)
{
  GwSpecialsWindow *self = data;
  self->changed = *clause;
  self->changed_slot = slot;
  if (self->store_source == 0)
    self->store_source = g_idle_add_full (G_PRIORITY_HIGH, store, self, NULL);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *target)
{
  GwSpecialsWindow *self = GW_SPECIALS_WINDOW (widget);
  GwSetPart part;
  g_variant_get (target, "(ii)", &part.first, &part.second);
  finish_typing (self);
  if (part.second == GW_ALONE)
    self->chosen_special = part.first;
  else
    self->chosen_pair = part;
  conclude (self, NULL, "/chosen");
}

static void
remove_special (GwSpecialsWindow *self)
{
  g_autoptr (GError) error = NULL;
  gw_sets_remove_special (gw_library_window_get_editor (self), self->view.set, self->chosen_special, &error);
  conclude (self, error, "/chosen");
}

static void
remove_set (GwSpecialsWindow *self)
{
  self->place = -1;
  gw_sets_remove (gw_library_window_get_editor (self), self->view.set);
}

/* `special` is NULL for the whole set. */
static void
confirm_removal (GwSpecialsWindow *self, const GwSpecialRow *special, void (*remove) (GwSpecialsWindow *self))
{
  GwEditor *editor = gw_library_window_get_editor (self);
  guint count = gw_usage_count_set (gw_editor_get_workspace (editor), gw_values_shelf (editor), self->view.set->name,
                                    special != NULL ? special->name : NULL);
  if (count == 0) {
    remove (self);
    return;
  }
  g_autofree char *title = special != NULL ? gw_phrase_special_title (&self->view.settings->catalog, special)
                                           : g_strdup (self->view.set->name);
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), title);
  g_autofree char *body
      = g_strdup_printf (ngettext ("It is used in %u level, which will play differently or have errors.",
                                   "It is used in %u levels, which will play differently or have errors.", count),
                         count);
  GtkWidget *alert = gw_alert_new (heading, body);
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (alert, "response::remove", G_CALLBACK (remove), self, G_CONNECT_SWAPPED);
  gw_alert_present (alert, GTK_WINDOW (self));
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *target)
{
  GwSpecialsWindow *self = GW_SPECIALS_WINDOW (widget);
  int number = g_variant_get_int32 (target);
  g_autoptr (GError) error = NULL;
  GwEditor *editor = finish_typing (self);
  const GwSpecialSet *set = self->view.set;
  if (g_str_equal (action, "specials.remove")) {
    confirm_removal (self, &set->specials[self->chosen_special], remove_special);
    return;
  }
  if (g_str_equal (action, "specials.add")) {
    const char *name = number >= 0 ? gw_classic_specials.specials[number].name : NULL;
    if (gw_sets_add_special (editor, set, name, &error) && catch_up (self))
      self->chosen_special
          = name != NULL ? (int) (gw_special_set_find (self->view.set, name) - self->view.set->specials) : G_MAXINT;
  } else if (g_str_equal (action, "specials.rank")) {
    if (gw_sets_move_special (editor, set, self->chosen_special, number, &error))
      self->chosen_special = number;
  } else {
    (g_str_equal (action, "specials.reverse") ? gw_sets_reverse_combination
                                              : gw_sets_remove_combination) (editor, set, number, &error);
  }
  conclude (self, error, "/chosen");
}

static void
choose_set (GwSpecialsWindow *self, const char *name)
{
  const GwSettings *settings = gw_values_shelf (gw_library_window_get_editor (self))->settings;
  const GwSpecialSet *set = gw_settings_find_special_set (settings, name);
  if (set != NULL)
    self->place = gw_sets_place (settings, set);
  show (self);
}

/* From the gallery's entry of that name, or with an empty one as a copy. */
static void
on_add_set (GtkWidget *widget, const char *action, GVariant *target)
{
  GwSpecialsWindow *self = GW_SPECIALS_WINDOW (widget);
  const GwGalleryEntry *entry = gw_gallery_find (g_variant_get_string (target, NULL));
  GwEditor *editor = finish_typing (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGalleryCopy) copy = entry != NULL ? gw_obstacles_add_from_gallery (editor, entry, NULL, &error) : NULL;
  if (copy != NULL)
    choose_set (self, entry->settings->sets->name);
  else if (entry == NULL && gw_sets_add_copy (editor, self->view.set, &error) && catch_up (self))
    choose_set (self, self->view.settings->sets[self->view.settings->n_sets - 1].name);
  if (error == NULL)
    gtk_stack_set_visible_child_name (self->pages, "set");
  gw_refusal_label_set (self->refusal, error != NULL ? error->message : NULL);
}

static void
on_make_usual (GwSpecialsWindow *self)
{
  GwEditor *editor = finish_typing (self);
  gw_sets_make_usual (editor, self->view.set);
}

static void
on_remove_set (GwSpecialsWindow *self)
{
  finish_typing (self);
  confirm_removal (self, NULL, remove_set);
}

static GMenuModel *
set_menu_new (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) gallery = g_menu_new ();
  const GPtrArray *entries = gw_gallery_entries ();
  for (guint i = 0; i < entries->len; i++) {
    const GwGalleryEntry *entry = entries->pdata[i];
    g_autofree char *action = g_strconcat ("specials.add-set::", entry->name, NULL);
    if (entry->settings->n_sets > 0 && !g_str_equal (entry->name, GW_CLASSIC_SPECIALS))
      g_menu_append (gallery, entry->name, action);
  }
  g_menu_append (menu, _ ("A Copy of This Set"), "specials.add-set('')");
  g_menu_append_section (menu, _ ("From the Gallery"), G_MENU_MODEL (gallery));
  return G_MENU_MODEL (menu);
}

static GtkWidget *
add_form (GtkWidget *box, GwFieldSet fields, GwDefaults defaults)
{
  GtkWidget *form = gw_form_new (GW_SCOPE_LIBRARY, gw_fields (fields), defaults);
  gtk_box_append (GTK_BOX (box), form);
  return form;
}

static GtkWidget *
add_button (GwSpecialsWindow *self, GtkWidget *box, const char *label, GCallback on_click)
{
  GtkWidget *button = gtk_button_new_with_label (label);
  g_signal_connect_swapped (button, "clicked", on_click, self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static GtkWidget *
add_page (GwSpecialsWindow *self, const char *name, const char *title)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  gtk_stack_add_titled (self->pages, gw_settings_page_new (NULL, column), name, title);
  return column;
}

static void
add_pages (GwSpecialsWindow *self)
{
  GtkWidget *page = add_page (self, "specials", _ ("Specials"));
  self->special = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  self->forms = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  gtk_widget_add_css_class (self->forms, "card");
  self->special_form = add_form (self->forms, GW_FIELDS_SPECIAL, gw_defaults_for_special);
  self->built_in_form = add_form (self->forms, GW_FIELDS_BUILT_IN_SPECIAL, gw_defaults_for_special);
  self->own_form = add_form (self->forms, GW_FIELDS_OWN_SPECIAL, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_pointer_above_fields), self);
  gtk_widget_add_controller (GTK_WIDGET (self->special), motion);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (self->special));
  gtk_box_append (GTK_BOX (page), self->forms);

  self->pair = GTK_BOX (add_page (self, "pairs", _ ("Combinations")));

  page = add_page (self, "set", C_ ("of specials", "Set"));
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  self->set_form = add_form (page, GW_FIELDS_SPECIAL_SET, NULL);
  gtk_widget_add_css_class (self->set_form, "card");
  self->standing = GTK_LABEL (gw_label_new (NULL, NULL));
  self->usual = add_button (self, buttons, _ ("Use in the Whole Library"), G_CALLBACK (on_make_usual));
  self->remove = add_button (self, buttons, _ ("Remove Set"), G_CALLBACK (on_remove_set));
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (self->standing));
  gtk_box_append (GTK_BOX (page), buttons);
}

static void
gw_specials_window_dispose (GObject *object)
{
  g_clear_handle_id (&GW_SPECIALS_WINDOW (object)->store_source, g_source_remove);
  g_clear_handle_id (&GW_SPECIALS_WINDOW (object)->refresh_source, g_source_remove);
  G_OBJECT_CLASS (gw_specials_window_parent_class)->dispose (object);
}

static void
gw_specials_window_finalize (GObject *object)
{
  GwSpecialsWindow *self = GW_SPECIALS_WINDOW (object);
  g_clear_handle_id (&self->store_source, g_source_remove);
  gw_settings_unref (self->view.settings);
  g_free (self->folder);
  G_OBJECT_CLASS (gw_specials_window_parent_class)->finalize (object);
}

static void
gw_specials_window_class_init (GwSpecialsWindowClass *class)
{
  static const char *const edits[]
      = { "specials.add", "specials.remove", "specials.rank", "specials.reverse", "specials.separate" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_specials_window_dispose;
  G_OBJECT_CLASS (class)->finalize = gw_specials_window_finalize;
  GW_LIBRARY_WINDOW_CLASS (class)->refresh = gw_specials_window_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("specials/specials-window"));
  gtk_widget_class_bind_template_child (widget_class, GwSpecialsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwSpecialsWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, GwSpecialsWindow, adder);
  gtk_widget_class_bind_template_child (widget_class, GwSpecialsWindow, findings);
  gtk_widget_class_bind_template_child (widget_class, GwSpecialsWindow, trial);
  gtk_widget_class_install_action (widget_class, "specials.choose", "(ii)", on_choose);
  gtk_widget_class_install_action (widget_class, "specials.add-set", "s", on_add_set);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    gtk_widget_class_install_action (widget_class, edits[i], "i", on_edit);
}

static void
gw_specials_window_init (GwSpecialsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->view.owner = (GwRuleOwner){ on_effect_changed, self };
  self->sets = GTK_DROP_DOWN (gw_set_list_new ());
  gw_field_set_name (self->sets, _ ("Set to Edit"));
  gtk_box_prepend (self->bar, GTK_WIDGET (self->sets));
  g_autoptr (GMenuModel) menu = set_menu_new ();
  gtk_menu_button_set_menu_model (self->adder, menu);
  self->refusal = gw_refusal_label_new ();
  gtk_widget_add_css_class (self->refusal, "set-refusal");
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->findings))), self->refusal,
                              GTK_WIDGET (self->findings));
  adw_bin_set_child (self->trial, gw_trial_board_new (NULL));
  add_pages (self);
  g_signal_connect_object (self->sets, "notify::selected", G_CALLBACK (on_set_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
}

static GwSpecialsWindow *
prepare (GwWindow *owner, GtkWindow *over)
{
  GwSpecialsWindow *self = gw_library_window_get (owner, GW_TYPE_SPECIALS_WINDOW);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_set_transient_for (GTK_WINDOW (self), over);
  return self;
}

void
gw_specials_window_present (GwWindow *owner, GtkWindow *over, const char *name)
{
  GwSpecialsWindow *self = prepare (owner, over);
  GwEditor *editor = gw_window_get_editor (owner);
  const GwOptions *options = gw_editor_get_level (editor) != NULL ? &gw_editor_get_level (editor)->options
                                                                  : &gw_values_shelf (editor)->settings->options;
  gtk_stack_set_visible_child_name (self->pages, "specials");
  choose_set (self, *name != '\0' ? name : options->special_set);
  gtk_window_present (GTK_WINDOW (self));
}

/* The special or the pair whose entry holds the pointer, and its page. */
static const char *
choose_part_at (GwSpecialsWindow *self, const char *pointer)
{
  for (GwSetPart part = { 0 }; part.first < self->view.set->n_specials; part.first++)
    for (part.second = GW_ALONE; part.second < self->view.set->n_specials; part.second++) {
      g_autofree char *own = gw_set_view_pointer (&self->view, part);
      if (!gw_pointer_is_within (pointer, own))
        continue;
      self->chosen_special = part.first;
      self->chosen_pair = part.second != GW_ALONE ? part : self->chosen_pair;
      return part.second == GW_ALONE ? "specials" : "pairs";
    }
  return "set";
}

GtkWidget *
gw_specials_window_reveal (GwWindow *owner, GtkWindow *over, const char *pointer)
{
  GwSpecialsWindow *self = prepare (owner, over);
  const char *place = strchr (pointer + 1, '/');
  self->place = place != NULL ? (int) g_ascii_strtoll (place + 1, NULL, 10) : -1;
  show (self);
  gtk_stack_set_visible_child_name (self->pages, choose_part_at (self, pointer));
  show (self);
  gtk_window_present (GTK_WINDOW (self));
  return gw_reveal (gtk_stack_get_visible_child (self->pages), pointer);
}
