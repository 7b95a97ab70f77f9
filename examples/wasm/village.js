// A village on heights made in JavaScript, as commands for the game: node village.js village.wasm [SEED]
'use strict';
const { Buffer } = require('node:buffer');
const { readFileSync } = require('node:fs');
const { WASI } = require('node:wasi');
const { Instance, Module } = globalThis.WebAssembly;

const SIDE = 128;
const [path, seed = '1'] = process.argv.slice(2);

// The memory's buffer is replaced whenever it grows, so no view of it is kept.
function textAt(address) {
    const bytes = Buffer.from(settle.memory.buffer, address);
    return bytes.toString('utf8', 0, bytes.indexOf(0));
}

const host = {
    put_block: (x, y, z, text) => console.log(`setblock ${x} ${y} ${z} ${textAt(text)}`),
    report_failure(message) {
        console.error(textAt(message));
        process.exitCode = 1;
    },
};

const wasi = new WASI({ version: 'preview1' });
const instance = new Instance(new Module(readFileSync(path)), { host, wasi_snapshot_preview1: wasi.wasiImport });
wasi.initialize(instance);
const settle = instance.exports;

const heights = Int32Array.from({ length: SIDE * SIDE }, (_, i) => 64 + ((i % SIDE) + Math.floor(i / SIDE)) / 24);
const address = settle.malloc(heights.byteLength);
new Int32Array(settle.memory.buffer, address).set(heights);
settle.generate(address, SIDE, SIDE, BigInt(seed));
settle.free(address);
