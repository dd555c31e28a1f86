"""The campaigns of the running app."""

from functools import lru_cache

from engine.storage.campaigns import CampaignStore
from gui.table.host import Host

SAMPLE = "sample"
"""The id that the sample takes once it is played."""


@lru_cache(maxsize=1)
def campaign_store(host: Host) -> CampaignStore:
    """Always the same one, since it holds whatever could not be written yet."""
    campaigns = CampaignStore(host.store.folder, host.warn, host.store.now)
    host.store.other_shelves.append(campaigns)
    return campaigns
