/* Checks a whole library as `gemwright check` does, bots included, while the editor stays in use. Each level gets its
 * figures as they come. */
#pragma once

#include "editor/model/workspace.h"

typedef struct GwSurvey GwSurvey;

/* Called a few times a second, and last with `finished`, when the caller should free the survey. */
typedef void (*GwSurveyProgress) (gpointer data, guint done, guint total, gboolean finished);

/* Levels that were checked before, and have not changed, count as done. */
GwSurvey *gw_survey_start (GwWorkspace *workspace, GwSurveyProgress progress, gpointer data);

/* Cancels it if it still runs. The figures that are in stay. */
void gw_survey_free (GwSurvey *survey);
