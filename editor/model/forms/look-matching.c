#include "editor/model/forms/look-matching.h"

#include <math.h>

#include "editor/model/painting/cell-phrases.h"
#include "finding/phrase.h"
#include "format/library/catalog-read.h"
#include "model/words.h"

enum {
  FEWEST_PIECES = 3,
  /* So many files of one name are more likely a game's pieces than the stages of one obstacle. */
  LONG_SERIES = 5,
  LONGEST_TITLE = 40
};

/* What artists call things, and words that say nothing of what a piece is. */
static const struct {
  int subject;
  const char *names;
} synonyms[] = {
  { GW_PURPLE, "violet" },
  { GW_CYAN, "teal,turquoise,light blue" },
  { GW_TARGET_SPECIAL + GW_KIND_LINE, "striped,stripe,stripes,rocket" },
  { GW_TARGET_SPECIAL + GW_KIND_BOMB, "wrapped,tnt" },
  { GW_TARGET_SPECIAL + GW_KIND_HOMING, "propeller" },
  { GW_TARGET_SPECIAL + GW_KIND_RAINBOW, "color bomb,colour bomb,colorbomb,disco" },
  { GW_LOOK_ITEM, "item,ingredient" },
  { GW_LOOK_WALL, "wall" },
  { GW_LOOK_FLOOR, "floor,tile,cell" },
  { GW_LOOK_BACKGROUND, "background,bg,backdrop" },
  { GW_LOOK_RANDOM, "random" },
};

#define FILLERS                                                                                                        \
  "piece,pieces,gem,candy,tile,block,fruit,color,colour,symbol,icon,img,image,sprite,spr,tex,final,"                   \
  "stage,state,phase"
#define COLUMNS "column,col,vertical,vert,v"

/* "gemRed_02@2x" gives " gem red 02 ". */
static char *
split_words (const char *text)
{
  g_autoptr (GString) words = g_string_new (" ");
  gunichar last = ' ';
  for (const char *at = text; *at != '\0' && *at != '@'; at = g_utf8_next_char (at)) {
    gunichar now = g_utf8_get_char (at);
    gboolean counts = g_unichar_isalnum (now) || g_unichar_ismark (now);
    if (words->str[words->len - 1] != ' '
        && (!counts || g_unichar_isdigit (now) != g_unichar_isdigit (last)
            || (g_unichar_isupper (now) && g_unichar_islower (last))))
      g_string_append_c (words, ' ');
    if (counts)
      g_string_append_unichar (words, g_unichar_tolower (now));
    last = now;
  }
  if (words->str[words->len - 1] != ' ')
    g_string_append_c (words, ' ');
  return g_utf8_normalize (words->str, -1, G_NORMALIZE_NFC);
}

/* The length of the longest of some names, with commas between them, that stands in the words; or 0. */
static int
find_names (const char *words, const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, ",", -1);
  int longest = 0;
  for (char **name = each; *name != NULL; name++) {
    g_autofree char *phrase = split_words (*name);
    if (strlen (phrase) > 1 && strstr (words, phrase) != NULL)
      longest = MAX (longest, (int) strlen (phrase));
  }
  return longest;
}

GwLookFile *
gw_look_file_new (const char *path, GBytes *bytes)
{
  GwLookFile *file = g_new (GwLookFile, 1);
  *file = (GwLookFile){ g_strdup (path), g_filename_display_basename (path), bytes, { GW_NO_TARGET, 0 }, .number = -1 };
  g_autofree char *bare
      = g_strndup (file->name, strrchr (file->name, '.') != NULL ? strrchr (file->name, '.') - file->name : G_MAXUINT8);
  file->words = split_words (bare);
  g_auto (GStrv) words = g_strsplit (file->words, " ", -1);
  GString *stem = g_string_new (" ");
  for (char **word = words; *word != NULL; word++)
    if (g_ascii_isdigit (**word))
      file->number = (int) MIN (g_ascii_strtoll (*word, NULL, 10), G_MAXINT16);
    else if (**word != '\0')
      g_string_append_printf (stem, "%s ", *word);
  file->stem = g_string_free (stem, FALSE);
  return file;
}

