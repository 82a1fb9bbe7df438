/* Making files for `init`, `new` and `generate`, which never replace one. What returns FALSE or NULL has told the user
 * why. */
#pragma once

#include "cli/json-builder.h"
#include "design/template.h"
#include "io/file.h"

/* The formats of those commands. */
extern const char *const gw_created_formats[];

typedef struct {
  GPtrArray *created, *changed, *kept; /* of paths */
} GwCreated;

void gw_created_init (GwCreated *created);
void gw_created_clear (GwCreated *created);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCreated, gw_created_clear)

/* A broken link counts. */
gboolean gw_path_is_taken (const char *path);

/* Writes a new file, making its folders. One that is already there is listed as kept. */
gboolean gw_create_file (GwCreated *created, const char *path, const char *text);

/* Adds the three lists to an object. */
void gw_build_created (JsonBuilder *json, const GwCreated *created);

/* Lists what was done, then in text the advice, which may have several lines. Returns the exit status. */
int gw_created_output (const GwInvocation *invocation, const GwCreated *created, const char *advice);
