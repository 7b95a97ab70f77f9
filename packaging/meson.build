# These are made from `settle --help`, so the command has to run here.
if meson.is_cross_build()
  subdir_done()
endif

foreach kind, place : {
  'man': ['settle.1', get_option('mandir') / 'man1'],
  'bash': ['settle', get_option('datadir') / 'bash-completion/completions'],
  'fish': ['settle.fish', get_option('datadir') / 'fish/vendor_completions.d'],
}
  custom_target(
    kind,
    command: [find_program('python3'), files('from_help.py'), kind, settle_command],
    depend_files: kind + '.in',
    output: place[0],
    capture: true,
    install: true,
    install_dir: place[1],
  )
endforeach
