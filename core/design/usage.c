#include "design/usage.h"

/* What the rules of one kind say. The sets have a bit for each other obstacle. */
typedef struct {
  guint64 awaited, worn, put;
  gboolean ends_itself, spreads_itself, walks, crosses_off, collects, lies_hidden;
  int destination;
} Reading;

static guint64
bit_of (const GwCatalog *catalog, int kind, const char *name)
{
  int other = *name ? gw_catalog_find_name (catalog, name) : GW_NO_KIND;
  return other != GW_NO_KIND && other != kind && catalog->kinds[other].sort <= GW_SORT_ITEM
             ? G_GUINT64_CONSTANT (1) << other
             : 0;
}

static void
read_effect (const GwCatalog *catalog, int kind, const GwRule *rule, const GwEffect *effect, Reading *reading)
{
  gboolean ends = effect->deed == GW_DO_BREAK || effect->deed == GW_DO_REMOVE;
  gboolean wears = ends || effect->deed == GW_DO_HIT || (effect->deed == GW_DO_HITS && effect->by < 0);
  *(wears ? &reading->worn : &reading->awaited) |= bit_of (catalog, kind, effect->area.of);
  reading->ends_itself |= wears && effect->area.extent == GW_IN_ITSELF && !*effect->area.of;
  reading->walks |= effect->deed == GW_DO_MOVE && effect->area.extent == GW_IN_AHEAD;
  reading->crosses_off |= effect->deed == GW_DO_CROSS_OFF;
  if (effect->deed == GW_DO_PUT) {
    reading->spreads_itself |= g_str_equal (effect->what, catalog->kinds[kind].name);
    reading->put |= gw_trigger_is_own (rule->on) ? bit_of (catalog, kind, effect->what) : 0;
  }
}

static Reading
read_rules (const GwCatalog *catalog, int kind)
{
  const GwObstacle *row = &catalog->kinds[kind];
  Reading reading = { .destination = GW_NO_KIND };
  for (const GwRule *rule = row->rules; row->n_rules > 0 && rule < row->rules + row->n_rules; rule++) {
    reading.awaited |= bit_of (catalog, kind, rule->of);
    reading.collects |= rule->on == GW_ON_COLLECTED && !*rule->of;
    for (int i = 0; i < rule->n_conditions; i++) {
      guint64 tested = bit_of (catalog, kind, rule->conditions[i].area.of);
      reading.awaited |= tested;
      reading.destination = tested ? __builtin_ctzll (tested) : reading.destination;
      reading.lies_hidden |= row->layer == GW_LAYER_BURIED && rule->conditions[i].area.with == GW_WITH_UNDER;
    }
    for (int i = 0; i < rule->n_effects; i++)
      read_effect (catalog, kind, rule, &rule->effects[i], &reading);
  }
  return reading;
}

static gboolean
goes_by_itself (const GwCatalog *catalog, int kind)
{
  const GwObstacle *row = &catalog->kinds[kind];
  return row->layer == GW_LAYER_MARKS || (!row->permanent && gw_kind_causes (row))
         || read_rules (catalog, kind).ends_itself;
}

/* The first kind whose rules wear this one, or else wait for it; or GW_NO_KIND. */
static int
find_master (const GwCatalog *catalog, int kind, gboolean wearing)
{
  for (int other = 0; other < catalog->n_kinds; other++) {
    Reading reading = read_rules (catalog, other);
    if ((wearing ? reading.worn : reading.awaited) >> kind & 1)
      return other;
  }
  return GW_NO_KIND;
}

void
gw_usage_of (const GwCatalog *catalog, int kind, GwUsage *usage)
{
  const GwObstacle *row = &catalog->kinds[kind];
  Reading reading = read_rules (catalog, kind);
  gboolean is_mark = row->layer == GW_LAYER_MARKS,
           is_inert = row->n_rules == 0 && !gw_kind_causes (row) && !row->countdown;
  gboolean is_item = row->sort == GW_SORT_ITEM;
  int master = is_inert || !goes_by_itself (catalog, kind) ? find_master (catalog, kind, TRUE) : GW_NO_KIND;
  master = master == GW_NO_KIND && is_inert ? find_master (catalog, kind, FALSE) : master;
  *usage = (GwUsage){
    .partners
    = reading.awaited | reading.worn | (master != GW_NO_KIND && !is_item ? G_GUINT64_CONSTANT (1) << master : 0),
    .can_drop = is_item || is_mark || (row->falls && !row->large),
    .must_drop = is_item || (is_mark && !gw_kind_causes (row)) || (row->countdown && row->falls),
    .walks = reading.walks,
    .destination = reading.walks ? reading.destination : GW_NO_KIND,
    .crosses_off_colors = reading.crosses_off,
    .needs_color = reading.collects,
    .lies_hidden = reading.lies_hidden,
  };
  usage->acts = usage->must_drop || row->permanent || row->countdown || row->n_rules > 0;
}

int
gw_usage_goals (const GwCatalog *catalog, int kind, guint64 dropping, GwObjective goals[2])
{
  const GwObstacle *row = &catalog->kinds[kind];
  Reading reading = read_rules (catalog, kind);
  int n_goals = 0, yield = *row->yields ? gw_catalog_find_name (catalog, row->yields) : GW_NO_KIND;
  /* A key is there for its chest. */
  int subject = reading.worn ? __builtin_ctzll (reading.worn) : kind;
  gboolean goes = reading.worn || goes_by_itself (catalog, kind) || find_master (catalog, kind, TRUE) != GW_NO_KIND;

  if (row->sort == GW_SORT_ITEM)
    goals[n_goals++] = (GwObjective){ GW_TRANSPORT, GW_TARGET_OBSTACLE + kind, 1 };
  else if (yield != GW_NO_KIND)
    goals[n_goals++] = (GwObjective){ GW_COLLECT, GW_TARGET_OBSTACLE + yield, 1 };
  else if (reading.spreads_itself && row->layer == GW_LAYER_UNDER && !goes)
    goals[n_goals++] = (GwObjective){ GW_COVER, GW_TARGET_OBSTACLE + kind };
  else if (goes && dropping >> subject & 1)
    goals[n_goals++] = (GwObjective){ GW_COLLECT, GW_TARGET_OBSTACLE + subject, 1 };
  else if (goes)
    goals[n_goals++] = (GwObjective){ GW_CLEAR, GW_TARGET_OBSTACLE + subject };

  int put = reading.put ? __builtin_ctzll (reading.put) : GW_NO_KIND;
  if (put != GW_NO_KIND && catalog->kinds[put].sort == GW_SORT_ITEM)
    goals[n_goals++] = (GwObjective){ GW_TRANSPORT, GW_TARGET_OBSTACLE + put, 1 };
  else if (put != GW_NO_KIND && goes_by_itself (catalog, put))
    goals[n_goals++] = (GwObjective){ goes ? GW_CLEAR : GW_COLLECT, GW_TARGET_OBSTACLE + put, !goes };
  return n_goals;
}
