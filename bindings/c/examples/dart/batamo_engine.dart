import 'dart:convert';
import 'dart:ffi';
import 'dart:io';

/// The C library, for Dart and Flutter. Copy this file: it needs no package.
class BatamoEngine {
  Pointer<Void> _engine = _new();

  /// The reply to a JSON-RPC request; empty for a notification. Once the engine is closed, it is an error.
  String call(String request) {
    final bytes = utf8.encode(request);
    // The byte past the text stays zero, and ends the C string.
    final copy = _calloc(bytes.length + 1, 1)..asTypedList(bytes.length).setAll(0, bytes);
    final reply = _call(_engine, copy);
    try {
      return utf8.decode(reply.asTypedList(_strlen(reply)));
    } finally {
      _stringFree(reply);
      _free(copy);
    }
  }

  void close() {
    _engineFree(_engine);
    _engine = nullptr;
  }
}

typedef _Text = Pointer<Uint8>;
typedef _New = Pointer<Void> Function();
typedef _Call = _Text Function(Pointer<Void>, _Text);

final _batamo = switch (Platform.operatingSystem) {
  'ios' => DynamicLibrary.process(),
  'macos' => DynamicLibrary.open('libbatamo.dylib'),
  'windows' => DynamicLibrary.open('batamo.dll'),
  _ => DynamicLibrary.open('libbatamo.so'),
};
final _new = _batamo.lookupFunction<_New, _New>('batamo_engine_new');
final _call = _batamo.lookupFunction<_Call, _Call>('batamo_call');
final _stringFree = _batamo.lookupFunction<Void Function(_Text), void Function(_Text)>('batamo_string_free');
final _engineFree = _batamo.lookupFunction<Void Function(Pointer<Void>), void Function(Pointer<Void>)>(
  'batamo_engine_free',
);

final _libc = Platform.isWindows ? DynamicLibrary.open('ucrtbase.dll') : DynamicLibrary.process();
final _calloc = _libc.lookupFunction<_Text Function(Size, Size), _Text Function(int, int)>('calloc');
final _free = _libc.lookupFunction<Void Function(_Text), void Function(_Text)>('free');
final _strlen = _libc.lookupFunction<Size Function(_Text), int Function(_Text)>('strlen');
