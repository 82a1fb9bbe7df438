#include <stdlib.h>

#include "api/handles.h"
#include "base/memory.h"
#include "model/words.h"

const char *
gemwright_version (void)
{
  return GW_VERSION;
}

int
gemwright_rules_version (void)
{
  return gw_newest_rules_version ();
}

GemwrightLevels *
gemwright_levels_read (const char *text)
{
  GemwrightLevels *levels = gw_alloc_zeroed (sizeof *levels);
  levels->file = gw_resolved_read (text ? text : "", levels->error);
  return levels;
}

const char *
gemwright_levels_error (const GemwrightLevels *levels)
{
  return levels->error;
}

void
gemwright_levels_free (GemwrightLevels *levels)
{
  if (levels)
    gw_resolved_free (levels->file);
  free (levels);
}

int
gemwright_levels_count (const GemwrightLevels *levels)
{
  return levels->file ? levels->file->n_levels : 0;
}

const GwResolvedLevel *
gw_api_level (const GemwrightLevels *levels, int index)
{
  return levels->file && index >= 0 && index < levels->file->n_levels ? levels->file->levels[index] : NULL;
}

const char *
gemwright_levels_id (const GemwrightLevels *levels, int index)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  return resolved ? resolved->level->id : "";
}

const char *
gemwright_levels_name (const GemwrightLevels *levels, int index)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  return resolved ? resolved->level->name : "";
}

const char *
gemwright_levels_chapter (const GemwrightLevels *levels, int index)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  return resolved ? resolved->chapter : "";
}

const char *
gemwright_levels_rules (const GemwrightLevels *levels, int index)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  return resolved ? gw_rules_words[resolved->level->rules] : "";
}

const char *
gemwright_levels_properties (const GemwrightLevels *levels, int index)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  return resolved ? resolved->properties : "";
}
