sources += files(
  'chart.c',
  'colours.c',
  'map.c',
  'paper.c',
  'preview.c',
  'sprite.c',
)
