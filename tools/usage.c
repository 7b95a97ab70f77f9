#include <stdio.h>

#include "arguments.h"
#include "exports.h"
#include "names.h"

static const char USAGE[] =
    "Usage: settle COMMAND [OPTION]...\n"
    "Puts a village into a Minecraft landscape.\n"
    "\n"
    "  demo [-o DIR]          a village on built-in terrain: a picture and a schematic\n"
    "  plan SOURCE            choose sites and report them; changes nothing\n"
    "  build WORLD            build into the world\n"
    "  export SOURCE -o FILE  the village as a file, such as a .schem or a data pack .zip\n"
    "  undo WORLD             take the last build back; players' changes stay\n"
    "  config                 print the settings, as a start for a --config file\n"
    "\n"
    "WORLD is a save of Java Edition %s to %s: its folder, its server's folder, or\n"
    "its name in the launcher. Or it is a running game with the GDMC-HTTP mod, as in\n"
    "http://localhost:9000. SOURCE is a world, or a greyscale PNG whose values are y.\n"
    "\n"
    "  --area X0,Z0,X1,Z1     where to look; by default, the land nearest the spawn, or\n"
    "                         a running game's build area\n"
    "  --dimension NAME       overworld (default), the_nether, the_end or mod:name\n"
    "  --seed N               the same seed gives the same village; by default, fresh\n"
    "  --houses N             houses in each village, from 1 to 1,000; by default 11\n"
    "  --villages N           from 1 to 100; by default 1. Several go on the best land of\n"
    "                         the whole world or area, with roads between neighbours\n"
    "  --name TEXT            the village's name; once for each; by default, made up\n"
    "  --style NAME           %s\n"
    "                         or one of your own; by default, the biome's\n"
    "  --without LAYER,...    leave out paths, market, gardens, farms, animals,\n"
    "                         villagers, goods or story; all leaves the buildings alone\n"
    "  --search NAME          memetic (default) or classic\n"
    "  --effort N             scales the search, from 0.01 to 1000; by default 1\n"
    "  --config FILE.json     weights, search figures, layers and palettes\n"
    "  --modules DIR          your own module files, to replace or add to ours\n"
    "  --threads N            by default, one for each processor\n"
    "  --preview FILE.png     draw the village on its land; for plan, or for several\n"
    "                         villages, a map\n"
    "  --json                 report as one JSON object\n"
    "  --game-version NAME    for an export, such as 1.21.4; by default, the source's\n"
    "  --format NAME          for an export: %s;\n"
    "                         by default, the file's extension says\n"
    "  --building KIND        export one house or worship place alone, with no SOURCE\n"
    "  --biome NAME           for a heightmap, a building or the demo; by default plains\n"
    "  --water MASK.png       for a heightmap: not black where the top block is water\n"
    "  --sea-level Y          for a heightmap: flood lower ground up to and including Y\n"
    "  --height-range Y0,Y1   for a heightmap: the heights of black and of white\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 for success, 1 for a refusal or failure, 2 for wrong usage.\n";

static const char *style_at(const void *palettes, uint32_t index) {
    return settle_palettes_get_style_name(palettes, index);
}

void usage_print(void) {
    printf(USAGE, settle_release_get_name(SETTLE_OLDEST_DATA_VERSION),
           settle_release_get_name(SETTLE_NEWEST_DATA_VERSION), names_join(style_at, NULL).text,
           names_join(export_format_at, NULL).text);
}
