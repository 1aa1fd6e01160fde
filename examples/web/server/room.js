// A room: who sits where, what the host chose, and the match. The library's Match holds every rule and all the timing.
// Each change ends in #publish, which stores the room, tells each person what they may see, and sets the timers.

/** @import { MatchEvent, MatchInput, MatchSetup, MatchView } from '../site/batamo/types.js' */
/** @import { Connection } from './connection.js' */
/** @import { RoomErrorCode } from './errors.js' */
/** @import { Limits } from './limits.js' */
/** @import { Member } from './members.js' */
/** @import { Choice, Settings } from './settings.js' */

import { Match } from '../site/batamo/node.js';
import { RoomError } from './errors.js';
import { Latecomers } from './latecomers.js';
import { Members } from './members.js';
import { eventsFor, recordFor } from './privacy.js';
import { ownThemeCard, playersFor, setupFor, shownSettings } from './settings.js';

/** @typedef {{ members: Member[], host?: number, settings: Settings, match: string | null }} StoredRoom */
/** @typedef {{ type: 'stopped' | 'joined' | 'host_changed', name: string }} Notice What last befell the lobby. */

/**
 * What a room needs from the server.
 * @typedef {object} Keeper
 * @property {(room: Room) => void} store
 * @property {(room: Room) => void} discard
 * @property {(room: Room, work: () => void) => void} inTurn
 * @property {(setup: MatchSetup) => MatchSetup} adjustSetup
 * @property {Limits} limits
 */

export class Room {
  #keeper;
  #members;
  #latecomers;
  #settings;
  #lexicon;
  /** @type {Match | null} */
  #match = null;
  /** @type {NodeJS.Timeout | undefined} */
  #matchTimer;
  /** @type {NodeJS.Timeout | undefined} */
  #hostTimer;
  #idleTimer;
  /** @type {Notice | null} */
  #notice = null;
  #isFreed = false;

  /**
   * A stored match comes back paused, with everyone away.
   * @param {string} code
   * @param {StoredRoom & Choice} contents
   * @param {Keeper} keeper
   */
  constructor(code, { settings, lexicon, match, ...people }, keeper) {
    this.code = code;
    this.#keeper = keeper;
    this.#members = new Members(people);
    this.#latecomers = new Latecomers(this.#members);
    this.#settings = settings;
    this.#lexicon = lexicon;
    if (match !== null) {
      this.#match = Match.load(match, performance.now(), { lexicon });
      this.#apply({ type: 'pause' });
      this.#markAbsentees();
    }
    this.#idleTimer = this.#later(keeper.limits.idleRoomMs, () => this.#close('expired'));
  }

