"""The guard itself: it must refuse each kind of break, and let the header grow."""

import unittest

from c_header import header_breaks

CALL = "char *batamo_call(BatamoEngine *engine, const char *request);"
HEADER = f"#ifndef BATAMO_H\n#define BATAMO_H\ntypedef struct BatamoEngine BatamoEngine;\n{CALL}\n#endif\n"


class HeaderBreaks(unittest.TestCase):
    def test_each_break_is_named(self) -> None:
        for old, new, name in [
            (CALL, "", "batamo_call"),
            ("const char", "char", "batamo_call"),
            ("request)", "request, int length)", "batamo_call"),
            ("char *batamo", "int batamo", "batamo_call"),
            ("BatamoEngine", "BatamoHandle", "BatamoEngine"),
        ]:
            self.assertIn(name, header_breaks(HEADER, HEADER.replace(old, new)))

    def test_it_may_grow(self) -> None:
        grown = HEADER.replace(CALL, CALL + "int batamo_more(void);").replace("request", "json")
        self.assertEqual(header_breaks(HEADER, grown), "")
