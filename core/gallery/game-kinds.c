#include "gallery/game-kinds.h"

#include <glib/gi18n-lib.h>

#include "io/file.h"

const char *const gw_game_kind_words[] = { "classic", "double-bombs", "power-ups", "tap", NULL };

static const struct {
  const char *title, *description;
  const char *pointer; /* what the library file sets to the kind's word */
} kinds[GW_N_GAME_KINDS] = {
  { N_ ("Classic"), N_ ("Pieces are swapped. Lines and bombs have a color, and fire when they are matched.") },
  { N_ ("Double Bombs"), N_ ("Like classic, but a bomb blasts twice, and there are fish and rollers."),
    "/options/special_set" },
  { N_ ("Power-Ups"), N_ ("Pieces are swapped. Rockets, propellers and bombs have no color, and fire on a tap."),
    "/options/special_set" },
  { N_ ("Tap to Clear"), N_ ("A tap clears a group of one color, and larger groups earn specials."),
    "/new_levels/rules" },
};

const char *
gw_game_kind_title (GwGameKind kind)
{
  return _ (kinds[kind].title);
}

const char *
gw_game_kind_description (GwGameKind kind)
{
  return _ (kinds[kind].description);
}

const GwGalleryEntry *
gw_game_kind_entry (GwGameKind kind)
{
  return gw_gallery_find (kind == GW_GAME_CLASSIC ? GW_CLASSIC_SPECIALS : gw_game_kind_words[kind]);
}

GwGalleryCopy *
gw_game_kind_start_library (GwGameKind kind, const GwGalleryTarget *target, GError **error)
{
  /* The classic set is built in, and without it the file stays in the first format. */
  const GwGalleryEntry *entries[] = { kind == GW_GAME_CLASSIC ? NULL : gw_game_kind_entry (kind), NULL };
  GwGalleryCopy *copy = gw_gallery_copy_new (entries, target, FALSE, error);
  if (copy == NULL)
    return NULL;

  g_autofree char *path = gw_path_in (target->folder, GW_LIBRARY_FILE), *text = copy->library_text;
  g_autoptr (GwSettings) copied = text ? gw_settings_parse (path, text) : gw_settings_ref (target->settings);
  const char *pointer = kinds[kind].pointer;
  copy->library_text
      = gw_settings_write (copied, pointer, pointer ? gw_json_new_string (gw_game_kind_words[kind]) : NULL);
  g_ptr_array_set_size (copy->notes, 0);
  return copy;
}
