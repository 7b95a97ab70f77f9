# Takes an installed libsettle, or else builds the one in subprojects/settle.wrap or subprojects/settle.
project('village', 'c')

settle = dependency('settle', allow_fallback: true, default_options: ['command=false'])
executable('village', '../village.c', dependencies: settle)
