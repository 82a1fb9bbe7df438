/* The library file of a level with mechanics: obstacles of every layer, whose rules use the whole vocabulary. */
#include "format/keys/tree.h"
#include "model/words.h"
#include "support/sample-private.h"

enum {
  MOST_KINDS = 6
};

/* What the rules of one obstacle need to know about the others. */
typedef struct {
  GwLayer layer;
  unsigned parameters;
  gboolean large, spreads;
  int n_stages;
} Outline;

typedef struct {
  Sample *sample;
  GString *text;
  int n_kinds, kind;
  Outline kinds[MOST_KINDS];
} Draft;

#define ADD(...) g_string_append_printf (draft->text, __VA_ARGS__)
#define BETWEEN(low, high) sample_between (draft->sample, low, high)
#define CHANCE(percent) sample_chance (draft->sample, percent)
#define ONE_OF(...) ((int) SAMPLE_ONE_OF (draft->sample, __VA_ARGS__))

const char *const *
sample_rule_words (const char *pointer)
{
  g_autofree char *whole = g_strconcat ("/obstacles/0/rules/0/", pointer, NULL);
  return gw_key_find (&gw_library_key, whole)->words;
}

void
sample_write_words (GString *text, const char *key, const char *const *words, unsigned bits)
{
  g_string_append_printf (text, ", \"%s\": [", key);
  for (int bit = 0; words[bit] != NULL; bit++)
    if (bits >> bit & 1)
      g_string_append_printf (text, "\"%s\"%s", words[bit], bits >> bit > 1 ? ", " : "");
  g_string_append (text, "]");
}

static unsigned
some_bits (Draft *draft, int count, int percent)
{
  unsigned bits = 0;
  for (int bit = 0; bit < count; bit++)
    bits |= (unsigned) CHANCE (percent) << bit;
  return bits;
}

static unsigned
some_causes (Draft *draft)
{
  return CHANCE (8) ? 0 : some_bits (draft, 3, 70) | (CHANCE (30) ? some_bits (draft, 4, 40) * GW_BY_SPECIAL : 0);
}

static void
add_name (Draft *draft, const char *key, gboolean to_put)
{
  static const char *const others[] = { "crate", "jelly", "chain", "ice", "venom", "cherry", "pearl" };
  int kind = CHANCE (40) ? draft->kind : BETWEEN (0, draft->n_kinds - 1);
  if (CHANCE (55) && !(to_put && (draft->kinds[kind].large || draft->kinds[kind].layer == GW_LAYER_EDGES)))
    ADD (", \"%s\": \"custom%d\"", key, kind);
  else if (draft->sample->own_special && CHANCE (40))
    ADD (", \"%s\": \"%s\"", key, draft->sample->own_special);
  else
    ADD (", \"%s\": \"%s\"", key,
         CHANCE (35)   ? gw_color_words[BETWEEN (0, GW_N_COLORS - 1)]
         : CHANCE (50) ? gw_special_kind_words[BETWEEN (0, GW_N_BUILT_IN_KINDS - 1)]
                       : others[BETWEEN (0, G_N_ELEMENTS (others) - 1 - to_put)]);
}

void
sample_write_pattern (Sample *sample, GString *text)
{
  Draft *draft = &(Draft){ sample, text };
  int width = ONE_OF (1, 3, 3, 5, 7), height = ONE_OF (1, 3, 3, 5, 7), sure = BETWEEN (0, width * height - 1);
  ADD (", \"pattern\": \"");
  for (int place = 0; place < width * height; place++)
    ADD ("%s%c", place > 0 && place % width == 0 ? "/" : "", place == sure || CHANCE (35) ? 'x' : '.');
  ADD ("\"");
}

