'use strict';
// What libsettle needs to know of each block that minecraft-data does not say. Patterns are regular
// expressions for whole names, separated by white space. In each list the first match wins.

// [name, former name, DataVersion of the change]
const RENAMES = [['dirt_path', 'grass_path', 2680], ['short_grass', 'grass', 3692], ['iron_chain', 'chain', 4541]];

// [pattern, replacement] for games that lack a block. The result may be replaced in its turn.
const SUBSTITUTES = [
  ['(stripped_)?bamboo_block', '$1birch_log'],
  ['bamboo_mosaic', 'birch_planks'],
  ['(?:.*_)?poplar_(.*)', 'birch_$1'],
  ['(stripped_)?(?:cherry|pale_oak|bamboo_mosaic|bamboo)_(.*)', '$1birch_$2'],
  ['mangrove_planks', 'red_nether_bricks'],
  ['mangrove_(slab|stairs)', 'red_nether_brick_$1'],
  ['(stripped_)?mangrove_(.*)', '$1jungle_$2'],
  ['mud_brick_(slab|stairs)', 'oak_$1'],
  ['(?:mud|resin)_(brick.*)', '$1'],
  ['packed_mud', 'terracotta'],
  ['mud|rooted_dirt|(?:pale_)?moss_block', 'dirt'],
  ['(?:polished_)?tuff(_slab|_stairs|_wall)?', 'andesite$1'],
  ['tuff_(brick.*)', 'stone_$1'],
  ['deepslate_(?:tile|brick)(.*)', 'polished_blackstone_brick$1'],
  ['(?:cobbled_|polished_)?deepslate(_slab|_stairs|_wall)?', 'blackstone$1'],
  ['calcite', 'smooth_quartz'],
  ['(?:flowering_)?azalea_leaves', 'oak_leaves'],
  ['waxed_(?:oxidized|weathered)_cut_copper(_slab|_stairs)?', 'prismarine$1'],
  ['smooth_basalt', 'basalt'],
  ['(?:water|lava|powder_snow)_cauldron', 'cauldron'],
  ['golden_dandelion', 'dandelion'],
  ['.*candle', 'torch'],
  ['.*copper_lantern', 'lantern'],
  ['.*froglight', 'glowstone'],
];

// The substitute of last resort; any other shape becomes air.
const PLAINEST = {
  CUBE: 'stone', SLAB: 'stone_slab', STAIRS: 'stone_stairs', FENCE: 'oak_fence', GATE: 'oak_fence_gate',
  WALL: 'cobblestone_wall', PANE: 'iron_bars', DOOR: 'oak_door', TRAPDOOR: 'oak_trapdoor', CARPET: 'green_carpet',
};

// Anything else is a CUBE if it collides as one, and otherwise OTHER.
const SHAPES = {
  AIR: '(cave_|void_)?air',
  FLUID: 'water lava bubble_column kelp(_plant)? (tall_)?seagrass',
  CUBE: 'soul_sand mud powder_snow',
  SLAB: '.*_slab', STAIRS: '.*_stairs', FENCE: '.*_fence', GATE: '.*_fence_gate', WALL: '.*_wall',
  PANE: '.*glass_pane .*_bars', DOOR: '.*_door', TRAPDOOR: '.*_trapdoor',
  CARPET: '.*_carpet .*_pressure_plate snow lily_pad',
};

const SOIL = 'grass_block (coarse_|rooted_)?dirt podzol mycelium mud (pale_)?moss_block (red_)?sand';
const HANGING_GROWTH = '(weeping|cave)_vines(_plant)? hanging_roots spore_blossom pale_hanging_moss mangrove_propagule';
const CLINGING_GROWTH = 'vine glow_lichen sculk_vein resin_clump';
const STANDING_GROWTH = `(short_|tall_)(dry_)?grass (large_)?fern (dead_|firefly_|sweet_berry_|rose_)?bush
  (?!potted).*_(tulip|eyeblossom) bamboo_sapling red_shrub dandelion poppy blue_orchid allium azure_bluet oxeye_daisy cornflower
  lily_of_the_valley sunflower lilac peony pink_petals wildflowers leaf_litter (red|brown)_mushroom cactus(_flower)?
  sugar_cane bamboo lily_pad pumpkin melon snow (soul_)?fire (flowering_)?azalea (pale_)?moss_carpet .*dripleaf(_stem)?
  (crimson|warped)_(roots|fungus) nether_sprouts twisting_vines(_plant)? sea_pickle .*_coral(_fan)?`;

