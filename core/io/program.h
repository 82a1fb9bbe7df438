/* Where the running program finds its own files. */
#pragma once

/* Its folder, or NULL. In a build tree its data lies there. */
char *gw_program_folder (void);

/* Makes gettext use the translations of the build tree that the program runs from, or else the installed ones. */
void gw_program_bind_messages (void);