/* `own` is the chance in percent that it is just the thing itself. */
static void
add_area (Draft *draft, int own)
{
  if (CHANCE (own))
    return;
  gboolean grouped = draft->kinds[draft->kind].parameters & GW_TAKES_GROUP;
  GwExtent extent = CHANCE (grouped ? 45 : 5) ? BETWEEN (GW_IN_GROUP, GW_IN_NEXT) : BETWEEN (0, GW_IN_CONNECTED);
  ADD (", \"area\": \"%s\"", sample_rule_words ("do/0/area")[extent]);
  if (extent >= GW_IN_BESIDE && extent <= GW_IN_AHEAD && CHANCE (40))
    ADD (", \"reach\": %d", ONE_OF (2, 2, 3, 15));
  if (extent == GW_IN_PATTERN)
    sample_write_pattern (draft->sample, draft->text);
  if (CHANCE (extent == GW_IN_CONNECTED ? 75 : 30))
    ADD (", \"with\": \"%s\"", sample_rule_words ("do/0/with")[BETWEEN (GW_WITH_PIECE, GW_WITH_EXIT)]);
  if (CHANCE (18))
    add_name (draft, "of", FALSE);
  if (CHANCE (7))
    ADD (", \"stage\": %d", ONE_OF (1, 1, 2));
}

static void
add_condition (Draft *draft)
{
  GwTest test = CHANCE (15) ? GW_IF_CELLS : BETWEEN (GW_IF_CELLS, GW_IF_NEEDED);
  ADD ("{\"test\": \"%s\"", sample_rule_words ("if/0/test")[test]);
  if (test == GW_IF_CELLS)
    add_area (draft, 5);
  if (test < GW_IF_EVERY) {
    int least = CHANCE (55) ? ONE_OF (1, 1, 2, 3) : 0;
    if (least > 0)
      ADD (", \"least\": %d", least);
    if (least == 0 || CHANCE (25))
      ADD (", \"most\": %d", least + BETWEEN (0, 2));
  } else if (test == GW_IF_EVERY || test == GW_IF_UNHIT) {
    ADD (", \"moves\": %d", ONE_OF (1, 1, 2, 2, 3, 5, 31));
  } else if (test == GW_IF_CHANCE) {
    ADD (", \"percent\": %d", ONE_OF (10, 50, 50, 80, 100));
  } else if (test == GW_IF_NEEDED) {
    add_name (draft, "what", FALSE);
  } else if (CHANCE (60)) {
    sample_write_words (draft->text, "colors", gw_color_words, some_bits (draft, GW_N_COLORS, 50));
  }
  ADD ("}");
}

static void
add_effect (Draft *draft, GwTrigger on, gboolean may_move, gboolean weighted)
{
  GwDeed deed;
  do
    deed = CHANCE (25) ? BETWEEN (GW_DO_HIT, GW_DO_PUT) : BETWEEN (GW_DO_HIT, GW_DO_LOSE);
  while ((on == GW_ON_DEAL && (deed == GW_DO_HIT || deed >= GW_DO_COLLECT)) || (deed == GW_DO_MOVE && !may_move)
         || (deed == GW_DO_LOSE && CHANCE (75)));

  ADD ("{\"effect\": \"%s\"", sample_rule_words ("do/0/effect")[deed]);
  if (deed == GW_DO_HIT)
    ADD (", \"cause\": \"%s\"", gw_cause_words[BETWEEN (0, 2)]);
  if (deed == GW_DO_PUT || deed == GW_DO_COLLECT)
    add_name (draft, "what", deed == GW_DO_PUT);
  if ((deed == GW_DO_PUT || deed == GW_DO_COLLECT) && CHANCE (40))
    ADD (", \"%s\": %d", deed == GW_DO_PUT ? "hits" : "amount", ONE_OF (1, 2, 3, 20));
  if (deed == GW_DO_RECOLOR)
    ADD (", \"color\": \"%s\"", sample_rule_words ("do/0/color")[BETWEEN (CHANCE (65) ? GW_TO_OWN : 0, GW_TO_ALL)]);
  if (deed >= GW_DO_HITS && deed <= GW_DO_STAGE && CHANCE (30))
    ADD (", \"to\": %d", ONE_OF (0, 1, 2, 3, 40));
  else if ((deed >= GW_DO_HITS && deed <= GW_DO_TURN) || deed == GW_DO_BUDGET)
    ADD (", \"by\": %d", CHANCE (8) ? ONE_OF (-999, 0, 17, 999) : ONE_OF (-2, -1, -1, 1, 1, 2));
  if (deed == GW_DO_MOVE && CHANCE (40))
    ADD (", \"trades\": true");
  if (deed < GW_DO_COLLECT) {
    add_area (draft, deed >= GW_DO_HITS ? 55 : deed == GW_DO_MOVE ? 0 : 12);
    if (deed != GW_DO_MOVE && CHANCE (45))
      ADD (", \"pick\": %d", ONE_OF (1, 1, 2, 4));
    if (CHANCE (25))
      ADD (", \"by_need\": true");
  }
  if (weighted)
    ADD (", \"weight\": %d", ONE_OF (1, 2, 5));
  ADD ("}");
}

