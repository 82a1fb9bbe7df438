/* Sets of specials with every key and word, and what a generated level has of its set. */
#include "format/keys/tree.h"
#include "model/level-specials.h"
#include "model/words.h"
#include "support/sample-private.h"

enum {
  MOST_ROWS = 6,
  N_SHAPES = 6
};

typedef struct {
  Sample *sample;
  GString *text;
  int n_rows;
  const char *names[MOST_ROWS];
} Draft;

#define ADD(...) g_string_append_printf (draft->text, __VA_ARGS__)
#define BETWEEN(low, high) sample_between (draft->sample, low, high)
#define CHANCE(percent) sample_chance (draft->sample, percent)
#define ONE_OF(...) ((int) SAMPLE_ONE_OF (draft->sample, __VA_ARGS__))

static const char *const *
words_of (const char *pointer)
{
  g_autofree char *whole = g_strconcat ("/special_sets/0/specials/0/", pointer, NULL);
  return gw_key_find (&gw_library_key, whole)->words;
}

static void
add_flag (Draft *draft, const char *key, gboolean set)
{
  if (set)
    ADD (", \"%s\": true", key);
}

static void
add_area (Draft *draft, GwBlastDeed deed, gboolean combined)
{
  GwExtent extent = BETWEEN (GW_IN_ITSELF, GW_IN_PATTERN);
  ADD (", \"area\": \"%s\"", words_of ("do/0/area")[extent]);
  if (extent >= GW_IN_BESIDE && extent <= GW_IN_AHEAD && CHANCE (extent == GW_IN_AHEAD ? 80 : 30))
    ADD (", \"reach\": %d", extent == GW_IN_AHEAD ? ONE_OF (2, 3, 15) : ONE_OF (2, 2, 2, 3, 15));
  if ((extent == GW_IN_ROW || extent == GW_IN_COLUMN) && CHANCE (30))
    ADD (", \"width\": %d", ONE_OF (3, 3, 3, 5, 15));
  if (extent == GW_IN_PATTERN)
    sample_write_pattern (draft->sample, draft->text);
  if (CHANCE (extent == GW_IN_BOARD ? 80 : 25))
    ADD (", \"with\": \"%s\"",
         words_of ("do/0/with")[CHANCE (50) ? GW_WITH_ITS_COLOR : BETWEEN (GW_WITH_PIECE, GW_WITH_SPECIAL)]);
  add_flag (draft, "random_color", CHANCE (30));
  if (CHANCE (deed == GW_BLAST_FIRE ? 60 : 20))
    ADD (", \"pick\": %d", ONE_OF (1, 1, 2, 3, 8));
  add_flag (draft, "from_both", combined && CHANCE (35));
}

static void
add_effect (Draft *draft, gboolean combined)
{
  GwBlastDeed deed = CHANCE (65) ? GW_BLAST_HIT : BETWEEN (GW_BLAST_FIRE, GW_BLAST_FLY);
  gboolean partner = deed != GW_BLAST_HIT && combined && CHANCE (50);
  ADD ("{\"effect\": \"%s\"", words_of ("do/0/effect")[deed]);
  if (deed != GW_BLAST_FLY)
    add_area (draft, deed, combined);
  else if (CHANCE (50))
    ADD (", \"flights\": %d", ONE_OF (2, 2, 3, GW_MAX_FLIGHTS));
  add_flag (draft, "hits_beside", deed == GW_BLAST_HIT && CHANCE (15));
  if (partner || deed == GW_BLAST_FIRE || (deed == GW_BLAST_FLY && CHANCE (50)))
    ADD (", \"what\": \"%s\"", partner ? GW_PARTNER : draft->names[BETWEEN (0, draft->n_rows - 1)]);
  /* Lit specials that light more can go on for a thousand beats, which takes the model long. */
  add_flag (draft, "later", !partner && CHANCE (deed == GW_BLAST_HIT ? 18 : 6));
  ADD ("}");
}

static void
add_effects (Draft *draft, gboolean combined)
{
  ADD (", \"do\": [");
  for (int left = CHANCE (4) ? 0 : ONE_OF (1, 1, 1, 2, 2, 3, GW_MAX_BLASTS); left > 0; left--) {
    add_effect (draft, combined);
    ADD ("%s", left > 1 ? ", " : "");
  }
  ADD ("]}");
}

static void
add_special (Draft *draft, const char *name, unsigned shapes)
{
  ADD ("\n    {\"name\": \"%s\"", name);
  if (CHANCE (20))
    ADD (", \"title\": \"The %s\"", name);
  sample_write_words (draft->text, "earned_by", words_of ("earned_by"), shapes);
  add_flag (draft, "optional", CHANCE (12));
  if (CHANCE (45))
    ADD (", \"colored\": false");
  unsigned fuses = 0;
  for (int fuse = 0; fuse < GW_N_FUSES; fuse++)
    fuses |= (unsigned) CHANCE (fuse <= GW_FIRED_BY_BLAST ? 70 : 35) << fuse;
  if (CHANCE (80))
    sample_write_words (draft->text, "fired_by", words_of ("fired_by"), fuses);
  add_effects (draft, FALSE);
}

