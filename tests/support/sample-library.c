/* The library file of a generated level, and the level's own options. */
#include "model/words.h"
#include "support/sample-private.h"

static void
append_behaviors (Sample *sample, GString *text, GwLayer layer, gboolean spreads, gboolean falls)
{
  static const char *const successors[]
      = { [GW_LAYER_PIECES] = "ice", [GW_LAYER_UNDER] = "jelly", [GW_LAYER_OVER] = "vine" };
  if (sample_chance (sample, 25))
    g_string_append (text, ", \"hit_colors\": [\"red\", \"yellow\", \"green\", \"white\"]");
  if (sample_chance (sample, 30))
    g_string_append_printf (text, ", \"becomes\": \"%s\"",
                            layer == GW_LAYER_PIECES && sample_chance (sample, 50) ? "crate" : successors[layer]);
  if (sample_chance (sample, 30))
    g_string_append (text, ", \"yields\": \"pearl\"");
  if (!spreads && sample_chance (sample, 12)) {
    g_string_append_printf (text, ", \"countdown\": true, \"every\": %d", sample_between (sample, 1, 4));
    return;
  }
  if (sample_chance (sample, 15))
    g_string_append (text, ", \"permanent\": true");
  if (layer == GW_LAYER_PIECES && !spreads && !falls && sample_chance (sample, 70))
    g_string_append (text, ", \"large\": true");
}

static void
append_obstacle (Sample *sample, GString *text, int number)
{
  GwLayer layer = (GwLayer) SAMPLE_ONE_OF (sample, GW_LAYER_PIECES, GW_LAYER_PIECES, GW_LAYER_UNDER, GW_LAYER_OVER);
  GwObstacleClass class = sample_between (sample, GW_BLOCKER, layer == GW_LAYER_PIECES ? GW_SPREADER : GW_ABSORBER);
  int most_hits = sample_between (sample, 1, sample_chance (sample, 20) ? 9 : 2);
  g_string_append_printf (text,
                          "{\"name\": \"custom%d\", \"symbol\": \"X%c\", \"class\": \"%s\", \"layer\": \"%s\", "
                          "\"most_hits\": %d, \"hit_by\": [",
                          number, 'a' + number, gw_class_words[class], gw_layer_words[layer], most_hits);

  int causes = sample_between (sample, 1, GW_BY_MATCH | GW_BY_BESIDE | GW_BY_BLAST);
  for (int bit = 0; gw_cause_words[bit] != NULL; bit++)
    if (causes >> bit & 1)
      g_string_append_printf (text, "\"%s\"%s", gw_cause_words[bit], causes >> bit > 1 ? ", " : "");
  g_string_append (text, "]");

  gboolean falls = layer == GW_LAYER_PIECES && sample_chance (sample, 50);
  if (sample_is_varied (sample))
    append_behaviors (sample, text, layer, class == GW_SPREADER, falls);
  if (falls)
    g_string_append (text, ", \"falls\": true");
  if (class == GW_SPREADER) {
    g_string_append_printf (text, ", \"every\": %d", sample_between (sample, 1, 3));
    g_string_append_printf (text, ", \"rest\": %d", sample_between (sample, 0, 2));
  }
  g_string_append (text, "}");
}

static void
append_things (Sample *sample, GString *text)
{
  if (sample_is_varied (sample))
    g_string_append (
        text, ", \"collectibles\": [{\"name\": \"pearl\"}], \"items\": [{\"name\": \"cherry\", \"symbol\": \"Ch\"}]");
  if (sample_chance (sample, sample_is_varied (sample) ? 75 : 50)) {
    g_string_append (text, ", \"obstacles\": [");
    int count = sample_between (sample, 1, 6);
    for (int number = 0; number < count; number++) {
      g_string_append (text, number > 0 ? ",\n  " : "\n  ");
      append_obstacle (sample, text, number);
    }
    g_string_append (text, "]");
  }
}

