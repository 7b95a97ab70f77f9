sources += files(
  'kit.c',
  'kit_file.c',
  'paint.c',
  'user_modules.c',
  'user_words.c',
)
