/* Text to a JSON tree, with an error that names the slip for each one that people make. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/stand-in.h"
#include "finding/phrase.h"
#include "json/json.h"

enum {
  MOST_DUPLICATES = 20,
  FEW_KEYS = 16
};

typedef struct {
  const char *at;
  const char *counted; /* `place` is where this is */
  GwMark place;
  int values, duplicates;
  GPtrArray *findings;
  GString *comments;
  gboolean had_comment, had_comma, had_odd_space, had_tab, had_surrogate, had_huge_number;
  gboolean failed;
} Parser;

static GwMark
mark_here (Parser *parser, int length)
{
  for (; parser->counted < parser->at; parser->counted++) {
    char byte = *parser->counted;
    if (byte == '\n' || (byte == '\r' && parser->counted[1] != '\n'))
      parser->place = (GwMark){ parser->place.line + 1, 1, 0 };
    else
      parser->place.column += (byte & 0xc0) != 0x80;
  }
  return (GwMark){ parser->place.line, parser->place.column, length };
}

static void
fail_at (Parser *parser, GwCode code, GwMark mark, const char *message, const char *help)
{
  if (!parser->failed)
    gw_finding_set_help (gw_findings_add (parser->findings, code, mark, "%s", message), "%s", help);
  parser->failed = TRUE;
}

GW_EXPLANATION (JSON_SYNTAX) = {
  .title = N_ ("The file is not valid JSON"),
  .meaning = N_ ("The file is not text, or not one JSON document. The finding points at the first character that does "
                 "not fit."),
  .why = N_ ("No program can load the level."),
  .example = N_ ("A comma is missing between two keys. Merge conflict markers and files that were cut short are the "
                 "other usual causes."),
  .mend = N_ ("Correct the text at that place or just before it."),
  .snippet = "\"seed\": 7\n"
             "\"budget\": { \"moves\": 20 }",
};

static void
fail (Parser *parser, const char *message, const char *help)
{
  fail_at (parser, GW_CODE_JSON_SYNTAX, mark_here (parser, *parser->at != '\0'), message, help);
}

/* Something else than was expected stands here; where it shows what went wrong, say that instead. */
static void
fail_unexpected (Parser *parser, const char *message, const char *help)
{
  const char *at = parser->at;
  gunichar character = g_utf8_get_char (at);
  if (character == '\0')
    fail (parser, _ ("the file ends too early"),
          _ ("it may have been cut short: restore it, or close each open “{” and “[”"));
  else if (g_str_has_prefix (at, "<<<<<<<") || g_str_has_prefix (at, "=======") || g_str_has_prefix (at, ">>>>>>>"))
    fail_at (parser, GW_CODE_JSON_SYNTAX, mark_here (parser, 7), _ ("a merge conflict was left in the file"),
             _ ("join what both sides added, choose where they disagree, and delete the lines that begin with <<<<<<<, "
                "======= and >>>>>>>; with “gemwright init --merge-driver”, Git leaves only true conflicts"));
  else if (character == '\'' || (character >= 0x2018 && character <= 0x201e))
    fail (parser, _ ("this is the wrong kind of quotation mark"), _ ("use straight double quotes: \"like this\""));
  else
    fail (parser, message, help);
}

GW_EXPLANATION (JSON_NONSTANDARD) = {
  .title = N_ ("The file is not strict JSON"),
  .meaning = N_ ("The file uses something that Gemwright reads but strict parsers refuse: a comment, a trailing "
                 "comma, an unusual space, a raw tab in text, half of a surrogate pair, or a number past 1e308."),
  .why = N_ ("A stricter parser in the game may refuse a level that looks fine here."),
  .example = N_ ("The last weight is followed by a comma."),
  .mend = N_ ("Run “gemwright fmt”. It mends commas, spaces and tabs, and moves comments into the notes. Correct "
              "the others by hand."),
  .snippet = "\"drops\": { \"red\": 1, \"green\": 1, \"blue\": 1, }",
};

static void
warn_once (Parser *parser, gboolean *warned, GwMark mark, const char *message, const char *help)
{
  if (!*warned)
    gw_finding_set_help (gw_findings_add (parser->findings, GW_CODE_JSON_NONSTANDARD, mark, "%s", message), "%s", help);
  *warned = TRUE;
}

