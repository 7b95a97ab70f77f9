'use strict';
// Says what an export would paste, with prismarine-schematic and prismarine-nbt: paste.js FILE
const assert = require('assert');
const fs = require('fs');
const nbt = require('prismarine-nbt');
const { Schematic } = require('prismarine-schematic');
const sponge = require('prismarine-schematic/lib/spongeSchematic');

const stateOf = ({ Name, Properties = {} }) => `${Name}[${Object.entries(Properties).map(pair => pair.join('='))}]`;

function listBlocks([width, , length], cells, palette) {
  const at = i => [i % width, Math.floor(i / (width * length)), Math.floor(i / width) % length];
  return cells.flatMap((cell, i) => (palette[cell].includes('structure_void') ? [] : [[at(i), palette[cell]]]));
}

// The library misreads properties that count from 1, such as candles, so a state that it knows is taken from its text.
function readSponge(schematic, palette) {
  const texts = [];
  for (const [text, cell] of Object.entries(palette)) {
    assert.strictEqual(schematic.palette[cell] === 0, text === 'minecraft:air', text);
    texts[cell] = text;
  }
  return listBlocks(schematic.size.toArray(), schematic.blocks, texts);
}

async function readSponge2(root, file) {
  return {
    blocks: readSponge(await Schematic.read(file), root.Palette),
    held: root.BlockEntities.map(one => [one.Pos, one]),
    entities: root.Entities.map(one => [one.Pos.map((axis, i) => axis - root.Offset[i]), { ...one, id: one.Id }]),
  };
}

// The library knows only version 2, which has the same blocks under other names.
function readSponge3(root) {
  const { Palette, Data, BlockEntities } = root.Blocks;
  return {
    blocks: readSponge(sponge.read({ ...root, Palette, BlockData: Data }), Palette),
    held: BlockEntities.map(one => [one.Pos, one.Data]),
    entities: root.Entities.map(one => [one.Pos, { ...one.Data, id: one.Id }]),
  };
}

function readLitematic({ Size: { x, y, z }, BlockStatePalette, BlockStates, TileEntities, Entities }) {
  const bits = Math.max(2, Math.ceil(Math.log2(BlockStatePalette.length)));
  const words = BlockStates.flatMap(([high, low]) => [low, high]), cells = new Array(x * y * z).fill(0);
  for (let bit = 0; bit < cells.length * bits; bit++) cells[Math.floor(bit / bits)] |= (words[bit >>> 5] >>> (bit & 31) & 1) << bit % bits;
  return {
    blocks: listBlocks([x, y, z], cells, BlockStatePalette.map(stateOf)),
    held: TileEntities.map(one => [[one.x, one.y, one.z], one]),
    entities: Entities.map(one => [one.Pos, one]),
  };
}

function readStructure({ palette, blocks, entities }) {
  return {
    blocks: blocks.map(one => [one.pos, stateOf(palette[one.state])]),
    held: blocks.filter(one => one.nbt).map(one => [one.pos, one.nbt]),
    entities: entities.map(one => [one.pos, one.nbt]),
  };
}

async function read(file) {
  const root = nbt.simplify((await nbt.parse(file, 'big')).parsed);
  if (root.Regions) return readLitematic(Object.values(root.Regions)[0]);
  if (root.Schematic) return readSponge3(root.Schematic);
  return root.BlockData ? readSponge2(root, file) : readStructure(root);
}

read(fs.readFileSync(process.argv[2])).then(found => console.log(JSON.stringify(found)));
