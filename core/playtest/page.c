#include "playtest/page.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "finding/escape.h"
#include "playtest/art.h"
#include "rulesets/registry.h"

GResource *gw_web_get_resource (void);

/* Each only needs those before it at the time that it runs, so together they are one module. */
static const char *const scripts[] = {
  "package/gemwright.js", "play-test/cells.js",  "play-test/looks.js", "play-test/timeline.js",
  "play-test/painter.js", "play-test/hand.js",   "play-test/log.js",   "play-test/parts.js",
  "play-test/hud.js",     "play-test/screen.js", "play-test/main.js",
};

/* The page knows no plurals, so no sentence depends on its number. */
static const char *const words[][2] = {
  { "play-test", N_ ("Play-Test") },
  { "levels", N_ ("Levels") },
  { "board", N_ ("Board") },
  { "play", N_ ("Play") },
  { "pause", N_ ("Pause") },
  { "resume", N_ ("Go On") },
  { "again", N_ ("Try Again") },
  { "give-up", N_ ("Give Up") },
  { "next", N_ ("Next Level") },
  { "finish", N_ ("Finish") },
  { "cancel", N_ ("Cancel") },
  { "left", N_ ("Tilt Left") },
  { "right", N_ ("Tilt Right") },
  { "up", N_ ("Tilt Up") },
  { "down", N_ ("Tilt Down") },
  { "swap", N_ ("Swap two neighbors to line up three of a color.") },
  { "tap", N_ ("Tap a group of one color to clear it.") },
  { "slide", N_ ("Drag a row or a column to line up three of a color.") },
  { "tilt", N_ ("Swipe to tilt the board, and line up three of a color.") },
  { "merge", N_ ("Drag a thing onto one just like it to merge them.") },
  { "tap-it", N_ ("Tap here.") },
  { "last", N_ ("Keep going for as long as you can.") },
  { "shuffled", N_ ("Shuffled") },
  { "moves", N_ ("Moves Left") },
  { "time", N_ ("Time Left") },
  { "made", N_ ("Moves Made") },
  { "won", N_ ("Level Complete") },
  { "out-of-moves", N_ ("Out of Moves") },
  { "out-of-time", N_ ("Out of Time") },
  { "stuck", N_ ("No Move to Make") },
  { "lost", N_ ("Level Lost") },
  /* Translators: how many an objective still needed. */
  { "short", N_ ("%s short") },
  { "score", N_ ("Score: %s") },
  { "moves-left", N_ ("Moves left: %s") },
  { "time-left", N_ ("Time left: %s") },
  { "stars", N_ ("Stars: %s of %s") },
  { "next-star", N_ ("Points short of the next star: %s") },
  { "thanks", N_ ("Thank You") },
  { "send", N_ ("Please save the log of your games, and send it to whoever gave you this page.") },
  { "save", N_ ("Save the Log") },
  { "name", N_ ("Your Name") },
  { "none", N_ ("When you have played, save the log and send it back.") },
  { "unsaved", N_ ("Games played: %s. When you are done, save the log and send it back.") },
  { "saved", N_ ("Games played: %s. The log is saved; please send that file back.") },
  { "forgets", N_ ("This browser keeps nothing, so save the log before you leave the page.") },
  { "private", N_ ("The log holds your moves and their times. This page sends nothing anywhere.") },
  { "erase", N_ ("Start Over") },
  { "erases", N_ ("This erases your stars and your log, so that someone else can play.") },
};

