// A room: who sits where, what the host chose, and the match. The library's Match holds every rule and all the timing.
// Each change ends in #publish, which stores the room, tells each person what they may see, and sets the one timer.

/** @import { MatchEvent, MatchInput, MatchSetup } from '../site/batamo/types.js' */
/** @import { RoomErrorCode } from './errors.js' */
/** @import { Client, Member } from './members.js' */
/** @import { Choice, Settings } from './settings.js' */

import { Match } from '../site/batamo/node.js';
import { RoomError, containFault } from './errors.js';
import { Members } from './members.js';
import { playersFor, setupFor, shownSettings } from './settings.js';

/** @typedef {{ members: Member[], settings: Settings, match: string | null }} StoredRoom */

/**
 * What a room needs from the server.
 * @typedef {object} Keeper
 * @property {(room: Room) => void} store
 * @property {(room: Room) => void} discard
 * @property {(setup: MatchSetup) => MatchSetup} adjustSetup
 * @property {number} idleMs
 */

export class Room {
  #keeper;
  #members;
  #settings;
  #lexicon;
  /** @type {Match | null} */
  #match = null;
  /** @type {NodeJS.Timeout | undefined} */
  #matchTimer;
  #idleTimer;

  /**
   * A stored match comes back paused, with everyone away.
   * @param {string} code
   * @param {StoredRoom & Choice} contents
   * @param {Keeper} keeper
   */
  constructor(code, { members, settings, lexicon, match }, keeper) {
    this.code = code;
    this.#keeper = keeper;
    this.#members = new Members(members);
    this.#settings = settings;
    this.#lexicon = lexicon;
    if (match !== null) {
      this.#match = Match.load(match, performance.now(), { lexicon });
      this.#apply({ type: 'pause' });
      this.#markAbsentees();
    }
    this.#idleTimer = setTimeout(() => this.#expire(), keeper.idleMs);
  }

