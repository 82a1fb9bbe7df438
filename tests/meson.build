# Each folder has a meson.build of its own. Give every test `env: test_env`, and `protocol: 'tap'` if it prints TAP, as
# GLib tests do: ./dev test then counts its cases. Tests in the suite 'threads' also run under ThreadSanitizer.
# The sanitized run leaves out the suite 'unsampled'.
# ./dev quick leaves out the suites 'slow' and 'e2e'. Give those `priority: 1`, so that no long test starts last.

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  # Meson would have every allocation filled, which is slow, and finds less than the sanitizers do.
  'MALLOC_PERTURB_': '0',
  'PYTHONDONTWRITEBYTECODE': '1',
  # No test finds another's figures, or leaves its own in the user's cache.
  'XDG_CACHE_HOME': '/dev/null',
  # A sanitizer must not exit with 1, which is the validator's status for findings.
  'ASAN_OPTIONS': 'abort_on_error=1:detect_leaks=1',
  'UBSAN_OPTIONS': 'abort_on_error=1:halt_on_error=1:print_stacktrace=1',
  'TSAN_OPTIONS': 'abort_on_error=1:halt_on_error=1',
})

sanitized = get_option('b_sanitize') != 'none'
test_env.set('SANITIZED', sanitized.to_string())
if sanitized
  test_env.set('G_SLICE', 'always-malloc')
endif

subdir('support')
subdir('lint')
subdir('engine')
subdir('properties')
subdir('fuzz')
subdir('schema')
subdir('starter')
subdir('game')
subdir('web')
subdir('ports')
if get_option('editor')
  subdir('editor')
  subdir('install')
endif
subdir('bench')
subdir('validator')
subdir('release')
