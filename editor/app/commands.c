#include "editor/app/commands.h"

#include <glib/gi18n.h>

#include "editor/library/menus.h"
#include "editor/model/forms/values.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/shortcuts.h"
#include "finding/phrase.h"

typedef struct {
  GtkWidget *widget;
  char *keys;
} Binding;

typedef struct {
  GwWindow *window;
  GPtrArray *offers;
  GHashTable *seen;     /* detailed actions, and titles with their places */
  GHashTable *bindings; /* from a detailed action to its Binding */
} Search;

static void
free_offer (gpointer data)
{
  GwOffer *offer = data;
  g_clear_weak_pointer (&offer->widget);
  g_clear_pointer (&offer->target, g_variant_unref);
  g_free (offer->title);
  g_free (offer->place);
  g_free (offer->keys);
  g_free (offer->action);
  g_free (offer);
}

static void
free_binding (gpointer data)
{
  g_free (((Binding *) data)->keys);
  g_free (data);
}

static char *
without_mnemonic (const char *label)
{
  g_autoptr (GRegex) marks = g_regex_new ("\\(_\\w\\)|_(.)", 0, 0, NULL);
  return g_regex_replace (marks, label != NULL ? label : "", -1, 0, "\\1", 0, NULL);
}

/* Its first line, without the key that some name in brackets. */
static char *
title_in_tooltip (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);
  g_autoptr (GRegex) rest = g_regex_new ("\\s*[(（].[)）]$|\\n.*", G_REGEX_DOTALL, 0, NULL);
  return g_regex_replace_literal (rest, tooltip != NULL ? tooltip : "", -1, 0, "", 0, NULL);
}

/* GTK tells whether an action is enabled, and its state, only to a control. */
static gboolean
probe (GtkWidget *owner, const char *action, GVariant *target, gboolean *is_on)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "visible", FALSE, NULL);
  gtk_widget_set_parent (button, owner);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gboolean enabled = gtk_widget_get_sensitive (button);
  *is_on = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
  gtk_widget_unparent (button);
  return enabled;
}

static char *
keys_of (const Search *search, const char *detailed)
{
  g_auto (GStrv) accelerators
      = gtk_application_get_accels_for_action (gtk_window_get_application (GTK_WINDOW (search->window)), detailed);
  const Binding *binding = g_hash_table_lookup (search->bindings, detailed);
  guint key = 0;
  GdkModifierType modifiers = 0;
  if (accelerators[0] != NULL && gtk_accelerator_parse (accelerators[0], &key, &modifiers))
    return gtk_accelerator_get_label (key, modifiers);
  return binding != NULL ? g_strdup (binding->keys) : NULL;
}

/* Without an action, the widget is a button to press. */
static void
add_offer (Search *search, GtkWidget *widget, const char *title, const char *place, const char *action,
           GVariant *target)
{
  g_autofree char *detailed = action != NULL ? g_action_print_detailed_name (action, target) : NULL;
  g_autofree char *named = g_strjoin ("\n", title, place, NULL);
  gboolean is_on = FALSE;
  if (*title == '\0' || g_strcmp0 (action, "win.commands") == 0 || g_hash_table_contains (search->seen, named)
      || (action != NULL
          && (g_hash_table_contains (search->seen, detailed) || !probe (widget, action, target, &is_on))))
    return;
  GwOffer *offer = g_new (GwOffer, 1);
  *offer = (GwOffer){ g_strdup (title),
                      g_strdup (place),
                      action != NULL ? keys_of (search, detailed) : NULL,
                      is_on,
                      .action = g_strdup (action),
                      .target = target != NULL ? g_variant_ref (target) : NULL };
  g_set_weak_pointer (&offer->widget, widget);
  g_ptr_array_add (search->offers, offer);
  g_hash_table_add (search->seen, g_steal_pointer (&named));
  if (detailed != NULL)
    g_hash_table_add (search->seen, g_steal_pointer (&detailed));
}

static void
add_menu (Search *search, GtkWidget *owner, GMenuModel *menu, const char *place)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autofree char *label = NULL, *action = NULL;
    g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
    g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autofree char *title = without_mnemonic (label);
    g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
    if (g_menu_link_iter_next (links)) {
      g_autoptr (GMenuModel) part = g_menu_link_iter_get_value (links);
      add_menu (search, owner, part, *title != '\0' ? title : place);
    } else if (action != NULL) {
      add_offer (search, owner, title, place, action, target);
    }
  }
}

