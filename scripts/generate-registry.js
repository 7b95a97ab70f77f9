'use strict';
// Writes the tables of entities and of numbered biomes, from minecraft-data.
const minecraftData = require('minecraft-data');
const { LISTED } = require('./releases');
const { classes, rewrites, array, write } = require('./tables');

// Anything else is a CREATURE if it lives, and otherwise DEBRIS.
const ROLES = {
  SWIMMER: 'cod salmon pufferfish tropical_fish (glow_)?squid dolphin tadpole axolotl (elder_)?guardian (zombie_)?nautilus',
  HANGING: '(glow_)?item_frame painting leash_knot',
  ANCHORED: '.*_display interaction marker end_crystal mannequin shulker ender_dragon',
  PROPERTY: 'armor_stand (.*_)?(boat|raft|minecart)',
};
const NOT_ALIVE = ['other', 'projectile', 'player'];

// The names that 1.18 gave to older biomes. The first match wins.
const BIOME_RENAMES = [
  ['snowy_tundra snowy_mountains', 'snowy_plains'],
  ['(.*taiga)_mountains', '$1'],
  ['.*gravelly_mountains', 'windswept_gravelly_hills'],
  ['wooded_mountains', 'windswept_forest'],
  ['mountains mountain_edge', 'windswept_hills'],
  ['mushroom_field_shore', 'mushroom_fields'],
  ['wooded_hills', 'forest'],
  ['.*jungle_edge', 'sparse_jungle'],
  ['stone_shore', 'stony_shore'],
  ['giant_tree_taiga.*', 'old_growth_pine_taiga'],
  ['giant_spruce_taiga.*', 'old_growth_spruce_taiga'],
  ['tall_birch_.*', 'old_growth_birch_forest'],
  ['shattered_savanna.*', 'windswept_savanna'],
  ['deep_warm_ocean', 'warm_ocean'],
  ['(?:modified_)?(.*?)(?:_hills|_lakes|_plateau)?', '$1'],
];

const releases = LISTED.map(({ dataVersion, name }) => ({ dataVersion, data: minecraftData(name) }));
const newest = releases.at(-1).data;

const entities = new Map(releases.flatMap(({ data }) => data.entitiesArray).map(entity => [entity.name, entity]));
const entityKinds = [...entities.keys()].sort().map(name => {
  const { width, height, type } = entities.get(name);
  const role = classes(ROLES, name)[0] ?? (NOT_ALIVE.includes(type) ? 'DEBRIS' : 'CREATURE');
  const since = releases.find(({ data }) => data.entitiesByName[name]).dataVersion;
  return `{"${name}", ${width.toFixed(2)}F, ${height.toFixed(2)}F, ${since}, ROLE_${role}}`;
});

const biomes = minecraftData('1.17').biomesArray.map(({ id, name }) => {
  const present = newest.biomesByName[name] ? name : rewrites(BIOME_RENAMES, name)[0];
  if (!newest.biomesByName[present]) throw new Error(`${name} has no present name`);
  return `[${id}] = "minecraft:${present}"`;
});

write('registry.c', [
  '#include "block/registry.h"\n',
  array('const entity_kind stl_entity_kinds', entityKinds),
  `const size_t stl_entity_kind_count = ${entityKinds.length};\n`,
  array('const char *const stl_numbered_biomes', biomes).replace('[]', '[NUMBERED_BIOMES]'),
]);
