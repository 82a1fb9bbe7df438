/* The levels beside these tests, compiled. */
#pragma once

#include "format/level/document.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

/* `path` is from the folder of all tests. */
static inline GwPlan *
load_plan (const char *path)
{
  g_autoptr (GwSettings) settings = gw_settings_new ();
  g_autoptr (GwDocument) document = gw_document_load (g_test_get_filename (G_TEST_DIST, path, NULL), settings);
  g_assert_cmpuint (document->findings->len, ==, 0);
  return gw_plan_new (document->level, &settings->catalog);
}