static void
add_button (Search *search, GtkWidget *button)
{
  g_autofree char *label = NULL, *tooltip = title_in_tooltip (button);
  g_object_get (button, "label", &label, NULL);
  g_autofree char *title = without_mnemonic (label);
  GtkActionable *actionable = GTK_IS_ACTIONABLE (button) ? GTK_ACTIONABLE (button) : NULL;
  add_offer (search, button, *title != '\0' ? title : tooltip, *title != '\0' ? tooltip : "",
             actionable != NULL ? gtk_actionable_get_action_name (actionable) : NULL,
             actionable != NULL ? gtk_actionable_get_action_target_value (actionable) : NULL);
}

typedef void (*Visit) (Search *search, GtkWidget *widget);

/* What is on screen, and what its buttons would pop up. */
static void
walk (Search *search, GtkWidget *widget, Visit visit)
{
  if (!gtk_widget_get_sensitive (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_POPOVER_MENU (widget)
      || GTK_IS_WINDOW_CONTROLS (widget)
      || !(GTK_IS_POPOVER (widget) || (gtk_widget_get_visible (widget) && gtk_widget_get_child_visible (widget))))
    return;
  visit (search, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    walk (search, child, visit);
}

static void
note_shortcut (Search *search, GtkWidget *widget, GtkShortcut *shortcut)
{
  GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
  GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);
  if (!GTK_IS_NAMED_ACTION (action))
    return;
  while (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    trigger = gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger));
  Binding binding = { widget, gtk_shortcut_trigger_to_label (trigger, gtk_widget_get_display (widget)) };
  g_hash_table_insert (search->bindings,
                       g_action_print_detailed_name (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                                                     gtk_shortcut_get_arguments (shortcut)),
                       g_memdup2 (&binding, sizeof binding));
}

static void
visit_keys (Search *search, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = GW_IS_PANEL (widget) ? gtk_widget_observe_controllers (widget) : NULL;
  for (guint i = 0; controllers != NULL && i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    for (guint j = 0;
         GTK_IS_SHORTCUT_CONTROLLER (controller) && j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++) {
      g_autoptr (GObject) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);
      note_shortcut (search, widget, GTK_SHORTCUT (shortcut));
    }
  }
}

static void
visit_menus (Search *search, GtkWidget *widget)
{
  GMenuModel *menu = GTK_IS_MENU_BUTTON (widget) ? gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)) : NULL;
  if (menu == NULL)
    return;
  g_autofree char *place = gtk_menu_button_get_primary (GTK_MENU_BUTTON (widget)) ? g_strdup ("")
                           : gtk_widget_get_has_tooltip (widget)
                               ? title_in_tooltip (widget)
                               : without_mnemonic (gtk_menu_button_get_label (GTK_MENU_BUTTON (widget)));
  add_menu (search, widget, menu, place);
}

static void
visit_main_menu (Search *search, GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_primary (GTK_MENU_BUTTON (widget)))
    visit_menus (search, widget);
}

/* A button without an action works only where it is seen. */
static void
visit_buttons (Search *search, GtkWidget *widget)
{
  gboolean has_action = (GTK_IS_BUTTON (widget) || ADW_IS_SPLIT_BUTTON (widget))
                        && gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != NULL;
  gboolean is_plain = GTK_IS_MENU_BUTTON (widget)
                          ? gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)) == NULL
                          : GTK_IS_BUTTON (widget) && !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget));
  if (has_action
      || (is_plain && gtk_widget_get_mapped (widget) && !ADW_IS_VIEW_SWITCHER (gtk_widget_get_parent (widget))))
    add_button (search, widget);
}

static void
add_detailed (Search *search, GtkWidget *widget, const char *title, const char *place, const char *detailed)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;
  if (g_action_parse_detailed_name (detailed, &action, &target, NULL))
    add_offer (search, widget, _ (title), _ (place), action, target);
}

/* What only a key does gets its name from the list of shortcuts. */
static void
add_shortcuts (Search *search)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (search->window));
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (search->window));
  const char *group = NULL;
  for (const GwShortcut *row = gw_shortcuts; row->title != NULL; row++) {
    group = row->keys == NULL ? row->title : group;
    const Binding *binding = row->action != NULL ? g_hash_table_lookup (search->bindings, row->action) : NULL;
    g_autofree char *keys = row->keys != NULL ? g_strndup (row->keys, strcspn (row->keys, " ")) : NULL;
    guint key = 0;
    g_auto (GStrv) actions = keys != NULL && gtk_accelerator_parse (keys, &key, NULL) && key != 0
                                 ? gtk_application_get_actions_for_accel (application, keys)
                                 : NULL;
    if (binding != NULL)
      add_detailed (search, binding->widget, row->title, group, row->action);
    else if (actions != NULL && actions[0] != NULL)
      add_detailed (search, content, row->title, group, actions[0]);
  }
}

