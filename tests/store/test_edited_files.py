"""An exported file that was spoilt by a copy or an edit is refused with the cause."""

import pytest

from assistant.core.errors import BadInput
from assistant.games import find_game
from assistant.store.user_data.corrections_file import CORRECTIONS_FILE, import_corrections
from assistant.store.user_data.user_data import UserData

WEST = "red-tide-west"
GOOD = CORRECTIONS_FILE.text({"board": WEST}, "corrections", [{"kind": "city", "name": "Kassel", "vp": 4}])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\r\n", "the file is empty"),
        (f"```json\n{GOOD}```", "other text before its first {"),
        (f"// mine\n{GOOD}", "other text before its first {"),
        (GOOD.replace("4}", "4},"), "comma after the last item of a list, on line 2"),
        (GOOD.replace('"kind": "city", ', ""), "kind: this is needed"),
    ],
)
def test_the_refusal_names_the_cause(database, text, cause):
    with pytest.raises(BadInput, match=cause):
        import_corrections(UserData(database), find_game(WEST), text.encode())
