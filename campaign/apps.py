from django.apps import AppConfig


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        from campaign.live import hub
        from campaign.models.shown import row_changed

        row_changed.connect(hub.note_change)
