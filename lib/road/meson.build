sources += files(
  'course.c',
  'road.c',
  'roadside.c',
  'surroundings.c',
  'trail.c',
)
