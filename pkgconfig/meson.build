import('pkgconfig').generate(
  libsettle,
  name: 'libsettle',
  filebase: 'settle',
  description: 'Puts a village into any Minecraft landscape',
)