/* What only a level's own menu has, and pages of the settings that a designer may look for by name. */
static void
add_out_of_sight (Search *search)
{
  GwEditor *editor = gw_window_get_editor (search->window);
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (search->window));
  if (gw_editor_get_file (editor) == NULL || g_strcmp0 (gw_window_get_view (search->window), "play") == 0)
    return;
  g_autoptr (GMenuModel) menu = gw_level_menu_new (editor), moves = gw_moves_menu_new (NULL);
  add_menu (search, content, menu, "");
  add_menu (search, content, moves, _ ("Moves"));
  g_autoptr (GVariant) properties = g_variant_ref_sink (g_variant_new ("(is)", GW_SCOPE_LIBRARY, "/level_properties"));
  add_offer (search, content, _ ("Declare a Property of Levels or Cells…"), "", "win.reveal-field", properties);
}

static void
add_levels (const Search *search)
{
  GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (search->window));
  for (guint i = 0; workspace != NULL && i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    GwOffer *offer = g_new (GwOffer, 1);
    *offer = (GwOffer){ gw_phrase_one_line (gw_level_file_get_title (file)),
                        g_strdup_printf (_ ("Level %u"), (guint) gw_workspace_get_place (workspace, file) + 1),
                        .level = file };
    g_ptr_array_add (search->offers, offer);
  }
}

GPtrArray *
gw_offers_gather (GwWindow *window)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) bindings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_binding);
  Search search = { window, g_ptr_array_new_with_free_func (free_offer), seen, bindings };
  const Visit visits[] = { visit_keys, visit_main_menu, visit_menus, visit_buttons };
  for (gsize i = 0; i < G_N_ELEMENTS (visits); i++)
    walk (&search, GTK_WIDGET (window), visits[i]);
  add_shortcuts (&search);
  add_out_of_sight (&search);
  add_levels (&search);
  return search.offers;
}

/* Without case and accents, and with one space before each word. */
static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1), *parts = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (" ");
  for (const char *at = parts; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    if (g_unichar_isalnum (letter))
      g_string_append_unichar (folded, letter);
    else if (!g_unichar_ismark (letter) && letter != '\'' && letter != U'’' && folded->str[folded->len - 1] != ' ')
      g_string_append_c (folded, ' ');
  }
  return g_strchomp (g_string_free (folded, FALSE));
}

typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS, /* each starts a word of the title */
  MATCH_INSIDE,
  MATCH_ELSEWHERE,
  NO_MATCH
} Match;

static Match
match (const GwOffer *offer, const char *search, char **words)
{
  g_autofree char *title = fold (offer->title), *place = fold (offer->place);
  const char *id = offer->level != NULL ? gw_level_file_get_entry (offer->level)->id : NULL;
  g_autofree char *more = fold (id != NULL ? id : "");
  gboolean is_number
      = offer->level != NULL && (g_str_equal (place, search) || g_strcmp0 (strrchr (place, ' '), search) == 0);
  if (is_number || g_str_equal (title, search))
    return MATCH_WHOLE;
  Match worst = g_str_has_prefix (title, search) ? MATCH_START : MATCH_WORDS;
  for (char **word = words; *word != NULL && worst != NO_MATCH; word++) {
    g_autofree char *start = g_strconcat (" ", *word, NULL);
    if (**word != '\0' && strstr (title, start) == NULL)
      worst = MAX (worst, strstr (title, *word) != NULL                                   ? MATCH_INSIDE
                          : strstr (place, start) != NULL || strstr (more, start) != NULL ? MATCH_ELSEWHERE
                                                                                          : NO_MATCH);
  }
  return worst;
}

GPtrArray *
gw_offers_search (const GPtrArray *offers, const char *search)
{
  g_autofree char *folded = fold (search);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autofree Match *matches = g_new (Match, offers->len + 1);
  for (guint i = 0; i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];
    matches[i] = *folded != '\0'                                 ? match (offer, folded, words)
                 : offer->action != NULL || offer->level != NULL ? MATCH_WHOLE
                                                                 : NO_MATCH;
  }
  GPtrArray *found = g_ptr_array_new ();
  for (Match best = MATCH_WHOLE; best < NO_MATCH; best++)
    for (guint i = 0; i < offers->len; i++)
      if (matches[i] == best)
        g_ptr_array_add (found, offers->pdata[i]);
  return found;
}

void
gw_offer_run (const GwOffer *offer, GwWindow *window)
{
  if (offer->level != NULL && gw_level_file_is_present (offer->level))
    gw_window_edit_level (window, offer->level);
  else if (offer->widget == NULL)
    return;
  else if (offer->action != NULL)
    gtk_widget_activate_action_variant (offer->widget, offer->action, offer->target);
  else if (GTK_IS_MENU_BUTTON (offer->widget))
    gtk_menu_button_popup (GTK_MENU_BUTTON (offer->widget));
  else
    g_signal_emit_by_name (offer->widget, "clicked");
}
