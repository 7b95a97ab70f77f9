'use strict';
// The game's releases, oldest first.
//
//   lastPackFormat  if the format of its data packs is known only to lie between packFormat and this.
//   listed          it added blocks, and minecraft-data lists them. Others held new ones only in experimental packs.
//   natural         if minecraft-data lacks it: its natural blocks, each with an older one that it is like in all ways.
//                   Its other blocks stay unknown, and so count as man-made.
const RELEASES = [
  { name: '1.16', dataVersion: 2566, packFormat: 5 },
  { name: '1.16.1', dataVersion: 2567, packFormat: 5, listed: true },
  { name: '1.16.2', dataVersion: 2578, packFormat: 6, listed: true },
  { name: '1.16.3', dataVersion: 2580, packFormat: 6 },
  { name: '1.16.4', dataVersion: 2584, packFormat: 6 },
  { name: '1.16.5', dataVersion: 2586, packFormat: 6 },
  { name: '1.17', dataVersion: 2724, packFormat: 7, listed: true },
  { name: '1.17.1', dataVersion: 2730, packFormat: 7 },
  { name: '1.18', dataVersion: 2860, packFormat: 8 },
  { name: '1.18.1', dataVersion: 2865, packFormat: 8 },
  { name: '1.18.2', dataVersion: 2975, packFormat: 9 },
  { name: '1.19', dataVersion: 3105, packFormat: 10, listed: true },
  { name: '1.19.1', dataVersion: 3117, packFormat: 10 },
  { name: '1.19.2', dataVersion: 3120, packFormat: 10 },
  { name: '1.19.3', dataVersion: 3218, packFormat: 10 },
  { name: '1.19.4', dataVersion: 3337, packFormat: 12 },
  { name: '1.20', dataVersion: 3463, packFormat: 15, listed: true },
  { name: '1.20.1', dataVersion: 3465, packFormat: 15 },
  { name: '1.20.2', dataVersion: 3578, packFormat: 18 },
  { name: '1.20.3', dataVersion: 3698, packFormat: 26 },
  { name: '1.20.4', dataVersion: 3700, packFormat: 26 },
  { name: '1.20.5', dataVersion: 3837, packFormat: 41 },
  { name: '1.20.6', dataVersion: 3839, packFormat: 41 },
  { name: '1.21', dataVersion: 3953, packFormat: 48, listed: true },
  { name: '1.21.1', dataVersion: 3955, packFormat: 48 },
  { name: '1.21.2', dataVersion: 4080, packFormat: 57 },
  { name: '1.21.3', dataVersion: 4082, packFormat: 57 },
  { name: '1.21.4', dataVersion: 4189, packFormat: 61, listed: true },
  { name: '1.21.5', dataVersion: 4325, packFormat: 71, listed: true },
  { name: '1.21.6', dataVersion: 4435, packFormat: 80, listed: true },
  { name: '1.21.7', dataVersion: 4438, packFormat: 81 },
  { name: '1.21.8', dataVersion: 4440, packFormat: 81 },
  { name: '1.21.9', dataVersion: 4554, packFormat: 88, listed: true },
  { name: '1.21.10', dataVersion: 4556, packFormat: 88 },
  { name: '1.21.11', dataVersion: 4671, packFormat: 94, listed: true },
  { name: '26.1', dataVersion: 4786, packFormat: 101, listed: true },
  { name: '26.1.1', dataVersion: 4788, packFormat: 101 },
  { name: '26.1.2', dataVersion: 4790, packFormat: 101 },
  { name: '26.2', dataVersion: 4903, packFormat: 107, natural: { sulfur: 'stone', cinnabar: 'stone', sulfur_spike: 'pointed_dripstone' } },
  { name: '26.3', dataVersion: 5023, packFormat: 115, lastPackFormat: 140, natural: {
    poplar_log: 'birch_log', red_poplar_leaves: 'birch_leaves', orange_poplar_leaves: 'birch_leaves',
    yellow_poplar_leaves: 'birch_leaves', red_shrub: 'dead_bush', shelf_mushroom: 'cocoa',
  } },
];

// What the first of them has was always there.
const LISTED = RELEASES.filter(({ listed }) => listed).map((release, i) => (i ? release : { ...release, dataVersion: 0 }));

module.exports = { RELEASES, LISTED };
