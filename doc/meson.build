doxygen = find_program('doxygen', required: false)
if doxygen.found()
  doxyfile = configure_file(
    input: 'Doxyfile.in',
    output: 'Doxyfile',
    configuration: {
      'version': meson.project_version(),
      'source': meson.project_source_root(),
      'output': meson.current_build_dir(),
    },
  )
  run_target('reference', command: [doxygen, doxyfile])
endif
