'use strict';
// Counts the houses from which the worship place's top can be seen: views.js MATERIAL WORLD DIMENSION < report.json
const fs = require('fs');
const path = require('path');

const [material, folder, dimension] = process.argv.slice(2);
const world = require(path.join(material, 'tools/lib/world.js')).openWorld(folder, dimension);
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const SAMPLES = 1000, TALLEST_HOUSE = 15;
const SLENDER = /air$|vine|fence|pane$|bars$|lantern$|torch$|sign$|rod$|_wall$|grass$|fern$|^snow$|roots$|^potted/;

function canSee(eye, top) {
  for (let i = 0; i < SAMPLES; i++) {
    const block = eye.map((from, axis) => Math.floor(from + 0.5 + (top[axis] - from) * (i + 0.3) / SAMPLES));
    if (String(block) === String(top)) break;
    if (!SLENDER.test(world.block(...block).name)) return false;
  }
  return true;
}

function* lookouts({ x, z, size }, { door, facing }) {
  yield [door[0] + STEPS[facing][0], door[1] + 1, door[2] + STEPS[facing][1]];
  for (let i = 0; i < size * size * TALLEST_HOUSE; i++) {
    const pane = [x + i % size, door[1] + Math.floor(i / size / size), z + Math.floor(i / size) % size];
    if (!world.block(...pane).name.endsWith('glass_pane')) continue;
    for (const [dx, dz] of Object.values(STEPS)) yield [pane[0] + dx, pane[1], pane[2] + dz];
  }
}

const { buildings, built } = JSON.parse(fs.readFileSync(0, 'utf8')).villages[0];
console.log(buildings.filter((plot, i) => i && [...lookouts(plot, built[i])].some(eye => canSee(eye, built[0].top))).length);
