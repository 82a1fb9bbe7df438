/* A set of drop weights as sliders and numbers, with their shares. Emits "changed" (int: the drop) when the user
 * changes one. */
#pragma once

#include <adwaita.h>

#include "editor/model/forms/values.h"

#define GW_TYPE_DROPS_EDITOR (gw_drops_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwDropsEditor, gw_drops_editor, GW, DROPS_EDITOR, AdwBin)

/* Makes a slider for all that can drop under the level's rules, or that drops in it anyway, on a scale that suits the
 * weights that are shown next. */
void gw_drops_editor_reset (GwDropsEditor *self, const GwLevel *level, const GwCatalog *catalog, const char *folder);

/* Says where the weights that are shown next are in the level on show, as gw_typed_field_place does. */
void gw_drops_editor_place (GwDropsEditor *self, GwEditor *editor, const char *pointer, int cell);

void gw_drops_editor_show (GwDropsEditor *self, const GwDrops *drops);
const GwDrops *gw_drops_editor_get_drops (GwDropsEditor *self);
