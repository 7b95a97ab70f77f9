# Each data file becomes a string in the library. Meson configures again when one changes.
fs = import('fs')
data_sources = []
foreach name : ['colours', 'house', 'palettes', 'worship']
  text = fs.read(name + '.txt').replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
  data_sources += configure_file(
    input: 'embed.c.in',
    output: name + '.c',
    configuration: {'name': name, 'text': text.replace('\n', '\\n"\n"')},
  )
endforeach
