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

is_windows = host_machine.system() == 'windows'
is_wasm = host_machine.cpu_family() == 'wasm32'
platform = is_windows ? 'windows' : 'posix'

if is_windows
  # C99's printf, whatever the C runtime.
  add_project_arguments('-D__USE_MINGW_ANSI_STDIO=1', language: 'c')
  # MinGW's isfinite() sets this off in a branch that it does not take.
  add_project_arguments('-Wno-float-conversion', language: 'c')
  if cc.get_id() == 'gcc' and host_machine.cpu_family() == 'x86_64'
    # GCC aligns this stack to 16 bytes, and then spills wider vectors with moves that need more (GCC bug 54412).
    add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  endif
endif

math = cc.find_library('m', required: false)
with_formats = not get_option('generator_only')
with_command = with_formats and get_option('command')

subdir('include')
subdir('data')
subdir('lib')
subdir('pkgconfig')
if with_command
  subdir('tools')
  subdir('packaging')
endif
if not meson.is_subproject()
  subdir('examples')
  subdir('tests')
  subdir('doc')
endif