static void
add_rule (Draft *draft)
{
  GwLayer layer = draft->kinds[draft->kind].layer;
  GwTrigger on;
  do
    on = CHANCE (20) ? ONE_OF (GW_ON_HIT, GW_ON_BROKEN, GW_ON_MOVE) : BETWEEN (GW_ON_HIT, GW_ON_DEAL);
  while (on == GW_ON_CLEARED && (layer == GW_LAYER_EDGES || layer == GW_LAYER_PIECES));
  GwRuleScope scope = layer != GW_LAYER_EDGES && CHANCE (30) ? BETWEEN (GW_FOR_GROUP, GW_FOR_KIND) : GW_FOR_EACH;

  ADD ("\n    {\"on\": \"%s\", \"for\": \"%s\"", sample_rule_words ("on")[on], sample_rule_words ("for")[scope]);
  if (on == GW_ON_COLLECTED && CHANCE (50))
    add_name (draft, "of", FALSE);
  ADD (", \"if\": [");
  for (int left = ONE_OF (0, 0, 0, 1, 1, 2); left > 0; left--) {
    add_condition (draft);
    ADD ("%s", left > 1 ? ", " : "");
  }
  ADD ("], \"do\": [");
  gboolean weighted = CHANCE (15);
  for (int left = ONE_OF (1, 1, 1, 2, 2, 3) + weighted; left > 0; left--) {
    add_effect (draft, on, scope == GW_FOR_EACH && layer != GW_LAYER_EDGES, weighted && CHANCE (75));
    ADD ("%s", left > 1 ? ", " : "");
  }
  ADD ("]}");
}

static void
add_stages (Draft *draft, int count)
{
  ADD (", \"stages\": [");
  for (int stage = 0; stage < count; stage++) {
    ADD ("%s{\"name\": \"stage%d\"", stage > 0 ? ", " : "", stage);
    if (CHANCE (40))
      ADD (", \"at_hits\": %d", BETWEEN (0, 2));
    if (CHANCE (50))
      sample_write_words (draft->text, "hit_by", gw_cause_words, some_causes (draft));
    if (CHANCE (20))
      sample_write_words (draft->text, "hit_colors", gw_color_words, some_bits (draft, GW_N_COLORS, 50));
    ADD ("}");
  }
  ADD ("]");
}

/* It becomes a later one of its layer or a built-in one, so there is no circle. */
static void
add_successor (Draft *draft)
{
  static const char *const built_in[GW_N_LAYERS]
      = { [GW_LAYER_PIECES] = "crate", [GW_LAYER_UNDER] = "jelly", [GW_LAYER_OVER] = "vine" };
  GwLayer layer = draft->kinds[draft->kind].layer;
  for (int next = draft->kind + 1; next < draft->n_kinds; next++)
    if (draft->kinds[next].layer == layer && !draft->kinds[next].large) {
      ADD (", \"becomes\": \"custom%d\"", next);
      return;
    }
  if (built_in[layer] != NULL && CHANCE (50))
    ADD (", \"becomes\": \"%s\"", built_in[layer]);
}

