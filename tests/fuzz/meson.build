executable('make_seeds', 'make_seeds.c', dependencies: internals, link_with: support)
foreach name : ['data', 'lz4', 'nbt', 'record', 'region', 'snbt', 'state']
  executable(name, name + '.c', dependencies: internals, link_with: support, link_args: '-fsanitize=fuzzer')
endforeach
