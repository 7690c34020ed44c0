"""Has the bot in docs/protocol.md, exactly as printed, play a round at several kinds of table.

Usage: try-documented-bot.py PATH-TO-WILD8
"""

import contextlib
import io
import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from unittest import mock

EVERY_OPTION = {
    "stacking": "any", "challenge": True, "seven_zero": True, "jump_in": True,
    "draw_until_playable": True, "force_play": True, "no_wild_finish": True,
    "hand_size": 5, "auto_uno": True,
}
TABLES = {
    "As printed": {},
    "Mayhem": {"rules": "mayhem", "opponents": ["easy", "medium", "hard"]},
    "Every option": {"house_rules": EVERY_OPTION, "goal": 500, "opponents": ["easy", "medium", "hard"]},
}

manual = (Path(__file__).parent.parent / "docs/protocol.md").read_text(encoding="utf-8")
bot = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
urlopen = urllib.request.urlopen


def play(address: str, table: dict) -> str:
    """Runs the bot, changing only the room that it asks for on its way out. Returns what it printed."""

    def ask_for_table(request: urllib.request.Request):
        if request.full_url.endswith("/api/rooms"):
            request.data = json.dumps(json.loads(request.data) | table).encode()
        return urlopen(request)

    with mock.patch("urllib.request.urlopen", ask_for_table), mock.patch("sys.argv", ["bot.py", address]):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(bot, {})
    return printed.getvalue().strip()


with tempfile.TemporaryDirectory() as folder:
    flags = ["--listen", "127.0.0.1:0", "--database", f"{folder}/wild8.db", "--bot-delay-ms", "0", "--no-rate-limits"]
    with subprocess.Popen([sys.argv[1], *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
            for name, table in TABLES.items():
                result = play(address, table)
                print(f"{name}: {result}")
                if not re.search("'(out|last_standing)'", result):
                    sys.exit("error: the round was not played to its end")
        finally:
            server.terminate()
