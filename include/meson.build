public_include = include_directories('.')

header_names = [
  'base', 'block', 'building', 'canvas', 'export', 'fitness', 'game', 'house', 'palette', 'preview', 'road',
  'search', 'settle', 'terrain', 'undo', 'village', 'world', 'worship',
]
public_headers = []
foreach name : header_names
  public_headers += files('settle' / name + '.h')
endforeach
install_headers(public_headers, subdir: 'settle')
