/* Merging the chapters. A level may move from one to another, so which chapter it is in is merged first, and then the
 * order within each. */
#include "merging/private.h"

typedef struct {
  GwChild *child;
  char *place;
  gboolean gains;    /* a side put a level into it */
  gboolean disputed; /* one side removed it, and the other changed it */
  GwJson *levels;    /* in the result; NULL if the chapter is not there */
} Chapter;

/* The chapter that a level is in, or NULL. */
typedef struct Home {
  const GwJson *id;
  Chapter *of[GW_N_VERSIONS], *merged;
  const struct Home *follows; /* a new level goes after this one, which the other side split off */
} Home;

gboolean
gw_are_chapters (GwVersions versions)
{
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
    if (versions.of[version] && versions.of[version]->type != GW_JSON_ARRAY)
      return FALSE;
    for (guint i = 0; i < gw_json_length (versions.of[version]); i++) {
      const GwJson *levels = gw_json_member (gw_json_child (versions.of[version], i), "levels");
      if (levels == NULL || levels->type != GW_JSON_ARRAY)
        return FALSE;
      for (guint j = 0; j < gw_json_length (levels); j++)
        if (gw_json_child (levels, j)->type != GW_JSON_STRING
            || !g_hash_table_add (seen, gw_json_child (levels, j)->text))
          return FALSE;
    }
  }
  return TRUE;
}

static void
note_homes (Chapter *chapter, GwVersion version, GHashTable *by_id, GPtrArray *homes)
{
  const GwJson *levels = gw_json_member (chapter->child->versions.of[version], "levels");
  for (guint i = 0; i < gw_json_length (levels); i++) {
    const GwJson *id = gw_json_child (levels, i);
    Home *home = g_hash_table_lookup (by_id, id->text);
    if (home == NULL) {
      home = g_new0 (Home, 1);
      home->id = id;
      g_hash_table_insert (by_id, id->text, home);
      g_ptr_array_add (homes, home);
    }
    home->of[version] = chapter;
    chapter->gains |= version != GW_BASE && home->of[GW_BASE] != chapter;
  }
}

/* All of a chapter but its levels. */
static void
merge_heading (GwMerger *merger, Chapter *chapter)
{
  GwChild *child = chapter->child;
  g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  GwVersions headings = { 0 };
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    GwJson *heading = child->versions.of[version] ? gw_json_copy (child->versions.of[version]) : NULL;
    if (heading)
      gw_json_set (heading, "/levels", gw_json_new (GW_JSON_ARRAY));
    g_ptr_array_add (owned, heading);
    headings.of[version] = heading;
  }

  gboolean removed = headings.of[GW_BASE] && !(headings.of[GW_OURS] && headings.of[GW_THEIRS]);
  const GwJson *kept = headings.of[headings.of[GW_OURS] ? GW_OURS : GW_THEIRS];
  chapter->disputed = removed && kept && (chapter->gains || !gw_json_same (kept, headings.of[GW_BASE]));
  if (!chapter->disputed)
    child->merged = gw_merge_value (merger, chapter->place, headings);
  else if (gw_merger_conflict (merger, chapter->place, child->versions))
    child->merged = gw_json_copy (kept);
  chapter->levels = gw_json_member (child->merged, "levels");
}

static Chapter *
merge_home (GwMerger *merger, const Home *home)
{
  Chapter *ours = home->of[GW_OURS], *theirs = home->of[GW_THEIRS], *base = home->of[GW_BASE];
  if (ours == theirs)
    return ours;
  if (base && base->disputed && home->of[merger->favored] == base)
    return base;
  if (ours == base || theirs == base)
    return ours == base ? theirs : ours;

  g_autofree char *place = g_strdup_printf ("levels[%s].chapter", home->id->text);
  g_autoptr (GwJson) our_name = ours ? gw_json_new_string (ours->child->name) : NULL;
  g_autoptr (GwJson) their_name = theirs ? gw_json_new_string (theirs->child->name) : NULL;
  gw_merger_conflict (merger, place, (GwVersions){ { our_name, their_name } });
  return home->of[merger->favored];
}

static gboolean
is_split_off (const Home *home, const Chapter *from, GwVersion side)
{
  return home->follows
         || (home->of[GW_BASE] == from && home->merged && home->merged->child->index[GW_BASE] < 0
             && home->merged->child->index[side] < 0);
}

/* Adds to `followers` the side's new levels whose neighbors went into a new chapter of the other side's. */
static void
find_followers (const Chapter *chapter, GwVersion side, GHashTable *homes, GPtrArray *followers)
{
  const GwJson *levels = gw_json_member (chapter->child->versions.of[side], "levels");
  for (guint i = 1; i < gw_json_length (levels); i++) {
    Home *home = g_hash_table_lookup (homes, gw_json_child (levels, i)->text);
    const Home *before = g_hash_table_lookup (homes, gw_json_child (levels, i - 1)->text), *after = NULL;
    if (home->of[GW_BASE] || home->of[!side] || !is_split_off (before, chapter, side) || !before->merged->levels)
      continue;
    for (guint j = i + 1; j < gw_json_length (levels) && (!after || !after->of[GW_BASE]); j++)
      after = g_hash_table_lookup (homes, gw_json_child (levels, j)->text);
    if (after && after->of[GW_BASE] && !is_split_off (after, chapter, side))
      continue;
    home->follows = before;
    home->merged = before->merged;
    g_ptr_array_add (followers, home);
  }
}

