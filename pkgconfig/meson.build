import('pkgconfig').generate(
  libsettle,
  name: 'libsettle',
  filebase: 'settle',
  description: 'Puts a village into any Minecraft landscape',
)

cmake_folder = get_option('libdir') / 'cmake/settle'
cmake_values = {
  'version': meson.project_version(),
  'cmake_folder': get_option('prefix') / cmake_folder,
  'include_folder': get_option('prefix') / get_option('includedir'),
  'static_file': fs.name(libsettle_static.full_path()),
  'linked_file': is_windows ? 'libsettle.dll.a' : fs.name(libsettle.full_path()),
  'private_libraries': ';'.join(private_libraries),
}
foreach name : ['settle-config.cmake', 'settle-config-version.cmake']
  configure_file(
    input: name + '.in', output: name, configuration: cmake_values, format: 'cmake@', install_dir: cmake_folder,
  )
endforeach
