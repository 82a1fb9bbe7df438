/* Work on a thread, with a result that is taken up on the main thread. A job lives in a slot of its owner's, which is
 * NULL while none runs.
 *
 * This is not a GTask because a task cannot be waited for. These owners must wait: to free what the work reads, to have
 * their findings at once, or to know that a recovery file is no longer being written. */
#pragma once

#include <glib.h>

typedef struct GwJob GwJob;
typedef void (*GwJobFunc) (gpointer data);

/* The slot must be empty. `done` may start the next job. */
void gw_job_start (GwJob **slot, GwJobFunc work, GwJobFunc done, gpointer data);

/* Waits for the work, if there is any, and leaves `done` uncalled. Returns whether there was a job. */
gboolean gw_job_join (GwJob **slot);
