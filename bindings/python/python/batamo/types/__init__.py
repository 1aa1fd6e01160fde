"""The types of the plain data. Their keys are the library's JSON, the same in Rust and JavaScript.

Later releases may add keys, and members to the unions and literals.
"""

from batamo.types._events import *  # noqa: F403
from batamo.types._game import *  # noqa: F403
from batamo.types._match import *  # noqa: F403
from batamo.types._match_events import *  # noqa: F403
from batamo.types._record import *  # noqa: F403
