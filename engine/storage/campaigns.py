"""Hunter's Moon campaigns on disk. Import this only when that game opens, as it loads the game's rules."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime
from math import inf
from pathlib import Path
from typing import ClassVar, NamedTuple
from uuid import uuid4

from engine.core.messages import Message, RefusedError
from engine.core.reading import Id
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.data import BEAST_PORTRAITS, HUNTER_PORTRAITS
from engine.hunters_moon.exchange import PackedHunter, PackedScenario
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import Sheet, with_portraits
from engine.storage.files import Document, DocumentT, Migrations, cause_of, free_name, read_document, write_whole
from engine.storage.folder import SafeFolder
from engine.storage.names import LONGEST_NAME
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from engine.storage.store import CLOCKS_DIFFER_BY, KEPT_BACKUPS, system_time


class CampaignFile(Document):
    """A campaign as a file. The same file serves in the data folder, as a backup and as an export."""

    format: Id = "moontable-campaign"
    version: int = 2
    campaign: Campaign

    migrations: ClassVar[Migrations] = {1: lambda data: data}  # Version 2 only adds optional keys and kinds of event.


class HunterFile(Document):
    """One hunter as a file."""

    format: Id = "moontable-hunter"
    version: int = 1
    hunter: PackedHunter


class ScenarioFile(Document):
    """One scenario as a file."""

    format: Id = "moontable-scenario"
    version: int = 1
    scenario: PackedScenario


class Backup(NamedTuple):
    """A campaign's backup of one day."""

    day: date
    path: Path


def new_id() -> str:
    return uuid4().hex[:12]


def animals_of(sheets: Iterable[Sheet]) -> dict[str, str]:
    """Each hunter's animal, by id. It goes with their portrait, so it is the same whoever else plays or is deleted."""
    animals = dict(zip((*HUNTER_PORTRAITS, *BEAST_PORTRAITS), ANIMALS, strict=False))
    return {sheet.id: animals[str(sheet.portrait)] for sheet in with_portraits(sheets) if sheet.is_hunter}


def seated_hunter(seat: int, name: str, animal: str) -> Player:
    """A name that no player could have gives way to the seat's number."""
    with suppress(RefusedError):
        return Player(id=f"hunter-{seat + 1}", name=name[:LONGEST_NAME], animal=animal)
    return Player(id=f"hunter-{seat + 1}", name=str(seat + 1), animal=animal)


def begin_hunt(setup: HuntSetup, now: datetime, name_of: Callable[[str], str], animals: Mapping[str, str]) -> SavedGame:
    """A hunt is saved like any game, with a hunter in each seat. `name_of` and `animals` go by a sheet's id."""
    players = [seated_hunter(seat, name_of(who), animals[who]) for seat, who in enumerate(setup.seats)]
    return SavedGame.begin("hunters-moon", setup, players, now)


