/* The kinds of game that a new library can be for. */
#pragma once

#include "gallery/gallery.h"

typedef enum {
  GW_GAME_CLASSIC,
  GW_GAME_DOUBLE_BOMBS,
  GW_GAME_POWER_UPS,
  GW_GAME_TAP,
  GW_N_GAME_KINDS
} GwGameKind;

/* By GwGameKind, ending in NULL. */
extern const char *const gw_game_kind_words[];

/* A name and a sentence for people, translated. */
const char *gw_game_kind_title (GwGameKind kind);
const char *gw_game_kind_description (GwGameKind kind);

/* The entry whose examples show it. */
const GwGalleryEntry *gw_game_kind_entry (GwGameKind kind);

/* The files of a new library for such a game: `library_text`, which is never NULL and keeps what the target's settings
 * have, and the pictures. It chooses the set of specials, and the rules of new levels. It fails as a copy does. */
GwGalleryCopy *gw_game_kind_start_library (GwGameKind kind, const GwGalleryTarget *target, GError **error);
