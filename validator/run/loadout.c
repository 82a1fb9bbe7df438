#include "run/loadout.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "finding/phrase.h"
#include "model/words.h"
#include "sim/loadout.h"

static void
add_name (GPtrArray *names, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  if (*name && !g_ptr_array_find_with_equal_func (names, folded, g_str_equal, NULL))
    g_ptr_array_add (names, g_steal_pointer (&folded));
}

/* The names and titles of all specials, with their letter case folded. */
static GPtrArray *
list_specials (const GPtrArray *all_settings)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (const char *const *word = gw_special_kind_words; *word; word++)
    add_name (names, *word);
  for (guint i = 0; i < all_settings->len; i++) {
    const GwSettings *settings = all_settings->pdata[i];
    for (int set = 0; set < settings->n_sets; set++)
      for (int row = 0; row < settings->sets[set].n_specials; row++) {
        add_name (names, settings->sets[set].specials[row].name);
        add_name (names, settings->sets[set].specials[row].title);
      }
  }
  return names;
}

char **
gw_run_read_loadout (const char *typed, const GPtrArray *settings)
{
  g_autoptr (GPtrArray) known = list_specials (settings);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_auto (GStrv) words = g_strsplit (valid, ",", -1);
  for (char **word = words; *word; word++) {
    g_autofree char *name = g_utf8_casefold (g_strstrip (*word), -1), *excerpt = gw_phrase_excerpt (*word);
    if (g_ptr_array_find_with_equal_func (known, name, g_str_equal, NULL)) {
      g_ptr_array_add (names, g_steal_pointer (&name));
    } else if (*name) {
      g_autofree char *choices = gw_phrase_choices ((const char *const *) known->pdata);
      gw_fail (_ ("there is no special called “%s”"), excerpt);
      gw_hint (_ ("list any of %s, with commas between them"), choices);
      return NULL;
    }
  }
  if (names->len > 0 && names->len <= GW_MAX_LOADOUT)
    return (char **) g_ptr_array_free (g_steal_pointer (&names), FALSE);
  gw_fail (_ ("a loadout has 1 to %d specials"), GW_MAX_LOADOUT);
  gw_hint (_ ("write it like %s"), "--loadout line,bomb");
  return NULL;
}
