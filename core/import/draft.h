/* A level while it is being converted, and what the converters of all kits share. */
#pragma once

#include "format/document.h"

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
} GwDraft;

/* Converts the text of a file in either format. Returns FALSE if it set `refusal`. */
gboolean gw_draft_convert (GwDraft *draft, const char *text, const GwCatalog *catalog);
void gw_draft_clear (GwDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwDraft, gw_draft_clear)

/* Whether the board or an objective has this obstacle. */
gboolean gw_draft_uses (const GwDraft *draft, const char *name);

/* The level file. */
char *gw_draft_write (const GwDraft *draft, GwSettings *settings);

/* The rest is for the converters, each of which returns FALSE if it refused the file. */
gboolean gw_convert_candy_kit (GwDraft *draft, const GwJson *root);
gboolean gw_convert_jelly_garden (GwDraft *draft, const char *text);

gboolean gw_draft_refuse (GwDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A note that the draft already has is not repeated. */
void gw_draft_note (GwDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, about some cells, if there are any; the format has one %s, for their names. */
void gw_draft_note_cells (GwDraft *draft, const GwCells *cells, const char *format);

gboolean gw_draft_begin (GwDraft *draft, int width, int height, gboolean diagonal);
gboolean gw_draft_set_budget (GwDraft *draft, GwBudgetUnit unit, int amount);
void gw_draft_set_stars (GwDraft *draft, const int scores[GW_MAX_STARS]);
void gw_draft_keep (GwDraft *draft, const char *key, const GwJson *value);

GwThing gw_draft_obstacle (const GwDraft *draft, const char *name, int hits);
int gw_draft_target (const GwDraft *draft, const char *name);

/* One that asks for nothing is passed over, and of two for one target the larger stays. */
void gw_draft_add_objective (GwDraft *draft, GwObjectiveType type, int target, int count);

/* Items leave from the lowest floor cell of each column. */
void gw_draft_set_exits (GwDraft *draft);
