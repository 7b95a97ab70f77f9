if is_wasm
  executable(
    'village.wasm', 'wasm/village.c',
    dependencies: settle_dep,
    link_args: ['-mexec-model=reactor', '-Wl,--export=malloc', '-Wl,--export=free'],
  )
else
  foreach name : ['step', 'term', 'village'] + (with_formats ? ['world'] : [])
    executable(name, name + '.c', dependencies: settle_dep)
  endforeach
endif
