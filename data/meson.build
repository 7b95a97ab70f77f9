# Each group of data files becomes a table in the library. Meson configures again when a file changes.
groups = {
  'colour': ['colours'],
  'palette': ['palettes'],
  # What every style starts from. The first holds the keys.
  'kit': ['common', 'furniture', 'trades', 'worship', 'outdoors', 'roads'],
  # The first is the default.
  'style': [
    'styles/timber', 'styles/log', 'styles/chalet', 'styles/adobe', 'styles/veranda', 'styles/stilt', 'styles/flared',
    'styles/bastion',
  ],
}

fs = import('fs')
data_sources = []

# The installed copies are a starting point for users' own modules. Nothing reads them.
data_folder = get_option('datadir') / 'settle'
install_data('README.md', install_dir: data_folder)

foreach group, paths : groups
  table = ''
  foreach path : paths
    install_data(path + '.txt', install_dir: data_folder / fs.parent(path))
    text = fs.read(path + '.txt').replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
    table += '{"' + fs.name(path) + '", "' + text.replace('\n', '\\n"\n"') + '"},\n'
  endforeach
  data_sources += configure_file(input: 'embed.c.in', output: group + '.c', configuration: {'name': group, 'files': table})
endforeach
