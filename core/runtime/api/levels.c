#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "base/memory.h"
#include "model/words.h"
#include "resolved/codec-peek.h"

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
  if (levels == NULL)
    return;
  gw_resolved_free (levels->file);
  free (levels->property);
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

const char *
gemwright_levels_cell_properties (const GemwrightLevels *levels, int index, int cell)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  for (int i = 0; resolved && i < resolved->level->n_cell_properties; i++)
    if (resolved->level->cell_properties[i].cell == gw_resolved_cell (resolved->level, cell))
      return resolved->level->cell_properties[i].values;
  return "";
}

static const char *
find_property (GemwrightLevels *levels, const char *properties, const char *name)
{
  const char *object = gw_peek_space (properties), *end = object;
  const char *value = name && *object == '{' && gw_peek_value (&end, GW_CODEC_DEPTH) && !strchr (name, '"')
                          ? gw_peek_member (object, name)
                          : NULL;
  if (value == NULL || *value == 'n')
    return "";

  char *text = NULL;
  if (*value == '"') {
    text = gw_peek_string (value);
  } else {
    end = value;
    gw_peek_value (&end, GW_CODEC_DEPTH);
    while (gw_peek_space (end - 1) >= end)
      end--;
    text = memcpy (gw_alloc_zeroed (end - value + 1), value, end - value);
  }
  free (levels->property);
  return levels->property = text;
}

const char *
gemwright_levels_property (GemwrightLevels *levels, int index, const char *name)
{
  return find_property (levels, gemwright_levels_properties (levels, index), name);
}

const char *
gemwright_levels_cell_property (GemwrightLevels *levels, int index, int cell, const char *name)
{
  return find_property (levels, gemwright_levels_cell_properties (levels, index, cell), name);
}