static void
skip_comment (Parser *parser)
{
  gboolean block = parser->at[1] == '*';
  const char *start = parser->at + 2, *end = block ? strstr (start, "*/") : start + strcspn (start, "\r\n");
  if (end == NULL) {
    fail (parser, _ ("this comment is never closed"), _ ("end it with */"));
    parser->at += strlen (parser->at);
    return;
  }

  warn_once (parser, &parser->had_comment, mark_here (parser, 2),
             _ ("JSON has no comments, so a game may refuse this file"),
             _ ("“gemwright fmt” moves comments into “notes”"));
  g_autofree char *comment = g_strstrip (g_strndup (start, end - start));
  if (parser->comments && *comment)
    g_string_append_printf (parser->comments, "%s%s", parser->comments->len ? "\n" : "", comment);
  parser->at = block ? end + 2 : end;
}

static void
skip_space (Parser *parser)
{
  for (;;) {
    parser->at += strspn (parser->at, " \t\r\n");
    if (parser->at[0] == '/' && (parser->at[1] == '/' || parser->at[1] == '*')) {
      skip_comment (parser);
    } else if (*parser->at & 0x80 && g_unichar_isspace (g_utf8_get_char (parser->at))) {
      warn_once (parser, &parser->had_odd_space, mark_here (parser, 1),
                 _ ("this is not an ordinary space, so a game may refuse this file"),
                 _ ("“gemwright fmt” replaces it"));
      parser->at = g_utf8_next_char (parser->at);
    } else {
      return;
    }
  }
}

static int
hex_escape (const char *at)
{
  int value = 0;
  if (at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit (at[i]))
      return -1;
    value = value * 16 + g_ascii_xdigit_value (at[i]);
  }
  return value;
}

/* Steps over the escape at *at and returns its character, or -1 if it is none. */
static int
take_escape (const char **at)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = (*at)[1] ? strchr (letters, (*at)[1]) : NULL;
  if (letter) {
    *at += 2;
    return (guchar) meanings[letter - letters];
  }

  int unit = hex_escape (*at);
  if (unit < 0)
    return -1;
  *at += 6;
  int low = hex_escape (*at);
  if (unit < 0xd800 || unit >= 0xdc00 || low < 0xdc00 || low > 0xdfff)
    return unit;
  *at += 6;
  return 0x10000 + ((unit - 0xd800) << 10) + low - 0xdc00;
}

static void
parse_escape (Parser *parser, GString *text)
{
  GwMark mark = mark_here (parser, 6);
  int character = take_escape (&parser->at);
  gboolean surrogate = character >= 0xd800 && character <= 0xdfff;
  if (surrogate)
    warn_once (parser, &parser->had_surrogate, mark, _ ("this is half of a character, so a game may refuse this file"),
               _ ("delete the escape, or type the whole character again"));

  if (character < 0)
    fail (parser, _ ("this backslash begins no escape"), _ ("write \\\\ for a backslash"));
  else if (character == 0 || surrogate || character == GW_STAND_IN_CHARACTER)
    g_string_append_printf (text, GW_STAND_IN "%04x", character);
  else
    g_string_append_unichar (text, character);
}

static gboolean
is_plain (const char *at)
{
  return (guchar) *at >= ' ' && *at != '"' && *at != '\\' && (*at != *GW_STAND_IN || strncmp (at, GW_STAND_IN, 3) != 0);
}

static char *
parse_string (Parser *parser, GwMark *mark)
{
  g_autoptr (GString) text = g_string_new (NULL);
  *mark = mark_here (parser, 1);

  for (parser->at++; *parser->at != '"';) {
    const char *start = parser->at;
    while (is_plain (parser->at))
      parser->at++;
    g_string_append_len (text, start, parser->at - start);

    if (*parser->at == '\\') {
      parse_escape (parser, text);
    } else if (*parser->at == *GW_STAND_IN) {
      g_string_append_printf (text, GW_STAND_IN "%04x", GW_STAND_IN_CHARACTER);
      parser->at += strlen (GW_STAND_IN);
    } else if (*parser->at == '\t') {
      warn_once (parser, &parser->had_tab, mark_here (parser, 1),
                 _ ("JSON allows no raw tab in text, so a game may refuse this file"),
                 _ ("write \\t or a space, or run “gemwright fmt”"));
      g_string_append_c (text, *parser->at++);
    } else if (*parser->at == '\0' || *parser->at == '\n' || *parser->at == '\r') {
      fail_at (parser, GW_CODE_JSON_SYNTAX, *mark, _ ("this text has no closing quotation mark on its line"),
               _ ("end it with \", and write \\n for a line break"));
    } else if (*parser->at != '"') {
      fail (parser, _ ("there is a control character in this text"),
            _ ("delete it, or write it as an escape such as \\u001b"));
    }
    if (parser->failed)
      return NULL;
  }

  parser->at++;
  mark->length = mark_here (parser, 0).column - mark->column;
  return g_string_free (g_steal_pointer (&text), FALSE);
}

