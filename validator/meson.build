validator_resources = gnome.compile_resources(
  'validator-resources',
  'validator.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'gw_validator',
)

validator_dependencies = [core, json_glib, dependency('threads')]

validator_library = static_library(
  'gemwright-commands',
  validator_resources,
  files(
    'cli/create.c',
    'cli/invocation.c',
    'cli/json-builder.c',
    'cli/output.c',
    'cli/progress.c',
    'cli/resource.c',
    'cli/signals.c',
    'cli/terminal.c',
    'commands/calibrate.c',
    'commands/check.c',
    'commands/commands.c',
    'commands/diff.c',
    'commands/explain.c',
    'commands/export-game.c',
  'commands/export.c',
    'commands/fmt.c',
    'commands/gallery.c',
    'commands/generate.c',
    'commands/import.c',
    'commands/init.c',
    'commands/merge-file.c',
    'commands/merge.c',
    'commands/new.c',
    'commands/play.c',
    'commands/replays.c',
    'commands/report.c',
    'commands/simulate.c',
    'commands/solve.c',
    'commands/table.c',
    'commands/tune.c',
    'formats/figures/calibration-json.c',
    'formats/figures/calibration-text.c',
    'formats/figures/figures-chance.c',
    'formats/figures/figures-curve.c',
    'formats/figures/figures-json.c',
    'formats/figures/figures-level.c',
    'formats/figures/figures-loadout.c',
    'formats/figures/figures-text.c',
    'formats/figures/solution.c',
    'formats/figures/tuning-json.c',
    'formats/figures/tuning-text.c',
  'formats/figures/why.c',
    'formats/findings/explanation.c',
    'formats/findings/findings-json.c',
    'formats/findings/findings.c',
    'formats/findings/github.c',
    'formats/findings/gitlab.c',
    'formats/findings/junit.c',
    'formats/findings/sarif.c',
    'formats/findings/text.c',
    'formats/levels/comparison.c',
    'formats/levels/diff-json.c',
    'formats/levels/diff-markdown.c',
    'formats/levels/diff-text.c',
    'formats/levels/game-json.c',
    'formats/levels/game-text.c',
    'formats/levels/grid.c',
    'formats/levels/table-edits.c',
    'git/git.c',
    'git/revision.c',
    'git/setup.c',
    'git/staged.c',
    'git/tree.c',
    'run/edits.c',
    'run/loadout.c',
      'run/pairing.c',
    'run/replays.c',
    'run/run.c',
    'run/surroundings.c',
    'run/shard.c',
  ),
  dependencies: validator_dependencies,
)

validator = executable('gemwright', 'main.c', link_with: validator_library, dependencies: validator_dependencies, install: true)

manuals = {}
if meson.can_run_host_binaries()
  generate = executable('generate', 'manual/generate.c', link_with: validator_library, dependencies: validator_dependencies)
  foreach kind, place : {
    'man': ['gemwright.1', get_option('mandir') / 'man1'],
    'bash': ['gemwright.bash', get_option('datadir') / 'bash-completion/completions'],
    'zsh': ['_gemwright', get_option('datadir') / 'zsh/site-functions'],
    'fish': ['gemwright.fish', get_option('datadir') / 'fish/vendor_completions.d'],
  }
    manuals += {
      kind: custom_target(output: place[0], command: [generate, kind], capture: true, install: true, install_dir: place[1]),
    }
  endforeach
endif

install_subdir('../data/ci', install_dir: get_option('datadir') / 'gemwright')
