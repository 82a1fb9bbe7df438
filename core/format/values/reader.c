#include "format/values/reader.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "finding/phrase.h"
#include "model/words.h"

/* Past this many, a file is not worth more words. */
enum {
  MOST_FINDINGS = 200
};

static GwFinding *report (GwReader *reader, GwCode code, const GwJson *node, const char *format, va_list arguments)
    G_GNUC_PRINTF (4, 0);

static GwFinding *
report (GwReader *reader, GwCode code, const GwJson *node, const char *format, va_list arguments)
{
  gboolean error = gw_code_default_severity (code) == GW_SEVERITY_ERROR;
  gboolean full = reader->findings->len >= MOST_FINDINGS;
  GPtrArray *findings = reader->findings;
  if (full && !(error && reader->errors == 0)) {
    /* The caller still describes it, so it lives until the next one. */
    g_clear_pointer (&reader->overflow, g_ptr_array_unref);
    findings = reader->overflow = gw_findings_new ();
  }

  GwMark mark = node->children && node->key ? node->key_mark : node->mark;
  GwFinding *finding = gw_findings_add_valist (findings, code, mark, format, arguments);
  finding->pointer = full ? NULL : gw_json_pointer (node);
  reader->errors += error;
  return finding;
}

void
gw_reader_clear (GwReader *reader)
{
  g_clear_pointer (&reader->overflow, g_ptr_array_unref);
}

GwFinding *
gw_reader_report (GwReader *reader, GwCode code, const GwJson *node, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  GwFinding *finding = report (reader, code, node, format, arguments);
  va_end (arguments);
  return finding;
}

GwFinding *
gw_reader_reject (GwReader *reader, GwCode code, GwJson *node, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  GwFinding *finding = report (reader, code, node, format, arguments);
  va_end (arguments);
  node->rejected = TRUE;
  return finding;
}

char *
gw_reader_quote (const GwJson *node)
{
  if (node->children)
    return g_strdup (node->type == GW_JSON_ARRAY ? _ ("a list") : _ ("an object"));
  g_autofree char *excerpt = gw_phrase_excerpt (node->text);
  return node->type == GW_JSON_STRING ? g_strdup_printf ("“%s”", excerpt) : g_steal_pointer (&excerpt);
}

/* The key under which the node, or the list that it is in, stands. */
static char *
field_name (const GwJson *node)
{
  while (node->key == NULL && node->parent)
    node = node->parent;
  return gw_phrase_excerpt (node->key ? node->key : "");
}

static GwFinding *
refuse (GwReader *reader, GwJson *node)
{
  g_autofree char *name = field_name (node), *value = gw_reader_quote (node);
  if (node->key == NULL)
    return gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("an entry of “%s” cannot be %s"), name, value);
  return gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("“%s” cannot be %s"), name, value);
}

GwJson *
gw_read_member (GwJson *object, const char *key)
{
  GwJson *member = gw_json_member (object, key);
  if (member == NULL)
    return NULL;
  member->known_as = member->key;
  return member->type == GW_JSON_NULL ? NULL : member;
}

GwJson *
gw_read_required (GwReader *reader, GwJson *object, const char *key, const char *example)
{
  GwJson *member = gw_read_member (object, key);
  if (member || object == NULL)
    return member;

  object->incomplete = object->parent != NULL;
  GwFinding *finding = gw_reader_report (reader, GW_CODE_FIELD_MISSING, object, _ ("“%s” is missing"), key);
  gw_finding_set_help (finding, _ ("add it, as in \"%s\": %s"), key, example);
  g_autofree char *around = finding->pointer;
  finding->pointer = g_strconcat (around ? around : "", "/", key, NULL);
  return NULL;
}

void
gw_reader_point_at_key (GwFinding *finding, const GwJson *member)
{
  g_array_index (finding->marks, GwMark, 0) = member->key_mark;
}

