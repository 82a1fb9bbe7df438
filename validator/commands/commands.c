#include "commands/commands.h"

/* clang-format off */
const GwCommand *const gw_commands[] = {
  &gw_check_command,
  &gw_simulate_command,
  &gw_tune_command,
  &gw_table_command,
  &gw_calibrate_command,
  &gw_play_command,
  &gw_replays_command,
  &gw_solve_command,
  &gw_diff_command,
  &gw_report_command,
  &gw_explain_command,
  &gw_fmt_command,
  &gw_init_command,
  &gw_new_command,
  &gw_generate_command,
  &gw_gallery_command,
  &gw_import_command,
  &gw_export_command,
  &gw_merge_command,
  &gw_merge_file_command,
  NULL,
};
/* clang-format on */
