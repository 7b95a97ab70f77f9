if is_windows
  host_sources = import('windows').compile_resources('settle.rc', depend_files: 'settle.manifest')
  http = cc.find_library('winhttp')
else
  host_sources = []
  # http_posix.c loads it when it is needed.
  http = [dependency('libcurl').partial_dependency(compile_args: true, includes: true), dependency('dl')]
endif

settle_command = executable(
  'settle',
  host_sources,
  files(
    'area.c',
    'arguments.c',
    'config.c',
    'config_palettes.c',
    'demo.c',
    'exports.c',
    'folders.c',
    'gdmc.c',
    'gdmc_world.c',
    'heightmap.c',
    'host_' + platform + '.c',
    'http_' + platform + '.c',
    'http_body.c',
    'hunt.c',
    'interruption.c',
    'jobs.c',
    'land.c',
    'lone_building.c',
    'looks.c',
    'main.c',
    'modules.c',
    'names.c',
    'network.c',
    'pictures.c',
    'planning.c',
    'progress.c',
    'prospect.c',
    'province.c',
    'report.c',
    'scene.c',
    'settings.c',
    'settlement.c',
    'shortlist.c',
    'sources.c',
    'text_file.c',
    'tile_search.c',
    'tiles.c',
    'undo_report.c',
    'usage.c',
  ),
  dependencies: [
    settle_static_dep, dependency('libpng'), dependency('jansson', version: '>=2.14'), dependency('threads'), http, math,
  ],
  install: true,
)