  /** @returns {StoredRoom} */
  toStored() {
    return { ...this.#members.toStored(), settings: this.#settings, match: this.#match?.save() ?? null };
  }

  get isPlaying() {
    return this.#match !== null && !this.#match.isOver;
  }

  /**
   * Gives a newcomer a seat, and the token that opens it.
   * @param {string} name
   */
  admit(name) {
    this.#requireNoPlay();
    const token = this.#members.add(name);
    if (this.#match) this.#openLobby({ type: 'joined', name: this.memberWith(token)?.name ?? '' });
    this.#keeper.store(this);
    return token;
  }

  /**
   * @param {string} name
   * @param {Connection} client
   */
  knock(name, client) {
    this.#latecomers.add(name, client);
    this.#publish([]);
  }

  /** @param {Connection} client */
  stopKnocking(client) {
    this.#latecomers.remove(client);
    this.#publish([]);
  }

  /**
   * The host gives a latecomer a seat in the match, or sends them away.
   * @param {Member} member
   * @param {string} name
   * @param {boolean} accept
   */
  answer(member, name, accept) {
    this.#requireHost(member);
    const client = this.#latecomers.waiting.find((latecomer) => latecomer.name === name)?.client;
    // They may just have given up.
    if (!client) return;
    if (!accept) {
      client.dismiss(new RoomError('turned_away'));
      return this.stopKnocking(client);
    }
    const seat = this.#latecomers.seatFor(name, this.#match);
    if (!this.#match || seat === null) throw new RoomError('no_seat');
    const events = this.#match.giveSeat({ seat, name }, performance.now());
    const token = this.#members.put(name, seat);
    this.#latecomers.remove(client);
    this.#afterAction(events);
    client.sit(this, token);
  }

  /** @param {string} token */
  memberWith(token) {
    return this.#members.withToken(token);
  }

  /**
   * @param {Member} member
   * @param {Connection} client
   */
  connect(member, client) {
    member.client?.dismiss(new RoomError('replaced'));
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
   * Only the host could change the lobby between the steps, and the host's next message waits for this one.
   * @param {Member} member
   * @param {(current: Choice) => Generator<void, Choice>} choose
   */
  *configure(member, choose) {
    this.#requireHostInLobby(member);
    const { settings, lexicon } = yield* choose({ settings: this.#settings, lexicon: this.#lexicon });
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
    if (this.#latecomers.waiting.length > 0) this.#openLobby(null);
    const setup = this.#keeper.adjustSetup(setupFor(this.#members.stayingNames, this.#settings));
    this.#replaceMatch(new Match({ ...setup, lexicon: this.#lexicon }, performance.now()));
    this.#notice = null;
    this.#afterAction(this.#markAbsentees());
  }

  /** @param {Member} member */
  backToLobby(member) {
    this.#requireHost(member);
    this.#openLobby(this.isPlaying ? { type: 'stopped', name: member.name } : null);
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
    this.#isFreed = true;
    for (const timer of [this.#matchTimer, this.#hostTimer, this.#idleTimer]) clearTimeout(timer);
    this.#match?.free();
    this.#lexicon.free();
  }

  #requireNoPlay() {
    if (this.isPlaying) throw new RoomError('match_started');
  }

  /** @param {Member} member */
  #requireHost(member) {
    if (member !== this.#members.host) throw new RoomError('not_host');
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
   * Drops the match, and lets in those who were knocking.
   * @param {Notice | null} notice
   */
  #openLobby(notice) {
    this.#replaceMatch(null);
    this.#notice = notice;
    for (const { name, client } of this.#latecomers.waiting.splice(0)) {
      try {
        client.sit(this, this.#members.add(name));
      } catch (error) {
        client.dismiss(error);
      }
    }
  }

  #passLead() {
    this.#members.passLead();
    this.#notice = { type: 'host_changed', name: this.#members.host?.name ?? '' };
  }

  /**
   * @param {Member} member
   * @param {RoomErrorCode} reason
   */
  #release(member, reason) {
    const { client } = member;
    [member.token_hash, member.client] = [null, undefined];
    if (member === this.#members.host) this.#passLead();
    if (!this.#match) this.#members.closeGaps();
    if (this.#members.stayingNames.length === 0) this.#close('no_room');
    else this.#afterAction(this.#markAbsentees());
    client?.dismiss(new RoomError(reason));
  }

  /** @param {RoomErrorCode} reason */
  #close(reason) {
    this.#keeper.discard(this);
    for (const { client } of [...this.#members.bySeat, ...this.#latecomers.waiting]) {
      client?.dismiss(new RoomError(reason));
    }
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
    const record = this.#match?.isOver ? this.#match.record() : null;
    const knocking = this.#latecomers.waiting.map(({ name }) => ({
      name,
      seat: this.#latecomers.seatFor(name, this.#match),
    }));
    for (const [seat, { client }] of this.#members.bySeat.entries()) {
      if (!client) continue;
      const view = this.#match?.view(seat) ?? null;
      client.send({
        type: 'state',
        room: { ...this.#description(view), knocking, you: seat },
        view,
        events: eventsFor(events, seat, client.version),
        record: record && recordFor(record, seat),
      });
    }
    this.#awaitDeadline();
    this.#awaitHost();
  }

  /** @param {MatchView | null} view */
  #description(view) {
    const { bySeat, hostSeat, stayingNames } = this.#members;
    const players = (view?.seats ?? playersFor(stayingNames, this.#settings)).map(({ name, bot = null }, seat) => {
      return { name, bot, connected: bot !== null || bySeat[seat]?.client !== undefined };
    });
    const theme_card = view ? null : ownThemeCard(this.#lexicon);
    const settings = shownSettings(this.#settings);
    return { code: this.code, host: hostSeat, players, settings, theme_card, notice: this.#notice };
  }

  /**
   * A timer's work waits for the room's turn, by when things may have changed.
   * @param {number} delayMs
   * @param {() => void} work
   */
  #later(delayMs, work) {
    return setTimeout(() => this.#keeper.inTurn(this, () => this.#isFreed || work()), delayMs);
  }

  #awaitDeadline() {
    clearTimeout(this.#matchTimer);
    const deadline = this.#match?.deadline ?? null;
    if (deadline === null) return;
    this.#matchTimer = this.#later(Math.max(0, Math.ceil(deadline - performance.now())), () => {
      // Node's timers may fire a millisecond early.
      if (!this.#match || performance.now() < (this.#match.deadline ?? Infinity)) this.#awaitDeadline();
      else this.#publish(this.#match.tick(performance.now()));
    });
  }

  /** The time counts only while somebody is waiting: a host who is alone may well be off sending the link. */
  #awaitHost() {
    if (!this.#members.isHostMissed) {
      clearTimeout(this.#hostTimer);
      this.#hostTimer = undefined;
      return;
    }
    this.#hostTimer ??= this.#later(this.#keeper.limits.hostAwayMs, () => {
      if (!this.#members.isHostMissed) return;
      this.#passLead();
      this.#publish([]);
    });
  }
}
