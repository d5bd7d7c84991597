from campaign.models.accounts import Receipt, SignInLink, User
from campaign.models.campaigns import Campaign, Member, Role, SeatClaim
from campaign.models.feed import Entry

__all__ = ["Campaign", "Entry", "Member", "Receipt", "Role", "SeatClaim", "SignInLink", "User"]
