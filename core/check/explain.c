#include "check/explain.h"

#include <glib/gi18n-lib.h>

const char *const gw_group_words[] = { "file", "generation", "simulation", "sequence", NULL };

/* A code without a GW_EXPLANATION beside its check fails to link. */
#define DECLARE(symbol, name, severity, group) extern GW_EXPLANATION (symbol);
#define LIST(symbol, name, severity, group) &gw_explanation_##symbol,
GW_CODES (DECLARE)

GwExplanation
gw_explain (GwCode code)
{
  static const GwExplanation *const explanations[] = { GW_CODES (LIST) };
  const GwExplanation *text = explanations[code];
  return (GwExplanation){ _ (text->title),   _ (text->meaning), _ (text->why),
                          _ (text->example), _ (text->mend),    text->snippet };
}

const char *
gw_explain_group (GwCodeGroup group)
{
  static const char *const headings[]
      = { N_ ("Files"), N_ ("The opening, and what can be reached"), N_ ("Simulation"), N_ ("The library as a whole") };
  return _ (headings[group]);
}
