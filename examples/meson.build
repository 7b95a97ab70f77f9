foreach name : ['step', 'term', 'village']
  executable(name, name + '.c', dependencies: settle_dep)
endforeach
