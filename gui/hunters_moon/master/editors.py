"""The campaign's editors, opened in the middle of a hunt."""

from collections.abc import Iterator

from engine.hunters_moon import commands as c
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.table.host import Host


class HuntCopy(OpenCampaign):
    """The hunt's sheets, places and rules, as a campaign that is never saved."""

    in_hunt = True

    def __init__(self, host: Host, state: HuntView) -> None:
        sheets, places = tuple(row.sheet for row in state.rows), {each.id: each.place for each in state.handouts}
        super().__init__(host, Campaign(id="hunt", rules=state.rules, sheets=sheets, places=places))
        self._original = self.campaign

    def save(self) -> None:
        """The hunt takes the changes as `commands`, so that each is logged and can be undone."""

    def commands(self) -> Iterator[c.Command]:
        """Abilities come before the sheets, which may name a new one."""
        before, after = self._original, self.campaign
        if (before.rules.off, before.rules.book) != (after.rules.off, after.rules.book):
            yield c.SetRules(off=after.rules.off, book=after.rules.book)
        for ability, fields in after.rules.abilities.items():
            if before.rules.abilities.get(ability) != fields:
                yield c.SetAbility(ability=ability, fields=fields)
        for key, place in after.places.items():
            if before.places.get(key) != place:
                yield c.SetPlace(place=key, handout=place)
        for old, new in zip(before.sheets, after.sheets, strict=True):
            if altered := {field for field, value in new if value != getattr(old, field)}:
                yield c.Set(who=new.id, values=new.model_dump(mode="json", include=altered))
