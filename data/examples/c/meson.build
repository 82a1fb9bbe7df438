project('first-moves', 'c')

# An installed Gemwright, or else a copy of its source in subprojects/gemwright.
executable('first-moves', 'first-moves.c', dependencies: dependency('gemwright', allow_fallback: true))
