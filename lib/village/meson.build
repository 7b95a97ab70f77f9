sources += files(
  'choices.c',
  'construct.c',
  'design.c',
  'islands.c',
  'pipeline.c',
  'trades.c',
  'village.c',
)