void
gw_look_file_free (gpointer data)
{
  GwLookFile *file = data;
  g_free (file->path);
  g_free (file->name);
  g_free (file->title);
  g_free (file->words);
  g_free (file->stem);
  g_bytes_unref (file->bytes);
  g_free (file);
}

/* The stem without fillers, as "blue berry"; or NULL if nothing is left. */
static char *
telling_words (const GwLookFile *file)
{
  g_auto (GStrv) words = g_strsplit (file->stem, " ", -1);
  g_autoptr (GString) kept = g_string_new (NULL);
  for (char **word = words; *word != NULL; word++) {
    g_autofree char *alone = g_strdup_printf (" %s ", *word);
    if (strlen (*word) > 1 && find_names (alone, FILLERS) == 0)
      g_string_append_printf (kept, kept->len > 0 ? " %s" : "%s", *word);
  }
  return kept->len > 0 && kept->len <= LONGEST_TITLE ? g_strdup (kept->str) : NULL;
}

typedef struct {
  const GwSettings *settings;
  const GwCatalog *catalog;
  GwLookFile **files;
  int count;
} Matcher;

static gboolean
is_free (const GwLookFile *file)
{
  return file->slot.subject == GW_NO_TARGET;
}

static gboolean
is_taken (const Matcher *matcher, GwLookSlot slot)
{
  for (int i = 0; i < matcher->count; i++)
    if (matcher->files[i]->slot.subject == slot.subject && matcher->files[i]->slot.part == slot.part)
      return TRUE;
  return FALSE;
}

/* The numbered files with this one's stem: how many there are, and its place among them, from 1. */
static int
series_of (const Matcher *matcher, const GwLookFile *file, int *place)
{
  int count = 0;
  for (int i = 0; i < matcher->count && file->number >= 0; i++) {
    count += matcher->files[i]->number >= 0 && g_str_equal (matcher->files[i]->stem, file->stem);
    if (matcher->files[i] == file && place != NULL)
      *place = count;
  }
  return count;
}

/* The subject from `first` to before `end` that the file names with the most letters, or GW_NO_TARGET. */
static int
named_subject (const Matcher *matcher, const GwLookFile *file, int first, int end)
{
  int best = GW_NO_TARGET, longest = 0;
  for (int subject = first; subject < end; subject++) {
    if (!gw_look_has_part (matcher->catalog, subject, 0) || !gw_subject_takes_art (subject))
      continue;
    g_autofree char *word = gw_look_word (matcher->catalog, subject, 0),
                    *stock = gw_look_stock_title (matcher->settings, (GwLookSlot){ subject, 0 });
    g_autofree char *names = g_strjoin (",", word, stock, gw_look (matcher->catalog, subject, 0)->title, NULL);
    /* A library's own word goes before a synonym of the same length. */
    int length = 2 * find_names (file->words, names);
    for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++)
      if (synonyms[i].subject == subject)
        length = MAX (length, 2 * find_names (file->words, synonyms[i].names) - 1);
    best = length > longest ? subject : best;
    longest = MAX (longest, length);
  }
  return best;
}

static int
most_parts (const GwCatalog *catalog, int subject)
{
  const GwObstacle *kind = &catalog->kinds[subject - GW_TARGET_OBSTACLE];
  gboolean may_grow = subject - GW_TARGET_OBSTACLE >= gw_built_in_catalog ()->n_kinds && kind->sort == GW_SORT_OBSTACLE
                      && kind->n_stages + kind->n_rules == 0 && gw_kind_count_parts (kind) > 0;
  return may_grow ? MAX (kind->most_hits, GW_MOST_LOOK_PARTS - 1) : gw_kind_count_parts (kind);
}

