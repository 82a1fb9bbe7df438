/* Sets its property "folded" while it is too narrow for its child. Its owner follows that by hiding or shortening
 * something. It goes by measuring, so it holds for any language and font. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_FOLDING_BIN (gw_folding_bin_get_type ())
G_DECLARE_FINAL_TYPE (GwFoldingBin, gw_folding_bin, GW, FOLDING_BIN, AdwBin)

gboolean gw_folding_bin_is_folded (GwFoldingBin *self);
