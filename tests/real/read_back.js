'use strict';
// Counts the blocks in a village's plots with prismarine-provider-anvil: read_back.js WORLD VERSION < report.json
const fs = require('fs');
const path = require('path');
const { Anvil } = require('prismarine-provider-anvil');

async function countBlocks(anvil, { x, z, size, level }) {
  const counts = {}, chunks = new Map();
  for (let blockX = x; blockX < x + size; blockX++) {
    for (let blockZ = z; blockZ < z + size; blockZ++) {
      const key = `${blockX >> 4},${blockZ >> 4}`;
      if (!chunks.has(key)) chunks.set(key, await anvil.load(blockX >> 4, blockZ >> 4));
      for (let y = level; y < level + 28; y++) {
        const { name } = chunks.get(key).getBlock({ x: blockX & 15, y, z: blockZ & 15 });
        counts[name] = (counts[name] ?? 0) + 1;
      }
    }
  }
  return counts;
}

async function main([world, version]) {
  const anvil = new (Anvil(version))(path.join(world, 'region')), counts = [];
  for (const plot of JSON.parse(fs.readFileSync(0, 'utf8')).villages[0].buildings) counts.push(await countBlocks(anvil, plot));
  await anvil.close();
  console.log(JSON.stringify(counts));
}

main(process.argv.slice(2));
