/* The commands, each defined in the file of its name. */
#pragma once

#include "cli/command.h"

/* Ends in NULL. */
extern const GwCommand *const gw_commands[];

extern const GwCommand gw_check_command, gw_simulate_command, gw_play_command, gw_explain_command, gw_fmt_command;
extern const GwCommand gw_init_command, gw_new_command, gw_generate_command, gw_diff_command, gw_report_command,
    gw_merge_command;
extern const GwCommand gw_tune_command, gw_table_command, gw_calibrate_command, gw_solve_command, gw_replays_command;
extern const GwCommand gw_import_command, gw_export_command, gw_merge_file_command, gw_gallery_command;

/* The systems that `init --ci` can set up. */
extern const char *const gw_ci_words[];
