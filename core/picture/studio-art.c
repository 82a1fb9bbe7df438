#include "picture/studio-art.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "io/file.h"
#include "io/same-file.h"

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

enum {
  SIGNATURE_BYTES = 8,
  CHUNK_FRAME = 12, /* its length, type and checksum */
  HEADER_BYTES = 13,
  WITH_PALETTE = 3,
  MOST_SVG_ELEMENTS = 20000
};

gboolean
gw_is_picture_name (const char *name)
{
  const char *ending = strrchr (name, '.');
  return ending && (g_ascii_strcasecmp (ending, ".png") == 0 || g_ascii_strcasecmp (ending, ".svg") == 0);
}

gboolean
gw_picture_is_png (GBytes *picture)
{
  return g_bytes_get_size (picture) >= SIGNATURE_BYTES
         && memcmp (g_bytes_get_data (picture, NULL), PNG_SIGNATURE, SIGNATURE_BYTES) == 0;
}

static guint32
number_at (const guint8 *bytes)
{
  return (guint32) bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static guint32
checksum (const guint8 *bytes, gsize size)
{
  guint32 table[256], crc = G_MAXUINT32;
  for (guint32 i = 0; i < 256; i++) {
    table[i] = i;
    for (int bit = 0; bit < 8; bit++)
      table[i] = table[i] >> 1 ^ (table[i] & 1) * 0xedb88320;
  }
  for (gsize i = 0; i < size; i++)
    crc = table[(crc ^ bytes[i]) & 255] ^ crc >> 8;
  return ~crc;
}

/* The bytes that the rows of a PNG with this header unpack to, or 0 if there is no such PNG. */
static gsize
unpacked_size (const guint8 *header)
{
  /* By the type of color: its channels, and a bit for each depth that it can have. */
  static const guint8 channels[] = { 1, 0, 3, 1, 2, 0, 4 }, depths[] = { 31, 0, 24, 15, 24, 0, 24 };
  /* The first column and row of each pass of an interlaced picture, and its steps; last, those of a plain one. */
  static const guint8 passes[][4] = { { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
                                      { 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 }, { 0, 0, 1, 1 } };
  gsize depth = header[8], type = header[9], size = 0;
  if (type >= sizeof channels || !(depths[type] & depth) || depth & (depth - 1) || header[10] || header[11]
      || header[12] > 1)
    return 0;
  for (int pass = header[12] ? 0 : 7; pass < (header[12] ? 7 : 8); pass++) {
    const guint8 *steps = passes[pass];
    gsize columns = (number_at (header) + steps[2] - 1 - steps[0]) / steps[2];
    gsize rows = (number_at (header + 4) + steps[3] - 1 - steps[1]) / steps[3];
    size += columns > 0 ? rows * (1 + (columns * channels[type] * depth + 7) / 8) : 0;
  }
  return size;
}

static gboolean
unpacks_to (const GByteArray *packed, gsize wanted)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  guint8 buffer[16384];
  gsize done = 0, unpacked = 0, read = 0, written = 0;
  GConverterResult result = packed->len > 0 ? G_CONVERTER_CONVERTED : G_CONVERTER_ERROR;
  for (; result == G_CONVERTER_CONVERTED && unpacked <= wanted; done += read, unpacked += written)
    result = g_converter_convert (G_CONVERTER (zlib), packed->data + done, packed->len - done, buffer, sizeof buffer,
                                  G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
  return wanted > 0 && result != G_CONVERTER_ERROR && unpacked >= wanted;
}

/* Its chunks are whole up to the last, and its pixels are all there. */
static gboolean
is_whole_png (const guint8 *bytes, gsize size)
{
  const guint8 *header = bytes + SIGNATURE_BYTES + 8;
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  gboolean has_colors = header[9] != WITH_PALETTE;
  for (gsize at = SIGNATURE_BYTES, length; size - at >= CHUNK_FRAME; at += CHUNK_FRAME + length) {
    const guint8 *type = bytes + at + 4;
    length = number_at (bytes + at);
    /* A chunk whose type begins in lower case is one that a reader can do without. */
    if (length > size - at - CHUNK_FRAME
        || (g_ascii_isupper (*type) && checksum (type, 4 + length) != number_at (type + 4 + length)))
      return FALSE;
    has_colors |= memcmp (type, "PLTE", 4) == 0;
    if (memcmp (type, "IDAT", 4) == 0)
      g_byte_array_append (packed, type + 4, length);
    if (memcmp (type, "IEND", 4) == 0)
      return has_colors && unpacks_to (packed, unpacked_size (header));
  }
  return FALSE;
}

static GBytes *
refuse (GwFinding *finding, const char *help)
{
  gw_finding_set_help (finding, "%s", help);
  return NULL;
}

static GBytes *
take_png (GBytes *file, const char *name, GwMark place, GPtrArray *findings)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  gboolean has_header = size >= SIGNATURE_BYTES + CHUNK_FRAME + HEADER_BYTES
                        && memcmp (bytes + SIGNATURE_BYTES, "\0\0\0\15IHDR", 8) == 0;
  guint32 width = has_header ? number_at (bytes + 16) : 0, height = has_header ? number_at (bytes + 20) : 0;
  if (MAX (width, height) > GW_MAX_PNG_SIDE)
    return refuse (gw_findings_add (findings, GW_CODE_ART_UNUSABLE, place, _ ("“%s” is too large, at %u × %u pixels"),
                                    name, width, height),
                   _ ("scale it down to at most 4096 pixels a side; 256 are plenty for a piece"));
  if (!has_header || !is_whole_png (bytes, size))
    return refuse (
        gw_findings_add (findings, GW_CODE_ART_UNUSABLE, place, _ ("“%s” is a PNG that is damaged or cut short"), name),
        _ ("export the picture again"));
  return g_bytes_ref (file);
}

static void
count_element (GMarkupParseContext *context, const char *name, const char **attributes, const char **values,
               gpointer count, GError **error)
{
  ++*(int *) count;
}

static GBytes *
take_svg (GBytes *file, const char *name, GwMark place, GPtrArray *findings)
{
  const GwCode code = GW_CODE_ART_UNUSABLE;
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *text = gw_file_decode (file, unheard);
  if (!text || !g_regex_match_simple (GW_SVG_START, text, G_REGEX_DOTALL, 0))
    return refuse (gw_findings_add (findings, code, place, _ ("“%s” is neither a PNG nor an SVG picture"), name),
                   _ ("save the picture as PNG, or as plain SVG in UTF-8; if Git LFS keeps it, run “git lfs pull”"));

  /* GLib's parser knows no entities that a file declares, as those of Illustrator do. */
  g_autoptr (GString) plain = g_string_new (text);
  if (strstr (text, "<!ENTITY"))
    g_strdelimit (plain->str, "&", ' ');
  int count = 0;
  static const GMarkupParser parser = { count_element };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &count, NULL);
  gboolean is_small = plain->len <= GW_MAX_SVG_BYTES;
  if (is_small
      && !(g_markup_parse_context_parse (context, plain->str, (gssize) plain->len, NULL)
           && g_markup_parse_context_end_parse (context, NULL)))
    return refuse (gw_findings_add (findings, code, place, _ ("“%s” is an SVG that is damaged or cut short"), name),
                   _ ("export the picture again"));
  if (!is_small || count > MOST_SVG_ELEMENTS)
    return refuse (gw_findings_add (findings, code, place, _ ("“%s” is too large for an SVG"), name),
                   _ ("export it as PNG, or simplify it to at most 1 MiB and 20,000 elements"));
  return g_bytes_new_take (g_steal_pointer (&text), plain->len);
}