/* The part that the file's name says, or 0. */
static int
named_part (const Matcher *matcher, const GwLookFile *file, int subject)
{
  int color = named_subject (matcher, file, 0, GW_N_COLORS), place = 0, series = series_of (matcher, file, &place);
  if (gw_subject_is_special (subject))
    return (color != GW_NO_TARGET && gw_look_special_row (matcher->settings, subject)->colored ? color + 1 : 0)
           | (subject == GW_TARGET_SPECIAL + GW_KIND_LINE && find_names (file->words, COLUMNS) ? GW_PART_COLUMN : 0);
  if (!gw_subject_is_kind (subject))
    return 0;

  const GwObstacle *kind = &matcher->catalog->kinds[subject - GW_TARGET_OBSTACLE];
  for (int part = 1; part <= gw_kind_count_parts (kind); part++) {
    const GwTier *tier = gw_catalog_tier (matcher->catalog, subject - GW_TARGET_OBSTACLE, part);
    if (find_names (file->words, tier != NULL ? tier->name : kind->n_stages > 0 ? kind->stages[part - 1].name : ""))
      return part;
  }
  int first = file->number;
  for (int i = 0; i < matcher->count; i++)
    if (matcher->files[i]->number >= 0 && g_str_equal (matcher->files[i]->stem, file->stem))
      first = MIN (first, matcher->files[i]->number);
  /* Some count from 0, and a number such as 128 is a size. */
  if (series > 1)
    return first > 0 && file->number <= gw_kind_count_parts (kind)
               ? file->number
               : MAX (place, first <= gw_kind_count_parts (kind) ? first + place - 1 : 0);
  return file->number > 0 && file->number <= gw_kind_count_parts (kind) && gw_kind_count_parts (kind) > 1 ? file->number
                                                                                                          : 0;
}

static gboolean
give (const Matcher *matcher, GwLookFile *file, GwLookSlot slot)
{
  if (slot.subject == GW_NO_TARGET || is_taken (matcher, slot)
      || (gw_subject_is_kind (slot.subject) && slot.part > most_parts (matcher->catalog, slot.subject)))
    return FALSE;
  file->slot = slot;
  return TRUE;
}

/* A color goes before an obstacle and the floor, as in "jelly_red" and "tile_red". FALSE if the name says nothing. */
static gboolean
match_name (const Matcher *matcher, GwLookFile *file)
{
  g_autofree char *telling = telling_words (file);
  if (telling == NULL && series_of (matcher, file, NULL) >= FEWEST_PIECES)
    return FALSE;
  int special = named_subject (matcher, file, GW_TARGET_SPECIAL, GW_TARGET_OBSTACLE);
  int kind = named_subject (matcher, file, GW_TARGET_OBSTACLE, GW_N_TARGETS);
  int color = named_subject (matcher, file, 0, GW_N_COLORS),
      board = named_subject (matcher, file, GW_N_TARGETS, GW_N_SUBJECTS);
  /* An obstacle may have such a word in its own name, as "time bomb" has. */
  gboolean kind_first
      = kind != GW_NO_TARGET
        && (strchr (gw_target_word (matcher->catalog, kind), ' ')
            || strchr (gw_target_word (matcher->catalog, kind), '-') || series_of (matcher, file, NULL) > 1);
  const int subjects[] = {
    board == GW_LOOK_BACKGROUND ? board : GW_NO_TARGET, kind_first ? kind : GW_NO_TARGET, special, color, kind, board
  };
  gboolean named = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (subjects) && is_free (file); i++) {
    /* "tile_strawberry" is no floor. */
    if (subjects[i] == GW_NO_TARGET
        || (subjects[i] == GW_LOOK_FLOOR && find_names (file->words, "tile") && telling != NULL
            && !find_names (file->words, "floor,cell,board,light,dark")))
      continue;
    named = TRUE;
    if (!give (matcher, file, (GwLookSlot){ subjects[i], named_part (matcher, file, subjects[i]) })
        && subjects[i] == GW_LOOK_FLOOR)
      give (matcher, file, (GwLookSlot){ GW_LOOK_FLOOR, 2 });
  }
  return named;
}

