"""Django's database sessions, with the user in a column, so that one query finds a browser's seat."""

from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db

from campaign.models import BrowserSession


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[BrowserSession]:
        return BrowserSession

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        session: Any = super().create_model_instance(data)
        session.user_id, session.salt = data.get(SESSION_KEY), data.get(HASH_SESSION_KEY, "")
        return session
