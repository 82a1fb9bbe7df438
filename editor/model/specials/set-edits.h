/* Changes to the library's sets of specials. Each is one step of its history, and one that the reader would refuse
 * changes nothing and says why. `set` is one of the settings in force, and is gone after a change. A change to the
 * built-in set is made to a copy of the same name, which the library file gains. */
#pragma once

#include "editor/model/forms/values.h"
#include "editor/model/obstacles/clause.h"

/* Its place in the file's list, from 0. The built-in set has the place that its copy would get. */
int gw_sets_place (const GwSettings *settings, const GwSpecialSet *set);

/* To its entry, or with a `list` to entry number `index` of "specials" or "combinations". */
char *gw_sets_pointer (const GwSettings *settings, const GwSpecialSet *set, const char *list, int index);

/* As a new entry of a library file. */
GwJson *gw_sets_to_json (const GwSpecialSet *set);

/* Under a free name, as the last of the library's. */
gboolean gw_sets_add_copy (GwEditor *editor, const GwSpecialSet *set, GError **error);

/* If the library's option names it, that goes too. */
void gw_sets_remove (GwEditor *editor, const GwSpecialSet *set);

/* Makes it the one that a level has unless it chooses another. */
void gw_sets_make_usual (GwEditor *editor, const GwSpecialSet *set);

/* `name` is that of a built-in special, which gets its usual rank, or NULL for a new one with the lowest. */
gboolean gw_sets_add_special (GwEditor *editor, const GwSpecialSet *set, const char *name, GError **error);

/* Its combinations go with it, and no effect fires or carries it any longer. */
gboolean gw_sets_remove_special (GwEditor *editor, const GwSpecialSet *set, int index, GError **error);
gboolean gw_sets_move_special (GwEditor *editor, const GwSpecialSet *set, int index, int to, GError **error);

/* One special of a set, or a pair of them, by their places in it. */
typedef struct {
  int first, second;
} GwSetPart;

enum {
  GW_ALONE = -2,   /* as `second`: the special itself */
  GW_WITH_ANY = -1 /* as `second`: its combination with any other */
};

/* The place of the combination that names just that pair, in either order, or -1. And of the one that a game uses. */
int gw_sets_find_combination (const GwSpecialSet *set, GwSetPart pair);
int gw_sets_find_played (const GwSpecialSet *set, GwSetPart pair);

/* The first blast of a part, which may have none. */
GwClause gw_sets_clause (const GwCatalog *catalog, const GwSpecialSet *set, GwSetPart part);

/* A pair that has no combination gets one. */
gboolean gw_sets_set_effects (GwEditor *editor, const GwSpecialSet *set, GwSetPart part, const GwBlastEffects *does,
                              GError **error);
gboolean gw_sets_remove_combination (GwEditor *editor, const GwSpecialSet *set, int index, GError **error);

/* Its first special becomes the second. */
gboolean gw_sets_reverse_combination (GwEditor *editor, const GwSpecialSet *set, int index, GError **error);
