/* Shows what an import would do, and does it if the user agrees. */
#pragma once

#include "editor/window.h"
#include "import/import.h"

/* Takes the import. */
void gw_import_dialog_present (GwWindow *window, GwImport *import);
