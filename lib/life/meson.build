sources += files(
  'chronicle.c',
  'creatures.c',
  'goods.c',
  'name.c',
  'signs.c',
)