GwMark
gw_json_mark_inside (const GwJson *string, gsize offset, gsize length)
{
  GwMark mark = { string->mark.line, string->mark.column + 1, 0 };
  if (string->source == NULL)
    return string->mark;

  const char *raw = string->source + 1;
  for (const char *at = string->text; *at && at < string->text + offset + length;
       at = gw_stand_in_at (at) >= 0 ? at + GW_STAND_IN_BYTES : g_utf8_next_char (at)) {
    const char *start = raw;
    if (*raw == '\\')
      take_escape (&raw);
    else
      raw = g_utf8_next_char (raw);
    *(at < string->text + offset ? &mark.column : &mark.length) += *start == '\\' ? (int) (raw - start) : 1;
  }
  return mark;
}

gboolean
gw_json_is_number (const char *text)
{
  const char *digits = "0123456789";
  text += *text == '-';
  size_t count = strspn (text, digits);
  if (count == 0 || (count > 1 && *text == '0'))
    return FALSE;
  text += count;
  if (*text == '.' && g_ascii_isdigit (text[1]))
    text += 1 + strspn (text + 1, digits);
  if (*text == 'e' || *text == 'E') {
    text += 1 + (text[1] == '+' || text[1] == '-');
    return *text && text[strspn (text, digits)] == '\0';
  }
  return *text == '\0';
}

