# Each target, with the number of inputs in its short seeded run.
fuzz_runs = {'json': 5000, 'level': 2000, 'library': 2000, 'names': 20000, 'play': 600}
fuzz_runs += {'players': 4000, 'results': 1500, 'table': 500}
fuzz_runs += {'import': 800, 'mechanics': 500, 'replay': 3000, 'resolved': 2000}

fuzz_library = static_library('fuzz', 'fuzz.c', 'mutate.c', dependencies: test_support)
fuzzers = []

foreach name, runs : fuzz_runs
  source = 'targets' / name + '.c'
  if get_option('fuzz')
    fuzzer = executable('fuzz-' + name, source,
      link_whole: fuzz_library,
      link_args: '-fsanitize=fuzzer',
      dependencies: test_support,
    )
    fuzzers += fuzzer
    test('fuzz-' + name, find_program('run'),
      args: [fuzzer.full_path(), '-', '-seed=1', '-runs=@0@'.format(runs)],
      depends: fuzzer,
      env: test_env,
      suite: 'libfuzzer',
      timeout: 300,
    )
  else
    test('replay-' + name,
      executable('replay-' + name, source, 'replay.c', link_with: fuzz_library, dependencies: test_support),
      env: test_env,
      protocol: 'tap',
      suite: 'fuzz',
      timeout: 120,
    )
  endif
endforeach

if get_option('fuzz')
  alias_target('fuzzers', fuzzers)
endif