void
gw_read_check_keys (GwReader *reader, GwJson *object, const char *const *keys)
{
  for (guint i = 0; i < gw_json_length (object); i++) {
    GwJson *member = gw_json_child (object, i);
    if (member->known_as || gw_word_find (keys, member->key) >= 0)
      continue;

    g_autofree char *key = gw_phrase_excerpt (member->key);
    GwFinding *finding
        = gw_reader_report (reader, GW_CODE_KEY_UNKNOWN, member, _ ("“%s” means nothing here, and is ignored"), key);
    gw_reader_point_at_key (finding, member);

    const char *nearest = gw_nearest_word (keys, member->key);
    g_autofree char *choices = gw_phrase_choices (keys);
    if (nearest)
      gw_finding_suggest (finding, nearest);
    else if (gw_word_find (keys, "properties") >= 0)
      gw_finding_set_help (finding, _ ("remove it, or move your own data into “properties”"));
    else
      gw_finding_set_help (finding, _ ("remove it, or use %s"), choices);
  }
}

static gboolean
read_container (GwReader *reader, GwJson *node, GwJsonType type, const char *example)
{
  if (node && node->type != type)
    gw_finding_set_help (refuse (reader, node), _ ("write it like %s"), example);
  return node && node->type == type;
}

gboolean
gw_read_object (GwReader *reader, GwJson *node, const char *example)
{
  return read_container (reader, node, GW_JSON_OBJECT, example);
}

gboolean
gw_read_list (GwReader *reader, GwJson *node, const char *example)
{
  return read_container (reader, node, GW_JSON_ARRAY, example);
}

gboolean
gw_read_text (GwReader *reader, GwJson *node, const char **text)
{
  if (node == NULL)
    return FALSE;
  if (node->type != GW_JSON_STRING) {
    gw_finding_set_help (refuse (reader, node), _ ("write it as text in double quotes"));
    return FALSE;
  }
  *text = node->text;
  return TRUE;
}

gboolean
gw_read_flag (GwReader *reader, GwJson *node, bool *flag)
{
  if (node == NULL)
    return FALSE;
  if (node->type != GW_JSON_BOOLEAN) {
    gw_finding_set_help (refuse (reader, node), _ ("write true or false, without quotation marks"));
    return FALSE;
  }
  *flag = node->text[0] == 't';
  return TRUE;
}

