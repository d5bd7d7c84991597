from campaign.models.accounts import BrowserSession, Receipt, SignInLink, Usage, User
from campaign.models.campaigns import Campaign, Member, Role, SeatClaim
from campaign.models.discord import Webhook
from campaign.models.feed import Entry, Tally
from campaign.models.history import Change
from campaign.models.journal import Link, Page, PageName, Picture
from campaign.models.sessions import GameSession
from campaign.models.tables import RandomTable
from campaign.models.versions import Version

__all__ = [
    "BrowserSession",
    "Campaign",
    "Change",
    "Entry",
    "GameSession",
    "Link",
    "Member",
    "Page",
    "PageName",
    "Picture",
    "RandomTable",
    "Receipt",
    "Role",
    "SeatClaim",
    "SignInLink",
    "Tally",
    "Usage",
    "User",
    "Version",
    "Webhook",
]
