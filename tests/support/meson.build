support_library = static_library('test-support',
  files(
    'coverage.c',
    'games.c',
    'levels.c',
    'model-beat.c',
    'model-board.c',
    'model-chance.c',
    'model-deal.c',
    'model-flow.c',
    'model-settle.c',
    'model-turn.c',
    'property.c',
    'sample-board.c',
    'sample-library.c',
    'sample.c',
  ),
  include_directories: '..',
  dependencies: core,
)

test_support = declare_dependency(link_with: support_library, include_directories: '..', dependencies: core)
