/* What each check means, for `gemwright explain`, docs/checks.md, SARIF and the editor. */
#pragma once

#include "finding/code.h"

/* Translated. */
GwExplanation gw_explain (GwCode code);

/* By GwCodeGroup, ending in NULL; and a group's translated heading. */
extern const char *const gw_group_words[];
const char *gw_explain_group (GwCodeGroup group);