static void
add_follower (const Home *home)
{
  g_autoptr (GwJson) levels = gw_json_new (GW_JSON_ARRAY);
  for (guint i = 0; i < gw_json_length (home->merged->levels); i++) {
    const GwJson *id = gw_json_child (home->merged->levels, i);
    gw_json_add (levels, NULL, gw_json_copy (id));
    if (g_str_equal (id->text, home->follows->id->text))
      gw_json_add (levels, NULL, gw_json_copy (home->id));
  }
  gw_json_set (home->merged->child->merged, "/levels", g_steal_pointer (&levels));
  home->merged->levels = gw_json_member (home->merged->child->merged, "levels");
}

/* Gives each entry the version of its id that is at home in the chapter. FALSE if an entry has two of those. */
static gboolean
choose_ids (GPtrArray *levels, const Chapter *chapter, GHashTable *homes)
{
  for (guint i = 0; i < levels->len; i++) {
    GwChild *level = levels->pdata[i];
    for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++) {
      const Home *home = level->versions.of[side] ? g_hash_table_lookup (homes, level->versions.of[side]->text) : NULL;
      if (!home || home->merged != chapter || home->follows || gw_json_same (level->merged, home->id))
        continue;
      if (level->merged)
        return FALSE;
      level->merged = gw_json_copy (home->id);
    }
  }
  return TRUE;
}

static void
merge_levels (GwMerger *merger, const Chapter *chapter, GHashTable *homes)
{
  g_autofree char *place = g_strconcat (chapter->place, ".levels", NULL);
  GwVersions lists = gw_versions_member (chapter->child->versions, "levels");
  /* A level that one side renamed still goes where the other side moved it. */
  g_autoptr (GPtrArray) levels = gw_children_match (lists, TRUE);
  if (!choose_ids (levels, chapter, homes)) {
    g_ptr_array_unref (levels);
    levels = gw_children_match (lists, FALSE);
    choose_ids (levels, chapter, homes);
  }
  gw_children_assemble (merger, place, levels, TRUE, chapter->levels);
}

/* A level whose chapter is gone joins the one before, or else the first, as it does in the editor. */
static void
rehouse (const Home *home, const Chapter *chapters, guint count)
{
  const Chapter *heir = NULL;
  for (const Chapter *chapter = chapters; chapter < chapters + count; chapter++)
    if (chapter->levels && (heir == NULL || chapter < home->merged))
      heir = chapter;
  if (heir)
    gw_json_add (heir->levels, NULL, gw_json_copy (home->id));
}

GwJson *
gw_merge_chapters (GwMerger *merger, GwVersions versions)
{
  g_autoptr (GPtrArray) children = gw_children_match (versions, TRUE);
  g_autoptr (GPtrArray) homes = g_ptr_array_new_with_free_func (g_free),
                        places = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  guint count = children->len;
  g_autofree Chapter *chapters = g_new0 (Chapter, count + 1);
  for (guint i = 0; i < count; i++) {
    GwChild *child = children->pdata[i];
    chapters[i] = (Chapter){ child, g_strdup_printf ("chapters[%s]", child->name) };
    g_ptr_array_add (places, chapters[i].place);
    note_homes (&chapters[i], GW_BASE, by_id, homes);
  }
  for (guint i = 0; i < count; i++) {
    note_homes (&chapters[i], GW_OURS, by_id, homes);
    note_homes (&chapters[i], GW_THEIRS, by_id, homes);
    merge_heading (merger, &chapters[i]);
  }

  for (guint i = 0; i < homes->len; i++)
    ((Home *) homes->pdata[i])->merged = merge_home (merger, homes->pdata[i]);
  g_autoptr (GPtrArray) followers = g_ptr_array_new ();
  for (guint i = 0; i < count; i++)
    for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
      find_followers (&chapters[i], side, by_id, followers);
  for (guint i = 0; i < count; i++)
    if (chapters[i].levels)
      merge_levels (merger, &chapters[i], by_id);
  for (guint i = 0; i < followers->len; i++)
    add_follower (followers->pdata[i]);
  for (guint i = 0; i < homes->len; i++) {
    const Home *home = homes->pdata[i];
    if (home->merged && !home->merged->levels)
      rehouse (home, chapters, count);
  }

  GwJson *merged = gw_json_new (GW_JSON_ARRAY);
  gw_children_assemble (merger, "chapters", children, TRUE, merged);
  return merged;
}
