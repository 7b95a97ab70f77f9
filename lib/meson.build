sources = data_sources
foreach folder : [
  'base', 'block', 'terrain', 'fitness', 'search', 'canvas', 'palette', 'kit', 'build', 'land', 'life', 'village',
  'road', 'preview',
]
  subdir(folder)
endforeach
dependencies = is_wasm ? [] : [math, dependency('threads')]
# What a static link needs besides, as CMake names it.
private_libraries = is_wasm ? [] : ['m', 'pthread']
library_args = ['-DSETTLE_BUILDING', '-DSETTLE_VERSION="@0@"'.format(meson.project_version())]

if with_formats
  foreach folder : ['format', 'export', 'world']
    subdir(folder)
  endforeach
  deflate = dependency('libdeflate', required: get_option('libdeflate'))
  if deflate.found()
    library_args += '-DHAVE_LIBDEFLATE'
    private_libraries += 'deflate'
  else
    deflate = dependency('zlib')
  endif
  dependencies += [deflate, dependency('liblz4'), dependency('libxxhash'), dependency('minizip')]
  private_libraries += ['lz4', 'xxhash', 'minizip', 'z']
endif

private_include = include_directories('.')
# WASI has no shared libraries.
libsettle = build_target(
  'settle', sources,
  target_type: is_wasm ? 'static_library' : 'both_libraries',
  c_args: library_args,
  dependencies: dependencies,
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
  kwargs: is_wasm ? {} : {'version': meson.project_version()},
  install: true,
)
libsettle_static = is_wasm ? libsettle : libsettle.get_static_lib()

# The kernels need more stack than the linker's 64 KiB. Put first, it traps when it overflows.
wasm_stack = is_wasm ? ['-Wl,-z,stack-size=1048576', '-Wl,--stack-first'] : []
settle_dep = declare_dependency(link_with: libsettle, include_directories: public_include, link_args: wasm_stack)
settle_static_dep = declare_dependency(
  link_with: libsettle_static, include_directories: public_include, link_args: wasm_stack,
)
wants_static = get_option('default_library') == 'static'
meson.override_dependency('settle', wants_static ? settle_static_dep : settle_dep)
