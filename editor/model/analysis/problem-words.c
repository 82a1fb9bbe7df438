#include "editor/model/analysis/problem-words.h"

#include <glib/gi18n.h>

#include "format/library/settings.h"

typedef struct {
  const char *word, *text;
  const char *label;
  gboolean in_context; /* the text also names the key around it, as in “every” in “items” */
} Search;

static gboolean
mentions (const char *text, const char *name)
{
  g_autofree char *quoted = name != NULL ? g_strdup_printf (C_ ("a word in quotes", "“%s”"), name) : NULL;
  return quoted != NULL && strstr (text, quoted) != NULL;
}

static void
offer (Search *search, const char *label, gboolean in_context)
{
  if (label != NULL && (search->label == NULL || in_context > search->in_context)) {
    search->label = label;
    search->in_context = in_context;
  }
}

/* Of several with one name, the nearest to the top of its file counts. */
static void
search_inside (Search *search, const GwKey *around)
{
  const GwKey *object = around->type == GW_KEY_LIST || around->type == GW_KEY_MAP ? around->keys : around;
  if (object->type != GW_KEY_OBJECT)
    return;
  gw_keys_foreach (key, object->keys) {
    if (g_str_equal (key->name, search->word))
      offer (search, key->label, mentions (search->text, around->name));
    for (int i = (int) key->least; key->titles != NULL && key->titles[i - (int) key->least] != NULL; i++)
      if (g_str_equal (key->words[i], search->word))
        offer (search, key->titles[i - (int) key->least], mentions (search->text, key->name));
  }
  gw_keys_foreach (key, object->keys)
    search_inside (search, key);
}

static gboolean
replace_word (const GMatchInfo *match, GString *result, gpointer text)
{
  g_autofree char *word = g_match_info_fetch (match, 0);
  Search search = { word, text, g_str_equal (word, "gemwright tune") ? N_ ("Tune…") : NULL };
  search_inside (&search, &gw_level_key);
  search_inside (&search, &gw_library_key);
  g_string_append (result, search.label != NULL ? _ (search.label) : word);
  return FALSE;
}

/* A word that the finding quotes from the file is the user's, whatever it happens to spell. */
static gboolean
quotes_the_file (const GwFinding *finding, const char *text)
{
  GwCode code = finding->code;
  if (text != finding->message)
    return code <= GW_CODE_FORMAT_NEWER || code == GW_CODE_REFERENCE_UNKNOWN || code == GW_CODE_PROPERTY_INVALID
           || code == GW_CODE_PROPERTY_UNKNOWN || code == GW_CODE_VARIANT_MISPLACED;
  return gw_code_group (code) == GW_GROUP_SEQUENCE
         || (gw_code_group (code) == GW_GROUP_FILE && code != GW_CODE_FIELD_MISSING
             && code != GW_CODE_RULES_UNSUPPORTED);
}

char *
gw_problem_in_editor_words (const GwFinding *finding, const char *text)
{
  if (quotes_the_file (finding, text))
    return g_strdup (text);
  /* A help may end with an example in JSON, in parentheses. */
  g_autoptr (GRegex) example = g_regex_new ("\\s*[(（]\"\\w+\":.*[)）]$", 0, 0, NULL);
  g_autoptr (GRegex) word = g_regex_new ("(?<=[“„])([a-z_]+|gemwright tune)(?=[”“])", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (example, text, -1, 0, "", 0, NULL);
  return g_regex_replace_eval (word, plain, -1, 0, 0, replace_word, plain, NULL);
}
