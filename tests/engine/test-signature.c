/* Pins whole games, so that any change of behavior is seen.
 *
 * A seed must give the same game in every version: the random bot's signatures, which depend on the rules alone, may
 * change only to correct a wrong result. The other bots' change whenever a bot does, and so do all measured figures:
 * raise GW_BOTS_VERSION with them, unless no release has had that version yet. */
#include "engine/plans.h"
#include "rulesets/registry.h"

typedef struct {
  const char *level;
  GwSkill bot;
  int games;
  guint64 signature;
} Pin;

static const Pin pins[] = {
  { "layers", GW_BOT_RANDOM, 200, 0x11998f514849c60dU },  { "flows", GW_BOT_RANDOM, 200, 0xd2cf68c90852c538U },
  { "cramped", GW_BOT_RANDOM, 200, 0x5f4677990abe5a00U }, { "harvest", GW_BOT_RANDOM, 200, 0xd066e2be05764788U },
  { "slide", GW_BOT_RANDOM, 100, 0x4bef258922ccbdafU },   { "tilt", GW_BOT_RANDOM, 100, 0x2c46322731e177e3U },
  { "merge", GW_BOT_RANDOM, 100, 0xc22f8fb00d8af559U },   { "homing", GW_BOT_RANDOM, 100, 0xd6b033a69b1cad15U },
  { "calm", GW_BOT_RANDOM, 100, 0x2e8beaa42101fb3dU },    { "layers", GW_BOT_GREEDY, 100, 0xf35eb1bf053a6ffcU },
  { "flows", GW_BOT_GREEDY, 100, 0xf518b4dd2a3f6a97U },   { "cramped", GW_BOT_GREEDY, 100, 0xf9489bb3b292755cU },
  { "harvest", GW_BOT_GREEDY, 100, 0x248ad7a5dcd02901U }, { "layers", GW_BOT_EXPERT, 3, 0x47cd4a4d818f3c03U },
  { "flows", GW_BOT_EXPERT, 3, 0x2ea177e05357497U },
};

/* Of tokens, not of bits, so that it does not depend on how the engine stores a board. */
static guint64
sign_position (guint64 signature, GwGame *game)
{
  char token[GW_TOKEN_SIZE];
  gw_cells_foreach (cell, game->plan->flow.floor)
    for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_OVER; layer++)
      for (const char *letter = gw_token_format (&game->plan->catalog, layer, gw_game_at (game, layer, cell), token);
           *letter; letter++)
        signature = signature * 31 + (guchar) *letter;
  return gw_random_mix (gw_random_mix (signature + game->score) + game->status);
}

static guint64
sign_games (const GwPlan *plan, const Pin *pin)
{
  g_autoptr (GwBot) bot = gw_bot_new (pin->bot, plan);
  guint64 signature = 0;
  GwGame game;
  for (int index = 0; index < pin->games; index++) {
    uint32_t seed = gw_batch_game_seed (plan->level->seed, index);
    g_assert_cmpint (gw_batch_deal (&game, plan, plan->level->seed, seed), ==, GW_DEAL_OK);
    gw_bot_begin (bot, seed);
    signature = sign_position (signature, &game);
    while (game.status == GW_PLAYING) {
      g_assert_true (gw_game_play (&game, gw_bot_choose (bot, &game), NULL));
      signature = sign_position (signature, &game);
    }
  }
  return signature;
}

static void
test_pin (gconstpointer data)
{
  const Pin *pin = data;
  g_autofree char *path = g_strdup_printf ("engine/levels/%s.json", pin->level);
  g_autoptr (GwPlan) plan = load_plan (path);
  g_assert_cmphex (sign_games (plan, pin), ==, pin->signature);

  plan->rules = gw_plain_rule_set_for (plan->level);
  g_assert_cmphex (sign_games (plan, pin), ==, pin->signature);
}

/* Their matches count for a color, or for a flood, which no level of format 1 has. */
static const Pin gallery_pins[]
    = { { "hay", GW_BOT_GREEDY, 20, 0x409c888c27dc2e26U }, { "carpet", GW_BOT_GREEDY, 20, 0xf9715fa58280cd83U } };

static void
test_gallery_pin (gconstpointer data)
{
  const Pin *pin = data;
  g_autofree char *name = g_strconcat (pin->level, ".json", NULL);
  g_autoptr (GwSettings) settings
      = gw_settings_load (g_test_get_filename (G_TEST_DIST, "../data/gallery", pin->level, "gemwright.json", NULL));
  g_autoptr (GwDocument) document
      = gw_document_load (g_test_get_filename (G_TEST_DIST, "../data/gallery", pin->level, name, NULL), settings);
  g_autoptr (GwPlan) plan = gw_plan_new (document->level, &settings->catalog);
  g_assert_cmphex (sign_games (plan, pin), ==, pin->signature);
}

/* The first outputs of SplitMix64 from the state 0, as published with it. */
static void
test_generator (void)
{
  g_assert_cmphex (gw_random_key (0), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex (gw_random_at (0, 0, 2), ==, 0x6e789e6aU);
  g_assert_cmphex (gw_random_at (0, 0, 3), ==, 0x06c45d18U);
}

/* Independent engines agree on these for long games of six colors on a 9×9 board. */
static void
test_plain_statistics (void)
{
  g_autoptr (GwPlan) plan = load_plan ("bench/plain-9x9.json");
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_RANDOM, .games = 200 });
  g_assert_cmpfloat_with_epsilon (figures->pieces_per_move, 4.95, 0.0495);
  g_assert_cmpfloat_with_epsilon (figures->beats_per_move, 1.48, 0.0148);
  g_assert_cmpfloat_with_epsilon (figures->legal_moves, 11.66, 0.1166);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (const Pin *pin = pins; pin < pins + G_N_ELEMENTS (pins); pin++) {
    g_autofree char *name = g_strdup_printf ("/signature/%s/%s", gw_bot_name (pin->bot), pin->level);
    g_test_add_data_func (name, pin, test_pin);
  }
  g_test_add_data_func ("/signature/greedy/hay", &gallery_pins[0], test_gallery_pin);
  g_test_add_data_func ("/signature/greedy/carpet", &gallery_pins[1], test_gallery_pin);
  g_test_add_func ("/signature/generator", test_generator);
  g_test_add_func ("/signature/plain-statistics", test_plain_statistics);
  return g_test_run ();
}
