"""`bossrush schema`."""

import json

from roguelike.content.schema.json_schema import mod_schema


def command() -> None:
    """Print the JSON Schema of a mod, for editors."""
    print(json.dumps(mod_schema(), indent=1))
