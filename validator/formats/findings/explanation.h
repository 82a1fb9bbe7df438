/* The explanations of the checks, laid out. */
#pragma once

#include "cli/terminal.h"

void gw_write_explanation (GwTerminal *terminal, GwCode code);
void gw_write_explanation_markdown (GString *out, GwCode code);

/* Every check: a line each on a terminal, and in Markdown the whole of docs/checks.md. */
void gw_write_check_list (GwTerminal *terminal);
void gw_write_check_manual (GString *out);
