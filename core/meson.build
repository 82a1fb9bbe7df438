core_include = include_directories('.')

# Compiled once more for each further instruction set; see base/variant.h.
hot_sources = files(
  'engine/appraisal.c',
  'engine/beat.c',
  'engine/settle.c',
  'engine/specials.c',
  'rulesets/slide.c',
  'rulesets/swap-rating.c',
  'rulesets/swap.c',
  'rulesets/tilt.c',
)

core_sources = [
  'base/cells.c',
  'base/memory.c',
  'check/balance.c',
  'check/opening.c',
  'check/proof.c',
  'check/orders.c',
  'check/puzzle.c',
  'check/rules.c',
  'check/supply.c',
  'check/targets.c',
  'check/tutorial.c',
  'diff/board.c',
  'diff/changes.c',
  'engine/appraisal-plan.c',
  'engine/attempt.c',
  'engine/behaviors.c',
  'engine/chance.c',
  'engine/deal.c',
  'engine/flow.c',
  'engine/game.c',
  'engine/homing.c',
  'engine/plan.c',
  'engine/reach.c',
  'engine/script.c',
  'engine/spawn.c',
  'engine/standing.c',
  'finding/code.c',
  'finding/explain.c',
  'finding/finding.c',
  'finding/phrase.c',
  'finding/refusal.c',
  'finding/verdict.c',
  'format/attempt-log.c',
  'format/board-read.c',
  'format/catalog-read.c',
  'format/codec-peek.c',
  'format/codec.c',
  'format/csv-value.c',
  'format/csv.c',
  'format/document.c',
  'format/file.c',
  'format/fittings-read.c',
  'format/json-format.c',
  'format/json-parse.c',
  'format/json.c',
  'format/level-hash.c',
  'format/level-read.c',
  'format/level-write.c',
  'format/merge.c',
  'format/options-json.c',
  'format/playthrough-json.c',
  'format/program.c',
  'format/reader.c',
  'format/replay-check.c',
  'format/replay.c',
  'format/resolved-keys.c',
  'format/resolved.c',
  'format/sandbox.c',
  'format/settings.c',
  'format/worksheet.c',
  'import/candy-kit.c',
  'import/draft.c',
  'import/import.c',
  'import/jelly-garden.c',
  'format/tutorial-read.c',
  'library/analysis.c',
  'library/cross-check.c',
  'library/discover.c',
  'library/drift.c',
  'library/spreadsheet-edits.c',
  'library/spreadsheet.c',
  'library/library.c',
  'library/lookup.c',
  'library/policy.c',
  'library/review.c',
  'library/sequence.c',
  'library/shipment.c',
  'library/summary.c',
  'library/template.c',
  'model/catalog.c',
  'model/level.c',
  'model/move.c',
  'model/options.c',
  'model/playthrough.c',
  'model/token.c',
  'model/transform.c',
  'model/words.c',
  'picture/board.c',
  'picture/sprites.c',
  'players/columns.c',
  'players/firsts.c',
  'players/fit.c',
  'players/players.c',
  'players/results.c',
  'players/stored.c',
  'rulesets/merge.c',
  'rulesets/registry.c',
  'sim/batch.c',
  'sim/bot.c',
  'sim/expert.c',
  'sim/figures.c',
  'sim/luck.c',
  'sim/openings.c',
  'sim/outcome.c',
  'sim/parallel.c',
  'sim/solve.c',
  'sim/tune.c',
  'sim/tweak.c',
]

core_args = []
core_variants = []
if host_machine.cpu_family() == 'x86_64'
  core_args += '-DGW_HAVE_AVX2'
  core_variants += static_library('gemwright-avx2', hot_sources,
    c_args: ['-DGW_BUILDING_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    gnu_symbol_visibility: 'hidden',
    include_directories: core_include,
  )
endif

# What a game ships uses only the C library.
rules_sources = []
tool_sources = []
foreach source : core_sources
  if source.split('/')[0] in ['base', 'model', 'engine', 'rulesets'] or source.startswith('format/codec') or source.startswith('format/resolved')
    rules_sources += source
  else
    tool_sources += source
  endif
endforeach

rules_library = static_library('gemwright-rules', rules_sources, hot_sources,
  c_args: core_args,
  gnu_symbol_visibility: 'hidden',
  link_whole: core_variants,
  include_directories: core_include,
)

subdir('api')
if library_only
  subdir_done()
endif

core_dependencies = [gio, math, dependency('threads')]
core_library = static_library('gemwright-core', tool_sources, core_resources,
  link_with: rules_library,
  include_directories: core_include,
  dependencies: core_dependencies,
)

core = declare_dependency(link_with: core_library, include_directories: core_include, dependencies: core_dependencies)
