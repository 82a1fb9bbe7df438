# All that a game ships. It sees no other folder, and uses only the C library.
runtime_include = include_directories('.')

# Compiled once more for each further instruction set; see base/variant.h.
hot_sources = files(
  'engine/areas.c',
  'engine/beat.c',
  'engine/deal.c',
  'engine/diagonal.c',
  'engine/earning.c',
  'engine/effects.c',
  'engine/fall.c',
  'engine/reaction.c',
  'engine/refill.c',
  'engine/settle.c',
  'engine/spawn.c',
  'engine/specials.c',
  'engine/strike.c',
  'engine/things.c',
  'foresight/appraisal-extended.c',
  'foresight/appraisal.c',
  'foresight/evaluation.c',
  'foresight/special-worth.c',
  'foresight/wishes.c',
  'rulesets/slide-trials.c',
  'rulesets/slide.c',
  'rulesets/swap-rating.c',
  'rulesets/swap.c',
  'rulesets/tap.c',
  'rulesets/tilt.c',
)

runtime_sources = files(
  'base/cells.c',
  'base/memory.c',
  'board/flow.c',
  'board/script.c',
  'engine/attempt.c',
  'engine/boosters.c',
  'engine/game.c',
  'engine/homing.c',
  'engine/plan-rules.c',
  'engine/plan-specials.c',
  'engine/plan.c',
  'foresight/appraisal-plan.c',
  'foresight/chance.c',
  'foresight/conveyed.c',
  'foresight/reach-rules.c',
  'foresight/reach-specials.c',
  'foresight/reach.c',
  'keys/key.c',
  'keys/kind-keys.c',
  'keys/level-keys.c',
  'keys/option-keys.c',
  'keys/rule-keys.c',
  'keys/special-keys.c',
  'keys/tables.c',
  'keys/transform.c',
  'model/catalog.c',
  'model/classic-specials.c',
  'model/level-specials.c',
  'model/level.c',
  'model/move.c',
  'model/playthrough.c',
  'model/rule-faults.c',
  'model/rule.c',
  'model/rules.c',
  'model/specials.c',
  'model/token.c',
  'model/words.c',
  'resolved/codec-peek.c',
  'resolved/codec.c',
  'resolved/event-words.c',
  'resolved/resolved-hash.c',
  'resolved/resolved-keys.c',
  'resolved/resolved.c',
  'rulesets/merge.c',
  'rulesets/registry.c',
)

api_sources = files('api/events.c', 'api/game.c', 'api/levels.c', 'api/replays.c', 'api/tokens.c')

runtime_args = []
runtime_variants = []
# The builds for races and for fuzzing do without the second variant, which is a third of their time.
# So does Windows, where GCC does not align the stack for AVX2.
if (host_machine.cpu_family() == 'x86_64' and host_machine.system() != 'windows'
    and get_option('b_sanitize') != 'thread' and not get_option('fuzz'))
  runtime_args += '-DGW_HAVE_AVX2'
  runtime_variants += static_library('gemwright-avx2', hot_sources,
    c_args: ['-DGW_BUILDING_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    gnu_symbol_visibility: 'hidden',
  )
endif

runtime_library = static_library('gemwright-runtime', runtime_sources, hot_sources,
  c_args: runtime_args,
  gnu_symbol_visibility: 'hidden',
  link_whole: runtime_variants,
)
