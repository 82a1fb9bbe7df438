/* Which keys each form shows, and in what order. For field-tables.c. */
#pragma once

#include "editor/model/forms/field-tables.h"

/* A field here needs only its key: whatever else it leaves out comes from that key's row. A key that ends in "*" stands
 * for all the keys there that no form names, so a new key gets its control without a line here. */
typedef struct {
  const GwKey *file; /* NULL if the fields are whole as they stand */
  const char *base;  /* the pointer to the entry that they are in */
  const GwField *fields;
} GwFormLayout;

extern const GwFormLayout gw_form_layouts[GW_N_FIELD_SETS];
