sources = data_sources + files(
  'base/error.c',
  'base/geometry.c',
  'base/lines.c',
  'base/map.c',
  'base/memory.c',
  'base/options.c',
  'base/random.c',
  'base/version.c',
  'block/generated/tables.c',
  'block/state.c',
  'block/text.c',
  'terrain/terrain.c',
  'fitness/fitness.c',
  'fitness/outlier.c',
  'fitness/plot.c',
  'fitness/terms.c',
  'search/classic.c',
  'search/memetic.c',
  'search/pack.c',
  'search/scout.c',
  'search/search.c',
  'canvas/canvas.c',
  'canvas/emit.c',
  'canvas/joins.c',
  'canvas/support.c',
  'palette/palette_file.c',
  'palette/palettes.c',
  'build/blueprint.c',
  'build/floorplan.c',
  'build/ground/grade.c',
  'build/ground/trees.c',
  'build/house/access.c',
  'build/house/furnish.c',
  'build/house/house.c',
  'build/house/parts.c',
  'build/modules.c',
  'build/roof.c',
  'build/shell.c',
  'build/worship/worship.c',
  'village/construct.c',
  'village/pipeline.c',
  'village/village.c',
  'preview/colours.c',
  'preview/preview.c',
  'preview/sprite.c',
)
dependencies = [math]
library_args = ['-DSETTLE_VERSION="@0@"'.format(meson.project_version())]

if with_formats
  sources += files(
    'base/parallel.c',
    'format/chunk_read.c',
    'format/chunk_write.c',
    'format/compression.c',
    'format/deflate.c',
    'format/file.c',
    'format/lock.c',
    'format/lz4_stream.c',
    'format/nbt_read.c',
    'format/nbt_write.c',
    'format/poi.c',
    'format/region_read.c',
    'format/region_write.c',
    'format/schematic.c',
    'format/section_write.c',
    'format/stage.c',
    'world/areas.c',
    'world/level.c',
    'world/reader.c',
    'world/save.c',
    'world/scan.c',
    'world/source.c',
    'world/survey.c',
    'world/world.c',
  )
  deflate = dependency('libdeflate', required: get_option('libdeflate'))
  if deflate.found()
    library_args += '-DHAVE_LIBDEFLATE'
  else
    deflate = dependency('zlib')
  endif
  dependencies += [deflate, dependency('liblz4'), dependency('libxxhash'), dependency('threads')]
endif

private_include = include_directories('.')
libsettle = both_libraries(
  'settle', sources,
  c_args: library_args,
  dependencies: dependencies,
  include_directories: [public_include, private_include],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

settle_dep = declare_dependency(link_with: libsettle.get_shared_lib(), include_directories: public_include)
settle_static_dep = declare_dependency(link_with: libsettle.get_static_lib(), include_directories: public_include)
meson.override_dependency('settle', settle_dep)
