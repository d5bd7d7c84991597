"""Who sits at a campaign: the invite, seats and roles."""
