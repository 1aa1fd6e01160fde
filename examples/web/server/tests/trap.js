// Loaded before the server: a hint then traps in the engine, as running out of memory would.

import { call } from '../../site/batamo/engine.js';
import { Match } from '../../site/batamo/node.js';

const { apply } = Match.prototype;

Match.prototype.apply = function (input, now) {
  return call(() => {
    if (input.type === 'hint') throw new WebAssembly.RuntimeError('unreachable');
    return apply.call(this, input, now);
  });
};
