sources += files(
  'terrain.c',
)
