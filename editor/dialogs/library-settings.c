#include "editor/dialogs/library-settings.h"

#include <glib/gi18n.h>

#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/forms/library-window.h"
#include "editor/forms/reveal.h"
#include "editor/widgets/controls.h"

#define GW_TYPE_LIBRARY_SETTINGS (gw_library_settings_get_type ())
G_DECLARE_FINAL_TYPE (GwLibrarySettings, gw_library_settings, GW, LIBRARY_SETTINGS, GwLibraryWindow)

struct _GwLibrarySettings {
  GwLibraryWindow parent_instance;
  GtkStack *pages;
  GtkWidget *unreadable;
};

G_DEFINE_FINAL_TYPE (GwLibrarySettings, gw_library_settings, GW_TYPE_LIBRARY_WINDOW)

static GtkWidget *
add_page (GwLibrarySettings *self, const char *title, const char *introduction, GtkWidget *content)
{
  GtkWidget *page = gw_settings_page_new (introduction, content);
  gtk_stack_add_titled (self->pages, page, NULL, title);
  return page;
}

static void
add_form (GwLibrarySettings *self, const char *title, const GwField *fields, const char *introduction)
{
  GtkWidget *form = gw_form_new (GW_SCOPE_LIBRARY, fields, gw_defaults_for_library);
  gtk_widget_add_css_class (form, "card");
  gw_claim_fields (add_page (self, title, introduction, form), fields);
}

static void
add_pages (GwLibrarySettings *self)
{
  add_form (self, _ ("General"), gw_fields (GW_FIELDS_LIBRARY),
            _ ("These settings are in gemwright.json, and are saved with the levels."));
  add_form (self, _ ("Options"), gw_fields (GW_FIELDS_OPTIONS),
            _ ("The rules of every level that does not set its own. A gray value is the default."));
  gw_claim (add_page (self, _ ("Obstacles"), _ ("An obstacle of your own joins the palette at once."),
                      gw_obstacle_list_new ()),
            "/obstacles");
  gw_claim (
      add_page (self, _ ("Items"), _ ("Each kind of item can have an objective of its own."), gw_item_list_new ()),
      "/items");
  gw_claim (add_page (self, _ ("Collectibles"),
                      _ ("An obstacle can yield one on each hit, and an objective can collect them."),
                      gw_collectible_list_new ()),
            "/collectibles");
  gw_claim (
      add_page (self, _ ("Chains"),
                _ ("In merge levels, two things of one tier make one of the next. Plant, tool and jewel are built in."),
                gw_chain_list_new ()),
      "/chains");
  GtkWidget *properties
      = add_page (self, _ ("Properties"),
                  _ ("Data of your own, such as a level’s music or a cell’s tile. Each gets a control in the inspector "
                     "and a column in the table, and reaches your game."),
                  gw_property_lists_new ());
  gw_claim (properties, "/level_properties");
  gw_claim (properties, "/cell_properties");
  add_form (self, _ ("Difficulty"), gw_fields (GW_FIELDS_DIFFICULTY),
            _ ("A level suits its rating when the bot’s pass rate lies in that rating’s band."));
  add_form (self, _ ("Severities"), gw_fields (GW_FIELDS_SEVERITIES),
            _ ("An error fails “gemwright check”. Rest the pointer on a check to see what it means."));
  add_form (self, _ ("Thresholds"), gw_fields (GW_FIELDS_THRESHOLDS),
            _ ("How much the checks allow before they speak."));
  gw_claim (add_page (self, _ ("Ignores"), _ ("An ignore silences one check for one level, and says why."),
                      gw_ignore_list_new ()),
            "/checks/ignore");
}

static void
gw_library_settings_refresh (GwLibraryWindow *window, GwEditor *editor)
{
  gtk_widget_set_visible (GW_LIBRARY_SETTINGS (window)->unreadable, !gw_values_can_edit (editor, GW_SCOPE_LIBRARY));
}

static void
gw_library_settings_class_init (GwLibrarySettingsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_LIBRARY_WINDOW_CLASS (class)->refresh = gw_library_settings_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/library-settings"));
  gtk_widget_class_bind_template_child (widget_class, GwLibrarySettings, pages);
  gtk_widget_class_bind_template_child (widget_class, GwLibrarySettings, unreadable);
}

static void
gw_library_settings_init (GwLibrarySettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_pages (self);
}

GtkWidget *
gw_library_settings_present (GwWindow *parent)
{
  GwLibrarySettings *self = gw_library_window_get (parent, GW_TYPE_LIBRARY_SETTINGS);
  gtk_widget_child_focus (gw_find_widget (GTK_WIDGET (self), GTK_TYPE_STACK_SIDEBAR), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WIDGET (self);
}

GtkWindow *
gw_library_settings_or_owner (GwWindow *owner)
{
  return gw_library_window_or_owner (owner, GW_TYPE_LIBRARY_SETTINGS);
}
