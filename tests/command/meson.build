foreach name : ['exports', 'game', 'many', 'settings']
  test(
    'command_' + name, find_program('python3'),
    args: ['-B', files('test_' + name + '.py'), settle_command, make_world], timeout: 600,
  )
endforeach
