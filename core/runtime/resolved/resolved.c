#include "resolved/resolved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "resolved/codec-peek.h"
#include "rulesets/registry.h"

#define HOW_TO_EXPORT "; make one with \"gemwright export LEVELS --output levels.json\""

enum {
  MOST_LEVELS = 1000000
};

static void
copy_odds (GwDrops *drops, const GwOdds *odds)
{
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    drops->weight[drop] = odds->weight[drop];
}

/* Puts into a copy of a plan's level what the plan worked out from defaults. */
static void
spell_out (GwLevel *level, const GwPlan *plan)
{
  copy_odds (&level->drops, plan->odds);
  gw_level_fit_specials (level, &plan->catalog);
  while (level->n_spawners > 0)
    gw_level_remove_spawner (level, level->spawners[0].cell);
  int n_spawners = gw_level_has (level, GW_HAS_SPAWNERS) ? plan->n_sources : 0;
  for (const GwSource *source = plan->sources; source < plan->sources + n_spawners; source++) {
    GwSpawner *spawner = gw_level_ensure_spawner (level, source->cell);
    spawner->has_drops = true;
    copy_odds (&spawner->drops, source->drops);
    gw_spawner_set_queue (spawner, source->queue, source->queue_length);
    spawner->repeat = source->repeat;
    spawner->items = source->takes_items;
    spawner->special = source->special;
    spawner->special_rate = source->special_rate;
    spawner->every = source->every;
    spawner->tier = source->tier;
  }
  level->auto_spawn = false;
  level->has_exits |= !gw_level_moves (level)->tilts;
  level->exits = plan->exits;
  memcpy (level->spread, plan->spread, sizeof level->spread);
}

GwResolvedLevel *
gw_resolved_level_new (const GwLevel *level, const GwCatalog *catalog, const char *chapter, const char *properties)
{
  GwResolvedLevel *resolved = gw_alloc_zeroed (sizeof *resolved);
  GwPlan *plan = gw_plan_new (level, catalog);
  resolved->level = gw_level_copy (level);
  spell_out (resolved->level, plan);
  gw_plan_free (plan);
  gw_catalog_copy (&resolved->catalog, catalog, gw_level_named_kinds (level, catalog));
  resolved->chapter = gw_duplicate_text (chapter);
  resolved->properties = gw_duplicate_text (properties);
  return resolved;
}

void
gw_resolved_level_free (GwResolvedLevel *resolved)
{
  gw_level_free (resolved->level);
  gw_catalog_clear (&resolved->catalog);
  free (resolved->chapter);
  free (resolved->properties);
  free (resolved);
}

static const char *
head_keys (GwCodec *codec, const char *name)
{
  gw_codec_object (codec, NULL, 1);
  gw_codec_require (codec, "resolved",
                    gw_codec_int (codec, "resolved", GW_RESOLVED_VERSION, 1, INT32_MAX) <= GW_RESOLVED_VERSION,
                    "is a later version than this library reads");
  gw_codec_require (codec, "rules_version",
                    gw_codec_int (codec, "rules_version", GW_FIRST_VERSION, 1, INT32_MAX) <= gw_newest_rules_version (),
                    "is a later version of the rules than this library plays");
  return codec->reading && !gw_codec_has (codec, "name") ? "" : gw_codec_text (codec, "name", name);
}

struct GwResolvedWriter {
  GwCodec codec;
  int rules_version; /* the highest that a level has needed */
};

GwResolvedWriter *
gw_resolved_writer_new (const char *name)
{
  GwResolvedWriter *writer = gw_alloc_zeroed (sizeof *writer);
  head_keys (&writer->codec, name);
  gw_codec_list (&writer->codec, "levels", 0, MOST_LEVELS, 1);
  writer->rules_version = GW_FIRST_VERSION;
  return writer;
}

void
gw_resolved_writer_add (GwResolvedWriter *writer, const GwResolvedLevel *resolved)
{
  /* The description of the keys stores each value back where it was. */
  GwResolvedLevel copy = *resolved;
  copy.level = gw_level_copy (copy.level);
  gw_catalog_copy (&copy.catalog, &resolved->catalog, UINT64_MAX);
  gw_resolved_keys (&writer->codec, &gw_level_key, &copy);
  gw_level_free (copy.level);
  gw_catalog_clear (&copy.catalog);

  int needed = gw_level_rules_version (resolved->level, &resolved->catalog);
  if (needed > writer->rules_version)
    writer->rules_version = needed;
}

