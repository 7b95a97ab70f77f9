// Runs a WASI program, which gets no files: node run-wasm.js PROGRAM
'use strict';
const { readFileSync } = require('node:fs');
const { WASI } = require('node:wasi');
const { Instance, Module } = globalThis.WebAssembly;

const wasi = new WASI({ version: 'preview1', returnOnExit: true });
const program = new Module(readFileSync(process.argv[2]));
process.exitCode = wasi.start(new Instance(program, { wasi_snapshot_preview1: wasi.wasiImport }));
