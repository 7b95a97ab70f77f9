sources += files(
  'drift.c',
  'extras.c',
  'generated/registry.c',
  'generated/releases.c',
  'generated/tables.c',
  'registry.c',
  'releases.c',
  'state.c',
  'text.c',
)
