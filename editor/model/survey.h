/* Checks a whole library as `gemwright check` does, bots included, while the editor stays in use. Each level gets its
 * figures as they come. */
#pragma once

#include "editor/model/workspace.h"

typedef struct GwSurvey GwSurvey;

/* Called a few times a second, and last with `finished`, when the caller should free the survey. */
typedef void (*GwSurveyProgress) (gpointer data, guint done, guint total, gboolean finished);

/* Whether a level can be played, and has not been checked since it last changed. The others count as done. */
gboolean gw_survey_wants (GwLevelFile *file);

/* `files` is NULL for the whole library, on all cores; or some levels that have been read, which get one core. */
GwSurvey *gw_survey_start (GwWorkspace *workspace, const GPtrArray *files, GwSurveyProgress progress, gpointer data);

/* Neither takes back the figures that are in. Canceling does not wait, and `finished` follows; freeing waits. */
void gw_survey_cancel (GwSurvey *survey);
void gw_survey_free (GwSurvey *survey);
