# The runtime as WebAssembly, and the npm package around it, which is in data/web/package.
wanted = get_option('web').disable_auto_if(library_only or get_option('b_sanitize') != 'none' or get_option('fuzz'))
clang = find_program('clang', native: true, required: wanted)

wasm_target = ['--target=wasm32-wasi']
wasm_libraries = []
if get_option('wasi_sysroot') != ''
  wasm_target += '--sysroot=' + get_option('wasi_sysroot')
  wasm_libraries = ['-nodefaultlibs', '-lc', get_option('wasi_sysroot') / 'lib/libclang_rt.builtins-wasm32.a']
endif
wasm_link = [clang, wasm_target, '-mexec-model=reactor', '-Wl,--export=malloc,--export=free']

have_web = clang.found() and wanted.require(
  run_command(wasm_link, wasm_libraries, '-x', 'c', '/dev/null', '-o', '/dev/null', check: false).returncode() == 0,
  error_message: 'Clang cannot link WebAssembly. On Debian, install lld, wasi-libc and libclang-rt-dev-wasm32',
).allowed()
if not library_only
  summary('WebAssembly, for play-test pages', have_web, bool_yn: true)
endif
if not have_web
  wasm = custom_target('wasm', output: 'gemwright.wasm', command: ['true'], capture: true)
  subdir_done()
endif

ccache = find_program('ccache', native: true, required: false)
wasm_objects = generator(ccache.found() ? ccache : clang,
  arguments: (ccache.found() ? [clang.full_path()] : []) + wasm_target + [
    # Vectors, which Safari has had since 16.4, save a seventh of the size.
    '-std=gnu11', '-Oz', '-mbulk-memory', '-msign-ext', '-msimd128', '-ffp-contract=off', '-fvisibility=hidden',
    # The inlining that makes the bots fast would more than double the download.
    '-Dalways_inline=unused',
    '-DGW_VERSION="@0@"'.format(meson.project_version()), '-I' + meson.project_source_root() / 'core/runtime',
    '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
  ],
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
).process(runtime_sources, hot_sources, api_sources, preserve_path_from: meson.project_source_root() / 'core/runtime')

# With the stack first, running out of it is a trap and overwrites nothing.
wasm = custom_target('wasm',
  input: wasm_objects,
  output: 'gemwright.wasm',
  command: [wasm_link, '-Wl,--export-dynamic,--strip-all,--compress-relocations,--stack-first,-z,stack-size=2097152',
    '@INPUT@', wasm_libraries, '-o', '@OUTPUT@'],
  build_by_default: true,
)

# This folder of the build is the package: "npm pack" takes the files that package.json lists.
package = meson.project_source_root() / 'data/web/package'
configure_file(input: package / 'package.json.in', output: 'package.json', configuration: {'version': meson.project_version()})
foreach file : ['gemwright.js', 'node.js', 'types/gemwright.d.ts', 'README.md', '../../../LICENSE']
  configure_file(input: package / file, output: '@PLAINNAME@', command: ['cp', '@INPUT@', '@OUTPUT@'])
endforeach
