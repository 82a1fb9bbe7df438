#include "editor/model/obstacles/rule-edits.h"

#include "editor/model/forms/defaults.h"
#include "format/keys/write.h"
#include "json/preserve.h"

int
gw_rules_find_kind (GwEditor *editor, const char *obstacle)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  int kind = gw_defaults_find_obstacle (catalog, gw_values_find (editor, GW_SCOPE_LIBRARY, obstacle));
  return kind != GW_NO_KIND && catalog->kinds[kind].sort == GW_SORT_OBSTACLE ? kind : GW_NO_KIND;
}

const GwRule *
gw_rules_find (const GwCatalog *catalog, int kind, int place)
{
  for (int i = 0; kind != GW_NO_KIND && i < catalog->kinds[kind].n_rules; i++)
    if (catalog->kinds[kind].rules[i].origin == place + 1)
      return &catalog->kinds[kind].rules[i];
  return NULL;
}

static GwJson *
rule_to_json (const GwCatalog *catalog, const GwRule *rule)
{
  return rule != NULL ? gw_record_to_json (&(GwWriter){ catalog }, gw_keys_find (gw_kind_keys, "rules")->keys, rule)
                      : NULL;
}

static gboolean
is_refusal (const GwFinding *finding)
{
  return finding->severity == GW_SEVERITY_ERROR && finding->code != GW_CODE_RULE_LOOP;
}

/* A fault that was there before may have moved, or hidden the next one. */
static gboolean
check_no_new_refusal (const GwSettings *settings, const char *pointer, const GwJson *rule, GError **error)
{
  g_autofree char *text = gw_settings_write (settings, pointer, gw_json_copy (rule));
  g_autoptr (GwSettings) result = gw_settings_parse (GW_LIBRARY_FILE, text);
  int before = 0, after = 0;
  const GwFinding *fresh = NULL;
  for (guint i = 0; i < settings->findings->len; i++)
    before += is_refusal (settings->findings->pdata[i]);
  for (guint i = 0; i < result->findings->len; i++) {
    const GwFinding *finding = result->findings->pdata[i];
    gboolean known = !is_refusal (finding);
    after += !known;
    for (guint old = 0; !known && old < settings->findings->len; old++)
      known = g_str_equal (((GwFinding *) settings->findings->pdata[old])->message, finding->message);
    fresh = known ? fresh : finding;
  }
  return after <= before || fresh == NULL || gw_values_refuse (error, fresh);
}

int
gw_rules_store (GwEditor *editor, const char *obstacle, const GwRule *rule, GError **error)
{
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  g_autofree char *list = g_strconcat (obstacle, "/rules", NULL);
  const GwJson *rules = gw_values_find (editor, GW_SCOPE_LIBRARY, list);
  const GwRule *old = gw_rules_find (&settings->catalog, gw_rules_find_kind (editor, obstacle), rule->origin - 1);
  int place = old != NULL ? rule->origin - 1 : (int) gw_json_length (rules);
  g_autofree char *pointer = old != NULL ? g_strdup_printf ("%s/%d", list, place) : g_strconcat (list, "/-", NULL);
  g_autoptr (GwJson) before = rule_to_json (&settings->catalog, old);
  g_autoptr (GwJson) now = rule_to_json (&settings->catalog, rule);
  g_autoptr (GwJson) written = gw_preserve (gw_json_child (rules, place), before, now);
  if (gw_json_equal (before, now))
    return place;
  if (!check_no_new_refusal (settings, pointer, written, error))
    return -1;
  gw_values_set (editor, GW_SCOPE_LIBRARY, pointer, g_steal_pointer (&written));
  return place;
}

void
gw_rules_move (GwEditor *editor, const char *obstacle, int place, int to)
{
  g_autofree char *list = g_strconcat (obstacle, "/rules", NULL);
  const GwJson *old = gw_values_find (editor, GW_SCOPE_LIBRARY, list);
  if (gw_json_child (old, place) == NULL || gw_json_child (old, to) == NULL)
    return;
  GwJson *rules = gw_json_copy (old);
  g_ptr_array_insert (rules->children, to, g_ptr_array_steal_index (rules->children, place));
  gw_values_set (editor, GW_SCOPE_LIBRARY, list, rules);
}

void
gw_rules_remove (GwEditor *editor, const char *obstacle, int place)
{
  g_autofree char *pointer = g_strdup_printf ("%s/rules/%d", obstacle, place);
  gw_values_set (editor, GW_SCOPE_LIBRARY, pointer, NULL);
}
