from campaign.models.accounts import Receipt, SignInLink, User
from campaign.models.campaigns import Campaign, Member, Role, SeatClaim
from campaign.models.feed import Entry
from campaign.models.tables import RandomTable

__all__ = ["Campaign", "Entry", "Member", "RandomTable", "Receipt", "Role", "SeatClaim", "SignInLink", "User"]
