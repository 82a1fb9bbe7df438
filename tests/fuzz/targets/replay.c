/* A replay is refused with a reason, or can be checked; and what we write of its game passes that check. */
#include "format/replay/replay.h"

#include "fuzz.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

static const char level[]
    = "{\"id\": \"fuzzed\", \"budget\": {\"seconds\": 30}, \"objectives\": [{\"type\": \"score\", \"count\": 900}],"
      " \"drops\": {\"red\": 1, \"green\": 1, \"blue\": 1, \"yellow\": 1},"
      " \"board\": {\"terrain\": [\"_ . . .\", \". . . .\", \". . . .\", \". . . .\"]}}";

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = fuzz_decode (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwReplay) replay = text ? gw_replay_parse (text, &error) : NULL;
  if (replay == NULL) {
    g_assert_true (text == NULL || (error && g_utf8_validate (error->message, -1, NULL)));
    return 0;
  }

  g_autoptr (GwDocument) document = fuzz_read_level ((const guint8 *) level, strlen (level));
  g_autoptr (GwPlan) plan = gw_plan_new (document->level, &document->settings->catalog);
  g_autoptr (GwReplayDifference) difference = gw_replay_check (replay, plan, NULL);
  g_assert_true (difference == NULL || g_utf8_validate (difference->message, -1, NULL));

  g_autofree char *ours = gw_replay_write (plan, replay->playthrough, TRUE);
  g_autoptr (GwReplay) again = gw_replay_parse (ours, NULL);
  g_assert_null (gw_replay_check (again, plan, NULL));
  return 0;
}
