# Each group of data files becomes a table in the library. Meson configures again when a file changes.
groups = {
  'colour': ['colours'],
  'palette': ['palettes'],
  # What every style starts from. The first holds the keys.
  'kit': ['common', 'furniture', 'trades', 'worship', 'outdoors'],
  # The first is the default.
  'style': [
    'styles/timber', 'styles/log', 'styles/chalet', 'styles/adobe', 'styles/veranda', 'styles/stilt', 'styles/flared',
    'styles/bastion',
  ],
}

fs = import('fs')
data_sources = []
foreach group, paths : groups
  table = ''
  foreach path : paths
    text = fs.read(path + '.txt').replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
    table += '{"' + fs.name(path) + '", "' + text.replace('\n', '\\n"\n"') + '"},\n'
  endforeach
  data_sources += configure_file(input: 'embed.c.in', output: group + '.c', configuration: {'name': group, 'files': table})
endforeach
