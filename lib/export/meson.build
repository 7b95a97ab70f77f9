sources += files(
  'data_pack.c',
  'export.c',
  'function_chain.c',
  'litematic.c',
  'sponge.c',
  'structure.c',
  'volume.c',
  'zip.c',
)