class CampaignStore(SafeFolder):
    """The campaigns in the data folder.

    As with `Store`, a bad file or disk in the data folder is reported and play goes on. Only `export`, `import_file`
    and `restore` raise `RefusedError`, since somebody waits for their answer.
    """

    def __init__(
        self, folder: Path, report: Callable[[Message], None], now: Callable[[], datetime] = system_time
    ) -> None:
        super().__init__(folder, report)
        self._now = now
        self._campaigns = folder / "campaigns"
        self._backups = folder / "backups" / "campaigns"
        self._unsaved: dict[str, tuple[Campaign, date]] = {}

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def campaigns(self) -> list[Campaign]:
        """In the order of their ids. One that could not be written is there too, for as long as the app runs."""
        ids = {path.stem for path in self._json_files(self._campaigns)} | self._unsaved.keys()
        with self.one_report():
            return [campaign for campaign_id in sorted(ids) if (campaign := self.load(campaign_id))]

    def latest_first(self) -> list[Campaign]:
        """By when each was last saved. One whose file is dated in the future comes last."""
        present = (system_time() + CLOCKS_DIFFER_BY).timestamp()  # Files are dated by the system's clock.

        def saved_at(campaign: Campaign) -> float:
            if campaign.id in self._unsaved:
                return inf
            with suppress(OSError):
                if (written := self._file_of(campaign.id).stat().st_mtime) <= present:
                    return written
            return 0

        return sorted(self.campaigns(), key=saved_at, reverse=True)

    def load(self, campaign_id: str) -> Campaign | None:
        """The campaign, or else, if its file was damaged and set aside, its latest good backup."""
        if campaign_id in self._unsaved:
            return self._unsaved[campaign_id][0]
        path = self._file_of(campaign_id)
        existed = self._is_there(path)
        if stored := self._read(path, CampaignFile):
            # A file that was copied in by hand goes by its own name, so that it never saves over its original.
            return stored.campaign.model_copy(update={"id": campaign_id})
        for backup in self.backups(campaign_id) if existed and path not in self._untouchable else []:
            if stored := self._read(backup.path, CampaignFile):
                self._report(Message("hunters-moon-file-restored", file=backup.path.name))
                campaign = stored.campaign.model_copy(update={"id": campaign_id})
                self.save(campaign, backup.day)
                return campaign
        return None

    def home_of(self, hunt_id: str, setup: HuntSetup, name: str) -> Campaign:
        """The campaign that takes a hunt's result.

        One that is missing comes back from its latest backup, or else from the hunt, under `name`. It gets another
        id if its own is held by a file that cannot be opened.
        """
        spare = f"hunt-{hunt_id}"
        own = setup.campaign or spare
        if campaign := self.load(own) or self.load(spare):
            return campaign
        free = spare if self._is_there(self._file_of(own)) else own
        for backup in self.backups(own):
            if stored := self._read(backup.path, CampaignFile):
                return stored.campaign.edited(id=free)
        return Campaign.of_hunt(free, name, setup)

    def save(self, campaign: Campaign, today: date) -> bool:
        """Whether it is on disk now. A day's backup is the campaign as that day left it."""
        self._unsaved[campaign.id] = (campaign, today)
        for waiting, day in list(self._unsaved.values()):
            path = self._file_of(waiting.id)
            if self._write(path, CampaignFile(campaign=waiting)):
                del self._unsaved[waiting.id]
                with suppress(OSError):  # The campaign itself is safe, and its next save tries again.
                    write_whole(self._backups / waiting.id / f"{day}.json", path.read_bytes())
                    for old in self.backups(waiting.id)[KEPT_BACKUPS:]:
                        old.path.unlink()
        return campaign.id not in self._unsaved

    def discard(self, campaign_id: str) -> None:
        """Take a campaign off the list. Its file is set aside, and saving it again brings it back."""
        self._unsaved.pop(campaign_id, None)
        self._discard(self._file_of(campaign_id))

    def backups(self, campaign_id: str) -> list[Backup]:
        """The latest first, and those dated in the future last."""
        found, today = [], self._now().date()
        for path in self._json_files(self._backups / campaign_id):
            with suppress(ValueError):
                found.append(Backup(date.fromisoformat(path.stem), path))
        return sorted(found, key=lambda backup: (backup.day <= today, backup.day), reverse=True)

    def restore(self, campaign_id: str, backup: Backup, today: date) -> Campaign:
        """What the backup replaces is first copied to the set-aside folder."""
        campaign = _opened(backup.path).model_copy(update={"id": campaign_id})
        if present := self.load(campaign_id):
            self.export(present, free_name(self._set_aside, f"{campaign_id}-{today}.json"))
        self.save(campaign, today)
        return campaign

    def export(self, campaign: Campaign, path: Path) -> None:
        export_document(CampaignFile(campaign=campaign), path)

    def import_file(self, path: Path, today: date) -> Campaign:
        """Always a new campaign beside the others."""
        campaign = _opened(path).model_copy(update={"id": new_id()})
        self.save(campaign, today)
        return campaign

    def _file_of(self, campaign_id: str) -> Path:
        return self._campaigns / f"{campaign_id}.json"

    def _is_there(self, path: Path) -> bool:
        return path in self._json_files(path.parent)


def export_bytes(content: bytes, path: Path) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise RefusedError(Message("hunters-moon-file-not-written", file=path.name, why=cause_of(error))) from error


def export_document(document: Document, path: Path) -> None:
    export_bytes(document.model_dump_json(indent=1).encode() + b"\n", path)


def import_document(path: Path, kind: type[DocumentT]) -> DocumentT:
    try:
        return read_document(path, kind)
    except RefusedError as error:
        why = error.message
        if why == Message("file-foreign"):
            why = Message(f"hunters-moon-file-no-{kind.model_fields['format'].default.removeprefix('moontable-')}")
        raise RefusedError(Message("hunters-moon-file-not-read", file=path.name, why=why)) from error


def _opened(path: Path) -> Campaign:
    return import_document(path, CampaignFile).campaign
