"""The exceptions that the compiled module raises."""

from batamo.types import Language


class BatamoError(ValueError):
    """A value that the library refuses. `code` is stable; the message is English and may change."""

    __module__ = "batamo"

    def __init__(self, message: str, code: str, italian: str = "") -> None:
        super().__init__(message)
        self.code = code
        self._italian = italian or message

    def explain(self, language: Language = "it") -> str:
        """The cause, for the user. An "invalid_argument", which only a programmer can mend, has only English."""
        return self._italian if language == "it" else str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code), self.__dict__


class ActionError(BatamoError):
    """An action or an input that cannot be played now. The game is unchanged."""

    __module__ = "batamo"