GBytes *
gw_picture_load (const char *path, const char *name, GwMark place, GPtrArray *findings)
{
  g_autoptr (GPtrArray) problems = gw_findings_new ();
  g_autoptr (GBytes) file = gw_file_read (path, GW_MAX_PNG_BYTES, problems);
  if (file == NULL)
    return refuse (gw_findings_add (findings, GW_CODE_ART_UNUSABLE, place, _ ("“%s” cannot be used: %s"), name,
                                    ((const GwFinding *) problems->pdata[0])->message),
                   _ ("use a readable PNG of at most 8 MiB, or an SVG of at most 1 MiB"));
  return (gw_picture_is_png (file) ? take_png : take_svg) (file, name, place, findings);
}

/* Symbolic links are resolved first, so that neither they nor ".." lead out of the library. */
static char *
resolve (const char *art, const char *library_folder, GPtrArray *findings)
{
  g_autofree char *joined = g_build_filename (library_folder, art, NULL);
  g_autofree char *path = realpath (joined, NULL), *folder = realpath (library_folder, NULL);
  const GwCode code = GW_CODE_ART_UNUSABLE;
  if (!path || !folder)
    refuse (gw_findings_add (findings, code, GW_MARK_START, _ ("the library has no file “%s”"), art),
            _ ("add the picture, or correct its path, which starts at the library’s folder"));
  else if (!gw_path_below (path, folder))
    refuse (gw_findings_add (findings, code, GW_MARK_START, _ ("“%s” leads out of the library’s folder"), art),
            _ ("put the picture itself into the library, and not a link to it"));
  else
    return g_steal_pointer (&path);
  return NULL;
}

