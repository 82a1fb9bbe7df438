#include "editor/play/sound.h"

#include <dlfcn.h>
#include <gtk/gtk.h>

enum {
  HIGHEST_CLEAR = 8
};

struct GwSounds {
  GHashTable *streams; /* by name; NULL until the first sound */
  gboolean silent;
  char tone[16];
  gboolean blast;
  guint source;
};

GwSounds *
gw_sounds_new (void)
{
  return g_new0 (GwSounds, 1);
}

void
gw_sounds_free (GwSounds *sounds)
{
  g_clear_handle_id (&sounds->source, g_source_remove);
  g_clear_pointer (&sounds->streams, g_hash_table_unref);
  g_free (sounds);
}

/* GTK's GStreamer back end aborts if the plug-ins for a WAV file are missing, so GStreamer is asked first. It is there
 * only if GTK has loaded it, and we do not link to it. */
static gboolean
gstreamer_can_play (void)
{
  static const char *const needed[] = { "playbin", "wavparse", "audioconvert", "autoaudiosink" };
  void *library = dlopen ("libgstreamer-1.0.so.0", RTLD_LAZY | RTLD_NOLOAD);
  if (library == NULL)
    return FALSE;
  gboolean (*start) (int *, char ***, GError **) = dlsym (library, "gst_init_check");
  gpointer (*find) (const char *) = dlsym (library, "gst_element_factory_find");
  gboolean can = start != NULL && find != NULL && start (NULL, NULL, NULL);
  for (gsize i = 0; can && i < G_N_ELEMENTS (needed); i++) {
    g_autoptr (GObject) factory = find (needed[i]);
    can = factory != NULL;
  }
  dlclose (library);
  return can;
}

static gboolean
back_end_can_play (void)
{
  g_autoptr (GtkMediaStream) probe = gtk_media_file_new ();
  return !g_str_equal (G_OBJECT_TYPE_NAME (probe), "GtkGstMediaFile") || gstreamer_can_play ();
}

static void
sound (GwSounds *sounds, const char *name)
{
  if (sounds->streams == NULL) {
    sounds->streams = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
    sounds->silent = !back_end_can_play ();
  }
  if (sounds->silent)
    return;

  GtkMediaStream *stream = g_hash_table_lookup (sounds->streams, name);
  if (stream == NULL) {
    g_autofree char *path = g_strdup_printf ("/io/github/gemwright/Gemwright/sounds/%s.wav", name);
    stream = gtk_media_file_new_for_resource (path);
    g_hash_table_insert (sounds->streams, g_strdup (name), stream);
  }
  sounds->silent = gtk_media_stream_get_error (stream) != NULL;
  if (!sounds->silent && gtk_media_stream_get_playing (stream))
    gtk_media_stream_seek (stream, 0);
  else if (!sounds->silent)
    gtk_media_stream_play (stream);
}

static gboolean
on_due (gpointer data)
{
  GwSounds *sounds = data;
  sound (sounds, sounds->tone);
  if (sounds->blast)
    sound (sounds, "blast");
  sounds->blast = FALSE;
  sounds->source = 0;
  return G_SOURCE_REMOVE;
}

static void
ask_for (GwSounds *sounds, const char *name)
{
  g_strlcpy (sounds->tone, name, sizeof sounds->tone);
  if (sounds->source == 0)
    sounds->source = g_idle_add_full (G_PRIORITY_DEFAULT, on_due, sounds, NULL);
}

void
gw_sounds_play_step (GwSounds *sounds, const GwStep *step)
{
  static const char *const names[]
      = { [GW_STEP_MOVE] = "move", [GW_STEP_SHUFFLE] = "shuffle", [GW_STEP_REFUSAL] = "refusal" };
  if (step->kind == GW_STEP_BEAT) {
    g_autofree char *name = g_strdup_printf ("clear-%d", MIN (step->beat, HIGHEST_CLEAR));
    sounds->blast |= step->shots->len > 0 || gw_step_count (step, GW_EVENT_AIM) > 0;
    ask_for (sounds, name);
  } else if (names[step->kind] != NULL) {
    ask_for (sounds, names[step->kind]);
  }
}

void
gw_sounds_play_ending (GwSounds *sounds, gboolean won)
{
  ask_for (sounds, won ? "win" : "loss");
}
