hash_villages = executable(
  'hash_villages', 'support/hash_villages.c',
  dependencies: settle_static_dep, include_directories: private_include, build_by_default: false,
)

cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

# Each public header must compile alone, as C and as C++.
languages = ['c'] + (not meson.is_cross_build() and add_languages('cpp', required: false, native: false) ? ['cpp'] : [])
lone_headers = []
foreach name : header_names
  foreach language : languages
    lone_headers += configure_file(
      input: 'support/header.in', output: name + '.' + language, configuration: {'name': name},
    )
  endforeach
endforeach
static_library('lone_headers', lone_headers, include_directories: public_include)

internals = declare_dependency(
  dependencies: [settle_static_dep, cmocka, math, dependency('threads')],
  include_directories: [private_include, include_directories('.')],
)
support_sources = files('support/check.c', 'support/landscape.c', 'support/scene.c')
names = ['block', 'canvas', 'fitness', 'house', 'kernels', 'kit', 'land', 'life', 'map', 'palette']
names += ['modules', 'road', 'search', 'terrain', 'town', 'village', 'worship']
if with_formats
  support_sources += files('support/fixture.c', 'support/game.c', 'support/host_' + platform + '.c', 'support/save.c')
  names += ['export', 'format', 'game', 'locate', 'occupants', 'save', 'stock', 'survey', 'undo', 'versions', 'works']
  names += platform
endif
support = static_library('support', support_sources, dependencies: internals)

foreach name : names
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: internals, link_with: support)
  test(name, program, workdir: meson.current_source_dir(), timeout: 300)
endforeach

wrap_allocation = ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc']
if with_formats and cc.has_multi_link_arguments(wrap_allocation)
  program = executable(
    'test_memory', 'test_memory.c', dependencies: internals, link_with: support, link_args: wrap_allocation,
  )
  test('memory', program, timeout: 300)
endif

# These are glibc's names.
wrap_files = []
foreach name : [
  'access', 'close', 'fchmod', 'fchown', 'fcntl64', 'flock', 'fstat64', 'fsync', 'mkdir', 'open64', 'openat64', 'opendir',
  'pread64', 'readdir64', 'realpath', 'rename', 'rmdir', 'stat64', 'unlink', 'unlinkat', 'write',
]
  wrap_files += '-Wl,--wrap=' + name
endforeach
if with_formats and cc.has_function('fcntl64') and cc.has_function('stat64')
  program = executable(
    'test_faults', 'test_faults.c', 'support/faults.c', dependencies: internals, link_with: support, link_args: wrap_files,
  )
  test('faults', program, priority: 1, timeout: 900)
endif

if with_command and not meson.is_cross_build()
  make_world = executable('make_world', 'support/make_world.c', dependencies: internals, link_with: support)
  test('command', find_program('python3'), args: [files('test_command.py'), settle_command, make_world], timeout: 300)
  subdir('command')
  test(
    'docs', find_program('python3'),
    args: ['-B', files('test_docs.py'), settle_command, make_world, libsettle.get_shared_lib(), get_option('b_sanitize')],
    env: {'CC': ' '.join(cc.cmd_array()), 'PYTHONPATH': meson.current_source_dir() / 'command'}, timeout: 600,
  )
endif

executable('bench_library', 'bench/library.c', dependencies: internals, link_with: support)

if get_option('fuzz')
  subdir('fuzz')
endif
