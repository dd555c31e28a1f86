"""The campaigns of the running app."""

from functools import lru_cache

from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.setup import HuntSetup
from engine.storage.campaigns import CampaignStore
from gui.table.host import Host


@lru_cache(maxsize=1)
def campaign_store(host: Host) -> CampaignStore:
    """Always the same one, since it holds whatever could not be written yet."""
    campaigns = CampaignStore(host.store.folder, host.warn, host.store.now)
    host.store.other_shelves.append(campaigns)
    return campaigns


def campaign_of(host: Host, setup: HuntSetup) -> Campaign | None:
    return campaign_store(host).load(setup.campaign) if setup.campaign else None
