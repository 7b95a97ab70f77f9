sources += files(
  'canvas.c',
  'emit.c',
  'joins.c',
  'support.c',
)
