sources += files(
  'fitness.c',
  'outlier.c',
  'plot.c',
  'score.c',
)
