#include <stdio.h>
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

static void
store_level (GwResolvedLevel *resolved, const char *source, void *data)
{
  GemwrightLevels *levels = data;
  const GwLevel *level = resolved->level;
  if (levels->count == levels->capacity) {
    levels->capacity += levels->capacity / 2 + 1;
    levels->stored = gw_resize (levels->stored, levels->capacity * sizeof *levels->stored);
  }

  GwStoredLevel *stored = &levels->stored[levels->count++];
  *stored = (GwStoredLevel){
    .source = gw_peek_compact (source),
    .id = gw_duplicate_text (level->id),
    .name = gw_duplicate_text (level->name),
    .chapter = gw_duplicate_text (resolved->chapter),
    .properties = gw_duplicate_text (resolved->properties),
    .cell_properties = gw_duplicate (level->cell_properties, level->n_cell_properties * sizeof (GwCellProperties)),
    .n_cell_properties = level->n_cell_properties,
    .rules = level->rules,
  };
  for (int i = 0; i < level->n_cell_properties; i++)
    stored->cell_properties[i] = (GwCellProperties){ gw_resolved_index (level, level->cell_properties[i].cell),
                                                     gw_duplicate_text (level->cell_properties[i].values) };
  gw_resolved_hash (stored->source, stored->hash);
  gw_resolved_level_free (resolved);
}

static void
drop_levels (GemwrightLevels *levels)
{
  while (levels->count > 0) {
    GwStoredLevel *stored = &levels->stored[--levels->count];
    for (int i = 0; i < stored->n_cell_properties; i++)
      free (stored->cell_properties[i].values);
    free (stored->cell_properties);
    free (stored->source);
    free (stored->id);
    free (stored->name);
    free (stored->chapter);
    free (stored->properties);
  }
}

GemwrightLevels *
gemwright_levels_read (const char *text)
{
  GemwrightLevels *levels = gw_alloc_zeroed (sizeof *levels);
  free (gw_resolved_read_each (text ? text : "", store_level, levels, levels->error));
  if (levels->error[0])
    drop_levels (levels);
  return levels;
}

const char *
gemwright_levels_error (const GemwrightLevels *levels)
{
  return levels ? levels->error : "";
}

void
gemwright_levels_free (GemwrightLevels *levels)
{
  if (levels == NULL)
    return;
  drop_levels (levels);
  free (levels->stored);
  free (levels->answer);
  free (levels);
}

int
gemwright_levels_count (const GemwrightLevels *levels)
{
  return levels ? levels->count : 0;
}

int
gemwright_levels_find (const GemwrightLevels *levels, const char *id)
{
  for (int index = 0; id && index < gemwright_levels_count (levels); index++)
    if (strcmp (levels->stored[index].id, id) == 0)
      return index;
  return -1;
}

const GwStoredLevel *
gw_api_level (const GemwrightLevels *levels, int index)
{
  return levels && index >= 0 && index < levels->count ? &levels->stored[index] : NULL;
}

const char *
gw_api_answer (char **answer, char *text)
{
  free (*answer);
  return *answer = text;
}

const char *
gemwright_levels_id (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? stored->id : "";
}

const char *
gemwright_levels_name (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? stored->name : "";
}

const char *
gemwright_levels_chapter (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? stored->chapter : "";
}

const char *
gemwright_levels_rules (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? gw_rules_words[stored->rules] : "";
}

const char *
gemwright_levels_properties (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? stored->properties : "";
}

const char *
gemwright_levels_hash (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  return stored ? stored->hash : "";
}

const char *
gemwright_levels_cell_properties (const GemwrightLevels *levels, int index, int cell)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  for (int i = 0; stored && i < stored->n_cell_properties; i++)
    if (stored->cell_properties[i].cell == cell)
      return stored->cell_properties[i].values;
  return "";
}

/* A string as its text, and anything else as it is written. `value` may be NULL. */
static const char *
give_value (GemwrightLevels *levels, const char *value)
{
  if (value == NULL || *value == 'n')
    return "";
  size_t length = gw_peek_length (value);
  return gw_api_answer (&levels->answer,
                        *value == '"' ? gw_peek_string (value) : memcpy (gw_alloc_zeroed (length + 1), value, length));
}

static const char *
find_member (const char *object, const char *name)
{
  return *object == '{' && !strchr (name, '"') ? gw_peek_member (object, name) : NULL;
}

static const char *
find_property (GemwrightLevels *levels, const char *properties, const char *name)
{
  const char *object = gw_peek_space (properties), *end = object;
  return name && gw_peek_value (&end, GW_CODEC_DEPTH) ? give_value (levels, find_member (object, name)) : "";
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

/* The entry of a list that a step of a path names, or its length written into `number`; or NULL. */
static const char *
find_entry (const char *list, const char *step, char number[static 16])
{
  char *end = NULL;
  long wanted = strtol (step, &end, 10);
  int count = 0;
  for (const char *entry = list + 1; *entry != ']'; entry = gw_peek_next (entry), count++)
    if (count == wanted && end > step && *end == '\0')
      return entry;
  (void) snprintf (number, 16, "%d", count);
  return strcmp (step, "length") == 0 ? number : NULL;
}

const char *
gemwright_levels_value (GemwrightLevels *levels, int index, const char *path)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  if (stored == NULL || path == NULL)
    return "";
  char number[16], *steps = gw_duplicate_text (path);
  const char *value = stored->source;
  for (char *step = steps, *dot; step && value; step = dot ? dot + 1 : NULL) {
    dot = strchr (step, '.');
    if (dot)
      *dot = '\0';
    value = *value == '[' ? find_entry (value, step, number) : find_member (value, step);
  }
  free (steps);
  return give_value (levels, value);
}
