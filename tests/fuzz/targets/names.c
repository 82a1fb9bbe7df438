/* The small readers behind a command line or a text entry: moves, tokens and ids. */
#include "design/template.h"
#include "fuzz.h"
#include "library/library.h"
#include "model/move.h"

static void
read_move (const char *text)
{
  GwMove move, again;
  char name[GW_MOVE_NAME_SIZE];
  if (!gw_move_parse (text, &move))
    return;
  g_assert_true (gw_move_parse (gw_move_name (move, name), &again));
  g_assert_true (gw_move_equal (move, again));
}

static void
read_token (const GwCatalog *catalog, GwLayer layer, const char *text)
{
  GwThing value, again;
  char token[GW_TOKEN_SIZE];
  if (gw_token_parse (catalog, layer, text, &value) != GW_TOKEN_OK)
    return;
  g_assert_cmpint (gw_token_parse (catalog, layer, gw_token_format (catalog, layer, value, token), &again), ==,
                   GW_TOKEN_OK);
  g_assert_cmphex (value, ==, again);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static GwSettings *defaults;
  if (defaults == NULL)
    defaults = gw_settings_new ();

  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", MIN (size, 200));
  read_move (text);
  for (int layer = 0; layer < GW_N_LAYERS; layer++)
    read_token (&defaults->catalog, layer, text);

  g_autofree char *id = gw_id_from_name (text);
  g_assert_true (gw_id_is_valid (id));
  int order = gw_compare_naturally (text, id);
  g_assert_cmpint (order == 0, ==, g_str_equal (text, id));
  g_assert_cmpint (order<0, ==, gw_compare_naturally (id, text)> 0);
  return 0;
}
