/* What a designer asks of new levels. */
#pragma once

#include "format/level/document.h"
#include "library/library.h"

typedef struct {
  GwLevel *base;  /* gives the rules, size, options, colors, budget and aim */
  gboolean fills; /* all that it has on its board stays too, and what its objectives are about */

  GwMechanics with;
  gboolean spawns; /* something keeps dropping in */
  int n_wanted;
  GwObjective wanted[GW_MAX_OBJECTIVES]; /* of colors, specials and points */
  guint64 menu;                          /* the kinds to choose from, where nothing is named */
  uint32_t seed;
} GwDraftBrief;

/* A brief for levels of normal difficulty, with the library's options. */
void gw_draft_brief_init (GwDraftBrief *brief, const GwSettings *settings, GwRuleSetId rules);
void gw_draft_brief_clear (GwDraftBrief *brief);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwDraftBrief, gw_draft_brief_clear)

/* Asks for the mechanics that a level has. With `wholly`, the level becomes the base too. */
void gw_draft_brief_follow (GwDraftBrief *brief, const GwLevel *level, const GwCatalog *catalog, gboolean wholly);

/* Adds what a word names: a row of the catalog, a color, a special, a set of them, or a key such as "portals". */
gboolean gw_draft_brief_add (GwDraftBrief *brief, const GwSettings *settings, const char *word);

gboolean gw_draft_brief_suits_its_rules (const GwDraftBrief *brief, const GwCatalog *catalog);

/* The words that it takes under the brief's rules, ending in NULL. They are not owned. */
GPtrArray *gw_draft_brief_words (const GwDraftBrief *brief, const GwSettings *settings);

/* For those words: whether it asks for that already, and the translated title of one that is no row of the catalog;
 * any other word comes back itself. */
gboolean gw_draft_brief_has (const GwDraftBrief *brief, const GwSettings *settings, const char *word);
const char *gw_draft_key_title (const char *word);

/* Fills the menu from the levels that have these settings, and returns the texts of those to differ from. `library` may
 * be NULL. */
GPtrArray *gw_draft_brief_survey (GwDraftBrief *brief, const GwLibrary *library, const GwSettings *settings);

/* Asks for an exact pass rate, and gives the base the rating that is nearest. */
void gw_draft_brief_aim_at (GwDraftBrief *brief, const GwSettings *settings, double pass_rate);
double gw_draft_brief_target (const GwDraftBrief *brief, const GwSettings *settings);