/* The editor checks its library after every stroke, which must not mean unpacking every picture. */
typedef struct {
  char *stamp;
  GPtrArray *findings;
} Verdict;

static pthread_mutex_t verdicts_lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *verdicts; /* by folder and path */
static int epoch;

static char *
stamp_of (const char *art, const char *library_folder)
{
  struct stat status;
  g_autofree char *path = g_build_filename (library_folder, art, NULL);
  if (stat (path, &status) != 0)
    return g_strdup ("");
  return g_strdup_printf ("%jd %jd %jd.%ld", (intmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

gboolean
gw_studio_art_check (const char *art, const char *library_folder, GwMark place, GPtrArray *findings)
{
  g_autofree char *key = g_strjoin ("\n", library_folder, art, NULL), *stamp = stamp_of (art, library_folder);
  pthread_mutex_lock (&verdicts_lock);
  verdicts = verdicts ? verdicts : g_hash_table_new (g_str_hash, g_str_equal);
  Verdict *verdict = g_hash_table_lookup (verdicts, key);
  if (verdict == NULL) {
    verdict = g_memdup2 (&(Verdict){ NULL, gw_findings_new () }, sizeof *verdict);
    g_hash_table_insert (verdicts, g_steal_pointer (&key), verdict);
  }
  if (g_strcmp0 (stamp, verdict->stamp) != 0) {
    g_atomic_int_add (&epoch, verdict->stamp != NULL);
    g_free (verdict->stamp);
    verdict->stamp = g_steal_pointer (&stamp);
    g_ptr_array_set_size (verdict->findings, 0);
    g_autofree char *path = resolve (art, library_folder, verdict->findings);
    g_bytes_unref (path ? gw_picture_load (path, art, place, verdict->findings) : NULL);
  }
  gboolean usable = verdict->findings->len == 0;
  gw_findings_append_copies (findings, verdict->findings);
  pthread_mutex_unlock (&verdicts_lock);
  if (!usable)
    g_array_index (((GwFinding *) findings->pdata[findings->len - 1])->marks, GwMark, 0) = place;
  return usable;
}

GBytes *
gw_studio_art_read (const char *art, const char *library_folder)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *path = gw_studio_art_check (art, library_folder, GW_MARK_START, unheard)
                              ? resolve (art, library_folder, unheard)
                              : NULL;
  g_autoptr (GBytes) file = path ? gw_file_read (path, GW_MAX_PNG_BYTES, unheard) : NULL;
  return file == NULL || gw_picture_is_png (file) ? g_steal_pointer (&file)
                                                  : take_svg (file, art, GW_MARK_START, unheard);
}

int
gw_studio_art_epoch (void)
{
  return g_atomic_int_get (&epoch);
}