static GBytes *
part (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/gemwright/Gemwright/web/", name, NULL);
  return g_resource_lookup_data (gw_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

const char *
gw_play_test_tell_lack (void)
{
  g_autoptr (GBytes) engine = part ("gemwright.wasm");
  return g_bytes_get_size (engine) > 0
             ? NULL
             : _ ("This Gemwright was built without WebAssembly, which a play-test page needs. Install clang, lld, "
                  "wasi-libc and libclang-rt-dev-wasm32 and build it again, as “./dev run” does.");
}

gboolean
gw_play_test_takes (const GwEntry *entry)
{
  return entry->sound && gw_findings_count (entry->findings, GW_SEVERITY_ERROR) == 0;
}

static void
append_part (GString *out, const char *name)
{
  g_autoptr (GBytes) bytes = part (name);
  g_string_append_len (out, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static char *
join_scripts (void)
{
  g_autoptr (GString) text = g_string_new ("\n");
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    append_part (text, scripts[i]);
  g_autoptr (GRegex) links = g_regex_new ("^import .*\n|^export ", G_REGEX_MULTILINE, 0, NULL);
  return g_regex_replace_literal (links, text->str, -1, 0, "", 0, NULL);
}

static char *
digest_of (const char *text)
{
  guint8 digest[32];
  gsize size = sizeof digest;
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &size);
  return g_base64_encode (digest, size);
}

/* As gzip in Base64, it is small, and nothing in it can be taken for markup. */
static void
append_block (GString *out, const char *id, gconstpointer data, gsize size)
{
  g_autoptr (GOutputStream) packed = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (packed, G_CONVERTER (zlib));
  g_output_stream_write_all (stream, data, size, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (packed);
  g_autofree char *text
      = g_base64_encode (g_memory_output_stream_get_data (memory), g_memory_output_stream_get_data_size (memory));
  g_string_append_printf (out, "<script type=\"text/plain\" id=\"%s\">%s</script>\n", id, text);
}

static void
append_words (GString *out)
{
  g_autoptr (GwJson) table = gw_json_new (GW_JSON_OBJECT);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    gw_json_add (table, words[i][0], gw_json_new_string (_ (words[i][1])));
  g_autofree char *text = gw_json_format_inline (table);
  append_block (out, "words", text, strlen (text));
}

/* A variant keeps its own id here, so that its games are not counted as its level's. The studio's properties stay
 * at home. */
static char *
resolve (const GPtrArray *entries, GwPageArt *art)
{
  GwResolvedWriter *writer = gw_resolved_writer_new (((const GwEntry *) entries->pdata[0])->shelf->settings->name);
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    GwSettings *settings = entry->shelf->settings;
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, settings);
    const char *chapter
        = entry->chapter >= 0 ? g_array_index (settings->chapters, GwChapter, entry->chapter).name : NULL;
    GwLevel bare = *document->level;
    bare.n_cell_properties = 0;
    bare.cell_properties = NULL;
    GwResolvedLevel *level = gw_resolved_level_new (&bare, &settings->catalog, chapter, NULL);
    gw_resolved_writer_add (writer, level);
    gw_resolved_level_free (level);
    g_autoptr (GwPlan) plan = gw_plan_new (document->level, &settings->catalog);
    gw_page_art_add (art, plan, entry->shelf->folder);
  }
  return gw_resolved_writer_finish (writer);
}

GString *
gw_play_test_write (const GPtrArray *entries)
{
  GwPageArt *art = gw_page_art_new ();
  g_autofree char *levels = resolve (entries, art), *pictures = gw_page_art_finish (art), *script = join_scripts ();
  g_autofree char *levels_digest = digest_of (levels), *script_digest = digest_of (script);
  const char *name = ((const GwEntry *) entries->pdata[0])->shelf->settings->name;
  g_autofree char *title = gw_plain (name && name[0] ? name : _ ("Levels"));
  g_autoptr (GBytes) engine = part ("gemwright.wasm");

  GString *out = g_string_new (NULL);
  gw_append_markupf (out,
                     "<!DOCTYPE html>\n<html lang=\"%s\" data-digest=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                     "style-src 'unsafe-inline'; script-src 'sha256-%s' 'wasm-unsafe-eval'\">\n"
                     "<meta name=\"generator\" content=\"Gemwright " GW_VERSION "\">\n<title>%s</title>\n<style>\n",
                     C_ ("language", "en"), levels_digest, script_digest, title);
  append_part (out, "play-test/style.css");
  gw_append_markupf (out, "</style>\n</head>\n<body>\n<div id=\"waiting\">%s</div>\n",
                     _ ("If the game does not start, open this file in a web browser of 2023 or later. The preview of "
                        "a mail or chat program cannot play it."));
  append_part (out, "play-test/body.html");
  append_words (out);
  append_block (out, "export", levels, strlen (levels));
  append_block (out, "art", pictures, strlen (pictures));
  append_block (out, "engine", g_bytes_get_data (engine, NULL), g_bytes_get_size (engine));
  g_string_append_printf (out, "<script type=\"module\">%s</script>\n</body>\n</html>\n", script);
  return out;
}
