// Checks a word, then plays a whole match: Ada answers when a theme shows, and leaves the other rounds to a bot.
//
//     LD_LIBRARY_PATH=DIST dart run example.dart

import 'dart:convert';

import 'batamo_engine.dart';

typedef Json = Map<String, dynamic>;

const names = ['Ada', 'Bip'];
final engine = BatamoEngine();

void main() {
  final Json verdict = ask('check', {'text': 'FORLÌ', 'cards': 'città F'});
  print(verdict[verdict['valid'] ? 'word' : 'message']);
  play();
  engine.close();
}

void play() {
  var now = 0;
  final players = [
    {'name': names[0]},
    {'name': names[1], 'bot': 'adult'},
  ];
  final rules = {'won_cards_aside': true};
  Json step = ask('match.new', {'players': players, 'rules': rules, 'seed': '7', 'now': now});
  final int match = step['match'];
  while (true) {
    final Json view = ask('match.view', {'match': match, 'seat': 0});
    if (view['phase'] == 'over') return;
    final input = nextInput(view);
    if (input == null) {
      // A real host sets a timer for the deadline, and passes the time of its own clock.
      now = step['deadline'];
      step = ask('match.tick', {'match': match, 'now': now});
    } else {
      step = ask('match.apply', {'match': match, 'input': input, 'now': now});
    }
    for (final Json event in step['events']) {
      if (event['type'] case 'word_accepted' || 'game_over') print(ask('narrate', {'event': event, 'names': names}));
    }
  }
}

/// What Ada does, or null if she can only wait.
Json? nextInput(Json view) {
  final Json input = {'round': view['round'], 'seat': 0};
  final List<dynamic> can = view['you']['can'];
  if (can.contains('ready')) return {...input, 'type': 'ready'};
  if (!can.contains('pass')) return null;
  final Json? answer = view['challenge']['theme'] == null ? null : ask('solve', {'cards': view['challenge']});
  if (answer == null) return {...input, 'type': 'pass'};
  final words = [answer['word']];
  return {...input, 'type': 'claim', 'words': words};
}

dynamic ask(String method, Json params) {
  final Json reply = jsonDecode(engine(jsonEncode({'jsonrpc': '2.0', 'id': 1, 'method': method, 'params': params})));
  if (reply['error'] case {'message': final message}) throw StateError('$method: $message');
  return reply['result'];
}
