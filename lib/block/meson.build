sources += files(
  'drift.c',
  'extras.c',
  'generated/registry.c',
  'generated/tables.c',
  'registry.c',
  'releases.c',
  'state.c',
  'text.c',
)
