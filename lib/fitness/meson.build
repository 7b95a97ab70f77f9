sources += files(
  'crowd.c',
  'fitness.c',
  'outlier.c',
  'plot.c',
  'score.c',
)
