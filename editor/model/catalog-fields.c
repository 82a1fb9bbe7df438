/* The forms for what a library adds to the catalog. */
#include <glib/gi18n.h>

#include "editor/model/field-tables.h"
#include "model/words.h"

/* clang-format off */

#define NAME(label) { "/name", GW_FIELD_TEXT, label, N_("Levels follow a change"), GW_FIELD_REQUIRED }
#define SYMBOL { "/symbol", GW_FIELD_TEXT, N_("Symbol"), \
  N_("Two letters, the first a capital. Levels follow a change") }
#define COLOR { "/color", GW_FIELD_COLOR, N_("Color"), N_("Such as #c08040") }
#define ART { "/art", GW_FIELD_ART, N_("Picture"), N_("An SVG file inside the library’s folder") }
#define TIER_ART(index) { "/tiers/" #index "/art", GW_FIELD_ART, N_("Its Picture"), .with = "/tiers/" #index }
#define IN_PIECES .with = "/layer", .being = "pieces"

const GwField gw_obstacle_fields[] = {
  NAME (N_("Obstacle Name")),
  SYMBOL,
  { "/layer", GW_FIELD_CHOICE, N_("Lies"), .words = GW_WORDS ("pieces", "under", "over"),
    .titles = GW_WORDS (N_("In Place of a Piece"), N_("Under the Piece"), N_("Over the Piece")) },
  { "/class", GW_FIELD_CHOICE, N_("Class"), .words = gw_class_words,
    .titles = GW_WORDS (N_("Blocker"), N_("Absorber"), N_("Spreader")) },
  { "/most_hits", GW_FIELD_WHOLE, N_("Most Hits"), NULL, 0, 1, GW_MAX_HITS },
  { "/hit_by", GW_FIELD_SET, N_("Hit By"), .words = gw_cause_words,
    .titles = GW_WORDS (N_("A Match on It"), N_("A Match Beside It"), N_("A Blast")) },
  { "/hit_colors", GW_FIELD_SET, N_("Only by Matches Of"), N_("With none chosen, every color counts"),
    .words = gw_color_words, .titles = GW_WORDS (N_("Red"), N_("Orange"), N_("Yellow"), N_("Green"), N_("Blue"),
                                                 N_("Purple"), N_("Cyan"), N_("White")) },
  { "/falls", GW_FIELD_FLAG, N_("Falls and Can Be Swapped"), IN_PIECES },
  { "/large", GW_FIELD_FLAG, N_("Fills 2×2 Cells"), N_("The four cells share their hits"), IN_PIECES },
  { "/permanent", GW_FIELD_FLAG, N_("Indestructible") },
  { "/countdown", GW_FIELD_FLAG, N_("Counts Down"), N_("Its number falls, and at 0 the game is lost. One hit removes it") },
  { "/becomes", GW_FIELD_TEXT, N_("Becomes When Broken"), N_("The name of another obstacle of its layer") },
  { "/yields", GW_FIELD_TEXT, N_("Yields on Each Hit"), N_("The name of a collectible") },
  { "/every", GW_FIELD_WHOLE, N_("Moves Between Growths or Counts"), NULL, 0, 1, GW_MAX_PAUSE },
  { "/rest", GW_FIELD_WHOLE, N_("Moves of Rest When Hit"), NULL, 0, 0, GW_MAX_PAUSE, .with = "/class", .being = "spreader" },
  COLOR,
  ART,
  { 0 },
};

const GwField gw_item_kind_fields[] = { NAME (N_("Item Name")), SYMBOL, COLOR, ART, { 0 } };

const GwField gw_collectible_fields[] = { NAME (N_("Collectible Name")), COLOR, ART, { 0 } };

const GwField gw_chain_fields[] = {
  NAME (N_("Chain Name")),
  SYMBOL,
  { "/rarity", GW_FIELD_CHOICE, N_("Rarity"), N_("Rarer chains score more"), .words = gw_rarity_words,
    .titles = GW_WORDS (N_("Common"), N_("Uncommon"), N_("Rare"), N_("Epic"), N_("Legendary")) },
  COLOR,
  { "/tiers/0/name", GW_FIELD_TEXT, N_("First Tier") },
  TIER_ART (0),
  { "/tiers/1/name", GW_FIELD_TEXT, N_("Second Tier"), .with = "/tiers/0" },
  TIER_ART (1),
  { "/tiers/2/name", GW_FIELD_TEXT, N_("Third Tier"), .with = "/tiers/1" },
  TIER_ART (2),
  { "/tiers/3/name", GW_FIELD_TEXT, N_("Fourth Tier"), .with = "/tiers/2" },
  TIER_ART (3),
  { "/tiers/4/name", GW_FIELD_TEXT, N_("Fifth Tier"), .with = "/tiers/3" },
  TIER_ART (4),
  { "/tiers/5/name", GW_FIELD_TEXT, N_("Sixth Tier"), .with = "/tiers/4" },
  TIER_ART (5),
  { "/tiers/6/name", GW_FIELD_TEXT, N_("Seventh Tier"), .with = "/tiers/5" },
  TIER_ART (6),
  { "/tiers/7/name", GW_FIELD_TEXT, N_("Eighth Tier"), .with = "/tiers/6" },
  TIER_ART (7),
  { "/tiers/8/name", GW_FIELD_TEXT, N_("Ninth Tier"), .with = "/tiers/7" },
  TIER_ART (8),
  { 0 },
};
/* clang-format on */
