// A thread that gzips one file as tightly as libdeflate can.

import { parentPort, workerData } from 'node:worker_threads';

import { gzip } from 'libdeflate';

const HIGHEST_LEVEL = 12;

parentPort?.postMessage(gzip(workerData, HIGHEST_LEVEL));