/* Rules that feed each other are drawn again. */
GwSettings *
sample_make_settings (Sample *sample)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, "{\"format\": %d", sample_has_mechanics (sample) || sample_has_specials (sample) ? 2 : 1);
  if (sample_has_specials (sample))
    sample_write_special_sets (sample, text);
  else if (!sample_has_mechanics (sample) && sample_chance (sample, 15))
    g_string_append (text, ", \"options\": {\"line_direction\": \"along\", \"scoring\": {\"hit\": 7}}");
  if (sample_has_mechanics (sample))
    sample_write_mechanics (sample, text);
  else
    append_things (sample, text);
  g_string_append (text, "}");

  g_autoptr (GwSettings) settings = gw_settings_parse (GW_LIBRARY_FILE, text->str);
  if (gw_findings_find (settings->findings, GW_CODE_RULE_LOOP))
    return sample_make_settings (sample);
  return g_steal_pointer (&settings);
}

static gboolean
gives (Sample *sample, bool *stated, int percent)
{
  gboolean given = sample_chance (sample, percent);
  *stated |= given;
  return given;
}

void
sample_make_options (Sample *sample, GwOptions *options)
{
  if (gives (sample, &gw_options_given (options, on_stuck), 15))
    options->on_stuck = sample_between (sample, GW_STUCK_SHUFFLE, GW_STUCK_LOSE);
  if (gives (sample, &gw_options_given (options, diagonal), 35))
    options->diagonal = sample_chance (sample, 25);
  if (gives (sample, &gw_options_given (options, specials), sample_has_specials (sample) ? 15 : 40))
    options->specials = sample_chance (sample, 35) ? 0 : sample_between (sample, 0, 15) & ~(1U << GW_KIND_HOMING);
  if (gives (sample, &gw_options_given (options, line_direction), 30))
    options->line_direction = sample_between (sample, GW_LINE_ACROSS, GW_LINE_ALONG);
  if (gives (sample, &gw_options_given (options, color_tolerance), 40))
    options->color_tolerance = SAMPLE_ONE_OF (sample, 0, 0.0333333, 0.1, 0.25, 1, 1);
  if (gives (sample, &gw_options_given (options, scoring.piece), 15))
    options->scoring.piece = sample_between (sample, 0, 100);
  if (gives (sample, &gw_options_given (options, scoring.hit), 15))
    options->scoring.hit = sample_between (sample, 0, 100);
  if (gives (sample, &gw_options_given (options, scoring.item), 15))
    options->scoring.item = sample_between (sample, 0, 1000);
  if (gives (sample, &gw_options_given (options, scoring.move_left), 15))
    options->scoring.move_left = sample_between (sample, 0, 1000);
  if (gives (sample, &gw_options_given (options, timing.think), 30))
    options->timing.think = SAMPLE_ONE_OF (sample, 0, 0.0126, 0.5, 1, 3.3333);
  if (gives (sample, &gw_options_given (options, timing.beat), 30))
    options->timing.beat = SAMPLE_ONE_OF (sample, 0, 0.0104, 0.1, 1);
  if (!sample_is_varied (sample))
    return;

  if (gives (sample, &gw_options_given (options, specials), 40))
    options->specials |= 1U << GW_KIND_HOMING;
  if (gives (sample, &gw_options_given (options, calm_drops), 30))
    options->calm_drops = true;
  if (gives (sample, &gw_options_given (options, rainbow_after), 30))
    options->rainbow_after = sample_between (sample, 2, 3);
  if (gives (sample, &gw_options_given (options, must_match), 50))
    options->must_match = true;
  if (gives (sample, &gw_options_given (options, waiting), 50))
    options->waiting = sample_between (sample, 0, 6);
  if (gives (sample, &gw_options_given (options, tier_skip), 25))
    options->tier_skip = true;
  if (gives (sample, &gw_options_given (options, critical), 40))
    options->critical = SAMPLE_ONE_OF (sample, 0.1, 0.5, 1);
}