static void
add_behaviors (Draft *draft, const Outline *outline)
{
  if (outline->spreads)
    ADD (", \"class\": \"spreader\", \"every\": %d", BETWEEN (1, 3));
  if (outline->large)
    ADD (", \"large\": true");
  else if (outline->layer == GW_LAYER_PIECES && CHANCE (55))
    ADD (", \"falls\": true");
  gboolean sized = outline->large || outline->parameters & GW_TAKES_SIZE;
  if (!sized && !outline->spreads && CHANCE (10))
    ADD (", \"countdown\": true, \"every\": %d", BETWEEN (1, 4));
  else if (CHANCE (20))
    ADD (", \"permanent\": true");
  if (sized && CHANCE (35))
    ADD (", \"hits_by_cell\": true");
  if (CHANCE (20))
    ADD (", \"yields\": \"pearl\"");
  if (CHANCE (35))
    add_successor (draft);
}

static void
add_obstacle (Draft *draft)
{
  const Outline *outline = &draft->kinds[draft->kind];
  ADD ("\n  {\"name\": \"custom%d\", \"symbol\": \"X%c\", \"layer\": \"%s\", \"most_hits\": %d", draft->kind,
       'a' + draft->kind, gw_home_words[outline->layer], ONE_OF (1, 1, 1, 2, 2, 2, 3, 3, 5, 17, GW_MAX_HITS));
  sample_write_words (draft->text, "hit_by", gw_cause_words, some_causes (draft));
  if (CHANCE (12))
    sample_write_words (draft->text, "hit_colors", gw_color_words, some_bits (draft, GW_N_COLORS, 50));
  if (gw_layer_can_block (outline->layer) && CHANCE (70))
    sample_write_words (draft->text, "blocks", gw_blocking_words,
                        some_bits (draft, 8, outline->layer == GW_LAYER_EDGES ? 70 : 28)
                            & gw_layer_can_block (outline->layer));
  add_behaviors (draft, outline);
  sample_write_words (draft->text, "parameters", gw_parameter_words, outline->parameters);
  if (CHANCE (30))
    ADD (", \"count\": %d", ONE_OF (1, 2, 3, GW_MAX_OWN_COUNT));
  if (CHANCE (40))
    ADD (", \"direction\": \"%s\"", gw_direction_words[BETWEEN (GW_DOWN, GW_RIGHT)]);
  if (outline->n_stages > 0)
    add_stages (draft, outline->n_stages);

  ADD (", \"rules\": [");
  for (int left = ONE_OF (0, 0, 1, 1, 1, 2, 2, 3); left > 0; left--) {
    add_rule (draft);
    ADD ("%s", left > 1 ? "," : "");
  }
  ADD ("]}");
}

static Outline
make_outline (Draft *draft)
{
  Outline outline = { .layer = CHANCE (25) ? GW_LAYER_PIECES : BETWEEN (GW_LAYER_PIECES, GW_LAYER_EDGES) };
  outline.parameters = some_bits (draft, 6, 35);
  outline.n_stages = CHANCE (35) ? BETWEEN (1, 4) : 0;
  outline.spreads = outline.layer == GW_LAYER_PIECES && CHANCE (10);
  outline.large = outline.layer == GW_LAYER_PIECES && !outline.spreads && CHANCE (10);
  if (outline.large || outline.spreads || outline.layer == GW_LAYER_MARKS || outline.layer == GW_LAYER_EDGES)
    outline.parameters &= ~GW_TAKES_SIZE;
  if (outline.n_stages == 0)
    outline.parameters &= ~GW_TAKES_STAGE;
  return outline;
}

void
sample_write_mechanics (Sample *sample, GString *text)
{
  Draft *draft = &(Draft){ sample, text, sample_between (sample, 1, MOST_KINDS) };
  for (int kind = 0; kind < draft->n_kinds; kind++)
    draft->kinds[kind] = make_outline (draft);

  ADD (", \"collectibles\": [{\"name\": \"pearl\"}], "
       "\"items\": [{\"name\": \"cherry\", \"symbol\": \"Ch\"}], \"obstacles\": [");
  for (; draft->kind < draft->n_kinds; draft->kind++) {
    ADD ("%s", draft->kind > 0 ? "," : "");
    add_obstacle (draft);
  }
  ADD ("]");
}
