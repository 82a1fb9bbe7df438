#include "keys/key.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

const GwKey *
gw_keys_find (const GwKey *keys, const char *name)
{
  gw_keys_foreach (key, keys)
    if (strcmp (key->name, name) == 0)
      return key;
  return NULL;
}

double
gw_key_get (const GwKey *key, const void *record)
{
  const void *value = gw_key_at (record, key->offset);
  switch (key->type) {
  case GW_KEY_FLAG:
    return *(const bool *) value;
  case GW_KEY_NUMBER:
    return *(const double *) value;
  case GW_KEY_SEED:
  case GW_KEY_WORDS:
    return *(const uint32_t *) value;
  case GW_KEY_SPECIAL:
    return (double) *(const GwThing *) value;
  default:
    return *(const int *) value;
  }
}

void
gw_key_set (const GwKey *key, void *record, double value)
{
  void *place = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_FLAG)
    *(bool *) place = value != 0;
  else if (key->type == GW_KEY_NUMBER)
    *(double *) place = value;
  else if (key->type == GW_KEY_SPECIAL)
    *(GwThing *) place = (GwThing) value;
  else
    *(uint32_t *) place = (uint32_t) (int64_t) value;
}

double
gw_key_usual (const GwKey *key)
{
  return key->type == GW_KEY_CELL || key->type == GW_KEY_TARGET ? GW_UNSET : key->usual;
}

bool
gw_key_is_none (const GwKey *key, double value)
{
  return key->type == GW_KEY_SPECIAL ? value == GW_NOTHING : value < key->least;
}

bool
gw_key_applies (const GwKey *keys, const GwKey *key, const void *record)
{
  int variant = key->when ? (int) gw_key_get (keys, record) : 0;
  return key->when == 0 || (variant >= 0 && key->when >> variant & 1);
}

int
gw_key_length (const GwKey *key, const void *record)
{
  return key->count ? *(int *) gw_key_at (record, key->count) : (int) (key->size / key->keys->size);
}

void *
gw_key_entry (const GwKey *key, const void *record, int index)
{
  void *place = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_QUEUE)
    return *(GwThing **) place + index;
  return gw_key_at (key->flags & GW_KEY_ON_HEAP ? *(void **) place : place, index * key->keys->size);
}

void *
gw_key_append (const GwKey *list, void *record, const void *entry)
{
  int *count = gw_key_at (record, list->count);
  void **array = gw_key_at (record, list->offset);
  size_t needed = (*count + 1) * list->keys->size;
  if (list->flags & GW_KEY_ON_HEAP)
    *array = gw_resize (*array, needed);
  else if (needed > list->size)
    return NULL;
  return memcpy (gw_key_entry (list, record, (*count)++), entry, list->keys->size);
}

void
gw_key_remove (const GwKey *list, void *record, int index)
{
  int *count = gw_key_at (record, list->count);
  char *entry = gw_key_entry (list, record, index);
  gw_key_clear (list->keys, entry);
  memmove (entry, entry + list->keys->size, (--*count - index) * list->keys->size);
}

const GwKey *
gw_key_find_repeat (const GwKey *list, const void *record, const void *entry)
{
  gw_keys_foreach (key, list->keys->keys)
    for (int i = 0; key->flags & GW_KEY_UNIQUE && i < gw_key_length (list, record); i++)
      if (gw_key_get (key, gw_key_entry (list, record, i)) == gw_key_get (key, entry))
        return key;
  return NULL;
}

void
gw_key_visit (const GwKey *key, const void *record, GwKeyVisitor visitor, void *data)
{
  if (key->size == 0 || !visitor (key, (void *) record, data))
    return;
  const void *inner = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_OBJECT) {
    gw_keys_foreach (member, key->keys)
      if (gw_key_applies (key->keys, member, inner))
        gw_key_visit (member, inner, visitor, data);
  } else if (key->type == GW_KEY_LIST || key->type == GW_KEY_MAP) {
    for (int i = 0; i < gw_key_length (key, record); i++)
      gw_key_visit (key->keys, gw_key_entry (key, record, i), visitor, data);
  }
}

static bool
note_unusual (const GwKey *key, void *record, void *data)
{
  bool *unusual = data;
  const char *bytes = gw_key_at (record, key->offset);
  if (gw_key_is_scalar (key))
    *unusual |= gw_key_get (key, record) != gw_key_usual (key);
  else if (key->count)
    *unusual |= gw_key_length (key, record) > 0;
  else if (key->type == GW_KEY_LAYER)
    *unusual |= !gw_layer_is_blank ((const GwThing *) bytes, key->layer);
  else if (key->type < GW_KEY_OBJECT)
    for (size_t i = 0; i < (gw_key_is_chars (key) ? 1 : key->size); i++)
      *unusual |= bytes[i] != 0;
  return !*unusual;
}

bool
gw_key_is_usual (const GwKey *key, const void *record)
{
  /* A stated set of cells replaces what would else be worked out, even if it is empty. */
  bool unusual = key->stated && !(key->flags & GW_KEY_OVERRIDES) && *(bool *) gw_key_at (record, key->stated);
  gw_key_visit (key, record, note_unusual, &unusual);
  return !unusual;
}

