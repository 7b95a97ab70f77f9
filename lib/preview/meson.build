sources += files(
  'atlas.c',
  'atlas_draw.c',
  'chart.c',
  'colours.c',
  'legend.c',
  'map.c',
  'paper.c',
  'preview.c',
  'sprite.c',
)
