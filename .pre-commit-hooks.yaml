# Both need gemwright on PATH, and take the library's folder in `args`; the default is the whole repository.
- id: gemwright-check
  name: gemwright check
  description: Checks a library of match-3 levels, without simulation.
  entry: gemwright check --no-sim --staged --run-script
  language: system
  pass_filenames: false
  always_run: true
- id: gemwright-fmt
  name: gemwright fmt
  description: Checks that level files are in the canonical layout.
  entry: gemwright fmt --check --staged
  language: system
  pass_filenames: false
  always_run: true