static void
parse_bare_word (Parser *parser, GwJson *node)
{
  size_t length = strspn (parser->at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+-._");
  node->text = g_strndup (parser->at, length);
  node->mark = mark_here (parser, (int) length);

  if (length == 0) {
    fail_unexpected (parser, _ ("a value should stand here"),
                     _ ("write a number, text in double quotes, true, false, a […] list or a {…} object"));
  } else if (gw_json_is_number (node->text)) {
    node->type = GW_JSON_NUMBER;
    if (isinf (g_ascii_strtod (node->text, NULL)))
      warn_once (parser, &parser->had_huge_number, node->mark,
                 _ ("this number is too large for most parsers, so a game may refuse this file"),
                 _ ("use a smaller number, or put it in double quotes"));
  } else if (g_str_equal (node->text, "true") || g_str_equal (node->text, "false")) {
    node->type = GW_JSON_BOOLEAN;
  } else if (!g_str_equal (node->text, "null")) {
    g_autofree char *excerpt = gw_phrase_excerpt (node->text);
    g_autofree char *message = g_strdup_printf (_ ("“%s” is not a JSON value"), excerpt);
    fail_at (parser, GW_CODE_JSON_SYNTAX, node->mark, message,
             g_ascii_isalpha (*node->text) ? _ ("put text in double quotes; true, false and null are in lower case")
                                           : _ ("write numbers like 7, -2 or 0.5, with no zero or + in front"));
  }
  parser->at += length;
}

GW_EXPLANATION (KEY_DUPLICATE) = {
  .title = N_ ("A key is given twice"),
  .meaning = N_ ("One object has the same key two times."),
  .why = N_ ("Some parsers take the first value and some the last, so the game may play another level than the one "
             "that was checked."),
  .example = N_ ("A merge kept both sides."),
  .mend = N_ ("Delete the one that you do not want."),
  .snippet = "\"budget\": { \"moves\": 20, \"moves\": 24 }",
};

static void
report_duplicate (Parser *parser, const GwJson *first, const GwJson *second)
{
  if (parser->duplicates++ >= MOST_DUPLICATES)
    return;
  g_autofree char *key = gw_phrase_excerpt (second->key);
  GwFinding *finding
      = gw_findings_add (parser->findings, GW_CODE_KEY_DUPLICATE, second->key_mark, _ ("“%s” is given twice"), key);
  gw_finding_set_help (finding, _ ("keep either this one or the one on line %d"), first->key_mark.line);
}

static void
find_duplicates (Parser *parser, const GwJson *object)
{
  g_autoptr (GHashTable) seen = gw_json_length (object) > FEW_KEYS ? g_hash_table_new (g_str_hash, g_str_equal) : NULL;
  for (guint i = 0; i < gw_json_length (object); i++) {
    GwJson *member = gw_json_child (object, i);
    const GwJson *first = seen ? g_hash_table_lookup (seen, member->key) : gw_json_member (object, member->key);
    if (first && first != member) {
      member->known_as = "";
      report_duplicate (parser, first, member);
    } else if (seen) {
      g_hash_table_insert (seen, member->key, member);
    }
  }
}

static void parse_value (Parser *parser, GwJson *node, int depth);

static void
parse_key (Parser *parser, GwJson *member)
{
  if (*parser->at != '"') {
    fail_unexpected (parser, _ ("a key should stand here"),
                     g_ascii_isdigit (*parser->at)
                         ? _ ("write a fraction with a point, as in 0.5, and put keys in double quotes")
                         : _ ("put the key in double quotes, as in \"seed\": 7"));
    return;
  }
  member->key = parse_string (parser, &member->key_mark);
  skip_space (parser);
  if (*parser->at == ':')
    parser->at++;
  else
    fail_unexpected (parser, _ ("a colon should follow the key"), _ ("write it as in \"seed\": 7"));
}

/* Returns whether another child follows. */
static gboolean
parse_separator (Parser *parser, char closer)
{
  GwMark after_value = mark_here (parser, 1);
  skip_space (parser);
  if (*parser->at == ',') {
    GwMark comma = mark_here (parser, 1);
    parser->at++;
    skip_space (parser);
    if (*parser->at != closer)
      return TRUE;
    warn_once (parser, &parser->had_comma, comma,
               _ ("JSON allows no comma after the last entry, so a game may refuse this file"),
               _ ("delete the comma, or run “gemwright fmt”"));
  } else if (*parser->at == '"' || *parser->at == '{' || *parser->at == '[') {
    fail_at (parser, GW_CODE_JSON_SYNTAX, after_value, _ ("a comma is missing here"),
             _ ("put a comma after each entry but the last"));
  } else if (*parser->at != closer) {
    fail_unexpected (parser,
                     closer == '}' ? _ ("a comma or “}” should stand here") : _ ("a comma or “]” should stand here"),
                     _ ("put commas between entries, and close each “{” and “[” with its own kind"));
  }
  return FALSE;
}

static void
parse_children (Parser *parser, GwJson *node, int depth)
{
  char closer = *parser->at == '{' ? '}' : ']';
  node->type = closer == '}' ? GW_JSON_OBJECT : GW_JSON_ARRAY;
  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  parser->at++;
  skip_space (parser);

  for (gboolean more = *parser->at != closer; more && !parser->failed;) {
    GwJson *child = gw_json_add (node, NULL, gw_json_new (GW_JSON_NULL));
    if (node->type == GW_JSON_OBJECT)
      parse_key (parser, child);
    if (!parser->failed)
      parse_value (parser, child, depth + 1);
    more = !parser->failed && parse_separator (parser, closer);
  }

  if (parser->failed)
    return;
  parser->at++;
  if (node->type == GW_JSON_OBJECT)
    find_duplicates (parser, node);
}

static void
parse_value (Parser *parser, GwJson *node, int depth)
{
  skip_space (parser);
  node->source = parser->at;
  node->mark = mark_here (parser, 1);
  gboolean nests = *parser->at == '{' || *parser->at == '[';

  if (++parser->values > GW_MAX_VALUES) {
    fail_at (parser, GW_CODE_FILE_UNREADABLE, node->mark, _ ("the file holds more than the limit of a million values"),
             _ ("move the bulk of the data to a file of its own"));
  } else if (nests && depth >= GW_MAX_NESTING) {
    fail_at (parser, GW_CODE_FILE_UNREADABLE, node->mark,
             _ ("lists and objects are nested deeper than the limit of 64"),
             _ ("flatten this data, or move it to a file of its own"));
  } else if (nests) {
    parse_children (parser, node, depth);
  } else if (*parser->at == '"') {
    node->type = GW_JSON_STRING;
    node->text = parse_string (parser, &node->mark);
  } else {
    parse_bare_word (parser, node);
  }
}

GwJson *
gw_json_parse (const char *text, GPtrArray *findings, GString *comments)
{
  Parser parser = { .at = text, .counted = text, .place = GW_MARK_START, .findings = findings, .comments = comments };
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_NULL);
  guint earlier = findings->len;

  skip_space (&parser);
  if (*parser.at == '\0')
    fail_at (&parser, GW_CODE_JSON_SYNTAX, GW_MARK_START, _ ("the file is empty"),
             _ ("restore it from version control, or delete it"));
  else
    parse_value (&parser, root, 0);

  if (!parser.failed) {
    skip_space (&parser);
    if (*parser.at != '\0')
      fail_unexpected (&parser, _ ("more follows after the end of the document"),
                       _ ("delete it, or move it to a file of its own"));
  }
  if (!parser.failed)
    return g_steal_pointer (&root);

  /* What was found on the way to a syntax error may be its effect. */
  for (guint i = findings->len; i > earlier; i--) {
    GwCode code = ((GwFinding *) findings->pdata[i - 1])->code;
    if (code == GW_CODE_JSON_NONSTANDARD || code == GW_CODE_KEY_DUPLICATE)
      g_ptr_array_remove_index (findings, i - 1);
  }
  return NULL;
}
