/* Prints the tables of keys as JSON, for generate.py. */
#include <stdio.h>

#include "cli/json-builder.h"
#include "format/library/catalog-read.h"
#include "format/library/settings.h"
#include "model/words.h"

#define NAMED(name) [GW_KEY_##name] = #name
static const char *const types[] = {
  NAMED (FLAG),    NAMED (WHOLE), NAMED (SEED),    NAMED (NUMBER), NAMED (WORD),  NAMED (WORDS), NAMED (CELL),
  NAMED (TARGET),  NAMED (MOVE),  NAMED (CELLS),   NAMED (EDGES),  NAMED (LAYER), NAMED (QUEUE), NAMED (DROPS),
  NAMED (SPECIAL), NAMED (PROOF), NAMED (TEXT),    NAMED (ANY),    NAMED (CHARS), NAMED (ID),    NAMED (KIND),
  NAMED (SYMBOL),  NAMED (COLOR), NAMED (ART),     NAMED (OBJECT), NAMED (LIST),  NAMED (MAP),   NAMED (THING),
  NAMED (PATH),    NAMED (NAME),  NAMED (PATTERN), NAMED (HELD),
};

static void
describe_key (JsonBuilder *json, const char *member, const GwKey *key)
{
  gw_build_object (json, member);
  gw_build_string (json, "name", key->name ? key->name : "");
  gw_build_string (json, "type", types[key->type]);
  gw_build_int (json, "size", (gint64) key->size);
  gw_build_boolean (json, "required", (key->flags & GW_KEY_REQUIRED) != 0);
  gw_build_boolean (json, "unique", (key->flags & GW_KEY_UNIQUE) != 0);
  gw_build_boolean (json, "essential", (key->flags & GW_KEY_ESSENTIAL) != 0);
  gw_build_boolean (json, "written", !(key->flags & GW_KEY_ONLY_SHIPPED));
  gw_build_boolean (json, "shipped", !(key->flags & GW_KEY_NOT_SHIPPED));
  gw_build_string (json, "about", key->about ? key->about : key->hint ? key->hint : key->label ? key->label : "");
  gw_build_string (json, "absent", key->absent ? key->absent : "");
  gw_build_number (json, "least", key->least);
  gw_build_number (json, "most", key->most);
  gw_build_number (json, "usual", key->usual);
  gw_build_strings (json, "words", key->words ? key->words : (const char *const[]){ NULL });
  gw_build_string (json, "layer", gw_layer_words[key->layer]);
  gw_build_int (json, "when", key->when);
  gw_build_int (json, "optional_under", key->optional_under);
  gw_build_int (json, "since", MAX (key->since, GW_FIRST_VERSION));
  gw_build_string (json, "shipped_as", key->shipped_as ? key->shipped_as : "");
  gw_build_int (json, "parts", MAX (key->parts, 1));

  gw_build_array (json, "keys");
  if (key->type == GW_KEY_OBJECT || key->type == GW_KEY_PROOF) {
    gw_keys_foreach (inner, key->keys)
      describe_key (json, NULL, inner);
  } else if (key->keys) {
    describe_key (json, NULL, key->keys);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

int
main (void)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  describe_key (json, "level", &gw_level_key);
  describe_key (json, "library", &gw_library_key);
  gw_build_int (json, "level_format", gw_key_newest_version (&gw_level_key));
  gw_build_int (json, "library_format", gw_key_newest_version (&gw_library_key));
  gw_build_int (json, "side", GW_SIDE);
  gw_build_strings (json, "colors", gw_color_words);
  gw_build_strings (json, "specials", gw_special_kind_words);

  gw_build_object (json, "features");
  for (int rules = 0; rules < GW_N_RULES; rules++)
    gw_build_int (json, gw_rules_words[rules], gw_rules_descriptions[rules].features);
  json_builder_end_object (json);

  /* The rules under which a level cannot do without `drops`. */
  gw_build_array (json, "need_drops");
  for (int rules = 0; rules < GW_N_RULES; rules++)
    if ((gw_rules_descriptions[rules].features & (GW_HAS_MATCHES | GW_HAS_OWN_COLORS)) == GW_HAS_MATCHES)
      gw_build_string (json, NULL, gw_rules_words[rules]);
  json_builder_end_array (json);

  const GwCatalog *catalog = gw_built_in_catalog ();
  gw_build_object (json, "built_in");
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    gw_build_int (json, catalog->kinds[kind].name, catalog->kinds[kind].sort);
  json_builder_end_object (json);
  json_builder_end_object (json);

  g_autoptr (GString) out = g_string_new (NULL);
  gw_build_write (json, out);
  return fputs (out->str, stdout) == EOF;
}
