/* A level while it is being converted, and what the converters of all kits share. */
#pragma once

#include "format/level/document.h"

/* The one obstacle that a library must gain, for a kit that has two kinds of under-layer. */
#define GW_SYRUP "syrup"
#define GW_SYRUP_ENTRY                                                                                                 \
  "{\"name\": \"syrup\", \"symbol\": \"Sy\", \"class\": \"absorber\", \"layer\": \"under\", \"most_hits\": 2,"         \
  " \"hit_by\": [\"match\", \"blast\"], \"color\": \"#b5651d\"}"

typedef struct {
  const GwCatalog *catalog; /* with the built-in obstacles and syrup */
  const char *kit;
  GwLevel *level;
  GwJson *properties; /* what means nothing to us */
  GPtrArray *notes;
  char *refusal; /* set once the file is found to be of no use */
} GwConversion;

/* Converts the text of a file in either format. Returns FALSE if it set `refusal`. */
gboolean gw_conversion_run (GwConversion *conversion, const char *text, const GwCatalog *catalog);
void gw_conversion_clear (GwConversion *conversion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwConversion, gw_conversion_clear)

/* Whether the board or an objective has this obstacle. */
gboolean gw_conversion_uses (const GwConversion *conversion, const char *name);

/* The level file. */
char *gw_conversion_write (const GwConversion *conversion, GwSettings *settings);

/* The rest is for the converters, each of which returns FALSE if it refused the file. */
gboolean gw_convert_candy_kit (GwConversion *conversion, const GwJson *root);
gboolean gw_convert_jelly_garden (GwConversion *conversion, const char *text);

gboolean gw_conversion_refuse (GwConversion *conversion, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A note that the conversion already has is not repeated. */
void gw_conversion_note (GwConversion *conversion, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, about some cells, if there are any; the format has one %s, for their names. */
void gw_conversion_note_cells (GwConversion *conversion, const GwCells *cells, const char *format);

gboolean gw_conversion_begin (GwConversion *conversion, int width, int height, gboolean diagonal);
gboolean gw_conversion_set_budget (GwConversion *conversion, GwBudgetUnit unit, int amount);
void gw_conversion_set_stars (GwConversion *conversion, const int scores[GW_MAX_STARS]);
void gw_conversion_keep (GwConversion *conversion, const char *key, const GwJson *value);

GwThing gw_conversion_obstacle (const GwConversion *conversion, const char *name, int hits);
int gw_conversion_target (const GwConversion *conversion, const char *name);

/* One that asks for nothing is passed over, and of two for one target the larger stays. */
void gw_conversion_add_objective (GwConversion *conversion, GwObjectiveType type, int target, int count);

/* Items leave from the lowest floor cell of each column. */
void gw_conversion_set_exits (GwConversion *conversion);
