/* One key of a file as a row of a form: what it is called, what it may be, and how it is typed. field-tables.c makes
 * them from the tables of keys. */
#pragma once

#include "editor/model/forms/defaults.h"
#include "editor/model/forms/values.h"

typedef enum {
  GW_FIELD_END,
  GW_FIELD_HEADING, /* no key */

  /* Typed on one line. */
  GW_FIELD_TEXT,
  GW_FIELD_WHOLE,
  GW_FIELD_NUMBER,
  GW_FIELD_PERCENT, /* a fraction in the file; `most` is in percent */
  GW_FIELD_TOKEN,   /* of `layer` */
  GW_FIELD_THING,   /* a token of `layer` that can drop in */
  GW_FIELD_SPECIAL,
  GW_FIELD_QUEUE,
  GW_FIELD_COLOR,
  GW_FIELD_ART,

  /* Typed on several. */
  GW_FIELD_NOTES,
  GW_FIELD_LINES, /* a list of strings */
  GW_FIELD_JSON,

  GW_FIELD_FLAG,
  GW_FIELD_PART,            /* whether the key is there at all; it starts as its default */
  GW_FIELD_CHOICE,          /* one of `words` */
  GW_FIELD_DECLARED_CHOICE, /* one of the "choices" of its entry */
  GW_FIELD_OBSTACLE,        /* the name of one that the entry can become */
  GW_FIELD_COLLECTIBLE,
  GW_FIELD_SET,         /* a list of some of `words` */
  GW_FIELD_SPECIAL_SET, /* the name of one that the library has */
  GW_FIELD_DROPS
} GwFieldKind;

typedef enum {
  GW_FIELD_REQUIRED = 1 << 0,   /* it is never removed */
  GW_FIELD_OVERRIDES = 1 << 1,  /* it stays even when it says the default, until it is reset */
  GW_FIELD_NO_DEFAULT = 1 << 2, /* absent means none; a choice offers that first */
  GW_FIELD_ON_ENTER = 1 << 3,   /* what is typed counts on Enter or on leaving, and not at each key */
  GW_FIELD_BESIDE = 1 << 4,     /* on the line of the row before */
  GW_FIELD_DERIVED = 1 << 5,    /* it has a value whether or not the file has one */
  GW_FIELD_ALTERNATIVE = 1 << 6 /* other fields have its key, so even a value does not show it without `with` */
} GwFieldFlags;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables give the members in this order */
typedef struct {
  const char *key; /* a JSON pointer, from the form's entry */
  GwFieldKind kind;
  const char *label, *hint; /* untranslated; the hint may be NULL */
  unsigned flags;
  double least, most, step; /* a step of 0 is 1 */
  const char *const *words;
  const char *const *titles; /* untranslated, for as many of the words as it has; ends in NULL */
  GwLayer layer;
  const char *with, *being; /* shown only if the key `with` is there; or, given `being`, if it is that word */
  unsigned needs;           /* in a level, shown only if its rules have one of these GwFeature bits; 0: always */

  /* Or NULL. A bit for each word that the entry can use; with none, the field is not shown. */
  unsigned (*usable) (const GwObstacle *kind);

  const GwProperty *property; /* or NULL. With one, the label and the hint are the library's own words */
} GwField;

/* A table at its place in a file. */
typedef struct {
  GwScope scope;
  const GwField *fields;
  GwDefaults defaults; /* or NULL */
  char *base;          /* the pointer to the entry; "" for the whole file */
  GwJson *seed;        /* or NULL: what a missing entry starts as. One of a list is appended to it */
  int seed_depth;      /* how many steps above the entry the seed belongs */
} GwFieldSource;

/* What a source's file says at one moment. */
typedef struct {
  GwJson *root; /* NULL if it cannot be edited */
  const GwJson *entry;
  GwJson *defaults;
  const GwLevel *level;   /* NULL in a library file */
  gboolean shared;        /* it is of GW_SCOPE_CHOSEN */
  const GwObstacle *kind; /* that the entry stands for in a library file, or NULL */
} GwFieldValues;

GwFieldValues gw_field_source_read (const GwFieldSource *source, GwEditor *editor);
void gw_field_values_clear (GwFieldValues *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwFieldValues, gw_field_values_clear)

/* Each may be NULL. */
const GwJson *gw_field_value (const GwField *field, const GwFieldValues *state);
const GwJson *gw_field_default (const GwField *field, const GwFieldValues *state);

/* Whether the chosen levels differ in it. It then has no value. */
gboolean gw_field_is_mixed (const GwField *field, const GwFieldValues *state);

gboolean gw_field_applies (const GwField *field, const GwFieldValues *state);

static inline unsigned
gw_field_usable_words (const GwField *field, const GwFieldValues *state)
{
  return field->usable != NULL && state->kind != NULL ? field->usable (state->kind) : G_MAXUINT;
}

/* Takes the value; NULL goes back to the default. Changes in a row to one field are one step if they `continue`. */
gboolean gw_field_write (const GwField *field, const GwFieldSource *source, GwEditor *editor, GwJson *value,
                         gboolean continues, GError **error);

/* For the kinds that are typed. Nothing is "", and "" is NULL. */
char *gw_field_format (const GwField *field, const GwJson *value);
gboolean gw_field_parse (const GwField *field, const char *text, GwJson **value, GError **error);

static inline gboolean
gw_field_is_number (const GwField *field)
{
  return field->kind >= GW_FIELD_WHOLE && field->kind <= GW_FIELD_PERCENT;
}

/* The same for a value of one of the library's properties. */
gboolean gw_property_parse (const GwProperty *property, const char *text, GwJson **value, GError **error);

/* In the user's language. The hint may be NULL. */
const char *gw_field_title (const GwField *field);
const char *gw_field_hint (const GwField *field);
const char *gw_field_word_title (const GwField *field, int index);

/* The index of a value among the field's words, however it is spelled, or -1. */
int gw_field_find_word (const GwField *field, const GwJson *value);