char *
gw_resolved_writer_finish (GwResolvedWriter *writer)
{
  gw_codec_end (&writer->codec);
  gw_codec_end (&writer->codec);
  char *text = writer->codec.text;

  /* The head was written before it could be known, with a space and one digit. */
  char version[16];
  (void) snprintf (version, sizeof version, "%2d", writer->rules_version);
  memcpy (strstr (text, "rules_version") + strlen ("rules_version\":"), version, 2);
  free (writer);
  return text;
}

char *
gw_resolved_write (const GwResolved *file)
{
  GwResolvedWriter *writer = gw_resolved_writer_new (file->name);
  for (int i = 0; i < file->n_levels; i++)
    gw_resolved_writer_add (writer, file->levels[i]);
  return gw_resolved_writer_finish (writer);
}

static GwResolvedLevel *
read_level (GwCodec *codec)
{
  GwResolvedLevel *resolved = gw_alloc_zeroed (sizeof *resolved);
  resolved->level = gw_level_new (1, 1);
  resolved->level->auto_spawn = false;
  resolved->level->has_exits = true;
  gw_resolved_keys (codec, &gw_level_key, resolved);
  return resolved;
}

GwResolvedLevel *
gw_resolved_level_read (const char *source)
{
  GwCodec codec;
  gw_codec_start_reading (&codec, source);
  GwResolvedLevel *resolved = read_level (&codec);
  free (codec.text);
  return resolved;
}

/* What Gemwright's other files are told, or NULL. */
static const char *
describe_other_file (const GwCodec *codec)
{
  const char *root = codec->frames[0].cursor;
  if (codec->error[0] || *root != '{' || gw_peek_member (root, "resolved"))
    return NULL;
  if (gw_peek_member (root, "replay"))
    return "is a replay, not an export" HOW_TO_EXPORT;
  if (gw_peek_member (root, "board") || gw_peek_member (root, "id"))
    return "is a level file, not an export" HOW_TO_EXPORT;
  if (gw_peek_member (root, "format"))
    return "is a library's gemwright.json, not an export" HOW_TO_EXPORT;
  return NULL;
}

char *
gw_resolved_read_each (const char *text, GwResolvedTaker take, void *data, char error[GW_CODEC_ERROR_SIZE])
{
  GwCodec codec;
  gw_codec_start_reading (&codec, text);
  const char *other = describe_other_file (&codec);
  gw_codec_require (&codec, NULL, other == NULL, other);
  char *name = gw_duplicate_text (head_keys (&codec, NULL));

  for (int left = gw_codec_list (&codec, "levels", 0, MOST_LEVELS, 1); left > 0 && !codec.error[0]; left--) {
    const char *source = codec.frames[codec.depth].cursor;
    GwResolvedLevel *resolved = read_level (&codec);
    if (codec.error[0])
      gw_resolved_level_free (resolved);
    else
      take (resolved, source, data);
  }

  free (codec.text);
  memcpy (error, codec.error, sizeof codec.error);
  if (!codec.error[0])
    return name;
  free (name);
  return NULL;
}

static void
keep_level (GwResolvedLevel *resolved, const char *source, void *data)
{
  GwResolved *file = data;
  file->levels = gw_resize (file->levels, (file->n_levels + 1) * sizeof (GwResolvedLevel *));
  file->levels[file->n_levels++] = resolved;
}

GwResolved *
gw_resolved_read (const char *text, char error[GW_CODEC_ERROR_SIZE])
{
  GwResolved *file = gw_alloc_zeroed (sizeof *file);
  file->name = gw_resolved_read_each (text, keep_level, file, error);
  if (file->name)
    return file;
  gw_resolved_free (file);
  return NULL;
}

void
gw_resolved_free (GwResolved *file)
{
  if (file == NULL)
    return;
  for (int i = 0; i < file->n_levels; i++)
    gw_resolved_level_free (file->levels[i]);
  free (file->levels);
  free (file->name);
  free (file);
}
