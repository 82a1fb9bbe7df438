/* A JSON tree that remembers what json-glib forgets: the place of every value and the spelling of every number. */
#pragma once

#include "finding/finding.h"

enum {
  GW_MAX_NESTING = 64,
  GW_MAX_VALUES = 1000000,
};

typedef enum {
  GW_JSON_NULL,
  GW_JSON_BOOLEAN,
  GW_JSON_NUMBER,
  GW_JSON_STRING,
  GW_JSON_ARRAY,
  GW_JSON_OBJECT
} GwJsonType;

typedef struct GwJson GwJson;

struct GwJson {
  GwJsonType type;
  char *key;           /* in an object */
  char *text;          /* a string's value, or the spelling of any other scalar */
  GPtrArray *children; /* of an array or object */
  GwJson *parent;
  GwMark mark, key_mark; /* line 0 if it was not read from a file */
  const char *source;    /* where it starts in the parsed text, for as long as that lives */

  /* What a reader made of it. */
  const char *known_as; /* spelled right: a known key, or a known word in a list */
  gboolean rejected;    /* it could not be used, and is written back as it stands */
  gboolean incomplete;  /* it lacks a required key, and is written back as it stands until it is edited */

  /* How a writer preserves the file's spelling of it; see preserve.h. */
  gboolean implied;   /* it only states a default, and is written only where the file had it */
  gboolean unordered; /* its children keep the order that the file gave them */
  int origin;         /* its place in the file's list, counting from 1 */
};

/* Parses UTF-8 text, with a warning for what only lenient parsers take. On a syntax error, or past the nesting
 * limit, it adds a finding and returns NULL. Comments are appended to `comments`, one a line, if that is not NULL.
 * U+0000 and lone surrogates become stand-ins, which writing turns back; see base/stand-in.h. */
GwJson *gw_json_parse (const char *text, GPtrArray *findings, GString *comments);

/* Whether all of the text is one number as JSON spells them. */
gboolean gw_json_is_number (const char *text);

GwJson *gw_json_new (GwJsonType type);
GwJson *gw_json_new_string (const char *text);
GwJson *gw_json_new_number (double number); /* in the shortest spelling that reads back the same */
GwJson *gw_json_new_boolean (gboolean value);
GwJson *gw_json_copy (const GwJson *node);
void gw_json_free (GwJson *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwJson, gw_json_free)

/* These accept NULL and scalars, which have no children. */
guint gw_json_length (const GwJson *node);
GwJson *gw_json_child (const GwJson *node, guint index);
GwJson *gw_json_member (const GwJson *object, const char *key);

/* Takes the child and returns it. key is NULL in an array. */
GwJson *gw_json_add (GwJson *parent, const char *key, GwJson *child);

/* By a JSON pointer such as "/objectives/0/count". Finding gives NULL if there is no such value. */
GwJson *gw_json_find (const GwJson *root, const char *pointer);
char *gw_json_pointer (const GwJson *node);

/* Takes the value and puts it at the pointer, making the objects on the way; "-" appends to an array. A NULL value
 * removes what is there. */
void gw_json_set (GwJson *root, const char *pointer, GwJson *value);

/* Numbers are equal by value, and objects only with their keys in one order. Both may be NULL. */
gboolean gw_json_equal (const GwJson *one, const GwJson *other);

/* The place of a stretch of a string's value, given in bytes, allowing for escapes in the file. */
GwMark gw_json_mark_inside (const GwJson *string, gsize offset, gsize length);

/* On one line, and as a whole file in the canonical layout. */
char *gw_json_format_inline (const GwJson *node);
char *gw_json_format_file (const GwJson *root);

/* Turns the stand-ins back into escapes, in JSON that another writer made of our strings. */
void gw_json_escape_stand_ins (GString *json);