// What a block is in a landscape. Anything else is MADE: a player or a structure put it there.
const NATURES = {
  AIR: SHAPES.AIR,
  WATER: 'water bubble_column kelp(_plant)? (tall_)?seagrass ice frosted_ice',
  LAVA: 'lava',
  GROUND: `${SOIL} muddy_mangrove_roots (infested_)?(stone|deepslate) granite diorite andesite tuff calcite bedrock .*_ore
    raw_(iron|copper)_block gravel clay (red_)?sandstone ((white|orange|yellow|brown|red|light_gray)_)?terracotta
    mossy_cobblestone snow_block powder_snow (packed|blue)_ice dripstone_block (smooth_)?basalt amethyst_block
    budding_amethyst sculk .*_coral_block netherrack .*_nylium soul_(sand|soil) blackstone magma_block glowstone
    bone_block ancient_debris end_stone sulfur cinnabar`,
  LOG: '(?!stripped).*_log (crimson|warped)_stem',
  LEAVES: '.*_leaves',
  ROOTS: 'mangrove_roots',
  CAP: 'mushroom_stem .*_mushroom_block .*_wart_block shroomlight chorus_(plant|flower)',
  GROWTH: `${STANDING_GROWTH} ${HANGING_GROWTH} ${CLINGING_GROWTH} cocoa pointed_dripstone .*_coral_wall_fan
    .*amethyst_(bud|cluster) sulfur_spike shelf_mushroom`,
};

// What holds a block up.
const SUPPORTS = {
  FRONT: 'cocoa',
  BACK: '(.*_)?wall_(torch|sign|banner) ladder tripwire_hook shelf_mushroom',
  MOUNT: '.*_button lever (.*_)?lantern(?<!sea_lantern|jack_o_lantern) bell',
  CEILING: `${HANGING_GROWTH} (?!.*_wall_).*_hanging_sign`,
  FLOOR: `${STANDING_GROWTH} kelp(_plant)? (tall_)?seagrass (.*_)?(torch|rail|candle|cake) .*_(door|carpet|banner|sapling)
    (?!.*_hanging_).*_sign .*_pressure_plate redstone_wire repeater comparator wheat carrots potatoes beetroots
    (attached_)?(melon|pumpkin)_stem nether_wart`,
  FACES: CLINGING_GROWTH,
};

const FLAGS = {
  SOIL,
  FALLS: '(red_|suspicious_)?(sand|gravel) .*_concrete_powder .*anvil dragon_egg scaffolding',
  SHUNS_JOINS: '.*_leaves barrier (carved_)?pumpkin jack_o_lantern melon .*shulker_box powder_snow',
  HURTS: 'lava (soul_)?(fire|campfire) cactus sweet_berry_bush wither_rose magma_block powder_snow pointed_dripstone',
  CROP: 'bamboo sugar_cane cactus sweet_berry_bush pumpkin melon',
};

// The id of a block's block entity; '$&' is the block's own name.
const BLOCK_ENTITIES = [
  ['.*_hanging_sign', 'hanging_sign'], ['.*_sign', 'sign'], ['.*_banner', 'banner'], ['.*_bed', 'bed'],
  ['(?!piston).*_(?:skull|head)', 'skull'], ['.*campfire', 'campfire'], ['bee_nest', 'beehive'],
  ['.*shulker_box', 'shulker_box'], ['.*copper_chest', 'chest'], ['.*_shelf', 'shelf'], ['spawner', 'mob_spawner'],
  ['suspicious_.*', 'brushable_block'], ['.*command_block', 'command_block'], ['moving_piston', 'piston'],
  ['.*copper_golem_statue', 'copper_golem_statue'],
  [`(trapped_|ender_)?chest barrel beehive (blast_)?furnace smoker bell lectern brewing_stand enchanting_table hopper
    dispenser dropper crafter jukebox beacon conduit comparator daylight_detector chiseled_bookshelf decorated_pot
    trial_spawner vault creaking_heart .*sculk_(sensor|catalyst|shrieker) jigsaw structure_block end_(portal|gateway)
    test_(instance_)?block`, '$&'],
];

module.exports = {
  RENAMES, SUBSTITUTES, PLAINEST, SHAPES, NATURES, SUPPORTS, FLAGS, BLOCK_ENTITIES,
};
