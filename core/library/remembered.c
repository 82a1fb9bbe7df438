#include "library/remembered.h"

#include <glib/gi18n-lib.h>

#include "io/cache.h"
#include "library/packed-results.h"
#include "library/source-digest.h"
#include "model/look.h"

/* Figures do not depend on a studio's own data. Findings do, if only by their lines. */
static char *
without_properties (const char *level)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (level, unheard, NULL);
  if (root == NULL || root->type != GW_JSON_OBJECT)
    return g_strdup (level);
  for (const char *const *key = GW_KEYS ("/format", "/properties", "/cell_properties"); *key; key++)
    gw_json_set (root, *key, NULL);
  return gw_json_format_inline (root);
}

static char *
key_of (const char *what, const char *level, const GwSettings *settings, const GwBatchOptions *options)
{
  g_autofree char *batch = gw_pack_batch (options), *played = *what ? NULL : without_properties (level);
  g_autofree char *all
      = g_strjoin ("\n", gw_source_digest, what, settings->digest, batch, played ? played : level, NULL);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, all, -1);
}

static char *
recall (const char *what, const char *level, const GwSettings *settings, const GwBatchOptions *options)
{
  if (options->caching != GW_CACHE_USED || options->outcomes || options->loadout)
    return NULL;
  g_autofree char *key = key_of (what, level, settings, options);
  return gw_cache_read (key);
}

static gboolean
may_remember (const GwBatchOptions *options)
{
  return options->caching != GW_CACHE_UNUSED && !options->loadout && !gw_progress_is_canceled (options->progress);
}

GwFigures *
gw_recall_figures (const char *level, const GwSettings *settings, const GwBatchOptions *options)
{
  g_autofree char *packed = options->heat ? NULL : recall ("", level, settings, options);
  return packed ? gw_unpack_figures (packed) : NULL;
}

void
gw_remember_figures (const char *level, const GwSettings *settings, const GwBatchOptions *options,
                     const GwFigures *figures)
{
  if (!may_remember (options))
    return;
  GwFigures cold = *figures;
  memset (cold.matches_at, 0, sizeof cold.matches_at);
  g_autofree char *key = key_of ("", level, settings, options), *packed = gw_pack_figures (&cold);
  gw_cache_write (key, packed);
}

/* What the words of a finding depend on: the language, and the library's own titles. */
static char *
wording (const GwSettings *settings)
{
  const GwCatalog *catalog = &settings->catalog;
  /* Translators: the code of your language, such as “de”. */
  GString *all = g_string_new (C_ ("language", "en"));
  for (int i = 0; i < catalog->n_looks; i++)
    if (*catalog->looks[i].title)
      g_string_append_printf (all, "\n%d %d %s", catalog->looks[i].subject, catalog->looks[i].part,
                              catalog->looks[i].title);
  return g_string_free (all, FALSE);
}

GPtrArray *
gw_recall_findings (const char *level, const GwSettings *settings, const GwBatchOptions *options)
{
  g_autofree char *words = wording (settings), *packed = recall (words, level, settings, options);
  return packed ? gw_unpack_findings (packed) : NULL;
}

void
gw_remember_findings (const char *level, const GwSettings *settings, const GwBatchOptions *options,
                      const GPtrArray *findings)
{
  if (!may_remember (options))
    return;
  g_autofree char *words = wording (settings), *key = key_of (words, level, settings, options),
                  *packed = gw_pack_findings (findings);
  gw_cache_write (key, packed);
}