void
gw_key_init (const GwKey *key, void *record)
{
  void *inner = gw_key_at (record, key->offset);
  if (key->size == 0)
    return;
  if (gw_key_is_scalar (key))
    gw_key_set (key, record, gw_key_usual (key));
  for (int cell = 0; key->type == GW_KEY_LAYER && cell < GW_N_CELLS; cell++)
    ((GwThing *) inner)[cell] = gw_layer_default (key->layer);
  for (int i = 0; key->type == GW_KEY_MAP && i < gw_key_length (key, record); i++)
    gw_key_init (key->keys, gw_key_entry (key, record, i));
  if (key->type == GW_KEY_OBJECT)
    gw_keys_foreach (member, key->keys)
      gw_key_init (member, inner);
}

static bool
own_heap (const GwKey *key, void *record, void *unused)
{
  void **pointer = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_TEXT || key->type == GW_KEY_HELD)
    *pointer = gw_duplicate_text (*pointer);
  else if (key->type == GW_KEY_PROOF)
    *pointer = gw_playthrough_copy (*pointer);
  else if (key->type == GW_KEY_QUEUE)
    *pointer = gw_duplicate (*pointer, gw_key_length (key, record) * sizeof (GwThing));
  else if (key->flags & GW_KEY_ON_HEAP)
    *pointer = gw_duplicate (*pointer, gw_key_length (key, record) * key->keys->size);
  /* The entries of a map are only numbers, and there are many. */
  return key->type != GW_KEY_MAP;
}

void
gw_key_own (const GwKey *key, void *record)
{
  gw_key_visit (key, record, own_heap, NULL);
}

static bool
free_heap (const GwKey *key, void *record, void *unused)
{
  void **pointer = gw_key_at (record, key->offset);
  for (int i = 0; key->type == GW_KEY_LIST && i < gw_key_length (key, record); i++)
    gw_key_clear (key->keys, gw_key_entry (key, record, i));
  if (key->type == GW_KEY_PROOF)
    gw_playthrough_free (*pointer);
  else if (key->type == GW_KEY_TEXT || key->type == GW_KEY_HELD || key->type == GW_KEY_QUEUE
           || key->flags & GW_KEY_ON_HEAP)
    free (*pointer);
  return key->type == GW_KEY_OBJECT;
}

void
gw_key_clear (const GwKey *key, void *record)
{
  gw_key_visit (key, record, free_heap, NULL);
}

bool
gw_key_differs (const GwKey *key, const void *one, const void *other)
{
  const void *first = gw_key_at (one, key->offset), *second = gw_key_at (other, key->offset);
  bool differs = false;
  if (key->size == 0 || key->flags & GW_KEY_LABEL)
    return false;
  if (key->stated && !(key->flags & GW_KEY_OVERRIDES)
      && *(bool *) gw_key_at (one, key->stated) != *(bool *) gw_key_at (other, key->stated))
    return true;
  if (key->type == GW_KEY_OBJECT) {
    gw_keys_foreach (member, key->keys)
      differs |= gw_key_differs (member, first, second);
  } else if (key->type > GW_KEY_OBJECT || key->type == GW_KEY_QUEUE) {
    differs = gw_key_length (key, one) != gw_key_length (key, other);
    for (int i = 0; !differs && i < gw_key_length (key, one); i++) {
      const void *entry = gw_key_entry (key, one, i), *counterpart = gw_key_entry (key, other, i);
      differs = key->keys ? gw_key_differs (key->keys, entry, counterpart)
                          : *(const GwThing *) entry != *(const GwThing *) counterpart;
    }
  } else {
    differs = (gw_key_is_chars (key) ? strcmp (first, second) : memcmp (first, second, key->size)) != 0;
  }
  return differs;
}

static int
later (int one, int other)
{
  return one > other ? one : other;
}

int
gw_key_version_of (const GwKey *key, double value)
{
  bool wider = key->wider_words            ? value >= 0 && key->wider_words >> (int) value & 1
               : key->type == GW_KEY_WORDS ? (uint32_t) value >> (int) key->wider_from != 0
                                           : value >= key->wider_from;
  return later (later (GW_FIRST_VERSION, key->since), wider ? key->wider_since : 0);
}

static bool
note_version (const GwKey *key, void *record, void *data)
{
  int *version = data;
  if (key->flags & GW_KEY_LABEL)
    return false;
  if (later (key->since, key->wider_since) > *version && !gw_key_is_usual (key, record))
    *version = later (*version, gw_key_version_of (key, gw_key_is_scalar (key) ? gw_key_get (key, record) : 0));
  return true;
}

int
gw_key_rules_version (const GwKey *key, const void *record)
{
  int version = GW_FIRST_VERSION;
  gw_key_visit (key, record, note_version, &version);
  return version;
}

int
gw_key_newest_version (const GwKey *key)
{
  int version = later (GW_FIRST_VERSION, later (key->since, key->wider_since));
  if (key->type == GW_KEY_OBJECT || key->type == GW_KEY_PROOF) {
    gw_keys_foreach (member, key->keys)
      version = later (version, gw_key_newest_version (member));
  } else if (key->keys) {
    version = later (version, gw_key_newest_version (key->keys));
  }
  return version;
}
