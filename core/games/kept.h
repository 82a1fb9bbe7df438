/* What a source has that its script would not write. Each entry of such a list has `at`, a JSON pointer through
 * objects. There the source had `value` where the script wrote `for`, and either is missing if that side had nothing;
 * or its list had one more `value`, at `index`; or it had its `keys` in another order. */
#pragma once

#include "json/json.h"

/* Appends the entries that turn `written` into `source`. */
void gw_kept_find (GwJson *entries, const GwJson *source, const GwJson *written);

/* A copy of what the script writes now, with the source's values wherever it still writes what it wrote then. */
GwJson *gw_kept_restore (const GwJson *entries, const GwJson *written);

/* Whether they have the same values, in whatever order of keys and spelling of numbers. Both may be NULL. */
gboolean gw_json_says_the_same (const GwJson *one, const GwJson *other);

/* For an entry that keeps a whole list: entries that each put back one thing which only the source's list has. */
GwJson *gw_kept_extras (const GwJson *entry);
