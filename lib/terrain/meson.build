sources += files(
  'flood.c',
  'terrain.c',
)