static void
add_combinations (Draft *draft)
{
  /* The place after the last row stands for any special. */
  gboolean taken[MOST_ROWS + 1][MOST_ROWS + 1] = { { FALSE } };
  int count = 0;
  for (int left = ONE_OF (0, 2, 4, 8, 16); left > 0; left--) {
    int first = BETWEEN (0, draft->n_rows - 1), second = BETWEEN (0, draft->n_rows);
    if (taken[first][second])
      continue;
    taken[first][second] = taken[second][first] = TRUE;
    ADD ("%s\n    {\"first\": \"%s\"", count++ > 0 ? "," : "", draft->names[first]);
    if (second < draft->n_rows)
      ADD (", \"second\": \"%s\"", draft->names[second]);
    add_effects (draft, TRUE);
  }
}

static void
add_set (Draft *draft, const char *name)
{
  const char *names[] = { "line", "bomb", "homing", "rainbow", "roller", "comet", "paint-pot" };
  unsigned shapes[MOST_ROWS] = { 0 };
  draft->n_rows = BETWEEN (1, MOST_ROWS);
  for (int row = 0; row < draft->n_rows; row++) {
    int taken = BETWEEN (row, G_N_ELEMENTS (names) - 1);
    draft->names[row] = names[taken];
    names[taken] = names[row];
  }
  for (int shape = 0; shape < N_SHAPES; shape++)
    if (CHANCE (shape == 0 ? 85 : 55))
      shapes[shape == 0 && CHANCE (70) ? draft->n_rows - 1 : BETWEEN (0, draft->n_rows - 1)] |= 1U << shape;

  ADD ("\n  {\"name\": \"%s\", \"specials\": [", name);
  for (int row = 0; row < draft->n_rows; row++) {
    ADD ("%s", row > 0 ? "," : "");
    add_special (draft, draft->names[row], shapes[row]);
  }
  ADD ("], \"combinations\": [");
  add_combinations (draft);
  ADD ("]}");
}

void
sample_write_special_sets (Sample *sample, GString *text)
{
  Draft *draft = &(Draft){ sample, text };
  if (CHANCE (50))
    ADD (", \"options\": {\"special_set\": \"one\"%s}", CHANCE (15) ? ", \"specials\": [\"bomb\", \"homing\"]" : "");
  ADD (", \"special_sets\": [");
  add_set (draft, "one");
  gboolean is_own = gw_word_find (gw_special_kind_words, draft->names[0]) < 0;
  sample->own_special = is_own && sample_has_mechanics (sample) ? draft->names[0] : NULL;
  if (CHANCE (40)) {
    ADD (",");
    add_set (draft, CHANCE (30) ? GW_CLASSIC_SPECIALS : "other");
  }
  ADD ("]");
}

void
sample_choose_special_set (Sample *sample, GwLevel *level)
{
  const GwSettings *settings = sample->settings;
  GwOptions *options = &level->options;
  if (sample->own_special || sample_chance (sample, *options->special_set ? 30 : 95)) {
    gw_options_given (options, special_set) = true;
    g_strlcpy (options->special_set,
               sample->own_special          ? "one"
               : sample_chance (sample, 10) ? GW_CLASSIC_SPECIALS
                                            : settings->sets[sample_between (sample, 0, settings->n_sets - 1)].name,
               sizeof options->special_set);
  }
  const GwSpecialSet *set = gw_settings_find_special_set (settings, options->special_set);
  gw_level_set_specials (level, set);
  if (!gw_options_given (&settings->options, specials))
    options->specials = gw_special_set_usual (set);
}

int
recipe_special_kind (Recipe *recipe)
{
  const GwSpecialSet *set = gw_level_special_set (recipe->level);
  if (sample_chance (recipe->sample, 12))
    return sample_between (recipe->sample, 0, GW_N_BUILT_IN_KINDS - 1);
  return gw_special_find (recipe->catalog, set->specials[sample_between (recipe->sample, 0, set->n_specials - 1)].name);
}

void
sample_ask_for_combinations (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  const GwSpecialSet *set = gw_level_special_set (recipe->level);
  if (set->n_combinations == 0)
    return;
  const GwCombination *entry = &set->combinations[sample_between (sample, 0, set->n_combinations - 1)];
  GwObjective objective = { GW_COMBINE, GW_NO_TARGET, sample_between (sample, 1, 3) };
  int side = sample_between (sample, 0, 1);
  if (sample_chance (sample, 70))
    g_strlcpy (objective.pair[side], entry->first, sizeof objective.pair[side]);
  if (sample_chance (sample, 50))
    g_strlcpy (objective.pair[!side], entry->second, sizeof objective.pair[side]);
  recipe->level->objectives[sample_between (sample, 0, recipe->level->n_objectives - 1)] = objective;
}
