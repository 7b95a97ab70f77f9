'use strict';
// Fails unless the oldest and the newest game know every item that a chest may hold: goods.js TRADES_FILE
const assert = require('assert');
const fs = require('fs');
const minecraftData = require('minecraft-data');

const stacks = [...fs.readFileSync(process.argv[2], 'utf8').matchAll(/^words \w+_goods (.*)/gm)]
  .flatMap(([, list]) => [...list.matchAll(/(\w+) (\d+)/g)]);
assert(stacks.length > 0);
for (const version of ['1.16.1', '26.1']) {
  for (const [, name, most] of stacks) {
    assert(minecraftData(version).itemsByName[name]?.stackSize >= Number(most), `${most} of ${name} in ${version}`);
  }
}
