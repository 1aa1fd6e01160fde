"""The exceptions that the compiled module raises."""

from batamo.types import Language


class BatamoError(ValueError):
    """A value that the library refuses. `code` is stable; the message is English and may change."""

    __module__ = "batamo"

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code), self.__dict__


class ActionError(BatamoError):
    """An action that cannot be played now. The game is unchanged, and `explain` gives the reason for the player."""

    __module__ = "batamo"

    def __init__(self, message: str, code: str, italian: str = "") -> None:
        super().__init__(message, code)
        self._italian = italian or message

    def explain(self, language: Language = "it") -> str:
        """The reason, for the player."""
        return self._italian if language == "it" else str(self)
