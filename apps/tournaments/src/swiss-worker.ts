// The main module of a thread that pairs one round.
import { parentPort, workerData } from 'node:worker_threads';
import { pairSwiss, type SwissRound } from './domain/swiss/pair-swiss.js';

parentPort!.postMessage(pairSwiss(workerData as SwissRound));
