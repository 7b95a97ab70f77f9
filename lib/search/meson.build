sources += files(
  'anneal.c',
  'classic.c',
  'greedy.c',
  'memetic.c',
  'pack.c',
  'places.c',
  'scout.c',
  'search.c',
  'table.c',
)
