sources += files(
  'palette_file.c',
  'palettes.c',
  'styles.c',
)
