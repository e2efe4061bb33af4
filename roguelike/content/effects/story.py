"""Effects on the telling and the ending of a fight."""

from typing import Annotated, ClassVar

from roguelike.content.effects.base import Effect
from roguelike.content.models.base import Among, Tag, Text, key
from roguelike.content.site import Site
from roguelike.engine import codes
from roguelike.engine.effects import story

_RESULTS = {"win": codes.WON, "loss": codes.LOST}


class Say(Effect):
    """Writes a line in the log, if the hero sees the owner or the target, or it is the boss."""

    example: ClassVar[str] = "say: The cauldron tips!"
    short: ClassVar[str] = "text"

    text: Text = key(..., "The line. `{self}` and `{target}` become names.", '"{self} roars."')

    def build(self, site: Site) -> story.Say:
        return story.Say(self.text)

    def sentence(self, victims: str) -> str:
        return ""


class Outcome(Effect):
    """Names the way that the fight has gone, for reports and campaigns."""

    example: ClassVar[str] = "outcome: escaped"
    short: ClassVar[str] = "name"

    name: Tag = key(..., "The name.", "escaped")

    def build(self, site: Site) -> story.Outcome:
        return story.Outcome(self.name)

    def sentence(self, victims: str) -> str:
        return ""


class Finish(Effect):
    """Ends the fight when this action's rules have finished."""

    example: ClassVar[str] = "finish: win"
    short: ClassVar[str] = "result"

    result: Annotated[str, Among("result", _RESULTS)] = key(..., "`win` or `loss`.", "loss")

    def build(self, site: Site) -> story.Finish:
        return story.Finish(_RESULTS[self.result])

    def sentence(self, victims: str) -> str:
        return f"ends the fight in a {self.result}"
