# Every file in the folder is a style. These keep their numbers, and the first is the default.
styles = ['timber', 'log', 'chalet', 'adobe', 'veranda', 'stilt', 'flared', 'bastion']
list_styles = 'import pathlib, sys; print(*sorted(file.stem for file in pathlib.Path(sys.argv[1]).glob("[a-z]*.txt")))'
foreach name : run_command(
  find_program('python3', native: true), '-c', list_styles, meson.current_source_dir() / 'styles', check: true,
).stdout().split()
  styles += name in styles ? [] : [name]
endforeach

# Each group of data files becomes a table in the library. Meson configures again when a file changes.
groups = {
  'colour': ['colours'],
  'palette': ['palettes'],
  # What every style starts from. The first holds the keys.
  'kit': ['common', 'furniture', 'trades', 'worship', 'outdoors', 'roads'],
  'style': styles,
}

fs = import('fs')
data_sources = []

# The installed copies are a starting point for users' own modules. Nothing reads them.
data_folder = get_option('datadir') / 'settle'
install_data('README.md', install_dir: data_folder)

foreach group, names : groups
  table = ''
  foreach name : names
    path = group == 'style' ? 'styles' / name : name
    install_data(path + '.txt', install_dir: data_folder / fs.parent(path))
    text = fs.read(path + '.txt').replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
    table += '{"' + name + '", "' + text.replace('\n', '\\n"\n"') + '"},\n'
  endforeach
  data_sources += configure_file(input: 'embed.c.in', output: group + '.c', configuration: {'name': group, 'files': table})
endforeach