  /** @returns {StoredRoom} */
  toStored() {
    return { members: this.#members.toStored(), settings: this.#settings, match: this.#match?.save() ?? null };
  }

  /**
   * Gives a newcomer a seat, and the token that opens it.
   * @param {string} name
   */
  admit(name) {
    this.#requireNoPlay();
    const token = this.#members.add(name);
    this.#replaceMatch(null);
    this.#keeper.store(this);
    return token;
  }

  /** @param {string} token */
  memberWith(token) {
    return this.#members.withToken(token);
  }

  /**
   * @param {Member} member
   * @param {Client} client
   */
  connect(member, client) {
    member.client?.dismiss('replaced');
    member.client = client;
    this.#afterAction(this.#apply({ type: 'rejoin', seat: this.#members.seatOf(member) }));
  }

  /** @param {Member} member */
  disconnect(member) {
    member.client = undefined;
    this.#publish(this.#markAbsentees());
  }

  /**
   * @param {Member} member
   * @param {MatchInput} input
   */
  play(member, input) {
    if (!this.#match) throw new RoomError('no_match');
    this.#afterAction(this.#apply({ ...input, seat: this.#members.seatOf(member) }));
  }

  /**
   * @param {Member} member
   * @param {(current: Choice) => Choice} choose
   */
  configure(member, choose) {
    this.#requireHostInLobby(member);
    const { settings, lexicon } = choose({ settings: this.#settings, lexicon: this.#lexicon });
    if (lexicon !== this.#lexicon) this.#lexicon.free();
    [this.#settings, this.#lexicon] = [settings, lexicon];
    this.#afterAction([]);
  }

  /**
   * The host starts the first match, and anyone the next.
   * @param {Member} member
   */
  start(member) {
    this.#requireNoPlay();
    if (!this.#match) this.#requireHost(member);
    const setup = this.#keeper.adjustSetup(setupFor(this.#members.stayingNames, this.#settings));
    this.#replaceMatch(new Match({ ...setup, lexicon: this.#lexicon }, performance.now()));
    this.#afterAction(this.#markAbsentees());
  }

  /** @param {Member} member */
  backToLobby(member) {
    this.#requireHost(member);
    this.#replaceMatch(null);
    this.#afterAction([]);
  }

  /**
   * @param {Member} member
   * @param {number} seat
   */
  remove(member, seat) {
    this.#requireHostInLobby(member);
    const removed = this.#members.bySeat[seat];
    if (!removed || removed === member) throw new RoomError('bad_message');
    this.#release(removed, 'removed');
  }

  /** @param {Member} member */
  quit(member) {
    this.#release(member, 'quit');
  }

  /** Stops the timers, and gives back the engine's memory. */
  free() {
    clearTimeout(this.#matchTimer);
    clearTimeout(this.#idleTimer);
    this.#match?.free();
    this.#lexicon.free();
  }

  #requireNoPlay() {
    if (this.#match && !this.#match.isOver) throw new RoomError('match_started');
  }

  /** @param {Member} member */
  #requireHost(member) {
    if (this.#members.seatOf(member) !== this.#members.hostSeat) throw new RoomError('not_host');
  }

  /** @param {Member} member */
  #requireHostInLobby(member) {
    this.#requireHost(member);
    if (this.#match) throw new RoomError('match_started');
  }

  /** @param {Match | null} match */
  #replaceMatch(match) {
    this.#match?.free();
    this.#match = match;
    this.#members.closeGaps();
  }

  /**
   * @param {Member} member
   * @param {RoomErrorCode} reason
   */
  #release(member, reason) {
    const { client } = member;
    [member.token_hash, member.client] = [null, undefined];
    if (!this.#match) this.#members.closeGaps();
    if (this.#members.stayingNames.length === 0) this.#keeper.discard(this);
    else this.#afterAction(this.#markAbsentees());
    client?.dismiss(reason);
  }

  #expire() {
    this.#keeper.discard(this);
    for (const { client } of this.#members.bySeat) client?.dismiss('expired');
  }

  /** @param {MatchInput} input */
  #apply(input) {
    return this.#match?.apply(input, performance.now()) ?? [];
  }

  #markAbsentees() {
    return this.#members.bySeat.flatMap(({ client }, seat) => (client ? [] : this.#apply({ type: 'leave', seat })));
  }

  /**
   * Only what people do keeps a room open: bots may play on in front of a forgotten phone.
   * @param {MatchEvent[]} events
   */
  #afterAction(events) {
    this.#idleTimer.refresh();
    this.#publish(events);
  }

  /**
   * Storing comes first, so that a crash cannot undo what somebody has seen.
   * @param {MatchEvent[]} events
   */
  #publish(events) {
    this.#keeper.store(this);
    const room = this.#description();
    for (const [seat, { client }] of this.#members.bySeat.entries()) {
      client?.send({
        type: 'state',
        room: { ...room, you: seat },
        view: this.#match?.view(seat) ?? null,
        events: events.filter((event) => event.to?.includes(seat) ?? true),
      });
    }
    this.#awaitDeadline();
  }

  #description() {
    const names = this.#members.bySeat.map(({ name }) => name);
    const players = playersFor(names, this.#settings).map(({ name, bot = null }, seat) => {
      return { name, bot, connected: bot !== null || this.#members.bySeat[seat]?.client !== undefined };
    });
    return { code: this.code, host: this.#members.hostSeat, players, settings: shownSettings(this.#settings) };
  }

  #awaitDeadline() {
    clearTimeout(this.#matchTimer);
    const match = this.#match;
    const deadline = match?.deadline ?? null;
    if (!match || deadline === null) return;
    this.#matchTimer = setTimeout(
      () => {
        // Node's timers may fire a millisecond early.
        if (performance.now() < deadline) this.#awaitDeadline();
        else containFault(() => this.#publish(match.tick(performance.now())));
      },
      Math.max(0, Math.ceil(deadline - performance.now())),
    );
  }
}
