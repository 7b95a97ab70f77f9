settle_command = executable(
  'settle',
  'arguments.c', 'demo.c', 'heightmap.c', 'main.c', 'pictures.c', 'report.c', 'settlement.c',
  dependencies: [settle_static_dep, dependency('libpng'), dependency('jansson'), math],
  install: true,
)