char *
gw_tidy_name (const char *name)
{
  const char *end = name + strlen (name);
  while (name < end && g_unichar_isspace (g_utf8_get_char (name)))
    name = g_utf8_next_char (name);
  while (name < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_ascii_strdown (name, end - name);
}

/* NAN, which no range holds, if it is no number. */
static double
number_in (const GwJson *node)
{
  if (node->type == GW_JSON_NUMBER)
    return g_ascii_strtod (node->text, NULL);
  g_autofree char *text = node->type == GW_JSON_STRING ? gw_tidy_name (node->text) : NULL;
  return text && gw_json_is_number (text) ? g_ascii_strtod (text, NULL) : NAN;
}

gboolean
gw_read_whole (GwReader *reader, GwJson *node, gint64 least, gint64 most, gint64 *number)
{
  if (node == NULL)
    return FALSE;
  double value = number_in (node);
  if (value >= (double) least && value <= (double) most && value == floor (value)) {
    *number = (gint64) value;
    return TRUE;
  }

  GwFinding *finding = refuse (reader, node);
  if (most == GW_MAX_COUNT && !(value > (double) most))
    gw_finding_set_help (finding, _ ("use a whole number of %lld or more"), (long long) least);
  else
    gw_finding_set_help (finding, _ ("use a whole number from %lld to %lld"), (long long) least, (long long) most);
  return FALSE;
}

gboolean
gw_read_int (GwReader *reader, GwJson *node, int least, int most, int *number)
{
  gint64 whole = 0;
  if (!gw_read_whole (reader, node, least, most, &whole))
    return FALSE;
  *number = (int) whole;
  return TRUE;
}

gboolean
gw_read_number (GwReader *reader, GwJson *node, double least, double most, double *number)
{
  if (node == NULL)
    return FALSE;
  double value = number_in (node);
  if (value >= least && value <= most) {
    *number = value;
    return TRUE;
  }

  /* They are spelled as the file must spell them, whatever the locale. */
  g_autoptr (GwJson) low = gw_json_new_number (least);
  g_autoptr (GwJson) high = gw_json_new_number (most);
  GwFinding *finding = refuse (reader, node);
  if (most == G_MAXDOUBLE)
    gw_finding_set_help (finding, _ ("use a number of %s or more, such as 10 or 0.5"), low->text);
  else
    gw_finding_set_help (finding, _ ("use a number from %s to %s, with a point before any decimals"), low->text,
                         high->text);
  return FALSE;
}

static void
suggest (GwFinding *finding, const char *const *words, const char *typed)
{
  const char *nearest = typed ? gw_nearest_word (words, typed) : NULL;
  g_autofree char *choices = gw_phrase_choices (words);
  if (nearest)
    gw_finding_suggest (finding, nearest);
  else
    gw_finding_set_help (finding, _ ("use %s"), choices);
}

int
gw_read_word (GwReader *reader, GwJson *node, const char *const *words, int fallback)
{
  if (node == NULL)
    return fallback;
  g_autofree char *word = node->type == GW_JSON_STRING ? gw_tidy_name (node->text) : NULL;
  int index = word ? gw_word_find (words, word) : -1;
  if (index >= 0)
    return index;
  suggest (refuse (reader, node), words, word);
  return fallback;
}

gboolean
gw_read_words (GwReader *reader, GwJson *node, const char *const *words, unsigned *bits)
{
  g_autofree char *example = g_strdup_printf ("[\"%s\", \"%s\"]", words[0], words[1]);
  if (!gw_read_list (reader, node, example))
    return FALSE;

  *bits = 0;
  for (guint i = 0; i < gw_json_length (node); i++) {
    int index = gw_read_word (reader, gw_json_child (node, i), words, -1);
    if (index < 0)
      continue;
    gw_json_child (node, i)->known_as = words[index];
    *bits |= 1U << index;
  }
  return TRUE;
}

int
gw_read_target (GwReader *reader, GwJson *node, gboolean by_key)
{
  const char *typed = node && by_key ? node->key : NULL;
  if (typed == NULL && !gw_read_text (reader, node, &typed))
    return GW_NO_TARGET;

  g_autofree char *name = gw_tidy_name (typed);
  int target = gw_target_find (reader->catalog, name);
  if (target != GW_NO_TARGET)
    return target;

  const char *words[GW_N_TARGETS + 1] = { NULL };
  for (int i = 0; i < GW_TARGET_OBSTACLE + reader->catalog->n_kinds; i++)
    words[i] = gw_target_word (reader->catalog, i);
  g_autofree char *excerpt = gw_phrase_excerpt (typed);
  GwFinding *finding = gw_reader_reject (reader, GW_CODE_REFERENCE_UNKNOWN, node,
                                         _ ("there is no color, special or obstacle called “%s”"), excerpt);
  if (by_key)
    gw_reader_point_at_key (finding, node);
  suggest (finding, words, name);
  return GW_NO_TARGET;
}

gboolean
gw_read_format (GwReader *reader, GwJson *root, gboolean required, int newest)
{
  GwJson *node = required ? gw_read_required (reader, root, "format", "1") : gw_read_member (root, "format");
  double version = node ? number_in (node) : GW_FIRST_VERSION;
  if (version > newest && version == floor (version)) {
    g_autofree char *excerpt = gw_phrase_excerpt (node->text);
    g_ptr_array_set_size (reader->findings, 0);
    GwFinding *finding
        = gw_reader_report (reader, GW_CODE_FORMAT_NEWER, node,
                            _ ("this file has format %s, and this Gemwright reads up to format %d"), excerpt, newest);
    gw_finding_set_help (finding, _ ("update Gemwright"));
    return FALSE;
  }
  if (!(version >= GW_FIRST_VERSION && version == floor (version)))
    gw_finding_set_help (refuse (reader, node), _ ("use %d"), GW_FIRST_VERSION);
  return TRUE;
}
