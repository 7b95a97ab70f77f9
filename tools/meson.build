settle_command = executable(
  'settle',
  'area.c', 'arguments.c', 'demo.c', 'heightmap.c', 'looks.c', 'main.c', 'pictures.c', 'report.c', 'saves.c', 'settlement.c', 'undo_report.c',
  dependencies: [settle_static_dep, dependency('libpng'), dependency('jansson'), math],
  install: true,
)
