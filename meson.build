project(
  'libsettle', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.1',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  cc.get_supported_arguments(
    # One seed gives one village only if no compiler fuses a multiplication with an addition.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-fno-trapping-math',
    # For the vector loops' pragma alone: nothing links with OpenMP.
    '-fopenmp-simd',
    # GCC fuses two rounds of a vector loop into one that it then fails to vectorise.
    '-fno-loop-unroll-and-jam',
    '-Wconversion',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    # The data files become string literals.
    '-Wno-overlength-strings',
  ),
  language: 'c',
)

math = cc.find_library('m', required: false)
with_formats = not get_option('generator_only')
with_command = with_formats and get_option('command')

subdir('include')
subdir('data')
subdir('lib')
subdir('pkgconfig')
if with_command
  subdir('tools')
endif
if not meson.is_subproject()
  subdir('examples')
  subdir('tests')
  subdir('doc')
endif