/* By their names where those say, and else in order from the part that they were dropped on. */
static void
match_parts (const Matcher *matcher, GwLookSlot target)
{
  int parts[GW_MOST_LOOK_PARTS], count = gw_look_list_parts (matcher->settings, target.subject, parts), next = 0;
  for (int i = 0; i < matcher->count && target.part == 0; i++) {
    int part = named_part (matcher, matcher->files[i], target.subject);
    if (part > 0)
      give (matcher, matcher->files[i], (GwLookSlot){ target.subject, part });
  }
  if (gw_subject_is_kind (target.subject) && most_parts (matcher->catalog, target.subject) > 1)
    for (count = 0; count < MIN (most_parts (matcher->catalog, target.subject), GW_MOST_LOOK_PARTS); count++)
      parts[count] = count + 1;
  while (next < count && target.part > 0 && parts[next] != target.part)
    next++;
  for (int i = 0; i < matcher->count; i++)
    while (is_free (matcher->files[i]) && next < count)
      give (matcher, matcher->files[i], (GwLookSlot){ target.subject, parts[next++] });
}

/* How unlike a picture's color is that of some pieces. Hue counts most, and white has none. */
static double
unlikeness (guint32 rgb, GwColor color)
{
  static const double degrees[] = { 355, 28, 54, 115, 220, 285, 182, 0 };
  double red = rgb >> 16 & 255, green = rgb >> 8 & 255, blue = rgb & 255;
  double across = red - (green + blue) / 2, up = (green - blue) * sqrt (3) / 2;
  double vividness = MIN (hypot (across, up) / 60, 1),
         apart = remainder (atan2 (up, across) * 180 / G_PI - degrees[color], 360) / 90;
  return color == GW_WHITE ? vividness : vividness * apart * apart + (1 - vividness);
}

typedef struct {
  int count, chosen[GW_N_COLORS], best[GW_N_COLORS];
  double costs[GW_N_COLORS][GW_N_COLORS], least; /* by file and color */
} Pairing;

/* Of equally good pairings it keeps the first, which is the one in order. */
static void
pair_up (Pairing *pairing, int file, unsigned used, double cost)
{
  if (cost >= pairing->least - 1e-9)
    return;
  if (file == pairing->count) {
    pairing->least = cost;
    memcpy (pairing->best, pairing->chosen, sizeof pairing->best);
  }
  for (int color = 0; file < pairing->count && color < pairing->count; color++)
    if (!(used >> color & 1)) {
      pairing->chosen[file] = color;
      pair_up (pairing, file + 1, used | 1U << color, cost + pairing->costs[file][color]);
    }
}

/* The colors that are still to be given, those that new levels use first. With `anew`, those that have art too. */
static int
list_open_colors (const Matcher *matcher, gboolean anew, GwColor open[GW_N_COLORS])
{
  GwColor ranked[GW_N_COLORS];
  int count = 0;
  gw_look_rank_colors (matcher->catalog, ranked);
  for (int i = 0; i < GW_N_COLORS; i++)
    if (!gw_look_hides (matcher->catalog, ranked[i]) && !is_taken (matcher, (GwLookSlot){ ranked[i], 0 })
        && (anew || *gw_look (matcher->catalog, ranked[i], 0)->art == '\0'))
      open[count++] = ranked[i];
  return count;
}

static int
compare_colors (gconstpointer one, gconstpointer other)
{
  return (int) *(const GwColor *) one - (int) *(const GwColor *) other;
}

