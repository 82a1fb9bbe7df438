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
    'calibrate.c',
    'check.c',
    'commands.c',
    'diff.c',
    'explain.c',
    'export.c',
    'fmt.c',
    'import.c',
    'init.c',
    'merge.c',
    'new.c',
    'play.c',
    'report.c',
    'report/builder.c',
    'report/calibration-json.c',
    'report/calibration-text.c',
    'report/comparison.c',
    'report/diff-json.c',
    'report/diff-markdown.c',
    'report/diff-text.c',
    'report/escape.c',
    'report/explanation.c',
    'report/figures-chance.c',
    'report/figures-curve.c',
    'report/figures-json.c',
    'report/figures-level.c',
    'report/figures-text.c',
    'report/findings.c',
    'report/game-json.c',
    'report/game-text.c',
    'report/github.c',
    'report/gitlab.c',
    'report/grid.c',
    'report/html-card.c',
    'report/html-charts.c',
    'report/html.c',
    'report/json.c',
    'report/junit.c',
    'report/sarif.c',
    'report/solution.c',
    'report/table-edits.c',
    'report/terminal.c',
    'report/text.c',
    'report/tuning-json.c',
    'report/tuning-text.c',
    'simulate.c',
    'solve.c',
    'support/call.c',
    'support/create.c',
    'support/edits.c',
    'support/output.c',
    'support/pack.c',
    'support/pairing.c',
    'support/progress.c',
    'support/replays.c',
    'support/resource.c',
    'support/revision.c',
    'support/run.c',
    'support/shard.c',
    'support/signals.c',
    'table.c',
    'tune.c',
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
