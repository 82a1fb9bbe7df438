/* The properties that a library declares for its levels and their cells: a studio's own data, which no game depends on.
 */
#pragma once

#include "format/values/reader.h"

/* Every whole number up to here is exact in any parser. */
#define GW_LARGEST_PROPERTY 1e15

enum {
  GW_MAX_PROPERTIES = 64
};

typedef enum {
  GW_PROPERTY_NUMBER,
  GW_PROPERTY_TEXT,
  GW_PROPERTY_CHOICE,
  GW_PROPERTY_FLAG
} GwPropertyType;

typedef enum {
  GW_OF_LEVELS,
  GW_OF_CELLS,
  GW_N_OWNERS
} GwPropertyOwner;

typedef struct {
  GwPropertyType type;
  char name[GW_MAX_ID + 1];
  char *title, *description; /* either may be NULL */
  double least, most;
  bool whole, required;
  GStrv choices;
  GwJson *usual; /* or NULL */
  int origin;
} GwProperty;

typedef struct {
  GwProperty *rows;
  int count;
} GwProperties;

/* The keys of a library file that list them, by GwPropertyOwner. */
extern const char *const gw_property_lists[];

/* NOLINTBEGIN(bugprone-macro-parentheses): `property` is declared here */
#define gw_properties_foreach(property, properties)                                                                    \
  for (const GwProperty *property = (properties)->rows;                                                                \
       property && property < (properties)->rows + (properties)->count; property++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Once the table of keys has read `list`, its row and its node: reads the rest, and drops those that cannot be used. */
void gw_properties_complete (GwReader *reader, const GwKey *key, GwJson *list, GwProperties *properties);
void gw_properties_clear (const GwKey *key, GwProperties *properties);

const GwProperty *gw_properties_find (const GwProperties *properties, const char *name);
const char *gw_property_title (const GwProperty *property);

/* A value in the one spelling that a game gets, from any that people type; NULL if the property cannot have it. */
GwJson *gw_property_accept (const GwProperty *property, const GwJson *value);

/* What an object of values, which may be NULL, gives the property: its own value, or else the default, or NULL. */
GwJson *gw_property_value (const GwProperty *property, const GwJson *values);

/* What to write instead of a value that was not accepted, or is NULL. It may also set the finding's suggestion. */
void gw_property_advise (const GwProperty *property, const GwJson *value, GwFinding *finding);
char *gw_property_help (const GwProperty *property);