static void
match_pieces (const Matcher *matcher, GPtrArray *pieces, gboolean anew, GwMainColor main_color)
{
  GwColor open[GW_N_COLORS];
  int room = list_open_colors (matcher, anew, open);
  Pairing pairing = { MIN ((int) pieces->len, room), .least = G_MAXDOUBLE };
  qsort (open, pairing.count, sizeof *open, compare_colors);
  for (int i = 0; i < pairing.count && main_color != NULL; i++) {
    guint32 rgb = main_color (((GwLookFile *) pieces->pdata[i])->bytes);
    for (int color = 0; color < pairing.count; color++)
      pairing.costs[i][color] = unlikeness (rgb, open[color]);
  }
  pair_up (&pairing, 0, 0, 0);
  for (int i = 0; i < pairing.count; i++)
    ((GwLookFile *) pieces->pdata[i])->slot.subject = open[pairing.best[i]];
}

static void
match_library (const Matcher *matcher, gboolean are_pieces, GwMainColor main_color)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  gboolean any_color = FALSE;
  for (int i = 0; i < matcher->count; i++) {
    GwLookFile *file = matcher->files[i];
    GwColor open[GW_N_COLORS];
    g_autofree char *telling = telling_words (file);
    int place = 0, series = series_of (matcher, file, &place);
    if (match_name (matcher, file)) {
      any_color |= !is_free (file) && file->slot.subject < GW_N_COLORS;
    } else if (!are_pieces && telling != NULL && series > 1
               && (series < LONG_SERIES || series > list_open_colors (matcher, FALSE, open))) {
      file->slot = (GwLookSlot){ GW_LOOK_NEW_OBSTACLE, place };
      file->title = g_steal_pointer (&telling);
    } else {
      g_ptr_array_add (pieces, file);
    }
  }
  /* One or two files that nothing names could be anything. */
  if (are_pieces || any_color || pieces->len >= FEWEST_PIECES)
    match_pieces (matcher, pieces, are_pieces, main_color);
}

/* All that were dropped on "New Obstacle" are its stages, unless they are several series. */
static void
match_new_obstacles (const Matcher *matcher)
{
  gboolean all_in_series = TRUE;
  for (int i = 0; i < matcher->count; i++)
    all_in_series &= series_of (matcher, matcher->files[i], NULL) > 1;
  g_autofree char *shared = matcher->count > 0 ? telling_words (matcher->files[0]) : NULL;
  if (shared != NULL && matcher->count > 1)
    shared[strcspn (shared, " ")] = '\0';
  for (int i = 0; i < matcher->count; i++) {
    GwLookFile *file = matcher->files[i];
    file->slot = (GwLookSlot){ GW_LOOK_NEW_OBSTACLE, matcher->count > 1 ? i + 1 : 0 };
    file->title = all_in_series ? telling_words (file) : g_strdup (shared);
    if (all_in_series)
      series_of (matcher, file, &file->slot.part);
  }
}

static int
compare_files (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally ((*(GwLookFile *const *) one)->words, (*(GwLookFile *const *) other)->words);
}

void
gw_look_match (const GwSettings *settings, GPtrArray *files, GwLookSlot target, GwMainColor main_color)
{
  g_ptr_array_sort (files, compare_files);
  Matcher matcher = { settings, &settings->catalog, (GwLookFile **) files->pdata, (int) files->len };
  if (target.subject == GW_LOOK_NEW_OBSTACLE)
    match_new_obstacles (&matcher);
  else if (target.subject != GW_NO_TARGET && files->len == 1)
    matcher.files[0]->slot = target;
  else if (target.subject < GW_N_COLORS)
    match_library (&matcher, target.subject != GW_NO_TARGET, main_color);
  else
    match_parts (&matcher, target);

  for (int i = 0; i < matcher.count; i++) {
    GwLookFile *file = matcher.files[i];
    gboolean is_piece = !is_free (file) && file->slot.subject < GW_N_COLORS;
    g_autofree char *telling = is_piece && series_of (&matcher, file, NULL) < 2 ? telling_words (file) : NULL;
    if (telling != NULL && named_subject (&matcher, file, 0, GW_N_COLORS) == GW_NO_TARGET)
      file->title = gw_phrase_title (telling);
  }
}
